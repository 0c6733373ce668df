/* What the screens ask of an engine, whether it is written in Z80 or in BASIC. Each back end gives
 * the screens' templates these subroutines:
 *
 *   start_engine  is called once, before the others
 *   set_up        sets up the position number `setup`, from 0
 *   check         sets `legal` for the move from `start` to `finish`. Where pieces are dropped, it
 *                 then sets `finish` to where the move ends
 *   play          plays that move, which is legal
 *   think         chooses `start` and `finish` for the side to move, without playing them, given a
 *                 Level's `depth`, `ticks` and `blur`, and `rival`. The game must not be over
 *
 * and these, where a frill needs them:
 *
 *   list_targets  lists the ends of the moves from `start`, for the macros target_count and
 *                 listed_target(n). With {marks_places} it lists those of every move
 *   expose        sets `danger` if the move, which is not legal, would leave a guarded piece
 *                 attacked. If `finish` is any square, it tells whether that is why there is no
 * move go_back       returns from the position after `done` steps to the one after `earlier`. The
 * Z80 plays the steps again, and has `play` record them. In BASIC the screens call keep_state
 * before each step, which may set `done` to 0, and keep_changes after it
 *
 * In a game for one player, `think` gives a hint:
 *
 *   set_up        also does any shuffle, by RND, so the board may differ from the Description's.
 *                 The position is never over, and can always be solved
 *   think         leaves in `start` and `finish` the first step of a way to win, or 0 in `start` if
 *                 it knows none. Following the hints always wins. It may need `ticks`, and no more
 *                 of a Level
 *
 * As each turn starts, these variables are right:
 *
 *   winner        a Result; while it is 0 the side to move has a legal move
 *   side          1 or 2: the side to move, unless the game is over
 *   only          0; or SQUARE_PASS if the side to move must pass. Anything more means that the
 *                 turn goes on, with `side` unchanged: from any square if it is SQUARE_AGAIN, or
 *                 else from that square. Playing from `only` to `only` passes, or stops a chain
 *                 that may be stopped. Always 0 in a game with no passes and no turns of several
 *                 steps
 *
 * The rules' own variables give the phase of the turn and the scores: see Rules.
 *
 * Macros give the rest: cell(square), and the squares that the last move changed, among which one
 * may come more than once.
 *
 * A placement or a copy goes from its square to itself. A drop goes from rules_drop_entry to
 * wherever it lands, so its end is given as ENGINE_ANY. A piece that covers two squares goes from
 * the lower, or else the left, to the other.
 *
 * A sowing goes from its pit to itself, and so does the take of one piece from a heap. A move to
 * SQUARE_OUT leaves the board, or stops taking from a heap. In a phase, a shot goes from `only` to
 * its target, a choice from `only` to SQUARE_CHOICE or after, and any other action from its square
 * to itself. */
#ifndef TARGETS_CONTRACT_H
#define TARGETS_CONTRACT_H

#include "compiler/rules/ir/rules.h"

enum {
    ENGINE_ANY = 255,   /* stands for any square */
    ENGINE_END = 0xA000 /* a game uses no memory from here on */
};

/* A time in the unit of the CPC's clock, its 300 Hz interrupt. */
#define ENGINE_TICKS(milliseconds) ((milliseconds)*300 / 1000)

/* How an engine numbers the squares: rank after rank, from the bottom left. */
typedef struct {
    int stride, a1;
} Numbering;

/* As the referee does. */
Numbering numbering_of_rules(const Rules *rules);
int numbering_square(Numbering numbering, Square square);
/* One of the referee's squares, or of its offsets. Those before a1 stay as they are. */
int numbering_index(Numbering numbering, const Rules *rules, int index);
int numbering_step(Numbering numbering, const Rules *rules, int offset);
/* The other way round, for a square of the board or one of those. */
int numbering_back(Numbering numbering, const Rules *rules, int square);

typedef struct {
    bool no_fast_paths;
    bool high; /* a Z80 engine lies as high in memory as it can, to leave BASIC more room */
} EngineOptions;

#endif
