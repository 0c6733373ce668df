/* Where pieces slide and flank, the engine stands pat, and leaves most moves of its last plies
 * untried. The host's model tries them all, so the scores agree only if none of those could have
 * mattered. The reference search knows nothing of this, and judges whether a win is hidden. */
#include "compiler/rules/load.h"
#include "compiler/workbench/runner/driver.h"
#include "compiler/workbench/search/stand_pat.h"
#include "tests/helpers/fixture.h"

#include <stdlib.h>

enum { GAMES = 3, MOST_PLIES = 12 };

/* With so small an escort, one take starts the hunt. */
static const char game_form[] = "game \"Sharp\" as SHARP\n"
                                "board 7 by 7\n"
                                "sides white, black\n"
                                "piece soldier: white w, black b\n"
                                "piece king: black K\n"
                                "setup {\n"
                                "  . . w w . . .\n"
                                "  . . . . . . .\n"
                                "  w . . b . . .\n"
                                "  w . b K b . w\n"
                                "  . . . b w . w\n"
                                "  . . . . . . .\n"
                                "  . . . w w . .\n"
                                "}\n"
                                "move soldier, king: slide orthogonally\n"
                                "take soldier between 2 enemies\n"
                                "take king between 4 enemies\n"
                                "white wins when king is taken\n"
                                "black wins when king is on %s\n"
                                "lose when stuck\n"
                                "opponent { %s }\n";

static const Rules *sharp_game(Diagnostics *diag, const char *goal, const char *terms)
{
    Files files = {.diag = diag};
    const char *text = arena_printf(diag->arena, game_form, goal, terms);
    const Rules *rules =
        rules_from_source(&files, source_new(diag->arena, "in", bytes_of_string(text)));
    assert_non_null(rules);
    return rules;
}

static void compare_scores(Diagnostics *diag, const char *goal, const char *terms)
{
    Arena *arena = diag->arena;
    const Rules *rules = sharp_game(diag, goal, terms);
    const Engine *engine = engine_build(diag, rules, (EngineOptions){0});
    assert_non_null(engine->stand_pat.rules);
    Driver *driver = driver_new(arena, engine);
    Referee *referee = referee_new(arena, rules);
    Searcher *searcher = searcher_new(referee);
    RuleKeeper *z80 = driver_keeper(driver), *host = keeper_of_referee(referee);
    Random random = {1};
    for (int game = 0; game < GAMES; game++) {
        host->start(host, rules->game->setups.items, FIRST);
        z80->start(z80, rules->game->setups.items, FIRST);
        for (int ply = 0; ply < MOST_PLIES && host->view(host).result == RESULT_NONE; ply++) {
            Choice choice = driver_think(driver, (Level){.depth = 3 + (ply == game)}, 0, 0).choice;
            int expected = stand_pat_score(searcher, &engine->stand_pat, choice.depth, 0);
            if (choice.score != expected)
                fail_msg("%s, %s: %d, not %d, at ply %d of game %d", goal, terms, choice.score,
                         expected, ply, game);
            Moves moves = {0};
            host->moves(host, &moves);
            Move move =
                ply % 3 ? choice.move : moves.items[random_below(&random, (int)moves.count)];
            host->play(host, move);
            z80->play(z80, move);
        }
    }
    assert_null(driver_fault(driver));
}

static void only_routes_count_until_the_hunt(void **state)
{
    compare_scores(*state, "edge", "route of king is worth 2");
    compare_scores(*state, "corner", "route of king is worth 14");
}

static void every_line_counts_with_freedom_or_a_siege(void **state)
{
    compare_scores(*state, "corner", "freedom of king is worth 3");
    compare_scores(*state, "corner", "siege of king is worth 9");
}

static void shutting_a_line_may_help_its_owner(void **state)
{
    compare_scores(*state, "corner", "freedom of king is worth -3");
    compare_scores(*state, "b2, c2, d2, e2, f2, b6, c6, d6, e6, f6", "route of king is worth 14");
}

static void standing_pat_hides_no_win(void **state)
{
    enum { DEPTH = 4, POSITIONS = 60 };
    Arena *arena = fixture_arena(state);
    const Rules *rules = sharp_game(*state, "edge", "route of king is worth 14");
    StandPat stand_pat = stand_pat_for(arena, rules);
    Referee *referee = referee_new(arena, rules);
    Searcher *searcher = searcher_new(referee);
    Random random = {1};
    int decided = 0, differing = 0;
    for (int position = 0; position < POSITIONS; position++) {
        if (!position || referee->state.result != RESULT_NONE)
            referee_start(referee, rules->game->setups.items, FIRST);
        int expected = searcher_score(searcher, DEPTH, 0);
        int score = stand_pat_score(searcher, &stand_pat, DEPTH, 0);
        decided += abs(expected) > SCORE_DECIDED;
        differing += score != expected;
        if (abs(expected) > SCORE_DECIDED)
            assert_int_equal(score, expected);
        Moves moves = {0};
        referee_moves(referee, &moves);
        Move move = moves.items[random_below(&random, (int)moves.count)];
        referee_make(referee, move, true);
    }
    assert_true(decided > 0);
    assert_true(differing > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(only_routes_count_until_the_hunt),
        TEST(every_line_counts_with_freedom_or_a_siege),
        TEST(shutting_a_line_may_help_its_owner),
        TEST(standing_pat_hides_no_win),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
