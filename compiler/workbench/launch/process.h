/* Finding and running other programs. */
#ifndef WORKBENCH_LAUNCH_PROCESS_H
#define WORKBENCH_LAUNCH_PROCESS_H

#include "support/diagnostics.h"

typedef LIST(const char *) Arguments;

/* The absolute path of a program named as a shell would take it, or NULL. */
const char *process_find(Arena *arena, const char *name);
/* Runs the program whose path is the first argument, in `folder` unless that is NULL. A signal to
 * stop is passed on to it. Returns 0 after that, and otherwise its exit status, or 128 plus the
 * signal that ended it. */
int process_run(Arena *arena, Arguments arguments, const char *folder, bool quiet);
/* Reports a status other than 0. */
bool process_ended_well(Diagnostics *diag, const char *program, int status);

#endif
