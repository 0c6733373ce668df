/* What each frill of a game costs to type. */
#ifndef PROGRAM_PRICES_H
#define PROGRAM_PRICES_H

#include "compiler/program/link.h"

/* A table of the keystrokes that leaving out each frill would save. `linked` was made with
 * `options`. */
void prices_report(const LinkedGame *linked, LinkOptions options, Buffer *out);

#endif
