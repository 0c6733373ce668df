/* What runtime/targets/basic/hints.bas asks of a Puzzle: its routes, and the sizes of its arrays.
 */
#include "compiler/rules/puzzle/puzzle.h"
#include "compiler/targets/basic/backend.h"

/* BASIC takes over half a second for each step of a shuffle, and for each of a search. */
enum { MOST_STIRS = 12, DEEPEST = 24, MOVES_TO_A_DEPTH = 10 };
enum { ROOM_TO_STRAY = 400, STEPS_TO_A_LINE = 8 };

/* A line of DATA for its length, and more for its steps. */
static Values *describe_route(const Backend *backend, const char *list, size_t setup, Moves route)
{
    const Rules *rules = backend->rules;
    Values *row = values_row(backend->values, list, rules->game->setups.items[setup].origin);
    int *numbers = NEW_ARRAY(backend->arena, int, 1 + 2 * route.count), *end = numbers + 1;
    *numbers = (int)route.count;
    values_number(row, "number", (long)setup);
    values_numbers(values_row(row, "stages", NOWHERE), "numbers", numbers++, 1);
    EACH (step, route) {
        *end++ = numbering_index(backend->numbering, rules, step->from);
        *end++ = numbering_index(backend->numbering, rules, step->to);
        if (end - numbers == 2 * STEPS_TO_A_LINE || step == route.items + route.count - 1) {
            values_numbers(values_row(row, "stages", NOWHERE), "numbers", numbers,
                           (size_t)(end - numbers));
            numbers = end;
        }
    }
    return row;
}

static void describe_routes(const Backend *backend)
{
    const Puzzle *puzzle = backend->rules->puzzle;
    int openings = 0;
    values_flag(backend->values, "openings", false, NOWHERE);
    for (size_t setup = 0; setup < backend->rules->game->setups.count; setup++) {
        Values *row =
            describe_route(backend, "routes", setup, puzzle_route(backend->arena, puzzle, setup));
        values_flag(row, "is_shuffled", puzzle->starts[setup].stirs, NOWHERE);
        Openings others = puzzle_openings(backend->arena, backend->rules, setup);
        values_flag(row, "has_openings", others.count, NOWHERE);
        EACH (route, others)
            describe_route(backend, "openings", setup, *route);
        openings += (int)others.count;
    }
    values_number(backend->values, "opening_count", openings);
}

static void describe_shuffle(Backend *backend)
{
    const Rules *rules = backend->rules;
    int stirs = MOST_STIRS;
    for (size_t setup = 0; setup < rules->game->setups.count; setup++) {
        int most = rules->puzzle->starts[setup].stirs;
        stirs = most && most < stirs ? most : stirs;
    }
    values_number(backend->values, "stirs", stirs);
    values_flag(backend->values, "counters", false, NOWHERE);
    for (int variable = 0; variable < (int)rules->variables.count; variable++)
        if (rules->puzzle->shuffles && puzzle_resets(rules, variable))
            values_symbol(values_row(backend->values, "counters", NOWHERE), "variable",
                          tree_symbol(backend->tree, key_of_variable(backend, variable)));
}

void values_of_puzzle(Backend *backend)
{
    const Rules *rules = backend->rules;
    const Puzzle *puzzle = rules->puzzle;
    Values *values = backend->values;
    values_flag(values, "has_route", puzzle, NOWHERE);
    values_flag(values, "shuffles", puzzle && puzzle->shuffles, NOWHERE);
    if (!puzzle)
        return;
    int longest = puzzle->longest_route, first_step = puzzle->undoable ? ROOM_TO_STRAY : 1;
    int deepest = puzzle->undoable ? 0 : longest && longest < DEEPEST ? longest + 2 : DEEPEST;
    values_flag(values, "undoable", puzzle->undoable, NOWHERE);
    values_flag(values, "forgiving", puzzle->forgiving, NOWHERE);
    values_flag(values, "stops", puzzle->undoable && rules->facts.chains, NOWHERE);
    values_number(values, "first_step", first_step);
    values_number(values, "last_step", first_step + (longest > deepest ? longest : deepest + 1));
    values_number(values, "deepest", deepest);
    values_number(values, "search_moves", MOVES_TO_A_DEPTH * deepest);
    values_number(values, "search_changes",
                  (deepest + 2) * rules->most_changes + rules->spare_changes);
    describe_routes(backend);
    describe_shuffle(backend);
}
