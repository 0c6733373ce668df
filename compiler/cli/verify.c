#include "compiler/workbench/verify/verify.h"
#include "compiler/cli/game.h"

#include <inttypes.h>

static Status verify(Invocation *call)
{
    long seed = 1;
    if (!option_number(call, "--seed", 0, INT32_MAX, &seed))
        return STATUS_BAD_USAGE;
    OpenGame game;
    Status status = game_open(call, true, &game);
    if (status != STATUS_DONE)
        return status;
    VerifyPlan plan = verify_fully;
    plan.seed = (uint64_t)seed;
    Verification done = verify_engine(call->arena, game.engine, plan);
    if (!verify_report(call->diag, game.engine, &done) || !game_run_examples(call, &game))
        return STATUS_BAD_INPUT;
    buffer_printf(&call->report,
                  "The Z80 engine agrees with the referee on:\n"
                  "  perft to depth %d\n"
                  "  %d random games\n"
                  "  %d search scores, to depth %d\n"
                  "  %zu examples\n"
                  "That is %" PRIu64 " positions, and %" PRIu64 " s on a CPC.\n",
                  done.perft_depth, done.games, done.searches, done.deepest_search,
                  game.rules->game->examples.count, done.positions, done.microseconds / 1000000);
    return game_close(call, &game);
}

static const Option options[] = {
    {"--seed", "N", "for the random games and positions; 1 by default"}, OPTION_NO_FAST_PATHS, {0}};

const Command command_verify = {"verify",
                                "GAME",
                                1,
                                1,
                                "compare the listing's Z80 with the referee",
                                "damier verify examples/reversi.game",
                                options,
                                verify};
