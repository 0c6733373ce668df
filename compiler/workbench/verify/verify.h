/* Holds an engine to the referee: the same moves, boards, results and search scores. */
#ifndef WORKBENCH_VERIFY_VERIFY_H
#define WORKBENCH_VERIFY_VERIFY_H

#include "compiler/targets/z80/engine.h"

/* How much CPC time to spend on each part. Each part does a little even with none. */
typedef struct {
    uint64_t seed;
    int perft_ms, games_ms, search_ms;
    int listing_period; /* in random games, the lists of moves are compared this many steps apart */
    int shortest_search_ms;
} VerifyPlan;

extern const VerifyPlan verify_quickly, verify_fully;

typedef struct {
    const char *difference; /* the first one, or NULL */
    const char *place;      /* the set-up and the moves that lead to it */
    int perft_depth, games, searches, deepest_search;
    uint64_t positions, microseconds;
} Verification;

Verification verify_engine(Arena *arena, const Engine *engine, VerifyPlan plan);
/* Reports the difference, if there is one, and returns whether there was none. */
bool verify_report(Diagnostics *diag, const Engine *engine, const Verification *verification);

#endif
