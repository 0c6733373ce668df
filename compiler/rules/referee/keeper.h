/* Whatever can keep the rules of a game: the referee, or an engine running on the Z80. Perft,
 * replays and examples are written once, over this. */
#ifndef RULES_REFEREE_KEEPER_H
#define RULES_REFEREE_KEEPER_H

#include "compiler/rules/referee/referee.h"

typedef struct {
    const uint8_t *board;
    int side; /* to move */
    Result result;
    bool in_chain; /* the turn has begun, and is not over */
    int only;      /* as VARIABLE_ONLY */
    int phase;     /* as Rules.phase */
    int scores[2];
} View;

typedef struct RuleKeeper RuleKeeper;
struct RuleKeeper {
    Arena *arena;
    const Rules *rules;
    bool ignores_repetition;
    void (*start)(RuleKeeper *keeper, const Setup *setup, int side);
    void (*moves)(RuleKeeper *keeper, Moves *moves); /* adds the legal ones */
    void (*play)(RuleKeeper *keeper, Move move);
    void (*undo)(RuleKeeper *keeper);
    View (*view)(RuleKeeper *keeper);
    Moves spare; /* for reading moves */
};

RuleKeeper *keeper_of_referee(Referee *referee);

/* Whether the next step is a further hop, or a further piece from a heap. */
bool view_continues_move(View view);

/* Sequences of exactly `depth` plies from here; counts[0] gets those of one ply, and so on. */
void keeper_perft(RuleKeeper *keeper, int depth, uint64_t *counts);

/* Finds the legal step that the text starts with. Returns the rest of the text, or NULL. */
const char *keeper_read_step(RuleKeeper *keeper, const char *text, Move *found);
/* Plays a whole ply written as `e1-e2`, `d3`, `4`, `a1-c3-e5`, `d1-d7/g7` or `pass`. Returns how
 * many steps it took, or 0, with nothing played, if it is not legal. */
int keeper_play_text(RuleKeeper *keeper, const char *text);
/* Adds a step's notation to that of its ply, which is empty at the first. Call it before playing.
 */
void keeper_write_step(RuleKeeper *keeper, Move move, Buffer *text);
/* `first`, `second`, `draw` or `unfinished`. */
const char *result_name(Result result);

/* Plays the examples of the description, and reports each that goes otherwise than it says. */
bool keeper_run_examples(RuleKeeper *keeper, Diagnostics *diag);

#endif
