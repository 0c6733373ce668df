/* A game between a person and the Z80 engine, or two people: words go in, and text comes out. */
#ifndef WORKBENCH_PLAY_SITTING_H
#define WORKBENCH_PLAY_SITTING_H

#include "compiler/workbench/runner/driver.h"

enum { NO_SIDE = -1 };

typedef struct {
    const Setup *setup;
    Driver *driver;
    int computer; /* its side, or NO_SIDE */
    int opponent;
    Level level;
    uint64_t seed;
    bool colour;
} SittingPlan;

typedef struct Sitting Sitting;

/* All that it has to say, from the first board on, is added to `out`. */
Sitting *sitting_open(SittingPlan plan, Buffer *out);
/* Lets the computer play if it is to move, and then asks for a word. */
void sitting_prompt(Sitting *sitting);
/* Takes a move or an order. Returns false for the order to quit. */
bool sitting_hear(Sitting *sitting, const char *word);

#endif
