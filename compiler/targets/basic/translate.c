/* Translates each routine of the IR to a subroutine, and its blocks to loops and jumps. */
#include "compiler/language/presentation.h"
#include "compiler/targets/basic/translator.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    char letter;
    const char *titles[2]; /* in English, in French */
} routines[ROUTINE_COUNT] = {
    [ROUTINE_GENERATE] = {'g', {"Rules: every move", "Regles : tous les coups"}},
    [ROUTINE_MOVES_FROM] = {'m',
                            {"Rules: moves from square m1", "Regles : coups depuis la case m1"}},
    [ROUTINE_TAKE] = {'t', {"Rules: a piece falls", "Regles : une piece tombe"}},
    [ROUTINE_JUDGE] = {'j', {"Rules: captures", "Regles : les prises"}},
    [ROUTINE_MAKE] = {'p',
                      {"Rules: a move, and the endings", "Regles : un coup, et la fin de partie"}},
    [ROUTINE_FORESEE] = {'f', {"Threats", "Les menaces"}},
    [ROUTINE_EVALUATE] = {'e', {"Worth of a position", "Valeur d'une position"}},
};

static void translate(Translator *t, const Ir *ir, Place place);

const char *routine_argument(Arena *arena, Routine routine)
{
    return arena_printf(arena, "%c1", routines[routine].letter);
}

static void translate_block(Translator *t, const Ir *body, Place place)
{
    Origin origin = t->lines.origin;
    place.failed = lines_new_label(&t->lines);
    translate(t, body, place);
    t->lines.origin = origin;
    lines_label(&t->lines, place.failed);
}

static void close_loop(Translator *t, const Ir *body, Place place)
{
    translate_block(t, body, place);
    lines_say(&t->lines, ITEM_CLOSE, "NEXT");
}

static void each_square(Translator *t, const Ir *ir, Place place)
{
    const Rules *rules = t->backend->rules;
    int first = rules_index(rules, (Square){0, 0}) + t->backend->margin;
    int last = first + rules->stride * (rules->game->height - 1) + rules->game->width - 1;
    cursor_renew(t, &place);
    lines_say(&t->lines, ITEM_OPEN, "FOR %s=%d TO %d STEP-1", place.base, last, first);
    int far = lines_new_label(&t->lines);
    if (t->routine == ROUTINE_GENERATE && t->backend->shortcuts.near_only)
        lines_jump_unless(&t->lines, test_nonzero(t->arena, TEXT(t, "nb(%s)", place.base)), far);
    Ir test =
        (Ir){IR_IS, .cells = {ir->cells[0], ir->cells[1]}, .next = ir->body, .origin = ir->origin};
    translate_block(t, &test, place);
    lines_label(&t->lines, far);
    lines_say(&t->lines, ITEM_CLOSE, "NEXT");
}

static int descending(const void *one, const void *other)
{
    return *(const int *)other - *(const int *)one;
}

/* Opens a loop that sets `variable` to each of the numbers, times `factor`. */
static void open_list(Translator *t, const char *variable, const int *numbers, size_t count,
                      const char *factor, Place *place)
{
    if (count <= 2 && !*factor) {
        int step = numbers[count - 1] - numbers[0];
        lines_say(&t->lines, ITEM_OPEN, "FOR %s=%d TO %d STEP %d", variable, numbers[0],
                  numbers[count - 1], step ? step : 1);
        return;
    }
    int first = phrase_numbers(t->backend, numbers, count);
    const char *index = TEXT(t, "i%c%d", t->letter, place->loops);
    lines_say(&t->lines, ITEM_OPEN, "FOR %s=%d TO %d:%s=dr(%s)%s", index, first,
              first + (int)count - 1, variable, index, factor);
}

static int *copy_list(const Translator *t, const Ir *ir, int added)
{
    int *numbers = NEW_ARRAY(t->arena, int, ir->list.count);
    for (size_t i = 0; i < ir->list.count; i++)
        numbers[i] = ir->list.items[i] + added;
    return numbers;
}

static void each_listed(Translator *t, const Ir *ir, Place place)
{
    cursor_renew(t, &place);
    place.loops++;
    open_list(t, place.base, copy_list(t, ir, t->backend->margin), ir->list.count, "", &place);
    close_loop(t, ir->body, place);
}

/* Whether the second side has the same directions as the first, in another order. */
static bool is_symmetric(const Translator *t, const Ir *ir)
{
    int *sorted = copy_list(t, ir, 0);
    size_t count = ir->list.count;
    qsort(sorted, count, sizeof *sorted, descending);
    for (size_t i = 0; i < count; i++)
        if (sorted[i] != -sorted[count - 1 - i])
            return false;
    return true;
}

/* A loop that looks for one side's piece next door mostly finds none, and one expression tells so
 * in a quarter of the time. */
static void skip_unless_beside(Translator *t, const Ir *loop, const Place *place, int skip)
{
    const Ir *step = loop->body, *is = step ? step->next : NULL;
    if (!is || step->op != IR_STEP || step->number != 1 || is->op != IR_IS || is->negated ||
        loop->list.count < 3 || loop->list.count > WAY_COUNT)
        return;
    int owners[2] = {CELL_SIDES, CELL_SIDES};
    for (int side = FIRST; side <= SECOND; side++)
        for (int value = 0; value < CELL_VALUES; value++)
            owners[side] &= is->cells[side] >> value & 1 ? value : CELL_SIDES;
    if (owners[FIRST] && owners[SECOND])
        lines_jump_unless(&t->lines,
                          phrase_beside(t->arena, place->base, loop->list.items, loop->list.count,
                                        phrase_by_side(t->arena, owners)),
                          skip);
}

static void each_direction(Translator *t, const Ir *ir, Place place)
{
    const RowTest *row =
        t->routine == ROUTINE_MAKE && !place.trials ? shortcut_row(t->backend, ir) : NULL;
    bool turns = ir->relative && !is_symmetric(t, ir);
    int first = ir->list.items[0], skip = lines_new_label(&t->lines);
    if (place.steps)
        cursor_hold(t, &place);
    place.direction = TEXT(t, "d%c%d", t->letter, ++place.loops);
    if (row && t->backend->shortcuts.stacks) {
        Outline outline = {TEXT(t, "row_%zu", t->outlines.count + 1), ir->body, place};
        PUSH(t->arena, t->outlines, outline);
        shortcut_directions(t->backend, &t->lines, ir, place.direction, outline.label);
        lines_jump_unless(&t->lines, test_equal(t->arena, "rs", "0"), LABEL_RETURN);
        return;
    }
    if (row)
        shortcut_pieces(&t->lines, row->length, skip);
    if (!turns)
        skip_unless_beside(t, ir, &place, skip);
    if (ir->list.count > 1) {
        open_list(t, place.direction, ir->list.items, ir->list.count, turns ? "*(en-sd)" : "",
                  &place);
        close_loop(t, ir->body, place);
    } else {
        if (turns)
            SAY(t, "%s=%s", place.direction, phrase_by_side(t->arena, (int[]){first, -first}));
        else
            place.direction = NULL;
        place.offset = first;
        translate_block(t, ir->body, place);
    }
    lines_label(&t->lines, skip);
}

static void each_victim(Translator *t, const Ir *ir, Place place)
{
    char list = list_letter(ir->number);
    cursor_renew(t, &place);
    lines_say(&t->lines, ITEM_OPEN, "WHILE n%c:%s=q%c(n%c):n%c=n%c-1", list, place.base, list, list,
              list, list);
    translate_block(t, ir->body, place);
    lines_say(&t->lines, ITEM_CLOSE, "WEND");
}

static void walk(Translator *t, const Ir *ir, Place *place)
{
    place->steps += ir->number;
    cursor_hold(t, place);
    Test goes_on = phrase_cells(t->backend, ir, cursor_examine(t, place));
    lines_say(&t->lines, ITEM_OPEN, "WHILE %s", goes_on.holds);
    translate_block(t, ir->body, *place);
    Place next = *place;
    next.steps = ir->number;
    SAY(t, "%s=%s", place->base, cursor_square(t, &next));
    cursor_examine(t, place);
    lines_say(&t->lines, ITEM_CLOSE, "WEND");
}

static void trial(Translator *t, const Ir *ir, Place place)
{
    SAY(t, "u%c%d=nc", t->letter, ++place.trials);
    if (rules_use(t->backend->rules, IR_REPEATED))
        SAY(t, "u%c%d!=hs!", t->letter, place.trials);
    translate_block(t, ir->body, place);
    undo_trial(t, place.trials);
}

static void find(Translator *t, const Ir *ir, Place place)
{
    int after = lines_new_label(&t->lines), failed = place.failed;
    place.found = ir->negated ? failed : after;
    place.found_trials = place.trials;
    translate_block(t, ir->body, place);
    lines_jump(&t->lines, ir->negated ? after : failed);
    lines_label(&t->lines, after);
}

static void translate_test(Translator *t, const Ir *ir, const Place *place)
{
    Test holds = word_test(t, ir, place);
    lines_jump_unless(&t->lines, ir->negated ? test_reversed(holds) : holds, place->failed);
}

static void translate(Translator *t, const Ir *ir, Place place)
{
    for (; ir; ir = ir->next) {
        t->lines.origin = ir->origin;
        if (ir_instructions[ir->op].operands & (HAS_SQUARES | HAS_OFFSETS) && !ir->list.count)
            continue;
        switch (ir->op) {
            ANY_OF (IR_ACTIONS, IR_EXITS) {
                write_action(t, ir, &place);
                break;
            }
            ANY_OF (IR_TESTS) {
                translate_test(t, ir, &place);
                break;
            }
        case IR_BLOCK: translate_block(t, ir->body, place); break;
        case IR_EACH_SQUARE: each_square(t, ir, place); break;
        case IR_EACH_LISTED: each_listed(t, ir, place); break;
        case IR_EACH_DIRECTION: each_direction(t, ir, place); break;
        case IR_EACH_VICTIM: each_victim(t, ir, place); break;
        case IR_WALK: walk(t, ir, &place); break;
        case IR_TRIAL: trial(t, ir, place); break;
        case IR_CALL: write_call(t, ir, &place); break;
        case IR_FIND: find(t, ir, place); break;
        }
    }
}

static void translate_routine(Backend *backend, ListingBuilder *builder, Routine routine)
{
    const Rules *rules = backend->rules;
    const char *label = ir_routines[routine].name;
    Origin home = rules->game->origin;
    Translator t = {backend, backend->arena, routine, routines[routine].letter,
                    .lines = {.arena = backend->arena, .name = label}};
    Place start = {.base = routine_argument(t.arena, routine), .cursors = 1};
    listing_section(
        builder, label,
        routines[routine].titles[rules->game->presentation->language == LANGUAGE_FRENCH], home);
    if (routine == ROUTINE_MAKE)
        shortcut_count(backend, &t.lines, start.base);
    if (routine == ROUTINE_FORESEE && rules->threats && backend->shortcuts.counts_moves)
        shortcut_pieces(&t.lines, rules->threats->length - 1, LABEL_RETURN);
    translate_block(&t, rules->routines[routine], start);
    lines_write(&t.lines, builder, home);
    EACH (outline, t.outlines) {
        t.lines = (Lines){.arena = t.arena, .name = outline->label};
        translate_block(&t, outline->body, outline->place);
        lines_write(&t.lines, builder, home);
    }
}

void translate_routines(Backend *backend, ListingBuilder *builder)
{
    for (Routine routine = 0; routine < ROUTINE_COUNT; routine++)
        if (ir_routines[routine].on_cpc &&
            (backend->rules->routines[routine] || routine == ROUTINE_MOVES_FROM))
            translate_routine(backend, builder, routine);
}
