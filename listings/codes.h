/* The codes printed with a listing: one for each line, their total, and one for the edition.
 * runtime/program/checker.asm works out the first two on the CPC; docs/typing.md defines them all.
 */
#ifndef LISTINGS_CODES_H
#define LISTINGS_CODES_H

#include "listings/listing.h"

typedef struct {
    unsigned value;
    char text[sizeof "FFFF\""]; /* four hex digits, then a quote if the line leaves one open */
} CheckCode;

/* Of a whole line as typed, number included. Letter case counts only between quotes. */
CheckCode check_code(const char *text);
/* What the checker shows after `LIST #8` of `count` lines, from the index `first`. */
CheckCode check_total(const Listing *listing, size_t first, size_t count);

/* A listing may hold its own edition code, so that code is the CRC-32 of the text with this in
 * its place. */
#define EDITION_CODE_BLANK "00000000"

/* The edition code of a listing's text, whether it holds the code, the blank or neither. */
void edition_code_of(Arena *arena, Bytes text, char code[EDITION_CODE_LENGTH + 1]);

#endif
