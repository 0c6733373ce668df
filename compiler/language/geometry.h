/* Which squares are next to each other: on a grid of squares, on hexagons, or along lines.
 *
 * A step on a grid is so many files and ranks. Hexagons are a grid too, with six of its eight ways.
 * Lines are sorted into axes, so that no square is on two lines of one axis, and a step is then
 * {axis + 1, 0}, or the opposite of that. */
#ifndef LANGUAGE_GEOMETRY_H
#define LANGUAGE_GEOMETRY_H

#include "compiler/language/description.h"

/* Whether steps follow lines, which may be the unseen ones of a sowing. */
bool board_is_linked(const Description *game);
/* Whether it is neither that nor hexagons. */
bool board_is_grid(const Description *game);
/* The directions in which squares touch: those that a sentence means if it gives none. */
Directions board_adjacent(const Description *game);

enum { MOST_STEPS = 2 * MOST_AXES };
/* Fills in the steps that go in these directions, for the first side, and returns how many. */
size_t board_steps(const Description *game, Directions directions, Square steps[MOST_STEPS]);
/* The same, for one way along each of these axes, as for a row. */
size_t board_axes(const Description *game, Directions axes, Square steps[MOST_STEPS]);
/* Where so many steps lead, or back for a negative number. It may be no square of the board. */
Square board_step(const Description *game, Square from, Square step, int times);
/* How many of those steps lead from the square to another. */
int board_neighbours(const Description *game, Square square, Directions directions);
/* The squares that touch the region on the page, and are not in it. */
Region board_beside(const Description *game, Region region);
/* Whether a line ends where it starts, so that a walk along it may never end. */
bool board_has_ring(const Description *game);

/* Joins each square of the line to the next. `heading` is its one way, or 0 if it bends. Returns
 * false if there is no axis left for it. */
bool board_add_line(Arena *arena, Description *game, BoardLine line, Directions heading);

#endif
