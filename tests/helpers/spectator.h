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

Spectator *spectator_new(const LinkedGame *game, const Host *host, Referee *referee);
/* These two work the referee too. `computer` is a side, or NOBODY. */
void spectator_start(Spectator *spectator, const Setup *setup, int computer);
void spectator_play(Spectator *spectator, Move move);

/* Every square, with the marks of the last move. `hand` and `carried` may be SQUARE_NONE. */
const char *spectator_check_board(Spectator *spectator, int hand, int carried);
/* The piece that waits above the columns. */
const char *spectator_check_waiting_piece(Spectator *spectator, int file);
/* While a person is to move: the message, the counts and the trays. */
const char *spectator_check_turn(Spectator *spectator);
/* Once, when the game is over: the verdict, the comment, the wins, the panel and the board. */
const char *spectator_check_end(Spectator *spectator);
const char *spectator_check_question(Spectator *spectator, const Question *question);

#endif
