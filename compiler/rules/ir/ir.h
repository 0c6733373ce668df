/* The rule IR: what every sentence is lowered to, and all that the back ends know of a game.
 *
 * A routine drives a cursor over the board, with a current direction and a side to move. It is a
 * tree of blocks. A test that fails leaves the innermost block, which for a loop means going on to
 * its next turn. A block puts the cursor back as it ends, except where IR_WALK says otherwise.
 *
 * One routine serves both sides: an operand written [2] has a value for each side to move. */
#ifndef RULES_IR_IR_H
#define RULES_IR_IR_H

#include "compiler/language/squares.h"
#include "support/source.h"

/* A cell holds its owner's bit (1 or 2) plus four times the piece's number within its side. */
enum { CELL_EMPTY = 0, CELL_SIDES = 3, CELL_OFF = 16, CELL_VALUES = 17 };
typedef uint32_t Cells; /* a set: a bit for each value */
#define CELLS(cell) ((Cells)1 << (cell))

/* A winner has the same number as its side's bit in a cell. */
typedef enum { RESULT_NONE, RESULT_FIRST, RESULT_SECOND, RESULT_DRAW } Result;

typedef enum {
    /* Blocks */
    IR_BLOCK,
    IR_EACH_SQUARE,    /* on each square that holds one of `cells`, the highest first */
    IR_EACH_LISTED,    /* on each of the squares in `list` */
    IR_EACH_DIRECTION, /* with each offset in `list`, negated for the second side if `relative` */
    IR_EACH_DOOMED,    /* on each square of doom list `number`, the latest first; empties it */
    IR_WALK,           /* steps by `number` while on `cells`; ends on the first other square */
    IR_TRIAL,          /* a block whose changes to the board are then undone; it offers nothing */

    /* Tests, each reversed by `negated` */
    IR_FIND,     /* a block: holds as soon as it reaches an IR_FOUND */
    IR_IS,       /* the cursor's cell is one of `cells` */
    IR_IN,       /* the cursor, which must be on the board, is in `region` */
    IR_AT,       /* the cursor is on the square that `variable` names */
    IR_SIDE,     /* side `number` is to move */
    IR_EQUAL,    /* `variable` is `number` */
    IR_LESS,     /* `variable` is less than `number` */
    IR_FEWER,    /* `variable` is less than the variable `number` */
    IR_DOOMED,   /* doom list `number` is not empty */
    IR_MARKED,   /* the cursor's square has the mark `value` */
    IR_CAN_MOVE, /* ROUTINE_GENERATE would offer something; it changes the variables that it uses */
    IR_REPEATED, /* this position, with this side to move, has now occurred `number` times */

    /* Actions */
    IR_STEP,   /* moves the cursor by `number` (1 or -1) times the direction */
    IR_GO,     /* puts the cursor on the square that `variable` names */
    IR_NOTE,   /* `variable` = the cursor's square */
    IR_READ,   /* `variable` = the cursor's cell */
    IR_LET,    /* `variable` = `number` */
    IR_COUNT,  /* adds 1 to `variable` */
    IR_SET,    /* the cursor's cell = `value`, logged for undo */
    IR_PUT,    /* the cursor's cell = `variable`, likewise */
    IR_FLIP,   /* gives the cursor's piece to the other side, likewise */
    IR_MARK,   /* gives the cursor's square the mark `value`, which it lacks, likewise */
    IR_DOOM,   /* adds the cursor's square to doom list `number` */
    IR_SPARE,  /* empties doom list `number` */
    IR_SWITCH, /* the other side is now to move */
    IR_SCORE,  /* adds the weight numbered `value` to the score */
    IR_WORTH,  /* adds `number` (1 or -1) times the worth of the cursor's piece on its square */
    IR_CALL,   /* runs routine `number` as a block */
    IR_OFFER,  /* offers the move from VARIABLE_FROM, over VARIABLE_OVER, to the cursor */
    IR_FOUND,  /* leaves the innermost IR_FIND, which holds */
    IR_END,   /* leaves the routine: the game is over with the Result `value`, by ending `number` */
    IR_RETURN /* leaves the routine */
} IrOp;

typedef struct Ir Ir;
struct Ir {
    IrOp op;
    bool negated, relative;
    int number, variable;
    int value[2];
    Cells cells[2];
    const Region *region;
    LIST(int) list;
    Ir *body, *next;
    Origin origin; /* the sentence behind it, if any */
};

enum { IR_ANY_NUMBER = -1 };
/* How many such instructions there are from `ir` on, those inside blocks included. */
int ir_count(const Ir *ir, IrOp op, int number);

typedef enum {
    ROUTINE_GENERATE,   /* offers every legal move */
    ROUTINE_MOVES_FROM, /* offers those that start on the cursor, which may be anywhere */
    ROUTINE_TAKE,       /* removes the piece on the cursor */
    ROUTINE_JUDGE,      /* dooms what the piece that has arrived on the cursor takes or turns */
    ROUTINE_MAKE,       /* plays an offered move, the cursor on its end, and tries the endings */
    ROUTINE_FORESEE,    /* after a move, marks and scores the threats that it makes */
    ROUTINE_EVALUATE,   /* adds to the score what is not kept up to date move by move */
    ROUTINE_PREPARE,    /* on the host alone: sets the variables for a new position, and tries the
                           endings */
    ROUTINE_COUNT
} Routine;

enum { DOOM_TAKEN, DOOM_TURNED, DOOM_LISTS };

typedef struct {
    const char *name;
    bool kept; /* across a move that is made and unmade; others are scratch */
    bool wide; /* 16 bits, for IR_LET, IR_COUNT and IR_EQUAL; others have 8 */
} Variable;

/* Those that every game has. Lowerings add their own. */
enum {
    VARIABLE_FROM, /* where the move starts: the same square for a placement, the top for a drop */
    VARIABLE_OVER, /* the piece that a hop takes, or 0 */
    VARIABLE_ONLY, /* 0, or the only square to move from: amid a chain, or SQUARE_PASS */
    MAX_VARIABLES = 32
};

/* Both are off every board. A move from VARIABLE_ONLY to itself passes, or stops a chain. */
enum { SQUARE_NONE = 0, SQUARE_PASS = 1 };

#endif
