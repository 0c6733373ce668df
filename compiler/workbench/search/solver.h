/* Proves what can be proved of a game from its start: the shortest forced win, or a draw.
 * It goes by the endings alone, and never by the evaluation. Of a game for one player it reports
 * what the puzzle's own solver has found. */
#ifndef WORKBENCH_SEARCH_SOLVER_H
#define WORKBENCH_SEARCH_SOLVER_H

#include "compiler/rules/ir/rules.h"
#include "support/buffer.h"

typedef struct {
    Result value; /* with best play; RESULT_NONE if it is not known */
    int plies;    /* of the win against the best defence; otherwise, within which there is none */
    char opening[512]; /* a first move that wins, if the first side does */
    uint64_t nodes;
    bool shortest; /* for one player: no solution has fewer steps */
} Proof;

/* Gives up after making about `most_nodes` moves. Threads may call it at once. */
Proof solver_prove(const Rules *rules, const Setup *setup, uint64_t most_nodes);
/* Adds the turns that solve a puzzle, with spaces between, if it has been solved. Returns how many.
 */
int solver_write_solution(const Rules *rules, const Setup *setup, Buffer *text);

#endif
