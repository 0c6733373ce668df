/* Invents descriptions at random, from every sentence of rules and of opponents. */
#ifndef TESTS_HELPERS_INVENT_H
#define TESTS_HELPERS_INVENT_H

#include "compiler/rules/ir/rules.h"
#include "support/arena.h"

#include <stdint.h>

/* A classic game, of one move a turn on plain squares. A quarter are games of dropping for a row,
 * and a quarter games of sliding and flanking, each with a few other rules at times: fast paths
 * apply to those, and must know when they do not. */
const char *invent_description(Arena *arena, uint64_t seed);
/* A wide game, which mixes the whole language: any board, neutral pieces, turns of several actions,
 * check, groups, heaps, or one player. The sentences that the compiler refuses are left out, so
 * most are accepted. */
const char *invent_wide_description(Arena *arena, uint64_t seed);

/* Gives a puzzle's solver little time: most that are invented have no solution, and looking for one
 * would take longer than all the rest. */
const Rules *lower_invented(Diagnostics *diag, const char *text);

#endif
