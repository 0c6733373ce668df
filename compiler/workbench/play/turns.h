/* The legal turns of a position as text, for a person to choose from. */
#ifndef WORKBENCH_PLAY_TURNS_H
#define WORKBENCH_PLAY_TURNS_H

#include "compiler/rules/referee/keeper.h"

typedef LIST(const char *) Turns;

/* The whole turns that go on from `start`, whose steps have been played, in alphabetical order.
 * Where they are too many to read, it gives the next steps alone, with `...` after any that leaves
 * the turn unfinished. */
Turns turns_list(Arena *arena, RuleKeeper *keeper, const char *start);
/* One whole turn, from the middle of that list. The game must not be over. */
const char *turns_example(Arena *arena, RuleKeeper *keeper);

/* Plays as much of the text as is legal and leaves the turn unfinished. Returns how many steps that
 * is, and adds their notation to `start`. */
int turns_begin(RuleKeeper *keeper, const char *text, Buffer *start);
/* What the side must do next in an unfinished turn, such as `choose a square to remove`; NULL if it
 * is to go on with the same move. */
const char *turns_next_task(RuleKeeper *keeper);

#endif
