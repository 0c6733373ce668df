/* From a description to its IR. */
#ifndef RULES_LOWER_H
#define RULES_LOWER_H

#include "compiler/rules/ir/rules.h"

/* Returns NULL after reporting rules that contradict each other; warns of idle ones. */
const Rules *rules_lower(Diagnostics *diag, const Description *game);
/* The same, but a puzzle's solver gives up sooner: see Rules.solver_haste. */
const Rules *rules_lower_in_haste(Diagnostics *diag, const Description *game, int haste);

#endif
