/* Plays a game on the very program that a listing holds, with no screen: on the Z80 engine's bytes,
 * through the entry points that BASIC calls, or on the subroutines of the BASIC edition. */
#ifndef WORKBENCH_RUNNER_DRIVER_H
#define WORKBENCH_RUNNER_DRIVER_H

#include "compiler/rules/referee/keeper.h"
#include "compiler/targets/z80/engine.h"
#include "compiler/workbench/runner/z80.h"
#include "compiler/workbench/search/search.h"

typedef struct {
    Choice choice; /* the score and depth are those of the last search that was finished */
    uint64_t microseconds;
} Thought;

/* Each edition's driver starts with this. */
typedef struct Driver Driver;
struct Driver {
    RuleKeeper keeper;
    const char *name; /* for messages: "Z80 engine" or "BASIC edition" */
    Thought (*think)(Driver *driver, Level level, int opponent, int seed);
    uint64_t (*microseconds)(Driver *driver); /* that a CPC would have taken so far */
    const char *fault;
    /* A shuffled set-up starts as it does for the referee. If this is not 0, the program shuffles
     * it further, as it does for a player, with this seed. */
    int shuffle;
};

/* A driver of the Z80 engine. Grows within `arena`, so each thread needs its own of both. */
Driver *driver_new(Arena *arena, const Engine *engine);
/* Of a driver made by driver_new. */
Z80 *driver_z80(Driver *driver);

RuleKeeper *driver_keeper(Driver *driver);

/* The engine's next step, which it does not play. The game must not be over. A level of no
 * milliseconds has no time limit. In a puzzle the step is a hint, and its depth is the length of
 * the route; both are 0 if the engine knows no way. */
Thought driver_think(Driver *driver, Level level, int opponent, int seed);

/* Thinks and plays a whole ply, every hop of a chain included, and adds its notation to `text`.
 * The time and the nodes are those of all its steps, and the rest is the first step's. It stops
 * short where there is no hint. */
Thought driver_play_ply(Driver *driver, Level level, int opponent, int seed, Buffer *text);

/* The first thing that the engine did that no engine may (hang, stop with an error, write outside
 * its workspace, refuse a move that it offered), or NULL. */
const char *driver_fault(const Driver *driver);

#endif
