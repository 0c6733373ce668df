/* The IR that scores a position. None of it bears on play. */
#ifndef RULES_OPPONENT_EVALUATION_H
#define RULES_OPPONENT_EVALUATION_H

#include "compiler/rules/ir/saying.h"
#include "compiler/rules/opponent/terms.h"

typedef struct Preferences {
    const Features *features;
    const Valuation *valuations; /* one for each Style */
    unsigned tracked[2];         /* the kinds whose only piece is followed by a variable */
} Preferences;

/* plan.c */
/* Decides what is scored, before anything is lowered. */
void plan_evaluation(Builder *b, const Features *features);
Piece piece_of(const Builder *b, int side, int kind);
bool term_counts(const Builder *b, TermType type, int side, int kind); /* for some opponent */
bool is_watched(const Builder *b, int side, int kind); /* is looked at when a line of play ends */
/* For the pieces that are added, in a game won by a row. */
bool counts_for_added(const Builder *b, TermType type);
int added_kind(const Builder *b, int side);
/* Such as `the king`, or `each man of White`. */
const Saying *say_piece(const Builder *b, int side, int kind);
int variable_tracking(Builder *b, int side, int kind);
int losses_of(Builder *b, int side); /* the variable that counts them */
int losses_before_hunt(const Builder *b, int side);

/* A route counts for more when its owner is to move, and two can seldom both be blocked. A row
 * counts for more as it nears its full length, and a threat on a rank that favours its side. */
enum { ROUTE_IN_HAND = 12, DOUBLE_ROUTE = 8, NEAR_ROW = 3, UNSTOPPABLE_ROW = 12, GOOD_RANK = 2 };

/* points.c: the parts of ROUTINE_EVALUATE that look at the score and at heaps. */
void lower_points(Builder *b);
void lower_heap_sum(Builder *b);

/* evaluation.c */
/* The number of a weight that is the same for every opponent. */
int fixed_weight(Builder *b, const char *name, int value);
void lower_evaluation(Builder *b); /* ROUTINE_FORESEE and ROUTINE_EVALUATE */
/* These four are about the piece on the cursor. */
void lower_worth(Builder *b, int sign);
void lower_tracking(Builder *b);        /* it stands there */
void lower_placement_score(Builder *b); /* it has just arrived */
void lower_losses(Builder *b);          /* it is being taken */

#endif
