/* Looks at paths rather than at open files, so that it follows an editor that saves by renaming,
 * and a parent that does not exist yet. Each round has an arena of its own. */
#include "compiler/cli/watch.h"

#include "support/system.h"

#include <string.h>
#include <time.h>

enum { PAUSE_MS = 100 };

/* False if nobody is listening any more. */
static bool finish_round(Invocation *round, Status status)
{
    bool done = status == STATUS_DONE && command_commit(round);
    terminal_flush_diagnostics(round->diag);
    char clock[sizeof "00:00:00"] = "";
    time_t now = time(NULL);
    const struct tm *local = localtime(&now);
    if (local)
        (void)strftime(clock, sizeof clock, "%H:%M:%S", local);
    round->report.size = 0;
    buffer_printf(&round->report, "%s %s. Watching for changes; Ctrl-C stops.\n", clock,
                  done ? "Built" : "Nothing written");
    return command_say(round);
}

Status watch(Invocation *call, Status (*work)(Invocation *call))
{
    if (strcmp(call->operands.items[0], "-") == 0) {
        diag_error(call->diag, NOWHERE, "--watch needs a file, not standard input");
        return STATUS_BAD_USAGE;
    }
    for (;;) {
        Arena *arena = arena_new();
        Diagnostics diag = {.arena = arena};
        Files files = {.diag = &diag};
        Invocation round = *call;
        round.arena = arena;
        round.diag = &diag;
        round.files = &files;
        round.report = (Buffer){.arena = arena};
        Status status = work(&round);
        bool goes_on = status != STATUS_BAD_USAGE && finish_round(&round, status);
        terminal_flush_diagnostics(&diag);
        if (!goes_on) {
            arena_free(arena);
            return status == STATUS_BAD_USAGE ? status : STATUS_BAD_INPUT;
        }
        while (!files_have_changed(&files))
            system_pause(PAUSE_MS);
        system_pause(PAUSE_MS); /* for the editor to finish */
        arena_free(arena);
    }
}
