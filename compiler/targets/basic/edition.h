/* The BASIC edition: the same screens as the Z80 edition, over an engine that is itself BASIC. Its
 * rules are translated from the IR; its search and tables are the templates of
 * runtime/targets/basic. */
#ifndef TARGETS_BASIC_EDITION_H
#define TARGETS_BASIC_EDITION_H

#include "compiler/targets/contract.h"
#include "compiler/targets/screens/program.h"

/* The same rules, less the parts of the evaluation that BASIC is too slow for; and less all of it,
 * in a game that has left out its strategy. */
const Rules *edition_rules(Arena *arena, const Rules *rules);

/* The board's array has room for one step beyond every square. Where the board is narrow enough, a
 * square's two digits are its rank and its file. */
Numbering edition_numbering(const Rules *rules);

/* Adds the whole program to the plan's tree. */
void edition_add(ProgramPlan plan, EngineOptions options);

#endif
