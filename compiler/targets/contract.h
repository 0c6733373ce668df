/* What the screens ask of an engine, whether it is written in Z80 or in BASIC. Each back end gives
 * the screens' templates a macro for each of these.
 *
 *   new game   sets up the position with a given number, from 0
 *   check      says whether the move from one square to another is legal, and where it ends
 *   play       the same, and plays the move if it is legal
 *   think      chooses a move for the side to move, without playing it, given a Level's depth, time
 *              and error, and an opponent's number from 0. The game must not be over
 *
 *   board      the cells, by square (rules_index)
 *   turn       1 or 2: the side to move
 *   result     a Result; while it is 0 the side to move has a legal move
 *   only       0; or SQUARE_PASS if the side to move must pass; or, amid a chain, the piece that
 *              hops on, with `turn` unchanged. Playing from `only` to `only` passes, or stops a
 *              chain that may be stopped. Always 0 in a game with neither passes nor chains
 *   changes    the squares that the last move changed. A square may come more than once
 *
 * A placement or a copy goes from its square to itself. A drop goes from rules_drop_entry to
 * wherever it lands, so its end is given as ENGINE_ANY. */
#ifndef TARGETS_CONTRACT_H
#define TARGETS_CONTRACT_H

#include <stdbool.h>

enum {
    ENGINE_ANY = 255,   /* stands for any square */
    ENGINE_END = 0xA000 /* a game uses no memory from here on */
};

/* A time in the unit of the CPC's clock, its 300 Hz interrupt. */
#define ENGINE_TICKS(milliseconds) ((milliseconds)*300 / 1000)

typedef struct {
    bool no_fast_paths;
} EngineOptions;

#endif
