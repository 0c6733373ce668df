/* What the sentences that add a piece share with those that move one. */
#ifndef RULES_SENTENCES_MOVEMENT_H
#define RULES_SENTENCES_MOVEMENT_H

#include "compiler/rules/sentences/family.h"

/* A sentence, for those of its pieces that are kept from the same squares. */
typedef struct Movement {
    const MoveRule *rule;
    unsigned kinds;
    int kind; /* the first of them */
    Contents movers;
    Region into;          /* where they may stop */
    Region open;          /* where they may pass */
    const Saying *barred; /* what keeps them from stopping elsewhere, their own sentence apart */
} Movement;

bool adds_piece(const MoveRule *rule);
/* The sentence by which `side` adds pieces; or the first by which it moves them. May be NULL. */
const MoveRule *rule_of_side(const Description *game, int side, bool adding);
/* Whether each of its moves takes a piece; whether none can take or turn one. */
bool always_takes(const MoveRule *rule);
bool never_takes(const Facts *facts, const MoveRule *rule);
/* Where a piece of `side` on `from` could go by this sentence, were the way clear. */
Squares rule_reach(const Description *game, const MoveRule *rule, int side, Square from);

/* Warns if the sentence can never apply. `why` is a reason of the family's own, or NULL. */
void warn_of_idle_move(const Review *review, const MoveRule *rule, const char *why);

/* Calls `lower` within a block for each Movement of the sentence, which is then b->movement. Each
 * block's caption is the pieces, then `deed`, such as `steps forward`. */
void lower_movements(Builder *b, const MoveRule *rule, const Saying *deed,
                     void (*lower)(Builder *, const Movement *));
/* Offers the move to the cursor, if it is legal to stop there. */
void offer_move(Builder *b, const Movement *move);

/* The ways of a sentence's steps, and their length; 0 if they differ in length or follow no line.
 */
int length_of_steps(const MoveRule *rule, Directions *directions);
/* Such as `, if it stands on the edge,`; empty for the whole board. */
const char *name_standing(Teller *t, const char *piece, Region region);
/* `last` is the sentence told just before, if it was told in the same way. */
void tell_move(Teller *t, const MoveRule *rule, const MoveRule *last, const char *motion,
               const char *landing);

#endif
