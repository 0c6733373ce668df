/* Adds looks, words, controls and levels at random to a description from invent_description, so
 * that the screens' templates meet in combinations that no example has. */
#ifndef TESTS_HELPERS_INVENT_LOOKS_H
#define TESTS_HELPERS_INVENT_LOOKS_H

#include "support/arena.h"

#include <stdint.h>

const char *invent_looks(Arena *arena, const char *description, uint64_t seed);

#endif
