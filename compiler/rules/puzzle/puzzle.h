/* What the host works out about a game for one player, for the listing to hold: a route from each
 * set-up to a win, and a guide for finding others. docs/puzzles.md has the whole design. */
#ifndef RULES_PUZZLE_PUZZLE_H
#define RULES_PUZZLE_PUZZLE_H

#include "compiler/rules/puzzle/solve.h"

/* A set-up. If it is shuffled, the Description has it as the host has shuffled it. */
typedef struct {
    Solution solution;
    /* The most random steps that an engine may add to the shuffle; 0 if there is none. */
    int stirs;
} PuzzleStart;

typedef struct Puzzle {
    PuzzleStart *starts; /* by set-up */
    bool shuffles;       /* some set-up is shuffled */
    int longest_route;   /* of the set-ups' solutions, in steps */

    /* A step only takes a piece to an empty square, and some steps have been seen to have a way
     * back. */
    bool undoable;
    /* So had all that were tried, and nothing counts the moves or remembers the positions. */
    bool forgiving;

    /* The guide: how far from a win it is to have this on this square. A search prefers the
     * positions with the least sum. */
    uint8_t distance[LARGEST_NUMBER_ON_SQUARE + 2][BOARD_CELLS];
    bool has_homes; /* each tile has a square to reach, and its distance is from there */
    uint8_t home[LARGEST_NUMBER_ON_SQUARE + 1];
} Puzzle;

/* A set-up's route as the engines hold it: empty if there is none. Where moves can be undone it
 * leaves out the steps that stop a chain, since a hint is to stop whenever the next step has to
 * wait for that. */
Moves puzzle_route(Arena *arena, const Puzzle *puzzle, size_t setup);

/* Routes that begin with each of a set-up's other first steps, so that a player who makes the first
 * move unaided is not lost at once. There are none unless those steps are few and cannot be undone,
 * and none is longer than `longest_route`. */
typedef LIST(Moves) Openings;
Openings puzzle_openings(Arena *arena, const Rules *rules, size_t setup);

/* The set-up `named`, with the pieces of this board: one that has been shuffled, say. */
Setup setup_of_board(const Rules *rules, const uint8_t *board, const Setup *named);

/* Whether a shuffle has to put this variable back to 0, as it does a count of moves. */
bool puzzle_resets(const Rules *rules, int variable);

#endif
