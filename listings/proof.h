/* Comparing a listing with a reader's copy of it, or with another edition. */
#ifndef LISTINGS_PROOF_H
#define LISTINGS_PROOF_H

#include "listings/listing.h"
#include "listings/numbered.h"

typedef struct {
    unsigned number;
    const char *printed; /* whole lines; NULL for a line that should not be there */
    const char *typed;   /* NULL for a missing line */
} Slip;

typedef LIST(Slip) Slips;

/* In the order of their numbers. What makes no difference to BASIC is not a slip: letter case
 * outside quotes, spaces at the end of a line, `?` for PRINT. Nor is what makes none to the
 * loader: see data_as_loaded. */
Slips proof_find_slips(Arena *arena, const Listing *listing, NumberedLines typed);

/* For each: what is wrong, both lines, and a caret. */
void proof_write_slips(Buffer *report, Slips slips);

/* What a reader of the old edition must type to have the new one. Returns how many lines. */
size_t proof_write_erratum(Buffer *report, const char *title, const Listing *old,
                           const Listing *new, bool french);

#endif
