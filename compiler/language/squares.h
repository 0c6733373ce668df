/* Squares, sets of squares and directions, as a description speaks of them. */
#ifndef LANGUAGE_SQUARES_H
#define LANGUAGE_SQUARES_H

#include "support/arena.h"

#include <stdbool.h>
#include <stdint.h>

enum { BOARD_MIN = 1, BOARD_MAX = 15 };

/* From 0, at the bottom left: a1 is {0, 0}. */
typedef struct {
    int file, rank;
} Square;

typedef LIST(Square) Path;

#define EACH_SQUARE(square, width, height)                 \
    for (Square square = {0, 0}; (square).rank < (height); \
         (square).file = ((square).file + 1) % (width), (square).rank += !(square).file)

typedef struct {
    uint16_t ranks[BOARD_MAX]; /* a bit for each file */
} Squares;

/* Squares as each side sees them: the two differ for such a region as `last rank`. */
typedef struct {
    Squares of[2];
} Region;

/* A bit for each way, as the first side sees it; the second side's are turned by half a turn. */
typedef unsigned Directions;
enum {
    WAY_RIGHT = 1,
    WAY_FORWARD = 2,
    WAY_FORWARD_RIGHT = 4,
    WAY_FORWARD_LEFT = 8,
    WAY_LEFT = 16,
    WAY_BACKWARD = 32,
    WAY_BACKWARD_LEFT = 64,
    WAY_BACKWARD_RIGHT = 128,
    WAYS_ORTHOGONAL = WAY_RIGHT | WAY_FORWARD | WAY_LEFT | WAY_BACKWARD,
    WAYS_DIAGONAL = 255 - WAYS_ORTHOGONAL,
    WAYS_ALL = 255,
    WAYS_HEXAGONAL = WAYS_ORTHOGONAL | WAY_FORWARD_LEFT | WAY_BACKWARD_RIGHT,
    WAYS_AHEAD = WAY_FORWARD | WAY_FORWARD_LEFT | WAY_FORWARD_RIGHT,
    WAYS_BEHIND = WAY_BACKWARD | WAY_BACKWARD_LEFT | WAY_BACKWARD_RIGHT,
    WAYS_ONE_PER_AXIS = 15,
    WAY_COUNT = 8
};

/* Files and ranks of one step, by the number of the way's bit. */
extern const Square way_steps[WAY_COUNT];
Directions directions_reversed(Directions directions);

/* Reads `e5`, in either case, whatever the board's size. Returns how many characters, or 0. */
size_t square_read(const char *text, Square *square);
const char *square_name(Arena *arena, Square square);
Square square_plus(Square square, Square step, int times);
bool square_equal(Square a, Square b);

/* False for a square off any board. */
bool squares_have(const Squares *squares, Square square);
void squares_add(Squares *squares, Square square);
int squares_count(const Squares *squares);
Squares squares_between(Square corner, Square opposite);
/* As `a1, c3`, or `nothing`. */
const char *squares_names(Arena *arena, const Squares *squares);

Region region_of(Squares squares);
Region region_union(Region a, Region b);
Region region_common(Region a, Region b);
Region region_without(Region a, Region b);
/* The squares one such step from the region, on a board of any size. */
Region region_beside(Region region, Directions ways);
bool region_is_empty(Region region);
bool region_equal(Region a, Region b);

#endif
