/* Routes: checking one, choosing those for a listing, and following one for hints on the host. */
#include "compiler/rules/puzzle/puzzle.h"

bool make_step(Referee *referee, int from, int to)
{
    enum { USUAL_MOVES = 64 };
    Move room[USUAL_MOVES];
    Moves moves = {room, 0, USUAL_MOVES};
    referee_moves(referee, &moves);
    EACH (move, moves) {
        if (move->from == from && move->to == to) {
            referee_make(referee, *move, false);
            return true;
        }
    }
    return false;
}

bool steps_win(Referee *referee, const Move *steps, size_t count)
{
    size_t made = 0;
    while (made < count && make_step(referee, steps[made].from, steps[made].to))
        made++;
    bool wins = made == count && referee->state.result == RESULT_FIRST;
    while (made--)
        referee_unmake(referee);
    return wins;
}

Moves puzzle_route(Arena *arena, const Puzzle *puzzle, size_t setup)
{
    Moves route = {0};
    EACH (step, puzzle->starts[setup].solution.steps)
        if (!puzzle->undoable || step->from != step->to)
            PUSH(arena, route, *step);
    return route;
}

Openings puzzle_openings(Arena *arena, const Rules *rules, size_t setup)
{
    enum { MOST_OPENINGS = 4, SHORT_ROUTE = 8 }; /* any search would find a short one */
    Openings openings = {0};
    Moves known = rules->puzzle->starts[setup].solution.steps, firsts = {0};
    Referee *referee = referee_new(arena, rules);
    referee_start(referee, &rules->game->setups.items[setup], FIRST);
    referee_moves(referee, &firsts);
    if (rules->puzzle->undoable || known.count <= SHORT_ROUTE || firsts.count > MOST_OPENINGS)
        return openings;
    EACH (first, firsts) {
        if (first->from == known.items->from && first->to == known.items->to)
            continue;
        referee_make(referee, *first, false);
        Moves rest = referee->state.result ? (Moves){0} : solve_position(referee).steps;
        referee_unmake(referee);
        if (!rest.count || (int)rest.count >= rules->puzzle->longest_route)
            continue;
        Moves route = {0};
        PUSH(arena, route, *first);
        EACH (step, rest)
            PUSH(arena, route, *step);
        PUSH(arena, openings, route);
    }
    return openings;
}

struct Hinter {
    Referee *referee;
    Moves route;
};

Hinter *hinter_new(Referee *referee)
{
    Hinter *hinter = NEW(referee->arena, Hinter);
    hinter->referee = referee;
    return hinter;
}

/* Takes the shortest end of the route that wins from here. */
static bool join_route(Hinter *hinter, Moves route, Move *step)
{
    for (size_t at = route.count; at--;) {
        if (steps_win(hinter->referee, route.items + at, route.count - at)) {
            hinter->route = route;
            *step = route.items[at];
            return true;
        }
    }
    return false;
}

SolveOutcome hinter_next(Hinter *hinter, Move *step)
{
    const Rules *rules = hinter->referee->rules;
    if (join_route(hinter, hinter->route, step))
        return OUTCOME_SOLVED;
    for (size_t setup = 0; setup < rules->game->setups.count; setup++)
        if (join_route(hinter, rules->puzzle->starts[setup].solution.steps, step))
            return OUTCOME_SOLVED;
    Solution solution = solve_position(hinter->referee);
    join_route(hinter, solution.steps, step);
    return solution.outcome;
}
