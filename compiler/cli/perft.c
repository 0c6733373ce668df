#include "compiler/cli/game.h"

#include <inttypes.h>

enum { DEEPEST = 99 };

static Status perft(Invocation *call)
{
    long depth = 0;
    if (!argument_number(call, "DEPTH", call->operands.items[1], 1, DEEPEST, &depth))
        return STATUS_BAD_USAGE;
    OpenGame game;
    Status status = game_open(call, option_engine(call), &game);
    if (status != STATUS_DONE)
        return status;
    uint64_t counts[DEEPEST];
    keeper_perft(game.keeper, (int)depth, counts);
    for (int i = 0; i < depth; i++)
        buffer_printf(&call->report, "%d\t%" PRIu64 "\n", i + 1, counts[i]);
    return game_close(call, &game);
}

static const Option options[] = {OPTION_ANY_ENGINE, OPTION_SETUP, OPTION_NO_FAST_PATHS, {0}};

const Command command_perft = {"perft",
                               "GAME DEPTH",
                               2,
                               2,
                               "count the sequences of moves of each length up to DEPTH",
                               "damier perft examples/roy.game 3 --engine z80",
                               options,
                               perft};
