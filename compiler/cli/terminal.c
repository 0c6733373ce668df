/* What depends on whether a person is watching. */
#include "compiler/cli/command.h"
#include "support/system.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool terminal_has_colour(FILE *stream)
{
    const char *no_colour = getenv("NO_COLOR"), *kind = getenv("TERM");
    return system_is_terminal(stream) && !(no_colour && *no_colour) &&
           !(kind && strcmp(kind, "dumb") == 0);
}

void terminal_flush_diagnostics(Diagnostics *diag)
{
    (void)fputs(diag_format(diag, terminal_has_colour(stderr)), stderr);
    *diag = (Diagnostics){.arena = diag->arena};
}
