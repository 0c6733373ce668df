#include "compiler/cli/game.h"
#include "compiler/language/tokens.h"

#include <string.h>

/* Plays the moves from `at` up to `end`, and reports how the game stands. */
static void replay_line(RuleKeeper *keeper, const char *at, const char *end, Buffer *move,
                        Buffer *report)
{
    for (int ply = 1;; ply++) {
        while (at < end && blank_length(at))
            at += blank_length(at);
        if (at >= end)
            break;
        for (move->size = 0; at < end && !blank_length(at); at++)
            buffer_byte(move, *at ? (unsigned char)*at : '?');
        if (!keeper_play_text(keeper, buffer_string(move))) {
            buffer_printf(report, "illegal %d\n", ply);
            return;
        }
    }
    buffer_printf(report, "%s\n", result_name(keeper->view(keeper).result));
}

static Status replay(Invocation *call)
{
    OpenGame game;
    Status status = game_open(call, option_engine(call), &game);
    if (status != STATUS_DONE)
        return status;
    const Source *games = files_read_text(call->files, "-", NOWHERE);
    if (!games)
        return STATUS_BAD_INPUT;
    Buffer move = {.arena = call->arena};
    for (const char *at = games->text, *last = at + games->size; at < last;) {
        const char *end = memchr(at, '\n', (size_t)(last - at));
        end = end ? end : last;
        game.keeper->start(game.keeper, game.setup, FIRST);
        replay_line(game.keeper, at, end, &move, &call->report);
        at = end + 1;
    }
    return game_close(call, &game);
}

static const Option options[] = {OPTION_ANY_ENGINE, OPTION_SETUP, OPTION_NO_FAST_PATHS, {0}};

const Command command_replay = {
    "replay",
    "GAME",
    1,
    1,
    "read games from standard input, one on each line, and say how each ends",
    "echo 4 5 4 5 4 5 4 | damier replay examples/puissance4.game",
    options,
    replay};
