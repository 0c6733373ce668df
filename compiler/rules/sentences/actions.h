/* What a side does after its move: it shoots, places, removes a square or takes a piece. sequels.c
 * says when, and actions.c says how. */
#ifndef RULES_SENTENCES_ACTIONS_H
#define RULES_SENTENCES_ACTIONS_H

#include "compiler/rules/sentences/movement.h"

/* An action, and what calls for it. */
typedef struct {
    Origin origin;
    const Action *action;
    const Sequel *sequel; /* NULL if it follows every move of some pieces */
} Followup;

bool actions_equal(const Action *a, const Action *b);
/* What the square that it is played on holds. */
Contents action_targets(const Builder *b, const Action *action);
/* Offers it from the cursor. */
void offer_action(Builder *b, const Followup *followup);
/* Carries it out on the cursor. */
void carry_out_action(Builder *b, const Action *action);
/* Fails if it could not follow the move to the cursor. */
void test_action_possible(Builder *b, const Movement *move);
/* 1 while the pieces that stand in a row may not be taken. */
int variable_spared(Builder *b);

const Saying *say_action(Builder *b, const Action *action);
const char *name_action(Teller *t, const Action *action);

#endif
