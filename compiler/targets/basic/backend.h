/* What the parts of the BASIC back end share. The variables that they write of are explained in
 * runtime/targets/basic/variables.txt. */
#ifndef TARGETS_BASIC_BACKEND_H
#define TARGETS_BASIC_BACKEND_H

#include "compiler/rules/ir/effects.h"
#include "compiler/targets/basic/lines.h"
#include "compiler/targets/screens/values.h"

/* What the rules let a game leave out. See shortcuts.c. */
typedef struct {
    bool counts_moves;    /* the moves made are the pieces on the board, laid in turn */
    bool stacks;          /* and every file fills from the first rank */
    bool stuck_when_full; /* and any empty square can be filled */
    bool near_only;       /* no move away from all the pieces wins or loses */
    bool quiet_replies;   /* of another sort: pieces fall only beside the one that moves */
} Shortcuts;

typedef struct {
    Arena *arena;
    const Rules *rules;
    Shortcuts shortcuts;
    int margin;               /* what is added to a square to index the board */
    int size;                 /* of the board's array, margins included; marks come after it */
    LIST(int) numbers;        /* the array dr(), from 1 */
    LIST(const Ir *) regions; /* the tests that need an array r1(), r2()... */
} Backend;

/* phrases.c */
Test test_equal(Arena *arena, const char *left, const char *right);
Test test_less(Arena *arena, const char *left, const char *right);
Test test_nonzero(Arena *arena, const char *expression);
/* A sum of terms that is `values[side]` for the side to move. */
const char *phrase_by_side(Arena *arena, const int values[2]);
const char *phrase_plus(Arena *arena, const char *expression, int number);
const char *phrase_variable(const Backend *backend, int variable);
/* Whether `cell`, an expression, is among the instruction's cells. */
Test phrase_cells(const Backend *backend, const Ir *ir, const char *cell);
/* Whether a piece of `owner` stands at one of these steps from the square. */
Test phrase_beside(Arena *arena, const char *square, const int *steps, size_t count,
                   const char *owner);
Test phrase_region(Backend *backend, const Ir *ir, const char *square);
/* Where these numbers start in dr(). */
int phrase_numbers(Backend *backend, const int *numbers, size_t count);

/* translate.c */
/* The variable that holds the cursor when the routine is called. */
const char *routine_argument(Arena *arena, Routine routine);
void translate_routines(Backend *backend, ListingBuilder *builder);

/* shortcuts.c */
Shortcuts shortcuts_of(const Rules *rules);
/* The row that this loop over directions looks for, if a short cut can skip it; or NULL. */
const RowTest *shortcut_row(const Backend *backend, const Ir *ir);
/* Jumps to `skip` while too few moves have been made for one side to have so many pieces. */
void shortcut_pieces(Lines *lines, int pieces, int skip);
/* Calls `subroutine` with `direction` set to each of the loop's along which a row may stand. */
void shortcut_directions(const Backend *backend, Lines *lines, const Ir *loop,
                         const char *direction, const char *subroutine);
/* What a move that lands on `square` does to the short cuts' variables. */
void shortcut_count(const Backend *backend, Lines *lines, const char *square);

/* Whether the reply that goes from `start` to `end` may take a piece, or win by where it ends. */
const char *shortcut_lively(const Backend *backend, const char *start, const char *end);

/* tables.c */
void values_of_engine(Values *values, const Backend *backend);
void values_of_styles(Values *values, const Rules *rules);
/* Once the routines have been translated. */
void values_of_tables(Values *values, const Backend *backend);

#endif
