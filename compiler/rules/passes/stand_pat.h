/* A pruning of the last two plies, for games in which most moves change nothing: pieces slide like
 * rooks, take by flanking, and cannot lose by their own move.
 *
 * In those plies, unless they are among the first two, the search sets the variable `near`. The
 * rules then neither look for repetition nor let a piece's worth follow it from square to square,
 * so a quiet move leaves the score as it is. At the last ply a side may stand pat: keep the score
 * that it has, instead of moving. Only the sharp moves then need to be tried: takes, the leader's
 * moves, and moves that open or shut its lines.
 *
 * Scores so found are not those of the reference search. No win within the depth is hidden. */
#ifndef RULES_PASSES_STAND_PAT_H
#define RULES_PASSES_STAND_PAT_H

#include "compiler/rules/ir/rules.h"

typedef struct {
    const Rules *rules; /* the same game, with `near`; NULL if the pruning is not proved sound */
    int near;
    /* A side that has more than so many steps to the right or up cannot be left without a move by
     * one quiet move. */
    int enough_room;
} StandPat;

StandPat stand_pat_for(Arena *arena, const Rules *rules);

#endif
