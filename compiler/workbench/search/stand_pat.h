/* A model of the pruning that compiler/rules/passes/stand_pat.h describes. It tries every move,
 * where the Z80 tries only the sharp ones, so their scores agree only if none of the others could
 * have mattered. */
#ifndef WORKBENCH_SEARCH_STAND_PAT_H
#define WORKBENCH_SEARCH_STAND_PAT_H

#include "compiler/rules/passes/stand_pat.h"
#include "compiler/workbench/search/search.h"

/* The score of an engine that is pruned so. If `stand_pat` has no rules, that is the reference
 * search's. */
int stand_pat_score(Searcher *searcher, const StandPat *stand_pat, int depth, int opponent);

#endif
