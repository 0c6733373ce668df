/* Machine code in a listing: checked DATA lines, and the subroutine that loads them.
 *
 * The program sets MEMORY below the code and `DEFINT a-z`, then does `GOSUB @@load_code` once. That
 * returns with the code in place, or ends the program with the number of the first DATA line that
 * is wrong or missing. It changes `n` and `sum!`, leaves an array `mc()`, moves READ's pointer,
 * ends any ON ERROR, and spoils the LOADER_SLACK bytes after the code. */
#ifndef PROGRAM_TYPEIN_LOADER_H
#define PROGRAM_TYPEIN_LOADER_H

#include "listings/listing.h"

#define LOADER_LABEL "load_code"

/* It counts lines in one of BASIC's integers, hence the last line. */
enum { LOADER_SLACK = 2, LOADER_LAST_LINE = 32767 };

typedef struct {
    unsigned address;
    Bytes code;    /* at least one byte */
    Origin origin; /* for the DATA lines */
    bool french;   /* for the banners and the error message */
} MachineCode;

/* Adds the sections "loader" and "code", as the end of a listing, which the program must not run
 * into. Returns the loader's own Z80; Listing.code_size counts it with the code. It runs
 * anywhere, so the addresses of its own DATA lines count from 0. */
Bytes loader_add(Diagnostics *diag, ListingBuilder *builder, MachineCode code);

/* The same sections, for a few dozen bytes: a loop of READ and POKE. It wants no DEFINT, and spoils
 * nothing after the code. It leaves its variables and its ON ERROR, so a RUN should follow. */
void loader_add_plain(Arena *arena, ListingBuilder *builder, MachineCode code);

#endif
