#include "compiler/workbench/verify/verify.h"
#include "compiler/cli/game.h"

#include <inttypes.h>

static void report(Invocation *call, const Verification *done, const char *further)
{
    buffer_printf(&call->report,
                  "The %s agrees with the referee on:\n"
                  "  perft to depth %d\n"
                  "  %d random games\n"
                  "%s"
                  "That is %" PRIu64 " positions, and %" PRIu64 " s on a CPC.\n",
                  done->name, done->perft_depth, done->games, further, done->positions,
                  done->microseconds / 1000000);
}

static const char *tell_hints(Invocation *call, const Verification *done)
{
    return arena_printf(call->arena,
                        "  %d game%s played by its hints: it won %d, and knew no way in %d\n",
                        done->hinted_games, done->hinted_games == 1 ? "" : "s", done->hinted_wins,
                        done->hinted_games - done->hinted_wins);
}

static bool verify_z80(Invocation *call, const OpenGame *game, uint64_t seed)
{
    VerifyPlan plan = verify_fully;
    plan.seed = seed;
    Verification done = verify_engine(call->arena, game->engine, plan);
    size_t examples = game->rules->game->examples.count;
    if (!verify_report(call->diag, &done) || !game_run_examples(call, game))
        return false;
    const char *thinking = game->rules->puzzle
                               ? tell_hints(call, &done)
                               : arena_printf(call->arena, "  %d search scores, to depth %d\n",
                                              done.searches, done.deepest_search);
    report(call, &done,
           arena_printf(call->arena, "%s  %zu example%s\n", thinking, examples,
                        examples == 1 ? "" : "s"));
    return true;
}

static bool verify_basic(Invocation *call, const OpenGame *game, uint64_t seed)
{
    VerifyPlan plan = verify_basic_fully;
    plan.seed = seed;
    Verification done = verify_basic_edition(call->arena, game->basic, plan);
    if (!verify_report(call->diag, &done))
        return false;
    report(call, &done,
           game->rules->puzzle
               ? tell_hints(call, &done)
               : arena_printf(call->arena,
                              "  %d searches: each move's value, and wins and losses\n",
                              done.searches));
    return true;
}

static Status verify(Invocation *call)
{
    long seed = 1;
    if (!option_number(call, "--seed", 0, INT32_MAX, &seed))
        return STATUS_BAD_USAGE;
    OpenGame game;
    Status status = game_open(call, option_edition(call), &game);
    if (status != STATUS_DONE)
        return status;
    if (!(game.basic ? verify_basic : verify_z80)(call, &game, (uint64_t)seed))
        return STATUS_BAD_INPUT;
    return game_close(call, &game);
}

static const Option options[] = {
    OPTION_EDITION,       OPTION_STYLE,
    OPTION_PLAIN,         {"--seed", "N", "for the random games and positions; 1 by default"},
    OPTION_NO_FAST_PATHS, {0}};

const Command command_verify = {"verify",
                                "GAME",
                                1,
                                1,
                                "compare the listing's Z80, or its BASIC edition, with the referee",
                                "damier verify examples/reversi.game",
                                options,
                                verify};
