/* Holds a Z80 engine, or a BASIC edition, to the referee: the same moves, boards, results and
 * search scores. In a puzzle, its hints have to win. */
#ifndef WORKBENCH_VERIFY_VERIFY_H
#define WORKBENCH_VERIFY_VERIFY_H

#include "compiler/program/link.h"

/* How much CPC time to spend on each part. Each part does a little even with none. */
typedef struct {
    uint64_t seed;
    int perft_ms, games_ms, search_ms;
    int listing_period; /* in random games, the lists of moves are compared this many steps apart */
    int shortest_search_ms;
} VerifyPlan;

extern const VerifyPlan verify_quickly, verify_fully, verify_basic_fully;

typedef struct {
    const char *name;       /* of what was verified, as its driver has it */
    Origin origin;          /* the game's title */
    const char *difference; /* the first one, or NULL */
    const char *place;      /* the set-up and the moves that lead to it */
    int perft_depth, games, searches, deepest_search;
    int hinted_games, hinted_wins; /* a puzzle has these in place of searches */
    uint64_t positions, microseconds;
} Verification;

Verification verify_engine(Arena *arena, const Engine *engine, VerifyPlan plan);
/* basic_search.h says how far its scores are compared. */
Verification verify_basic_edition(Arena *arena, const LinkedGame *game, VerifyPlan plan);
/* Reports the difference, if there is one, and returns whether there was none. */
bool verify_report(Diagnostics *diag, const Verification *verification);

#endif
