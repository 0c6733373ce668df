/* The lines of a text in which each starts with its number. */
#ifndef LISTINGS_NUMBERED_H
#define LISTINGS_NUMBERED_H

#include "support/diagnostics.h"

typedef struct {
    unsigned number;
    const char *body; /* after the number, and one space if there is one */
    Origin origin;    /* of the body */
} NumberedLine;

typedef LIST(NumberedLine) NumberedLines;

/* The lines that stand, untokenised. The messages and the result are those of basic_enter. With
 * `escapes`, {&1A} is read as a byte. */
bool numbered_lines(Diagnostics *diag, const Source *source, bool escapes, NumberedLines *lines);
/* The same with escapes, and it takes a line 0 too. No CPC lets one be typed, but a POKE makes it.
 */
bool numbered_lines_from_zero(Diagnostics *diag, const Source *source, NumberedLines *lines);
/* NULL if there is none. */
const NumberedLine *numbered_find(NumberedLines lines, unsigned number);

#endif
