/* What the sentences declare to each other before any is lowered: what can happen in this game.
 * With it, a lowering leaves out tests that cannot matter, and a check finds a rule that can never
 * apply. The invented games hold the IR to it (tests/helpers/audit.c), so a sentence that does more
 * than it has declared is caught. */
#ifndef RULES_IR_FACTS_H
#define RULES_IR_FACTS_H

#include "compiler/language/description.h"

/* Each pair is a set of kinds, for each side. */
typedef struct {
    unsigned present[2];    /* can ever stand on the board */
    unsigned multiple[2];   /* can stand there two at a time */
    unsigned moving[2];     /* go from square to square */
    unsigned added[2];      /* are placed, dropped or copied */
    unsigned taken[2];      /* by the enemy's move */
    unsigned turned[2];     /* likewise */
    unsigned sacrificed[2]; /* by their own move */
    unsigned spawned[2];    /* are put down by an action that follows a move */
    unsigned leaving[2];    /* may leave the board */
    int stock[2];           /* how many pieces it may add in all; 0 for any number */
    bool drops[2];          /* the pieces that it adds fall down a file */
    bool hops_take, lands_on_enemies;
    bool promotes;                 /* a piece can change its kind */
    bool chains;                   /* a turn can have several hops */
    bool passes;                   /* a side with no move may pass */
    bool rests;                    /* a move can be to stay put: a pass, or the end of a chain */
    bool flank_takes, flank_turns; /* ROUTINE_JUDGE fills that list of victims */
    bool sacrifices;
    bool judges_mover;   /* ROUTINE_JUDGE looks at the square of the piece that has arrived */
    bool tries_moves;    /* it also judges moves that are not played */
    bool all_moves_take; /* no other move is legal */
    bool takes_most;     /* of the takes, only the greatest are */
    bool places_first;   /* a side moves no piece while it has one in hand */
    bool watches_losses; /* an ending asks whether the move has cost any piece */

    bool covers;        /* a new piece may fill two squares */
    bool removes;       /* squares may leave the board */
    bool sows, picks;   /* a move sows a heap; takes from one */
    bool scatters;      /* pieces may appear away from where the move ends */
    bool goes_again;    /* a turn can have several moves */
    bool phased;        /* a move can be followed by an action or a choice */
    bool pins;          /* VARIABLE_ONLY may name a square */
    bool notes_hops;    /* VARIABLE_OVER tells a hop from another move */
    bool marks_chain;   /* a chain leaves Rules.mark_cell behind it, until it ends */
    bool merges_chains; /* two chains that start alike and leave the same position are one turn */
    bool floods;        /* a trial marks a group with Rules.seen_cell */
    bool keeps_score;
    bool long_turns;  /* most turns have several steps, so a search counts each as a ply */
    int most_choices; /* of a promotion, if there is a choice */
} Facts;

/* The kinds of which the side has a piece, and never two. */
unsigned facts_single(const Facts *facts, int side);
/* Whether the game has one of these pieces, and never two. */
bool facts_unique(const Facts *facts, unsigned kinds);
/* Whether pieces are added, and nothing ever moves, goes or changes. */
bool facts_only_fill(const Facts *facts);

#endif
