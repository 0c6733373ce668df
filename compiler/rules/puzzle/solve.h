/* The host's solver, for a game of one player. It knows the game only through the referee and the
 * guide in puzzle.h, and always gives the same answer for the same position. */
#ifndef RULES_PUZZLE_SOLVE_H
#define RULES_PUZZLE_SOLVE_H

#include "compiler/rules/referee/referee.h"

enum { LONGEST_SOLUTION = 250 }; /* in steps */

typedef enum {
    OUTCOME_SOLVED,
    OUTCOME_HOPELESS, /* every position that can be reached has been tried */
    OUTCOME_UNKNOWN
} SolveOutcome;

typedef struct {
    SolveOutcome outcome;
    Moves steps;    /* that win, if it is solved */
    bool shortest;  /* no fewer steps would */
    uint64_t nodes; /* steps made in the search */
} Solution;

/* From where the referee stands, in a game that is not over. It gives up after a second or two. The
 * steps are kept in the referee's arena. */
Solution solve_position(const Referee *referee);

/* Whether these steps are legal from where the referee stands, and the last one wins. */
bool steps_win(Referee *referee, const Move *steps, size_t count);
/* Makes the step with these two ends, if it is legal. */
bool make_step(Referee *referee, int from, int to);

/* Gives hints. It keeps to one route while the player does, so following it always ends. */
typedef struct Hinter Hinter;

Hinter *hinter_new(Referee *referee);
/* Gives the next step if the outcome is OUTCOME_SOLVED. The game must not be over. */
SolveOutcome hinter_next(Hinter *hinter, Move *step);

#endif
