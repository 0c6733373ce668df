/* A game lowered to the IR: its board as cells, its routines, and its opponents' weights. */
#ifndef RULES_RULES_H
#define RULES_RULES_H

#include "compiler/language/description.h"
#include "compiler/rules/ir/ir.h"

/* A square is a byte, `stride` * (rank + 1) + file. The cells between ranks are CELL_OFF, as are
 * missing squares and a whole page on either side of the board's. */
enum { BOARD_CELLS = 256, MAX_CLASSES = 16, MAX_WEIGHTS = 64 };

/* What one opponent, playing one side, values. Scores are always from the first side's view. */
typedef struct {
    int8_t worth[MAX_CLASSES][CELL_OFF]; /* of a cell, by the class of its square */
    int16_t weights[MAX_WEIGHTS];
} Style;

typedef struct {
    const Description *game;
    int stride;
    uint8_t cell[2][MAX_KINDS];        /* by side and kind; 0 if the side has no such piece */
    Cells cells;                       /* every value that a cell can have */
    const Ir *routines[ROUTINE_COUNT]; /* NULL where there is nothing to do */
    LIST(Variable) variables;
    int most_changes; /* that one move logs */

    uint8_t square_class[BOARD_CELLS];
    int classes;
    const Condition *threats; /* the line whose threats are marked, if any are */
    /* If threats are all that the first style scores beside worths, and alike for both sides: what
     * one is worth, and what on a rank that favours its side. Otherwise 0. */
    int threat_worth, good_threat_worth;
    /* In a game of mostly quiet moves, a search sets the variable `near` for its last two plies
     * (see compiler/workbench/search), and the evaluation looks only along the lines of the piece
     * that the variable `leader` follows. Each is 0 if there is no such variable. */
    int near, leader;
    /* The side, as a cell has it, for which shutting one of the leader's lines is never a gain, and
     * opening one never a loss: the leader's own. 0 if that cannot be said. */
    int opener;
    /* Whether only routes are counted along those lines, until the variable `losses`, if there is
     * one, reaches `hunt_losses`. */
    bool only_routes;
    int losses, hunt_losses;
    LIST(const char *) weight_names;
    LIST(Style) styles; /* by 2 * opponent + the side that it plays */
} Rules;

/* Returns NULL after reporting rules that contradict each other; warns of idle ones. */
const Rules *rules_lower(Diagnostics *diag, const Description *game);

int rules_index(const Rules *rules, Square square);
Square rules_square(const Rules *rules, int index);
Occupant rules_occupant(const Rules *rules, int cell);
void rules_fill_board(const Rules *rules, const Setup *setup, uint8_t board[BOARD_CELLS]);

bool rules_adds_piece(const MoveRule *rule);
bool rules_drops(const Description *game, int side);
/* The rule by which `side` adds pieces (it places, drops or copies), or NULL. */
const MoveRule *rules_adding(const Description *game, int side);
/* Whether either side can run out of pieces to add. */
bool rules_limit_stock(const Description *game);
/* Whether `side` has pieces that go from one square to another. */
bool rules_moves_pieces(const Description *game, int side);
/* Where a piece dropped into `file` enters, or SQUARE_NONE if the whole file is missing. */
int rules_drop_entry(const Rules *rules, int file);
/* The files in the order in which to try them: a search cuts off sooner if the middle is first. */
int rules_file_from_middle(const Description *game, int place);

/* What a block holds, or the routine that a call runs. */
const Ir *ir_body(const Rules *rules, const Ir *ir);
/* Whether these instructions, or routines that they call, have such a one. `variable` may be
 * IR_ANY_NUMBER. */
bool ir_reaches(const Rules *rules, const Ir *ir, IrOp op, int variable);
bool ir_writes(const Rules *rules, const Ir *ir, int variable);
/* Whether any routine that runs on the CPC has such an instruction. */
bool rules_use(const Rules *rules, IrOp op);

#endif
