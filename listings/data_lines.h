/* Machine code as DATA lines, in the four forms that the programs in runtime/ read. Each line is
 * added with the bytes that it holds. */
#ifndef LISTINGS_DATA_LINES_H
#define LISTINGS_DATA_LINES_H

#include "listings/listing.h"

/* With its number and its check, a compact line of code just fits four rows of 40 columns. The
 * checker's own lines fit three, and the others two. */
enum { DATA_LINE_BYTES = 72, SUMMED_LINE_BYTES = 52, PLAIN_LINE_BYTES = 16 };

typedef struct {
    Arena *arena;
    ListingBuilder *builder;
    Origin origin;
    unsigned address;
    Bytes code;
} DataBlock;

/* Takes up to `size` bytes off the front of the block. */
DataBlock data_take(DataBlock *block, size_t size);

/* The magazine style's lines of hex, from the easiest to type to the smallest in memory: 16 bytes
 * in twos, 28 in fours, or 32 with no space. The last two just fit 80 characters. */
typedef enum { HEX_AIRY, HEX_CLOSE, HEX_SOLID } HexSpacing;

/* For loader.asm: `DATA"3E41C9xxxx"`, the bytes in hex and then their CRC. The magazine style has
 * short lines, in groups: `DATA "3E41 C9 xxxx"`. */
void data_add_checked(DataBlock block, ListingStyle style, HexSpacing spacing);
size_t data_count_checked(size_t size, ListingStyle style, HexSpacing spacing);

/* For loader.bas: `DATA &413E,&C9`, in `lines` lines of words. Returns the sum of the words, taken
 * as signed, each times its position from 1. */
long data_add_words(DataBlock block, size_t lines);

/* For plain_loader.bas: `DATA &3E,&41,&C9,nnnn`, the bytes and then a weighted sum. */
void data_add_plain(DataBlock block);

/* For checker.bas: `DATA 3E41C9,nnnnn`, the bytes in hex and then a weighted sum. */
void data_add_summed(DataBlock block);

/* The number of the line at which the listing's loader starts, if that loader skips spaces;
 * otherwise a number above every line's. */
unsigned data_find_loader(const Listing *listing);
/* What was typed for the body `printed`, put right wherever a loader would not notice: in the
 * letter case of hex, and in spaces. Any other line comes back as it is. */
const char *data_as_loaded(Arena *arena, const char *printed, const char *typed, bool skips_spaces);

#endif
