/* Proves what can be proved of a game's IR. */
#ifndef RULES_PASSES_PROVE_H
#define RULES_PASSES_PROVE_H

#include "compiler/rules/ir/rules.h"

/* Fills in rules->proved. The IR must have passed ir_check. */
void prove_properties(Arena *arena, Rules *rules);

#endif
