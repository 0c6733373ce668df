/* damier build: a description becomes a listing, a disk and a tape. */
#include "compiler/publish/build.h"
#include "compiler/cli/game.h"
#include "compiler/cli/watch.h"
#include "cpcimage/cassette.h"

static Status run(Invocation *call)
{
    long baud = BAUD_USUAL;
    if (!option_number(call, "--baud", BAUD_SLOWEST, BAUD_FASTEST, &baud))
        return STATUS_BAD_USAGE;
    BuildPlan plan = {.path = call->operands.items[0],
                      .link = link_options(call),
                      .folder = option_text(call, "-o", "."),
                      .baud = (int)baud,
                      .wav = option_given(call, "--wav"),
                      .keystrokes = option_given(call, "--keystrokes"),
                      .no_verify = option_given(call, "--no-verify")};
    if (!files_read(call->files, plan.path, SOURCE_MAX_SIZE, NOWHERE, &plan.description))
        return STATUS_BAD_INPUT;
    const Build *build = build_game(call->files, &plan);
    if (!build)
        return STATUS_BAD_INPUT;
    call->files->outputs = build->outputs;
    buffer_text(&call->report, build->summary);
    return STATUS_DONE;
}

static Status run_or_watch(Invocation *call)
{
    return option_given(call, "--watch") ? watch(call, run) : run(call);
}

static const Option options[] = {
    {"-o", "DIR", "the folder to write to; the present one by default"},
    OPTION_EDITION,
    OPTION_STYLE,
    OPTION_PLAIN,
    OPTION_NO_FAST_PATHS,
    {"--baud", "N", "the tape's speed, from 700 to 3000; 2000 by default"},
    {"--wav", NULL, "also write the tape as sound"},
    {"--watch", NULL, "build again whenever the description or a parent of it is saved"},
    {"--keystrokes", NULL, "add tables of where the keystrokes go, and the price of each frill"},
    {"--no-verify", NULL, "skip the quick comparison of the Z80 engine with the referee"},
    {0},
};

const Command command_build = {
    .name = "build",
    .operands = "GAME",
    .least = 1,
    .most = 1,
    .summary = "make a game's listing, disk and tape",
    .example = "damier build examples/roy.game -o out",
    .options = options,
    .run = run_or_watch,
};
