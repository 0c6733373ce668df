/* Holds what has been proved of a game's IR to what happens when it is played. */
#ifndef TESTS_WITNESS_H
#define TESTS_WITNESS_H

#include "compiler/rules/ir/rules.h"

/* Plays so many random steps. Returns the first property that one of them belies, or NULL. */
const char *belied_property(Arena *arena, const Rules *rules, uint64_t seed, int steps);

#endif
