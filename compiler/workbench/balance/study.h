/* What self-play and proof say of a game, or of a game and a tweak of it.
 *
 * Depths are tried in turn while they fit a budget of positions searched. Nothing depends on the
 * clock, so a seed always gives the same study. */
#ifndef WORKBENCH_BALANCE_STUDY_H
#define WORKBENCH_BALANCE_STUDY_H

#include "compiler/workbench/balance/tally.h"
#include "compiler/workbench/search/solver.h"

enum { MOST_STUDIED = 2 };

typedef struct {
    const char *path;
    Match model;         /* for each depth's match, which adds the contestants */
    LIST(Match) matches; /* one for each of the study's depths */
    Proof proof;
} Studied;

typedef struct {
    Studied games[MOST_STUDIED];
    int count;
    LIST(int) depths; /* 0 is random play. If none is given, study_run chooses them */
    int most_games;   /* at each depth */
    uint64_t work;    /* positions for each game's self-play */
} Study;

void study_run(Arena *arena, Study *study, Workers workers);

/* What the second game changes at one of the depths. */
typedef struct {
    Estimate first_score, plies;
} Shift;

Shift study_shift(Arena *arena, const Study *study, size_t row);

#endif
