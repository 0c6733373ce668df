/* A family of sentences is one file of this folder. It holds all that damier knows of them but
 * their grammar: their forms, their checks, what they declare, their lowering and its captions,
 * and how the article tells them. Nothing outside this folder reads a sentence of the rules. */
#ifndef RULES_SENTENCES_FAMILY_H
#define RULES_SENTENCES_FAMILY_H

#include "compiler/language/rulebook.h"
#include "compiler/rules/opponent/evaluation.h"
#include "compiler/rules/sentences/sentences.h"

/* The places where a family may add IR, in the order in which a move meets them. generation.c and
 * making.c write what lies between. */
typedef enum {
    /* Offers the moves that start on the cursor. */
    HOOK_MOVES,
    /* The next four are tests, made for each b->movement. */
    HOOK_MOVEMENT,  /* may it be used at all just now? */
    HOOK_START,     /* the cursor is on the piece, or on the empty square of a new one */
    HOOK_DIRECTION, /* the piece is about to hop in the current direction */
    HOOK_LEGALITY,  /* the cursor is where the move would end */

    /* Lists the victims of the piece on the cursor, for a move that is played or only tried. */
    HOOK_JUDGE,
    HOOK_NEW_PIECE, /* the piece on the cursor has come in, or stands in a new position */
    HOOK_LANDING,   /* the piece has arrived on the cursor */
    HOOK_TAKEN,     /* the piece on the cursor is about to be taken */
    HOOK_TURNED,    /* or turned */
    HOOK_SAME_TURN, /* a RETURN here leaves the same side to move */
    HOOK_END_OF_TURN,
    /* The other side is now to move, and the cursor is still on the piece that has moved. These
     * also run on a new position, with b->afresh and no cursor. */
    HOOK_NEW_TURN,
    HOOK_ENDING,
    HOOK_COUNT
} Hook;

/* What checks are given. `facts` is NULL until there are no errors. */
typedef struct {
    Diagnostics *diag;
    const Description *game;
    const Rulebook *book;
    const Facts *facts;
    int earlier_errors; /* that were not about the rules */
} Review;

/* Each member may be NULL. They are used in this order. */
typedef struct {
    const char *const *forms; /* right ones, to show after a wrong sentence; NULL ends them */
    void (*check)(const Review *review); /* reports what cannot stand with the other sentences */
    /* Adds to the facts, and is run again until no family has more to add. */
    void (*declare)(const Description *game, Facts *facts);
    void (*warn)(const Review *review); /* of sentences that can never apply */
    /* Gives the opponents their features, and the screen b->rules->display. */
    void (*offer)(Builder *b, Features *features);
    /* Keeps a movement from some squares, before it is lowered. */
    void (*confine)(const Builder *b, struct Movement *movement);
    void (*lower[HOOK_COUNT])(Builder *b);
    void (*tell)(Teller *t);
} Family;

extern const Family family_placements, family_moves, family_stock, family_chains,
    family_reservations, family_promotions, family_captures, family_hostility, family_duty,
    family_rows, family_goals, family_counts, family_limits, family_stuck, family_endings;

/* families.c */
/* Runs each family's lowering for this hook. */
void lower_hook(Builder *b, Hook hook);
void confine_movement(const Builder *b, struct Movement *movement);

/* review.c */
/* The kinds among `pieces` that the side has; and those of them that are ever on the board. */
unsigned kinds_of(const Description *game, Pieces pieces, int side);
unsigned kinds_present(const Review *review, Pieces pieces, int side);
/* Those that move or come in. */
unsigned kinds_arriving(const Review *review, Pieces pieces, int side);
/* As far as the pieces that are ever on the board go. */
bool pieces_include(const Review *review, Pieces all, Pieces some);
bool region_covers(Region all, Region some);
bool has_errors(const Review *review);
void never_applies(const Review *review, Origin origin, const char *why);
#define REFUSE_BEYOND(review, list, most) \
    refuse_sentence(review, (list).count > (most) ? (list).items[most].origin : NOWHERE, most)
void refuse_sentence(const Review *review, Origin origin, int most);
enum { MOST_RULES = 24 };

/* reservations.c: whether one of these kinds has somewhere to stop in the region. */
bool may_stop_within(const Description *game, int side, unsigned kinds, Region region);
bool may_stop(const Review *review, Pieces pieces, Region region);
/* stock.c: fails unless `side` has more than so many pieces in hand. */
Ir *test_hand_exceeds(Builder *b, int side, int pieces);

/* generation.c and making.c */
void lower_judge(Builder *b);
void lower_generation(Builder *b);
void lower_making(Builder *b);
/* Carries the piece to the cursor, or adds it there. A move that is only tried is not `scored`. */
void lower_transport(Builder *b, bool scored);
/* Whether the piece may now stay where it is: to pass, or to stop a chain. */
int variable_may_rest(Builder *b);

#endif
