/* A type-in made of an author's own BASIC and Z80. */
#ifndef PROGRAM_TYPEIN_TYPEIN_H
#define PROGRAM_TYPEIN_TYPEIN_H

#include "compiler/assembler/assembler.h"
#include "listings/listing.h"

/* Of the assembler's limits, the routine's share: the rest is left for the program. */
enum { TYPEIN_ASSEMBLER_SHARE = 4 };

/* `program` is numbered BASIC, in which `@@name` is a symbol of `routine`. That is NULL for a
 * program with no Z80. The program keeps its numbers if they leave room for the lines that are
 * added before and after it. One that fits only in the compact style is built in it, with a note.
 * NULL after reporting. */
const Listing *typein_build(Diagnostics *diag, const Source *program, const Assembly *routine,
                            bool french, ListingStyle style);

#endif
