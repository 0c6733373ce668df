/* The BASIC with which a program makes sure of its memory, before it sets MEMORY or writes there.
 *
 * What lies above HIMEM belongs to someone else, such as the disk drive. But a program that is RUN
 * again finds HIMEM where it put it itself. So the first RUN leaves a mark, which stands for the
 * last address that it was granted. The mark is kept in the last byte of the page of restarts,
 * which the firmware does not use and a reset clears. The typing checker has the byte before. */
#ifndef LISTINGS_CLAIM_H
#define LISTINGS_CLAIM_H

#include "support/arena.h"

#include <stdbool.h>

/* Statements that end the program with a message unless it may have the memory up to `last`. They
 * end in an open ELSE, so the next statement follows at once, with no colon. */
const char *claim_memory(Arena *arena, unsigned last, bool french);
/* The same for a program that must have no POKE. It leaves no mark, and knows a second RUN only by
 * finding HIMEM at exactly `own_himem`. */
const char *claim_memory_unmarked(Arena *arena, unsigned last, unsigned own_himem, bool french);

#endif
