/* Makes a game's Puzzle, once its rules have been lowered. */
#ifndef RULES_PUZZLE_PLAN_H
#define RULES_PUZZLE_PLAN_H

#include "compiler/rules/opponent/features.h"
#include "compiler/rules/puzzle/puzzle.h"

/* plan.c: sets Rules.puzzle, and shuffles the set-ups that ask for it. It reports a shuffle that
 * cannot be made, and warns of a set-up that it cannot solve. */
void plan_puzzle(Diagnostics *diag, Rules *rules, const Features *features);

/* guide.c */
void draw_up_guide(Puzzle *puzzle, const Rules *rules, const Features *features);

/* shuffle.c */
/* Whether a step only ever takes a piece, as it is, to an empty square. */
bool steps_only_shift(const Rules *rules);
/* Sets `undoable` and `forgiving`, by random play from each set-up. */
void try_undoing(Arena *arena, Puzzle *puzzle, const Rules *rules);
/* Shuffles the set-up in place, given the steps that win from its picture: none if that is the
 * goal. Leaves the outcome unknown if it cannot. */
PuzzleStart shuffle_setup(Referee *referee, Setup *setup, Moves route);

#endif
