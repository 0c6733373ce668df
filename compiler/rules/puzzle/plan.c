/* Solves or shuffles each set-up of a puzzle, and says what stands in the way. */
#include "compiler/rules/puzzle/plan.h"

static PuzzleStart solve_setup(Diagnostics *diag, Referee *referee, const Setup *setup)
{
    referee_start(referee, setup, FIRST);
    Solution solution = solve_position(referee);
    if (solution.outcome == OUTCOME_HOPELESS) {
        diag_warning(diag, setup->origin, "this puzzle has no solution");
        diag_note(diag, NOWHERE, "every position that can be reached from here has been tried");
    } else if (solution.outcome == OUTCOME_UNKNOWN) {
        diag_warning(diag, setup->origin, "no solution of this puzzle has been found");
        diag_note(diag, NOWHERE,
                  "it may have one, but there will be no hint until the player is near it");
    }
    return (PuzzleStart){.solution = solution};
}

static PuzzleStart refuse_shuffle(Diagnostics *diag, const Setup *setup, const char *reason)
{
    diag_error(diag, setup->origin, "this set-up cannot be shuffled: %s", reason);
    diag_note(diag, NOWHERE,
              "a shuffle is made of moves that the player can undo, so that it can be solved");
    return (PuzzleStart){.solution.outcome = OUTCOME_UNKNOWN};
}

static PuzzleStart shuffle(Diagnostics *diag, Referee *referee, Setup *setup)
{
    const Rules *rules = referee->rules;
    if (!steps_only_shift(rules))
        return refuse_shuffle(diag, setup, "a move may take, add or change a piece");
    if (rules->facts.chains && !rules->display.chains_may_stop)
        return refuse_shuffle(diag, setup, "a chain of hops cannot be stopped where it began");
    referee_start(referee, setup, FIRST);
    Solution solution = {.outcome = OUTCOME_SOLVED};
    if (referee->state.result == RESULT_NONE)
        solution = solve_position(referee);
    else if (referee->state.result != RESULT_FIRST)
        solution.outcome = OUTCOME_HOPELESS;
    if (solution.outcome != OUTCOME_SOLVED)
        return refuse_shuffle(diag, setup,
                              solution.outcome == OUTCOME_HOPELESS
                                  ? "its picture has no solution"
                                  : "no solution of its picture has been found");
    PuzzleStart start = shuffle_setup(referee, setup, solution.steps);
    if (start.solution.outcome != OUTCOME_SOLVED)
        return refuse_shuffle(diag, setup, "no move from it can be undone in time to win");
    return start;
}

void plan_puzzle(Diagnostics *diag, Rules *rules, const Features *features)
{
    const Description *game = rules->game;
    Puzzle *puzzle = NEW(diag->arena, Puzzle);
    Referee *referee = referee_new(diag->arena, rules);
    rules->puzzle = puzzle;
    draw_up_guide(puzzle, rules, features);
    try_undoing(diag->arena, puzzle, rules);
    PuzzleStart *start = puzzle->starts = NEW_ARRAY(diag->arena, PuzzleStart, game->setups.count);
    EACH (setup, game->setups) {
        *start =
            setup->shuffled ? shuffle(diag, referee, setup) : solve_setup(diag, referee, setup);
        puzzle->shuffles |= setup->shuffled;
        if ((int)start->solution.steps.count > puzzle->longest_route)
            puzzle->longest_route = (int)start->solution.steps.count;
        start++;
    }
}
