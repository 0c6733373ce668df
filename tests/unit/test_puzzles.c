/* Games for one player: the host's solver, and the hints and shuffles of both editions. */
#include "compiler/rules/load.h"
#include "compiler/rules/puzzle/puzzle.h"
#include "compiler/workbench/runner/basic_driver.h"
#include "compiler/workbench/verify/hints.h"
#include "tests/helpers/fixture.h"

#include <string.h>

#define PUZZLE(name) "tests/data/games/puzzles/" name ".game"
#define SOLITAIRE "examples/solitaire.game"
#define TAQUIN "examples/taquin.game"

enum { Z80_EDITION, BASIC_EDITION, EDITIONS };
enum { BRIEFLY = 400, AT_LEISURE = 20000 }; /* in milliseconds */

static const Rules *load(Diagnostics *diag, const char *path)
{
    const Rules *rules = rules_load(&(Files){.diag = diag}, path);
    assert_string_equal(diag_format(diag, false), "");
    return rules;
}

static Driver *driver_of(Diagnostics *diag, const Rules *rules, int edition)
{
    if (edition == Z80_EDITION) {
        const Engine *engine = engine_build(diag, rules, (EngineOptions){0});
        assert_non_null(engine);
        return driver_new(diag->arena, engine);
    }
    const LinkedGame *game = link_game(diag, rules, (LinkOptions){.basic_edition = true});
    assert_non_null(game);
    return basic_driver_new(diag->arena, game);
}

static HintedGame play(Driver *driver, HintPlan plan)
{
    HintedGame game = follow_hints(driver, plan);
    if (game.fault)
        fail_msg("%s, %s: %s", driver->keeper.rules->game->title.text, driver->name, game.fault);
    return game;
}

static HintedGame win(Driver *driver, HintPlan plan)
{
    HintedGame game = play(driver, plan);
    assert_true(game.won);
    return game;
}

/* n toads and n frogs need n(n+2) moves, Guarini's knights 16, and the hardest 8-puzzle 31. A game
 * of pegs has a hop for each peg but one. */
static void routes_are_as_short_as_the_published_ones(void **state)
{
    static const struct {
        const char *path;
        size_t steps;
    } known[] = {{PUZZLE("frogs"), 15},
                 {PUZZLE("knights"), 16},
                 {TAQUIN, 31},
                 {PUZZLE("triangle"), 13},
                 {SOLITAIRE, 31}};
    for (size_t i = 0; i < COUNT_OF(known); i++)
        assert_int_equal(load(*state, known[i].path)->puzzle->starts->solution.steps.count,
                         known[i].steps);
}

static void the_hosts_hints_win_after_straying(void **state)
{
    const Rules *rules = load(*state, TAQUIN);
    Referee *referee = referee_new(fixture_arena(state), rules);
    Hinter *hinter = hinter_new(referee);
    Random random = {1};
    referee_start(referee, rules->game->setups.items, FIRST);
    for (int step = 0; step < 100 && referee->state.result == RESULT_NONE; step++) {
        Moves moves = {0};
        referee_moves(referee, &moves);
        Move move = moves.items[random_below(&random, (int)moves.count)];
        if (step > 20 || step % 7 == 0)
            assert_int_equal(hinter_next(hinter, &move), OUTCOME_SOLVED);
        assert_true(make_step(referee, move.from, move.to));
    }
    assert_int_equal(referee->state.result, RESULT_FIRST);
}

static void hints_win_from_every_set_up_and_never_mislead(void **state)
{
    static const char *const paths[] = {
        SOLITAIRE,       TAQUIN,          PUZZLE("triangle"), PUZZLE("fifteen"), PUZZLE("army"),
        PUZZLE("sweep"), PUZZLE("frogs"), PUZZLE("knights"),  PUZZLE("tiling"),  PUZZLE("pits")};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        const Rules *rules = load(*state, paths[i]);
        for (int edition = 0; edition < EDITIONS; edition++) {
            Driver *driver = driver_of(*state, rules, edition);
            for (size_t setup = 0; setup < rules->game->setups.count; setup++)
                win(driver, (HintPlan){setup, .shuffle = 1, .milliseconds = BRIEFLY});
            play(driver,
                 (HintPlan){.followed = 3, .strays = 2, .milliseconds = BRIEFLY, .seed = i});
        }
    }
}

static void moves_that_can_be_undone_never_lose_the_way(void **state)
{
    static const char *const paths[] = {TAQUIN, PUZZLE("army")};
    for (size_t i = 0; i < COUNT_OF(paths); i++)
        for (int edition = 0; edition < EDITIONS; edition++)
            win(driver_of(*state, load(*state, paths[i]), edition),
                (HintPlan){.followed = 2, .strays = 25, .milliseconds = LEAST_TIME, .seed = 1});
}

/* No position of the 8-puzzle is more than 31 slides from the goal. */
static void the_z80_shortens_a_long_way_back(void **state)
{
    Driver *driver = driver_of(*state, load(*state, TAQUIN), Z80_EDITION);
    HintedGame game = win(driver, (HintPlan){.strays = 200, .milliseconds = AT_LEISURE, .seed = 1});
    assert_in_range(game.hints, 1, 2 * 31);
    assert_in_range(game.on_us, 1, 100000);
}

static void a_full_route_is_replaced(void **state)
{
    Driver *driver = driver_of(*state, load(*state, TAQUIN), Z80_EDITION);
    win(driver, (HintPlan){.strays = 3000, .milliseconds = AT_LEISURE, .seed = 1});
}

/* The engine wins just those of the games that the host's exhaustive search can. */
static void lost_pegs_are_searched_for(void **state)
{
    const Rules *rules = load(*state, SOLITAIRE);
    Referee *referee = referee_new(fixture_arena(state), rules);
    for (int edition = 0; edition < EDITIONS; edition++) {
        Driver *driver = driver_of(*state, rules, edition);
        int wins = 0, games = 6;
        for (int seed = 0; seed < games; seed++) {
            HintedGame game = play(driver, (HintPlan){.followed = edition == Z80_EDITION ? 23 : 25,
                                                      .strays = 1,
                                                      .milliseconds = AT_LEISURE,
                                                      .seed = (uint64_t)seed});
            referee_start(referee, &game.start, FIRST);
            EACH (step, game.path)
                make_step(referee, step->from, step->to);
            if (!game.won)
                assert_int_equal(solve_position(referee).outcome, OUTCOME_HOPELESS);
            wins += game.won;
        }
        assert_in_range(wins, 1, games - 1);
    }
}

static void there_is_a_route_after_any_first_hop(void **state)
{
    const Rules *rules = load(*state, SOLITAIRE);
    for (int edition = 0; edition < EDITIONS; edition++) {
        Driver *driver = driver_of(*state, rules, edition);
        Squares firsts = {0};
        for (uint64_t seed = 0; seed < 50 && squares_count(&firsts) < 4; seed++) {
            HintedGame game =
                win(driver, (HintPlan){.strays = 1, .milliseconds = BRIEFLY, .seed = seed});
            squares_add(&firsts, rules_square(rules, game.path.items->from));
        }
        assert_int_equal(squares_count(&firsts), 4);
    }
}

/* `play` fails if a hint ends the game in a draw, or if a shuffle's own route does. */
static void hints_heed_a_rule_of_repetition(void **state)
{
    Driver *driver = driver_of(*state, load(*state, PUZZLE("knights")), BASIC_EDITION);
    for (int seed = 1; seed <= 40; seed++) {
        play(driver, (HintPlan){.strays = 6, .milliseconds = BRIEFLY, .seed = (uint64_t)seed});
        win(driver, (HintPlan){.setup = 1, .shuffle = 37 * seed, .milliseconds = BRIEFLY});
    }
}

/* Half the positions of a sliding puzzle cannot be reached, and one swap of tiles leads there. */
static void a_small_puzzle_is_proved_to_have_no_solution(void **state)
{
    const Rules *rules = load(*state, TAQUIN);
    Referee *referee = referee_new(fixture_arena(state), rules);
    Setup swapped = *rules->display.goal;
    swapped.at[0][0] = rules->display.goal->at[0][1];
    swapped.at[0][1] = rules->display.goal->at[0][0];
    referee_start(referee, &swapped, FIRST);
    assert_int_equal(solve_position(referee).outcome, OUTCOME_HOPELESS);
}

static void shuffles_differ_and_can_be_solved(void **state)
{
    static const int seeds[] = {0, 1789, 1848, 1984};
    enum { SHUFFLES = COUNT_OF(seeds) };
    const Rules *rules = load(*state, TAQUIN);
    size_t setup = 0;
    while (!rules->game->setups.items[setup].shuffled)
        setup++;
    for (int edition = 0; edition < EDITIONS; edition++) {
        Driver *driver = driver_of(*state, rules, edition);
        Setup starts[SHUFFLES];
        for (int i = 0; i < SHUFFLES; i++) {
            starts[i] =
                win(driver, (HintPlan){setup, .shuffle = seeds[i], .milliseconds = BRIEFLY}).start;
            for (int earlier = 0; earlier < i; earlier++)
                assert_memory_not_equal(starts[earlier].at, starts[i].at, sizeof starts->at);
        }
        assert_memory_equal(starts[0].at, rules->game->setups.items[setup].at, sizeof starts->at);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {TEST(routes_are_as_short_as_the_published_ones),
                                       TEST(the_hosts_hints_win_after_straying),
                                       TEST(hints_win_from_every_set_up_and_never_mislead),
                                       TEST(moves_that_can_be_undone_never_lose_the_way),
                                       TEST(the_z80_shortens_a_long_way_back),
                                       TEST(a_full_route_is_replaced),
                                       TEST(lost_pegs_are_searched_for),
                                       TEST(there_is_a_route_after_any_first_hop),
                                       TEST(hints_heed_a_rule_of_repetition),
                                       TEST(a_small_puzzle_is_proved_to_have_no_solution),
                                       TEST(shuffles_differ_and_can_be_solved)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
