/* Tells Python what the referee makes of a game so far: see tests/machine/test_steps.py. It takes a
 * description, then the two squares of each step, as the Z80 numbers them. */
#include "compiler/rules/load.h"
#include "compiler/rules/referee/keeper.h"

#include <stdio.h>
#include <stdlib.h>

/* Returns false if the step is not legal. */
static bool play(Referee *referee, long from, long to)
{
    Moves moves = {0};
    referee_moves(referee, &moves);
    EACH (move, moves) {
        if (move->from == from && move->to == to) {
            referee_make(referee, *move, true);
            return true;
        }
    }
    return false;
}

static void show(Referee *referee)
{
    const Rules *rules = referee->rules;
    View view = keeper_of_referee(referee)->view(keeper_of_referee(referee));
    Moves moves = {0};
    referee_moves(referee, &moves);
    printf("{\"result\": \"%s\", \"side\": %d, \"only\": %d, \"phase\": %d, \"off\": %d, "
           "\"grid\": %d, \"board\": [",
           result_name(view.result), view.side + 1, view.only, view.phase, rules->off,
           board_is_grid(rules->game));
    for (int square = 0; square < BOARD_CELLS; square++)
        printf("%s%d", square ? ", " : "", view.board[square]);
    printf("], \"steps\": [");
    EACH (move, moves)
        printf("%s[%d, %d]", move == moves.items ? "" : ", ", move->from, move->to);
    printf("]}\n");
}

int main(int count, char **words)
{
    Arena *arena = arena_new();
    Diagnostics diag = {.arena = arena};
    const Rules *rules = count > 1 ? rules_load(&(Files){.diag = &diag}, words[1]) : NULL;
    Referee *referee = rules ? referee_new(arena, rules) : NULL;
    bool legal = referee;
    if (referee)
        referee_start(referee, rules->game->setups.items, FIRST);
    for (int i = 2; legal && i + 1 < count; i += 2)
        legal = play(referee, strtol(words[i], NULL, 10), strtol(words[i + 1], NULL, 10));
    if (legal)
        show(referee);
    else
        (void)fputs(rules ? "a step is not legal\n" : diag_format(&diag, false), stderr);
    arena_free(arena);
    return !legal;
}
