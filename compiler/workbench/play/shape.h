/* A game's bare board as a Diagram, from which the terminal and the article both draw it. */
#ifndef WORKBENCH_PLAY_SHAPE_H
#define WORKBENCH_PLAY_SHAPE_H

#include "compiler/rules/ir/rules.h"
#include "listings/pages/diagram.h"

Diagram shape_of_board(Arena *arena, const Rules *rules);
/* Whether missing squares are left blank. Otherwise they are drawn dark. */
bool shape_omits_missing(const Description *game);

#endif
