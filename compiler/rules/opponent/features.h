/* What the sentences offer an opponent to go by. How much each is worth is a separate matter, for
 * terms.c. A sentence that offers nothing is still searched, and only not understood. */
#ifndef RULES_OPPONENT_FEATURES_H
#define RULES_OPPONENT_FEATURES_H

#include "compiler/rules/ir/rules.h"

/* What an ending may ask of a piece. */
typedef enum {
    AIM_NONE,
    AIM_ROW,   /* to stand in a row */
    AIM_REACH, /* to stand on some squares: one such piece; all of them; so many */
    AIM_GATHER,
    AIM_OCCUPY,
    AIM_FALL,     /* to be taken */
    AIM_DWINDLE,  /* to be one of few */
    AIM_BE_STUCK, /* with the rest of its side */
    AIM_COUNT
} Aim;

/* The first ending with that aim that gives the game to either side. */
typedef struct {
    int desire; /* 1 if it wins for the piece's owner, -1 if it loses, 0 if there is none */
    Region where;
    const Row *row;
} Wish;

typedef enum { GAIT_STEP, GAIT_SLIDE, GAIT_HOP } GaitType;

/* Roughly how a piece moves, for a count of its freedom that is cheaper than its legal moves. */
typedef struct {
    GaitType type;
    const Square *steps; /* for the first side */
    size_t step_count;
    bool takes_hopped, ends_on_empty, passes_pieces;
} Gait;

typedef struct {
    Wish wishes[AIM_COUNT];
    int counted; /* 1 if the side with the most such pieces wins, -1 if the one with the fewest */
    LIST(Gait) gaits;
    Squares promoted_on;
    bool comes_by_promotion;
    bool falls_unenclosed; /* fewer enemies than it has neighbours can take it */
} PieceFeatures;

typedef struct {
    PieceFeatures of[2][MAX_KINDS]; /* by side and kind */
    bool turns_runs;
    bool has_peaceful_move; /* that need not land on an enemy, or hop and take one */
    bool has_other_win;     /* than by who moves last */
} Features;

#endif
