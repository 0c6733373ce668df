/* Holds a game's IR to what its sentences have declared. */
#ifndef TESTS_AUDIT_H
#define TESTS_AUDIT_H

#include "compiler/rules/ir/rules.h"

/* What the IR may do that rules->facts do not allow for, or NULL. Other lowerings have left out
 * tests on the strength of those facts, so such a game would be played wrongly. */
const char *audit_facts(const Rules *rules);

#endif
