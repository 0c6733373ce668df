/* Follows a game as the referee plays it, and says where the host's screen shows something else.
 * What it expects comes from the scene's pictures and words, and never from the program. Each check
 * returns what is wrong, or NULL. */
#ifndef TESTS_HELPERS_SPECTATOR_H
#define TESTS_HELPERS_SPECTATOR_H

#include "compiler/program/link.h"
#include "compiler/rules/referee/referee.h"
#include "listings/basic/host/host.h"

enum { NOBODY = -1 };

typedef struct Spectator Spectator;

/* Each is 0 if there is none. */
typedef struct {
    int square;
    int lifted;       /* the square of the piece that it has taken up, or of a piece's first half */
    int carried;      /* a cell */
    const bool *dots; /* by square: those that are marked as legal */
} Hand;

Spectator *spectator_new(const LinkedGame *game, const Host *host, Referee *referee);
/* These two work the referee too. `computer` is a side, or NOBODY. */
void spectator_start(Spectator *spectator, const Setup *setup, int computer);
void spectator_play(Spectator *spectator, Move move);
/* As when a turn has been taken back. */
void spectator_forget_marks(Spectator *spectator);

/* Every square, with the marks of the last move. */
const char *spectator_check_board(Spectator *spectator, Hand hand);
/* The piece that waits above the columns. */
const char *spectator_check_waiting_piece(Spectator *spectator, int file);
/* While a person is to move. */
const char *spectator_check_message(Spectator *spectator, Message message);
/* Whether the message line has this among its words. */
bool spectator_reads(Spectator *spectator, Message message);
bool spectator_reads_text(Spectator *spectator, const char *text);
/* The counts, the scores and the trays; in a puzzle, the count of moves and the key for a hint. */
const char *spectator_check_panel(Spectator *spectator);
/* Once, when the game is over: the verdict, the comment, the wins, the panel and the board. */
const char *spectator_check_end(Spectator *spectator);
const char *spectator_check_question(Spectator *spectator, const Question *question);

#endif
