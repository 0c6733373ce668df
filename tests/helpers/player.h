/* Someone in front of a game's listing, which runs on the host. They watch the demonstration, then
 * play one game between two people and one against the computer, by keys alone, with random moves
 * and some slips of the hand. Now and then they type a move, ask for a hint or for help, take a
 * turn back, or leave for the menu and resume. After every step the program's board and the screen
 * are compared with the referee's. A puzzle is played twice. */
#ifndef TESTS_HELPERS_PLAYER_H
#define TESTS_HELPERS_PLAYER_H

#include "compiler/program/link.h"

typedef struct {
    uint64_t seed;
    int steps_of_two, steps_against_computer; /* after which a game is left for the menu */
    bool follows_hints;                       /* at every step */
} PlayPlan;

/* What the games have held, added to. */
typedef struct {
    long keys, steps, computer_steps, finished, passes, hops, slips;
    long phases, exits, hints, solved;
    long undos, undos_amid_turn, resumptions, helps, typed, dots;
    long reasons[MESSAGE_COUNT];
} PlayTally;

/* Returns the first thing to go wrong, with the moves that led to it, or NULL. A BASIC error is
 * wrong, and so is a variable that is read before it is set. */
const char *play_by_keys(Arena *arena, const LinkedGame *game, PlayPlan plan, PlayTally *tally);

/* Two people press these keys, from the first set-up. Gives the message that is then shown,
 * and the CPC's time over the last key. */
typedef struct {
    const char *wrong, *message;
    uint64_t microseconds;
} Reply;
Reply reply_to_keys(Arena *arena, const LinkedGame *game, const char *keys);

/* The same as play_by_keys, for someone who presses so many keys at random. */
const char *press_random_keys(Arena *arena, const LinkedGame *game, uint64_t seed, int keys,
                              PlayTally *tally);

#endif
