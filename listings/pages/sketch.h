/* A board in characters, for a terminal or a text file. The sketch says where each square goes and
 * draws the lines between them; its caller says what stands on each.
 *
 *     3 . . .         3  .---.---.
 *    2 . x .             | \ | / |
 *   1 . . .           2  .---x---.
 */
#ifndef PAGES_SKETCH_H
#define PAGES_SKETCH_H

#include "listings/pages/diagram.h"
#include "support/buffer.h"

typedef struct {
    Arena *arena;
    const Diagram *diagram;
    int digits; /* the columns that a square's sign takes, between its two brackets */
    int pitch;  /* the columns from one file to the next */
    int rows, columns;
    char *strokes;        /* row after row */
    const char **squares; /* likewise, at the first column of each square */
} Sketch;

Sketch *sketch_new(Arena *arena, const Diagram *diagram);
/* A sign of one character, or a number, between two brackets, which may be spaces. */
const char *sketch_square(const Sketch *sketch, const char *sign, const char *brackets);
/* `text` is as wide as those, escapes aside. Nothing is put outside the board's outline. */
void sketch_put(Sketch *sketch, int file, int rank, const char *text);

/* Rows go from the top. The rank that one shows, from 1; or 0 if it lies between two. */
int sketch_rank(const Sketch *sketch, int row);
/* How many columns to leave before a row, or before its rank's number. */
int sketch_indent(const Sketch *sketch, int row);
void sketch_write_row(const Sketch *sketch, int row, Buffer *out);
/* A line of the files' letters or numbers, to go beside the rank given, from 0. */
void sketch_write_files(const Sketch *sketch, int rank, bool numbers, Buffer *out);

#endif
