/* Translates the IR's blocks to loops, and puts what follows a test under its THEN. */
#include "compiler/targets/basic/translator.h"

#include <stdlib.h>
#include <string.h>

static void translate_body(Translator *t, const Ir *body, Place place)
{
    Origin origin = t->origin;
    translate(t, body, NULL, place);
    t->origin = origin;
}

/* A loop that only hands each square to `moves_from` can count in that routine's own variable. */
static void renew_for_loop(const Translator *t, const Ir *body, Place *place)
{
    while (body && body->next && ir_instructions[body->op].class == CLASS_TEST)
        body = body->next;
    if (body && body->op == IR_CALL && body->number == ROUTINE_MOVES_FROM && !body->next)
        *place = (Place){place->out, "start", .cursors = place->cursors, .loops = place->loops};
    else
        cursor_renew(t, place);
}

static void each_square(Translator *t, const Ir *ir, Place place)
{
    const Backend *backend = t->backend;
    const Description *game = backend->rules->game;
    renew_for_loop(t, ir->body, &place);
    place.out =
        &emit(t, &place, "FOR %s=%d TO %d STEP -1\nNEXT", place.base,
              numbering_square(backend->numbering, (Square){game->width - 1, game->height - 1}),
              backend->numbering.a1)
             ->body;
    if (t->routine == ROUTINE_GENERATE && backend->shortcuts.near_only)
        emit_if(t, &place, "near(%s)=1", place.base);
    emit_if(t, &place, "%s", phrase_cells(t->backend, t->sides, ir->cells, cursor_cell(t, &place)));
    translate_body(t, ir->body, place);
}

/* Opens a loop that sets `variable` to each of the numbers, times `factor`. */
static void open_list(Translator *t, const char *variable, const int *numbers, size_t count,
                      const char *factor, Place *place)
{
    if (count <= 2 && strcmp(factor, "1") == 0) {
        int step = numbers[count - 1] - numbers[0];
        place->out = &emit(t, place, "FOR %s=%d TO %d STEP %d\nNEXT", variable, numbers[0],
                           numbers[count - 1], step ? step : 1)
                          ->body;
        return;
    }
    int first = phrase_steps(t->backend, numbers, count);
    const char *index = key_like(t->backend, "i", t->routine, place->loops);
    place->out = &emit(t, place, "FOR %s=%d TO %d:%s=steps(%s)*%s\nNEXT", index, first,
                       first + (int)count - 1, variable, index, factor)
                      ->body;
}

/* In this edition's numbers. */
static int *list_of(const Translator *t, const Ir *ir)
{
    const Backend *backend = t->backend;
    int *numbers = NEW_ARRAY(t->arena, int, ir->list.count);
    for (size_t i = 0; i < ir->list.count; i++)
        numbers[i] = (ir->op == IR_EACH_LISTED ? numbering_index : numbering_step)(
            backend->numbering, backend->rules, ir->list.items[i]);
    return numbers;
}

static void each_listed(Translator *t, const Ir *ir, Place place)
{
    if (ir->list.count == 1 && ir->list.items[0] < t->backend->rules->stride) {
        place.base = TEXT(t, "%d", ir->list.items[0]);
        place.steps = 0;
        translate_body(t, ir->body, place);
        return;
    }
    renew_for_loop(t, ir->body, &place);
    place.loops++;
    open_list(t, place.base, list_of(t, ir), ir->list.count, "1", &place);
    translate_body(t, ir->body, place);
}

/* A loop that looks for one side's piece next door mostly finds none, and one expression tells so
 * in a quarter of the time. */
static void skip_unless_beside(Translator *t, const Ir *loop, Place *place)
{
    const Ir *step = loop->body, *is = step ? step->next : NULL;
    if (!is || step->op != IR_STEP || step->number != 1 || is->op != IR_IS || is->negated ||
        loop->list.count < 3 || loop->list.count > WAY_COUNT || t->backend->rules->links ||
        description_has_numbers(t->backend->rules->game))
        return;
    int owners[2] = {CELL_SIDES, CELL_SIDES};
    for (int side = FIRST; side <= SECOND; side++)
        for (int value = 0; value < CELL_VALUES; value++)
            owners[side] &= is->cells[side] >> value & 1 ? value : CELL_SIDES;
    if (!owners[FIRST] || !owners[SECOND])
        return;
    Buffer cells = {.arena = t->arena};
    const int *steps = list_of(t, loop);
    for (size_t i = 0; i < loop->list.count; i++)
        buffer_printf(&cells, " OR board(%s+%d)", place->base, steps[i]);
    emit_remark(t, "To save time, we first see who stands round it",
                "Pour gagner du temps, on regarde d'abord qui l'entoure");
    emit(t, place, "around=0%s", buffer_string(&cells));
    emit_if(t, place, "(around AND %s)<>0", phrase_by_side(t->arena, t->sides, owners));
}

void translate_directions(Translator *t, const Ir *ir, Place place)
{
    const char *factor = ir->relative && !goes_both_ways(ir) ? t->sides.sign : "1";
    const int *steps = list_of(t, ir);
    if (place.steps)
        cursor_hold(t, &place);
    place.direction = key_like(t->backend, "way", t->routine, ++place.loops);
    if (*factor == '1')
        skip_unless_beside(t, ir, &place);
    if (ir->list.count > 1)
        open_list(t, place.direction, steps, ir->list.count, factor, &place);
    else if (*factor != '1')
        emit(t, &place, "%s=%d*%s", place.direction, *steps, factor);
    else
        place.direction = NULL;
    place.offset = *steps;
    translate_body(t, ir->body, place);
}

static void each_direction(Translator *t, const Ir *ir, Place place)
{
    const RowTest *row =
        t->routine == ROUTINE_MAKE && !place.trials ? shortcut_row(t->backend, ir) : NULL;
    if (row)
        shortcut_rows(t, row, place);
    else
        translate_directions(t, ir, place);
}

static void each_victim(Translator *t, const Ir *ir, Place place)
{
    const char *count = victim_count(ir->number);
    cursor_renew(t, &place);
    place.out = &emit(t, &place, "WHILE %s<>0\n%s=%s(%s):%s=%s-1\nWEND", count, place.base,
                      victim_squares(ir->number), count, count, count)
                     ->body;
    translate_body(t, ir->body, place);
}

static void each_deferred(Translator *t, const Ir *ir, Place place)
{
    place.out = &emit(t, &place, "WHILE waiting<>0\nWEND")->body;
    write_action(t, &(Ir){.op = IR_RESUME}, &place);
    translate_body(t, ir->body, place);
}

static void join_up(Block block)
{
    EACH (statement, block)
        (*statement)->joined = true;
}

/* Each round steps, and shows what it finds, before the test. */
static void walk_and_show(Translator *t, const Ir *ir, Place *place)
{
    cursor_hold(t, place);
    Statement *loop =
        emit(t, place, "WHILE %s\nWEND", phrase_cells(t->backend, t->sides, ir->cells, "content"));
    Place round = *place;
    round.out = &loop->other;
    round.steps = ir->number;
    emit(t, &round, "%s=%s:content=board(%s)", place->base, cursor_square(t, &round), place->base);
    round = *place;
    round.out = &loop->body;
    translate_body(t, ir->body, round);
}

static void walk(Translator *t, const Ir *ir, Place *place)
{
    if (cursor_shows_content(t)) {
        walk_and_show(t, ir, place);
        return;
    }
    place->steps += ir->number;
    cursor_hold(t, place);
    Statement *loop = emit(t, place, "WHILE %s\nWEND",
                           phrase_cells(t->backend, t->sides, ir->cells, cursor_cell(t, place)));
    Place round = *place;
    round.out = &loop->body;
    translate_body(t, ir->body, round);
    round.steps = ir->number;
    emit(t, &round, "%s=%s", place->base, cursor_square(t, &round));
    loop->end_joined = loop->body.count == 1;
    if (loop->end_joined)
        join_up(loop->body);
    else if (loop->body.count == 2)
        loop->body.items[1]->joined = true;
}

static void trial(Translator *t, const Ir *ir, Place place)
{
    begin_trial(t, &place);
    translate_body(t, ir->body, place);
    undo_trial(t, &place, place.trials);
}

/* What follows a FIND is jumped over if it fails. */
static void find(Translator *t, const Ir *ir, const Ir *end, Place place)
{
    Tree *tree = t->backend->tree;
    const char *holds = tree_new_label(tree), *fails = tree_new_label(tree);
    Place inner = place;
    inner.found = ir->negated ? fails : holds;
    inner.found_trials = place.trials;
    translate_body(t, ir->body, inner);
    if (!ir->negated) {
        emit_jump(t, &place, fails);
        emit_label(t, &place, holds);
    }
    translate(t, ir->next, end, place);
    emit_label(t, &place, fails);
}

static void translate_test(Translator *t, const Ir *ir, Place *place)
{
    emit_if(t, place, "%s(%s)", ir->negated ? "NOT " : "", word_test(t, ir, place));
}

/* In a game that only adds pieces and is won by any row, the piece that has just come in is one
 * that can make a row. */
static bool cannot_fail(const Translator *t, const Ir *test)
{
    const Properties *proved = &t->backend->rules->proved;
    return test->op == IR_IS && t->routine == ROUTINE_MAKE && proved->endings.plain_row &&
           proved->effects.only_fills && test->next && shortcut_row(t->backend, test->next);
}

/* Whether a game with no strategy can do without it. */
static bool only_scores(const Translator *t, const Ir *ir)
{
    const Rules *rules = t->backend->rules;
    Ir alone = *ir;
    alone.next = NULL;
    return !has_frill(rules->game, FRILL_STRATEGY) &&
           (ir_effects(rules, &alone).writes & ~(THE_CURSOR | THE_DIRECTION)) == THE_SCORE &&
           !ir_count(&alone, IR_RETURN, IR_ANY_NUMBER) &&
           !ir_count(&alone, IR_FOUND, IR_ANY_NUMBER) && (ir->op == IR_BLOCK || !ir->body);
}

void translate(Translator *t, const Ir *ir, const Ir *end, Place place)
{
    for (; ir != end; ir = ir->next) {
        t->origin = ir->origin;
        if ((ir_instructions[ir->op].operands & (HAS_SQUARES | HAS_OFFSETS) && !ir->list.count) ||
            cannot_fail(t, ir) || only_scores(t, ir))
            continue;
        emit_caption(t, ir);
        switch (ir->op) {
            ANY_OF (IR_ACTIONS, IR_EXITS) {
                write_action(t, ir, &place);
                break;
            }
            ANY_OF (IR_TESTS) {
                translate_test(t, ir, &place);
                break;
            }
        case IR_BLOCK: translate_body(t, ir->body, place); break;
        case IR_EACH_SQUARE: each_square(t, ir, place); break;
        case IR_EACH_LISTED: each_listed(t, ir, place); break;
        case IR_EACH_DIRECTION: each_direction(t, ir, place); break;
        case IR_EACH_VICTIM: each_victim(t, ir, place); break;
        case IR_EACH_DEFERRED: each_deferred(t, ir, place); break;
        case IR_WALK: walk(t, ir, &place); break;
        case IR_TRIAL: trial(t, ir, place); break;
        case IR_CALL: write_call(t, ir, &place); break;
        case IR_FIND: find(t, ir, end, place); return;
        }
    }
}
