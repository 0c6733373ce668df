#include "compiler/targets/basic/edition.h"

#include "compiler/targets/basic/backend.h"
#include "compiler/targets/screens/template.h"
#include "support/runtime.h"

#include <stdlib.h>

static int longest_step(const Ir *ir, int longest)
{
    for (; ir; ir = ir->next) {
        EACH (step, ir->list)
            if (ir->op == IR_EACH_DIRECTION && abs(*step) > longest)
                longest = abs(*step);
        longest = longest_step(ir->body, longest);
    }
    return longest;
}

/* The array reaches one step beyond the board on every side, so no look needs a check. */
static void size_board(Backend *backend)
{
    const Rules *rules = backend->rules;
    int reach = rules->stride + 1;
    for (Routine routine = 0; routine < ROUTINE_COUNT; routine++)
        reach = longest_step(rules->routines[routine], reach);
    backend->margin = reach - rules->stride;
    backend->size =
        backend->margin + rules->stride * rules->game->height + rules->game->width + reach;
}

static bool are_many(const Rules *rules, Cells cells)
{
    enum { FEW_PIECES = 6 };
    const Description *game = rules->game;
    uint8_t board[BOARD_CELLS];
    rules_fill_board(rules, game->setups.items, board);
    int count = 0;
    for (int square = 0; square < BOARD_CELLS; square++)
        count += (int)(cells >> board[square] & 1);
    return count > FEW_PIECES || rules->proved.moves.may_add;
}

/* Looking round each of many pieces takes BASIC seconds, for every move that it weighs. */
static Ir *without_crowds(Arena *arena, const Rules *rules, const Ir *ir)
{
    if (!ir)
        return NULL;
    Ir *rest = without_crowds(arena, rules, ir->next);
    if (ir->op == IR_EACH_SQUARE && are_many(rules, ir->cells[FIRST] | ir->cells[SECOND]) &&
        !ir_count(ir->body, IR_FOUND, IR_ANY_NUMBER))
        return rest;
    Ir *copy = NEW(arena, Ir);
    *copy = *ir;
    copy->body = without_crowds(arena, rules, ir->body);
    copy->next = rest;
    return copy;
}

const Rules *edition_rules(Arena *arena, const Rules *rules)
{
    Rules *light = NEW(arena, Rules);
    *light = *rules;
    const Ir *evaluation = without_crowds(arena, rules, rules->routines[ROUTINE_EVALUATE]);
    bool scores = ir_effects(rules, evaluation).writes & THE_SCORE;
    light->routines[ROUTINE_EVALUATE] = scores ? evaluation : NULL;
    return light;
}

static size_t number_of(const Values *values, const char *name)
{
    return strtoul(values_find(values, name)->text, NULL, 10);
}

/* Rounded up: every array by square is counted, and the small ones come under the last term. */
static size_t array_bytes(const Backend *backend, const Values *values)
{
    enum { WHOLE = 2, REAL = 5, BY_SQUARE = 5, HISTORY = 509, SMALL_ARRAYS = 1500 };
    size_t squares = (size_t)backend->size;
    size_t wholes = (BY_SQUARE + backend->regions.count) * squares + backend->numbers.count +
                    3 * number_of(values, "all_moves") + 2 * number_of(values, "all_changes") +
                    2 * number_of(values, "most_doomed") + number_of(values, "last_worth");
    size_t reals = number_of(values, "most_moves") +
                   (rules_use(backend->rules, IR_REPEATED) ? HISTORY + squares : 0);
    return WHOLE * wholes + REAL * reals + SMALL_ARRAYS;
}

size_t edition_add(Diagnostics *diag, ListingBuilder *builder, ProgramPlan plan,
                   EngineOptions options)
{
    plan.rules = edition_rules(diag->arena, plan.rules);
    Backend backend = {.arena = diag->arena, .rules = plan.rules};
    if (!options.no_fast_paths)
        backend.shortcuts = shortcuts_of(plan.rules);
    size_board(&backend);
    plan.engine_template = runtime_source("runtime/targets/basic/engine.bas");
    plan.values = values_new(diag->arena);
    values_of_engine(plan.values, &backend);
    values_of_styles(plan.values, plan.rules);
    program_add(diag, builder, &plan);
    translate_routines(&backend, builder);
    values_of_tables(plan.values, &backend);
    const Source *templates[] = {runtime_source("runtime/targets/basic/referee.bas"),
                                 runtime_source("runtime/targets/basic/search.bas"),
                                 runtime_source("runtime/targets/basic/tables.bas")};
    template_fill(diag, builder, plan.values, templates, COUNT_OF(templates));
    return array_bytes(&backend, plan.values);
}
