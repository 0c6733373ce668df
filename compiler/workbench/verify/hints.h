/* Plays a puzzle by an engine's hints, with the referee beside it. */
#ifndef WORKBENCH_VERIFY_HINTS_H
#define WORKBENCH_VERIFY_HINTS_H

#include "compiler/workbench/runner/driver.h"

typedef struct {
    size_t setup;
    int shuffle;      /* as a Driver has it */
    int followed;     /* hints that the player takes before straying */
    int strays;       /* random steps that then come, none of which ends the game */
    int milliseconds; /* for each hint */
    uint64_t seed;
} HintPlan;

typedef struct {
    /* A hint was illegal, or led to no win, or was lacking where the engine has to have one. */
    const char *fault;
    Setup start; /* after any shuffle */
    Moves path;
    bool won;
    int hints;                /* taken since the straying */
    uint64_t first_us, on_us; /* of the first of those; of the slowest of the rest */
} HintedGame;

HintedGame follow_hints(Driver *driver, HintPlan plan);

#endif
