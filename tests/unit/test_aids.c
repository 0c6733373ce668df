/* Games of a few keys, in both editions, whose outcome is known from the rules of the game: what a
 * refusal says, what typing and DEL do, and how long the CPC takes. AIDS_TIMES prints the times. */
#include "compiler/rules/load.h"
#include "tests/helpers/fixture.h"
#include "tests/helpers/player.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DEL "\x7F"
#define RIGHT "\xF3"

typedef struct {
    const char *game, *keys, *message;
    int most_milliseconds[2]; /* over the last key, in the Z80 and BASIC editions; 0 for any */
} Case;

static void check_cases(Diagnostics *diag, const Case *cases, size_t count)
{
    const LinkedGame *games[2] = {0};
    int wrong = 0;
    for (const Case *c = cases; c < cases + count; c++) {
        const Rules *rules = NULL;
        if (c == cases || strcmp(c->game, c[-1].game) != 0)
            rules = rules_load(&(Files){.diag = diag},
                               arena_printf(diag->arena, "examples/%s.game", c->game));
        for (int basic = 0; basic < 2; basic++) {
            if (rules)
                games[basic] = link_game(diag, rules, (LinkOptions){.basic_edition = basic});
            assert_non_null(games[basic]);
            Reply reply = reply_to_keys(diag->arena, games[basic], c->keys);
            int taken = (int)(reply.microseconds / 1000), most = c->most_milliseconds[basic];
            bool right =
                !reply.wrong && strcmp(reply.message, c->message) == 0 && (!most || taken <= most);
            if (!right || (most && getenv("AIDS_TIMES")))
                printf("%s, %s, %zu keys: '%s' in %d ms %s\n", c->game, basic ? "BASIC" : "Z80",
                       strlen(c->keys), reply.message, taken, reply.wrong ? reply.wrong : "");
            wrong += !right;
        }
    }
    assert_int_equal(wrong, 0);
}

static void a_refusal_gives_its_reason(void **state)
{
    static const Case cases[] = {
        {"draughts", .keys = "f6", "Not your piece"},
        {"draughts", .keys = "d4", "There is nothing there"},
        {"draughts", .keys = "a1", "That piece cannot move"},
        {"draughts", .keys = "c3c5", "It cannot go there"},
        {"draughts", .keys = "c3d4f6e5a3", "You must take"},
        {"draughts", .keys = "c3d4f6e5d4c5", "You must take"},
        {"draughts", .keys = "c3d4f6e5a3b4", "You must take"},
        {"draughts", .keys = "f6e5", "Not your piece"},
        {"draughts", .keys = "a1d4d4", "There is nothing there"},
        {"draughts", .keys = "f6a1", "That piece cannot move"},
        {"gardner", .keys = "a1a3", "That piece cannot move"},
        {"connect4", .keys = "4444444", "That column is full"},
        {"tictactoe", .keys = "b2B2", "That place is taken"},
        {"reversi", .keys = "a1", "You must turn a piece"},
        {"morris", .keys = "a1g7a1", "Place your pieces first"},
        {"amazons", .keys = "d1d7a7", "The arrow cannot land there"},
        {"morris", .keys = "b1", "You cannot play there"},
        {"gardner", .keys = "b1b3", "It cannot go there"},
        /* The pawn on d2 gives check. */
        {"gardner", .keys = "c2c3d4c3e2e3c3d2a2", "You would be in check"},
        {"gardner", .keys = "c2c3d4c3e2e3c3d2d1e2", "You would be in check"},
    };
    check_cases(*state, cases, COUNT_OF(cases));
}

static void what_is_typed_is_shown_and_del_wipes_it(void **state)
{
    static const Case cases[] = {
        {"draughts", .keys = "c", "C"},
        {"draughts", .keys = "c\"d", "C3D"},
        {"draughts", .keys = "c3e3", "C3E3"},
        {"draughts", .keys = "c3e3f4", "White to play"},
        {"draughts", .keys = "c3d4f" DEL, "White to play"},
        {"draughts", .keys = "c3d4f6" DEL, "White to play"},
        {"draughts", .keys = "c3d4" DEL, "Black to play"},
        {"gomoku", .keys = "a1", "A1, then SPACE"},
        {"gomoku", .keys = "a15a15", "That place is taken"},
        {"gomoku", .keys = "a1b2a1 ", "That place is taken"},
        {"amazons", .keys = "g1h1\r", "Now shoot an arrow"},
        {"amazons", .keys = "d1d7", "Now shoot an arrow"},
    };
    check_cases(*state, cases, COUNT_OF(cases));
}

static void a_position_that_is_taken_back_has_not_occurred(void **state)
{
#define TO_AND_FRO "d1c1e3d3c1d1d3e3"
    static const Case cases[] = {
        {"tablut", .keys = TO_AND_FRO DEL DEL DEL DEL TO_AND_FRO "d1c", "D1C"},
        {"tablut", .keys = TO_AND_FRO "d1c1e3d3" DEL DEL TO_AND_FRO, "A draw"},
    };
    check_cases(*state, cases, COUNT_OF(cases));
}

/* 58 moves of a recorded game. */
#define LONG_REVERSI                                             \
    "f5f6f7c5c6g7c4f8h8h7h6c3e6f4e7b5g5h5a4b7e3b3a2b4g6a3b6g8d7" \
    "d6c2h4b8a6a5d3c7e8h3a1g4d1a7f2g1g3b1d2f3c8b2a8e2g2f1h2d8c1"

static void the_aids_are_quick(void **state)
{
    static const Case cases[] = {
        {"amazons", "d1 ", "White to play", {2200, 2800}},
        {"amazons", "d1 " RIGHT, "White to play", {250, 250}},
        {"amazons", "d1 d7", "Now shoot an arrow", {4000, 4600}},
        {"tablut", "b5", "B5", {1200, 1600}},
        {"tablut", "b5b4e3d3" DEL, "Swedes to play", {2500, 2500}},
        {"gomoku", "h8h9" DEL, "White to play", {1000, 1000}},
        {"reversi", LONG_REVERSI DEL, "White to play", {2800, 2400}},
    };
    check_cases(*state, cases, COUNT_OF(cases));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_refusal_gives_its_reason),
        TEST(what_is_typed_is_shown_and_del_wipes_it),
        TEST(a_position_that_is_taken_back_has_not_occurred),
        TEST(the_aids_are_quick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
