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
    /* In a phase: tries the squares that it may be played from; offers what starts on the cursor.
     */
    HOOK_CHOOSERS,
    HOOK_CHOICES,
    /* Offers the moves that start on the cursor. */
    HOOK_MOVES,
    /* The next four are tests, made for each b->movement. */
    HOOK_MOVEMENT,  /* may it be used at all just now? */
    HOOK_START,     /* the cursor is on the piece, or on the empty square of a new one */
    HOOK_DIRECTION, /* the piece is about to hop in the current direction */
    HOOK_LEGALITY,  /* the cursor is where the move would end */

    /* Lists the victims of the piece on the cursor, for a move that is played or only tried. */
    HOOK_JUDGE,
    HOOK_NEW_PIECE,   /* the piece on the cursor has come in, or stands in a new position */
    HOOK_LANDING,     /* the piece has arrived on the cursor */
    HOOK_TAKEN,       /* the piece on the cursor is about to be taken */
    HOOK_TURNED,      /* or turned */
    HOOK_LEFT,        /* a piece has left the board */
    HOOK_HARVESTED,   /* pieces have been taken from a heap */
    HOOK_SAME_TURN,   /* a RETURN here leaves the same side to move */
    HOOK_CHOSEN,      /* in a phase, and in place of all that: carries it out on the cursor */
    HOOK_END_OF_MOVE, /* the cursor is on the piece that has moved. A RETURN starts a phase */
    /* A side is about to move. The first may be asked of either side, and the second only once. */
    HOOK_TALLY,
    HOOK_TO_MOVE,
    /* The other side is now to move, and the cursor is still on the piece that has moved. These
     * four also run on a new position, with b->afresh and no cursor. The last runs after each move
     * of a turn. */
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
    family_rows, family_goals, family_counts, family_limits, family_stuck, family_endings,
    family_tallies, family_sequels, family_again, family_groups, family_links, family_check,
    family_longest, family_heaps, family_sowing, family_harvests, family_scores, family_solo,
    family_trails;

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
/* Reports that the sentence cannot stand with what `other` is, if it is given. */
void refuse_with(const Review *review, Origin sentence, Origin other, const char *what);
#define FIRST_ORIGIN(list) ((list).count ? (list).items->origin : NOWHERE)
#define REFUSE_BEYOND(review, list, most) \
    refuse_sentence(review, (list).count > (most) ? (list).items[most].origin : NOWHERE, most)
void refuse_sentence(const Review *review, Origin origin, int most);
enum { MOST_RULES = 24 };

/* reservations.c: whether one of these kinds has somewhere to stop in the region. */
bool may_stop_within(const Description *game, int side, unsigned kinds, Region region);
bool may_stop(const Review *review, Pieces pieces, Region region);
/* stock.c: fails unless `side` has more than so many pieces in hand. */
Ir *test_hand_exceeds(Builder *b, int side, int pieces);

/* Adds to the variable what that side has in hand. */
void add_hand(Builder *b, int variable, int side);

/* phases.c */
/* Adds a phase to the rules'; finds the number of the one that a sentence gave. */
void add_phase(Builder *b, Phase phase);
int phase_number(const Builder *b, Origin origin);
/* Opens a block for that phase alone. */
Ir *in_phase(Builder *b, int number, const Saying *caption);
/* Where the move of this turn has ended, while what follows it is chosen. */
int variable_landed(Builder *b);

/* trails.c: ends a block by emptying the cursor's square, or by removing it. */
void vacate_square(Builder *b);

/* sequels.c: fails unless the move has done what the sentence waits for. */
void test_trigger(Builder *b, const Sequel *sequel);
void forget_triggers(Builder *b); /* once the move is over */
const Saying *say_trigger(Builder *b, const Sequel *sequel);
const char *name_trigger(Teller *t, const Sequel *sequel);
/* The first sentence that makes an action follow a move, or NOWHERE. */
Origin first_action(const Rulebook *book);
/* again.c: the first that gives a turn several moves. */
Origin first_repeat(const Rulebook *book);
/* How many moves of the turn are still to come after this one. */
int variable_again(Builder *b);
/* As a turn begins: sets how many moves it has. */
void count_moves_of_turn(Builder *b);
/* In a new position: the side to move is the other, whose turn is not the first. */
void suppose_second_turn(Builder *b);
/* Fails amid a turn of several moves. */
void test_turn_is_over(Builder *b);
/* After the endings: gives the turn back to a side that goes on. */
void resume_turn(Builder *b);

/* groups.c. Both mark the squares that they reach, so they belong in a trial. */
/* Opens a loop over the group of the piece on the cursor. Its body ends with spread_flood. */
Ir *flood_from_cursor(Builder *b);
void spread_flood(Builder *b, Contents pieces, Directions directions);

/* scores.c: adds a variable to the score of the side to move; adds 1. */
void add_points(Builder *b, int variable);
void add_point(Builder *b);
/* Fails if the piece that is being taken is the mover's own. */
void test_not_sacrificed(Builder *b);
/* heaps.c */
int pieces_in_heaps(const Setup *setup);
#define A_HEAP contents_always(CELLS(CELL_NUMBER))
/* sowing.c: the direction of the sowing; the one that leads to the pit opposite. */
Ir *ir_along_sowing(Builder *b);
Ir *ir_across(Builder *b);
/* The pit in which the last piece fell, or 0 for the store. */
int variable_last_pit(Builder *b);
/* Each side takes what is left in its pits, if the rules say so. */
void sweep_pits(Builder *b);
/* duty.c: how many pieces the side to move must take, or 1 if it must take any. */
int variable_forced(Builder *b);
/* chains.c: what a victim of a hop leaves on its square. */
int cell_after_hop(const Builder *b);
/* check.c and longest.c: each writes its routines, if the game has them. */
void lower_attack(Builder *b);
void lower_guard(Builder *b);
void lower_longest(Builder *b);

/* generation.c and making.c */
/* Holds if VARIABLE_ONLY names a square. */
Ir *test_amid_chain(Builder *b);
/* Runs the hooks for a side that is about to move. */
void lower_to_move(Builder *b);
void lower_judge(Builder *b);
void lower_generation(Builder *b);
void lower_making(Builder *b);
/* Carries the piece to the cursor, or adds it there. A move that is only tried is not `scored`. */
void lower_transport(Builder *b, bool scored);
/* Whether the piece may now stay where it is: to pass, or to stop a chain. */
int variable_may_rest(Builder *b);

#endif
