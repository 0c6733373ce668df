/* Steps that can be undone, and shuffles. A shuffle makes only steps that have a way back, so its
 * own steps, reversed, always solve it. The engines shuffle in the same way. */
#include "compiler/rules/ir/effects.h"
#include "compiler/rules/puzzle/plan.h"
#include "support/random.h"

enum { STEPS_TRIED = 200, STIRS_PER_SQUARE = 8, MOST_STIRS = 160, TRIES_PER_STIR = 8 };
/* An engine only adds variety, and each of its steps may be one more for the hints to undo. */
enum { MOST_ENGINE_STIRS = 24 };

bool steps_only_shift(const Rules *rules)
{
    const Facts *facts = &rules->facts;
    unsigned changed = 0;
    for (int side = FIRST; side <= SECOND; side++)
        changed |= facts->added[side] | facts->taken[side] | facts->turned[side] |
                   facts->sacrificed[side] | facts->leaving[side];
    return !changed && !facts->hops_take && !facts->lands_on_enemies && !facts->promotes &&
           !facts->phased && !facts->sows && !facts->picks;
}

bool puzzle_resets(const Rules *rules, int variable)
{
    return rules->variables.items[variable].kept && !rules->variables.items[variable].redundant;
}

static bool has_counts(const Rules *rules)
{
    for (int variable = 0; variable < (int)rules->variables.count; variable++)
        if (puzzle_resets(rules, variable))
            return true;
    return false;
}

/* Plays on from the present position as if a game began there, whatever has gone before. */
static void begin_here(Referee *referee)
{
    for (int variable = 0; variable < (int)referee->rules->variables.count; variable++)
        if (puzzle_resets(referee->rules, variable))
            referee->state.variables[variable] = 0;
    referee->state.result = RESULT_NONE;
    referee->positions.count = 0;
}

static bool has_way_back(Referee *referee, Move step)
{
    bool legal = make_step(referee, step.to, step.from);
    if (legal)
        referee_unmake(referee);
    return legal;
}

typedef struct {
    Referee *referee;
    Random random;
    Moves moves;
} Walk;

static bool pick_step(Walk *walk, Move *step)
{
    walk->moves.count = 0;
    referee_moves(walk->referee, &walk->moves);
    if (walk->moves.count)
        *step = walk->moves.items[random_below(&walk->random, (int)walk->moves.count)];
    return walk->moves.count;
}

void try_undoing(Arena *arena, Puzzle *puzzle, const Rules *rules)
{
    if (!steps_only_shift(rules))
        return;
    Walk walk = {.referee = referee_new(arena, rules)};
    Referee *referee = walk.referee;
    bool always = true;
    EACH (setup, rules->game->setups) {
        referee_start(referee, setup, FIRST);
        Move step;
        for (int tried = 0; tried < STEPS_TRIED; tried++) {
            begin_here(referee);
            if (!pick_step(&walk, &step))
                break;
            referee_make(referee, step, false);
            if (referee_in_chain(referee))
                make_step(referee, step.to, step.to);
            begin_here(referee);
            bool back = step.from != step.to && has_way_back(referee, step);
            puzzle->undoable |= back;
            always &= back;
        }
    }
    puzzle->forgiving = puzzle->undoable && always && !rules->facts.chains && !has_counts(rules) &&
                        !rules_use(rules, IR_REPEATED);
}

/* Makes up to so many random steps, and returns the steps that win from there. */
static Moves stir(Walk *walk, Moves route, int stirs)
{
    Referee *referee = walk->referee;
    size_t first = (size_t)stirs, end = first + route.count;
    Move *steps = NEW_ARRAY(referee->arena, Move, end + 1), step;
    for (size_t i = 0; i < route.count; i++)
        steps[first + i] = route.items[i];
    begin_here(referee);
    for (int tries = TRIES_PER_STIR * stirs; first && tries && pick_step(walk, &step); tries--) {
        if (step.from == steps[first].from && step.to == steps[first].to)
            continue;
        referee_make(referee, step, false);
        if (referee_in_chain(referee) || !has_way_back(referee, step)) {
            referee_unmake(referee);
            continue;
        }
        steps[--first] = (Move){.from = step.to, .to = step.from};
        begin_here(referee);
    }
    return (Moves){steps + first, end - first, end - first};
}

/* An engine does not see a route come back to a position of its own, so it would not know of a win
 * by that. Takes back the steps, which have just been made. */
static bool wins_without_repeating(Referee *referee, Moves made)
{
    for (size_t i = 0; i < made.count; i++)
        referee_unmake(referee);
    referee->ignores_repetition = true;
    bool wins = steps_win(referee, made.items, made.count);
    referee->ignores_repetition = false;
    return wins;
}

/* Plays the route as an engine's hints do. Returns the steps made, or none unless they win. */
static Moves follow(Referee *referee, Moves route)
{
    Moves made = {0};
    for (size_t at = 0; referee->state.result == RESULT_NONE;) {
        int only = referee->state.variables[VARIABLE_ONLY];
        if (at < route.count && make_step(referee, route.items[at].from, route.items[at].to))
            PUSH(referee->arena, made, route.items[at++]);
        else if (referee_in_chain(referee) && make_step(referee, only, only))
            PUSH(referee->arena, made, (Move){.from = (uint8_t)only, .to = (uint8_t)only});
        else
            break;
    }
    bool wins = referee->state.result == RESULT_FIRST && wins_without_repeating(referee, made);
    return wins ? made : (Moves){0};
}

Setup setup_of_board(const Rules *rules, const uint8_t *board, const Setup *named)
{
    Setup setup = *named;
    EACH_SQUARE (square, rules->game->width, rules->game->height)
        setup.at[square.rank][square.file] =
            rules_occupant(rules, board[rules_index(rules, square)]);
    return setup;
}

/* Whether an ending that counts moves leaves the time to undo so many more steps. */
static bool bears_stirs(Walk *walk, const Setup *setup, Moves route, int stirs)
{
    enum { TRIALS = 4 };
    for (int trial = 0; trial < TRIALS; trial++) {
        referee_start(walk->referee, setup, FIRST);
        if (!follow(walk->referee, stir(walk, route, stirs)).count)
            return false;
    }
    return true;
}

/* The host's shuffle is in the listing as any set-up is, and the CPC stirs it further. Both are cut
 * down until they can be undone before the game ends. */
PuzzleStart shuffle_setup(Referee *referee, Setup *setup, Moves route)
{
    int stirs = STIRS_PER_SQUARE * squares_count(&referee->rules->game->squares);
    Walk walk = {.referee = referee};
    for (stirs = stirs < MOST_STIRS ? stirs : MOST_STIRS; stirs; stirs = 2 * stirs / 3) {
        referee_start(referee, setup, FIRST);
        Moves back = stir(&walk, route, stirs);
        if (back.count == route.count)
            break;
        Setup shuffled = setup_of_board(referee->rules, referee->board, setup);
        back = follow(referee, back);
        if (!back.count)
            continue;
        referee_start(referee, &shuffled, FIRST);
        Solution solution = solve_position(referee);
        if (solution.outcome != OUTCOME_SOLVED || solution.steps.count > back.count)
            solution = (Solution){OUTCOME_SOLVED, .steps = back};
        int more = stirs < MOST_ENGINE_STIRS ? stirs : MOST_ENGINE_STIRS;
        if (referee->rules->puzzle->forgiving ||
            bears_stirs(&walk, &shuffled, solution.steps, more)) {
            *setup = shuffled;
            return (PuzzleStart){solution, more};
        }
    }
    return (PuzzleStart){.solution.outcome = OUTCOME_UNKNOWN};
}
