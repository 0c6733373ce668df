/* Errors and warnings, collected as data. Only the command line prints them. */
#ifndef SUPPORT_DIAGNOSTICS_H
#define SUPPORT_DIAGNOSTICS_H

#include "support/source.h"

#include <stdbool.h>

/* Further errors, or warnings, are counted but not kept. */
enum { DIAGNOSTICS_KEPT = 50 };

typedef enum { SEVERITY_ERROR, SEVERITY_WARNING, SEVERITY_NOTE } Severity;

typedef struct {
    Severity severity;
    Origin origin;
    const char *message;
} Diagnostic;

/* Start with `Diagnostics diag = {.arena = arena}`. */
typedef struct {
    Arena *arena;
    LIST(Diagnostic) list;
    int errors, warnings;
    bool dropping; /* the last one was not kept, so its notes go too */
} Diagnostics;

#define NOWHERE ((Origin){0})

void diag_error(Diagnostics *diag, Origin origin, const char *format, ...) PRINTF_LIKE(3, 4);
void diag_warning(Diagnostics *diag, Origin origin, const char *format, ...) PRINTF_LIKE(3, 4);
/* Adds a remedy or a second place to the error or warning just made. */
void diag_note(Diagnostics *diag, Origin origin, const char *format, ...) PRINTF_LIKE(3, 4);

/* Adds all that another has collected. */
void diag_pass_on(Diagnostics *diag, const Diagnostics *other);

/* Each as `file:line:column: error: message`, then the line and a caret. */
const char *diag_format(const Diagnostics *diag, bool colour);

#endif
