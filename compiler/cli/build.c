/* damier build: a description becomes a listing, a disk and a tape. */
#include "compiler/cli/game.h"
#include "compiler/cli/watch.h"
#include "compiler/program/link.h"
#include "compiler/publish/media/outputs.h"
#include "compiler/rules/load.h"
#include "compiler/workbench/verify/verify.h"
#include "cpcimage/cassette.h"
#include "listings/keystrokes.h"
#include "support/paths.h"

#include <string.h>

static bool passes_verification(Invocation *call, const Engine *engine)
{
    if (!engine || option_given(call, "--no-verify"))
        return true;
    Verification done = verify_engine(call->arena, engine, verify_quickly);
    return verify_report(call->diag, engine, &done);
}

static Status build(Invocation *call, const char *path, OutputOptions outputs)
{
    const Rules *rules = rules_load(call->files, path);
    const LinkedGame *linked = rules ? link_game(call->diag, rules, link_options(call)) : NULL;
    if (!linked || !passes_verification(call, linked->engine))
        return STATUS_BAD_INPUT;
    outputs.name = rules->game->file_name.text;
    if (!linked->engine)
        outputs.stem = arena_printf(call->arena, "%s-basic", outputs.stem);
    listing_add_outputs(call->files, linked->listing, outputs, &call->report);
    if (option_given(call, "--keystrokes"))
        keystrokes_report(linked->listing, &call->report);
    if (!linked->engine)
        return STATUS_DONE;
    const Source *source = linked->engine->source;
    files_add_output(
        call->files,
        path_join(call->arena, outputs.folder, arena_printf(call->arena, "%s.asm", outputs.stem)),
        (Bytes){(const uint8_t *)source->text, source->size});
    return STATUS_DONE;
}

static Status run(Invocation *call)
{
    const char *path = call->operands.items[0];
    long baud = BAUD_USUAL;
    if (!option_number(call, "--baud", BAUD_SLOWEST, BAUD_FASTEST, &baud))
        return STATUS_BAD_USAGE;
    return build(call, path,
                 (OutputOptions){.folder = option_text(call, "-o", "."),
                                 .stem = strcmp(path, "-") ? path_stem(call->arena, path) : "game",
                                 .baud = (int)baud,
                                 .wav = option_given(call, "--wav")});
}

static Status run_or_watch(Invocation *call)
{
    return option_given(call, "--watch") ? watch(call, run) : run(call);
}

static const Option options[] = {
    {"-o", "DIR", "the folder to write to; the present one by default"},
    OPTION_EDITION,
    OPTION_NO_FAST_PATHS,
    {"--baud", "N", "the tape's speed, from 700 to 3000; 2000 by default"},
    {"--wav", NULL, "also write the tape as sound"},
    {"--watch", NULL, "build again whenever the description or a parent of it is saved"},
    {"--keystrokes", NULL, "add a table of where the keystrokes go, by section"},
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
