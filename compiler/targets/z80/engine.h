/* The Z80 back end: a game's rules as an engine, in source and in bytes.
 *
 * BASIC reaches the engine by the CALLs below and reads its answers with PEEK. All are symbols of
 * the assembly. A square is an index (rules_index), and ENGINE_ANY stands for any square.
 *
 *   CALL new_game,setup       sets up position number `setup`, from 0
 *   CALL check_move,from,to   `answer` is not 0 if that move is legal; `move_to` is where it ends
 *   CALL play_move,from,to    the same, and plays the move if it is legal
 *   CALL think,depth,ticks,error,style,seed
 *                             searches for the side to move and leaves its choice in `best_from`
 *                             and `best_to`, without playing it. The game must not be over.
 *                             depth, error: those of a Level; ticks: engine_ticks(its time);
 *                             style: the opponent's number, from 0; seed: any byte
 *
 *   board     the cells, by square
 *   turn      1 or 2: the side to move
 *   result    a Result; while it is 0 the side to move has a legal move
 *   only      0; or SQUARE_PASS if the side to move must pass; or, amid a chain, the piece that
 *             hops on, with `turn` unchanged. Playing from `only` to `only` passes, or stops a
 *             chain that may be stopped. Always 0 in a game with neither passes nor chains
 *   changes   what the last move changed, the latest first: pairs of a square and of its old cell
 *             XOR its new one, ended by square 0. A square may come more than once
 *
 * A placement or a copy goes from its square to itself. A drop goes from rules_drop_entry to
 * wherever it lands, so its `to` is given as ENGINE_ANY. Each of `board` and `changes` lies within
 * one page. */
#ifndef TARGETS_Z80_ENGINE_H
#define TARGETS_Z80_ENGINE_H

#include "compiler/assembler/assembler.h"
#include "compiler/rules/rules.h"

/* Code, then workspace, fill the memory from ENGINE_START up to ENGINE_END. */
enum { ENGINE_START = 0x7000, ENGINE_END = 0xA000, ENGINE_ANY = 255, ENGINE_EVEN = 0x8000 };

typedef struct {
    bool no_fast_paths;
} EngineOptions;

typedef struct {
    const Rules *rules;
    const Source *source; /* one self-contained text: the .asm */
    LIST(Origin) origins; /* for each of its lines: the sentence, or the line of runtime/ */
    Assembly assembly;
    bool needs_history; /* it cannot be given a position except by playing up to it */
} Engine;

/* Returns NULL after reporting a game too big for the machine. */
const Engine *engine_build(Diagnostics *diag, const Rules *rules, EngineOptions options);

/* The value of a symbol that every engine has. */
unsigned engine_address(const Engine *engine, const char *symbol);
/* A time in the engine's unit, the 300 Hz interrupt. */
int engine_ticks(int milliseconds);

#endif
