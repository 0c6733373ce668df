/* A game's bare board as a Diagram, from which the terminal, the article and the teaching page
 * all draw it. */
#ifndef WORKBENCH_PLAY_SHAPE_H
#define WORKBENCH_PLAY_SHAPE_H

#include "compiler/rules/ir/rules.h"
#include "listings/pages/diagram.h"

Diagram shape_of_board(Arena *arena, const Rules *rules);
/* Edges each region that a side must join, in the colour of that side's look; or in black if both
 * must. */
void shape_add_shores(Arena *arena, const Rules *rules, const Spot looks[2], Diagram *diagram);
/* Whether missing squares are left blank. Otherwise they are drawn dark. */
bool shape_omits_missing(const Description *game);

#endif
