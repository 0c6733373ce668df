/* The runner's clock, the engine's search, and whether verification notices a wrong engine. */
#include "compiler/rules/load.h"
#include "compiler/workbench/runner/driver.h"
#include "compiler/workbench/verify/verify.h"
#include "tests/helpers/fixture.h"

#include <string.h>

static const Engine *engine_of(Diagnostics *diag, const char *path, EngineOptions options)
{
    Files files = {.diag = diag};
    const Rules *rules = rules_load(&files, path);
    assert_non_null(rules);
    const Engine *engine = engine_build(diag, rules, options);
    assert_non_null(engine);
    return engine;
}

static void the_clock_follows_the_published_table(void **state)
{
    Files files = {.diag = *state};
    Assembly assembly = {0};
    const Source *source = assembler_read_source(&files, "tests/data/runner/timing.asm", NOWHERE);
    assert_non_null(source);
    assert_true(assemble(*state, source, NULL, &assembly));
    Z80 *z80 = z80_new(fixture_arena(state));
    memcpy(&z80->ram[assembly.start], assembly.code.data, assembly.code.size);
    assert_true(z80_call(z80, assembly.start, NULL, 0, 1000));
    assert_int_equal(z80->microseconds, 176);
}

/* By trying everything, with no pruning and no scores. */
static bool can_force_win(RuleKeeper *keeper, int side, int plies)
{
    View view = keeper->view(keeper);
    if (view.result != RESULT_NONE || !plies)
        return view.result == (Result)(RESULT_FIRST + side);
    Moves moves = {0};
    keeper->moves(keeper, &moves);
    EACH (move, moves) {
        keeper->play(keeper, *move);
        bool wins = can_force_win(keeper, side, plies - !keeper->view(keeper).in_chain);
        keeper->undo(keeper);
        if (wins == (view.side == side))
            return wins;
    }
    return view.side != side;
}

static Moves random_game(RuleKeeper *host, Random *random)
{
    Moves game = {0}, moves = {0};
    host->start(host, host->rules->game->setups.items, FIRST);
    while (host->view(host).result == RESULT_NONE) {
        moves.count = 0;
        host->moves(host, &moves);
        PUSH(host->arena, game, moves.items[random_below(random, (int)moves.count)]);
        host->play(host, game.items[game.count - 1]);
    }
    return game;
}

/* An engine does not say what its move hops over. */
static void play_by_ends(RuleKeeper *host, Move chosen)
{
    Moves moves = {0};
    host->moves(host, &moves);
    EACH (move, moves)
        if (move->from == chosen.from && move->to == chosen.to)
            chosen = *move;
    host->play(host, chosen);
}

/* Goes back from the end of a random game, and returns how many wins the engine had to find. */
static int find_wins(Driver *driver, RuleKeeper *host, Random *random, int plies)
{
    RuleKeeper *z80 = driver_keeper(driver);
    Moves game = random_game(host, random);
    z80->start(z80, host->rules->game->setups.items, FIRST);
    EACH (move, game)
        z80->play(z80, *move);
    int wins = 0;
    for (size_t back = 0; back < 5 && back < game.count; back++) {
        host->undo(host);
        z80->undo(z80);
        int side = host->view(host).side;
        if (!can_force_win(host, side, plies))
            continue;
        play_by_ends(host, driver_think(driver, (Level){.depth = plies}, 0, 0).choice.move);
        assert_true(can_force_win(host, side, plies - !host->view(host).in_chain));
        host->undo(host);
        wins++;
    }
    assert_null(driver_fault(driver));
    return wins;
}

static void no_forced_win_is_missed(void **state)
{
    static const struct {
        const char *path;
        int plies;
    } games[] = {{"tests/data/games/puissance4.game", 3},
                 {"tests/data/games/puissance4.game", 5},
                 {"tests/data/games/roy.game", 1},
                 {"tests/data/games/roy.game", 3},
                 {"examples/tictactoe.game", 6},
                 {"examples/reversi.game", 4},
                 {"examples/draughts.game", 4},
                 {"examples/clobber.game", 5},
                 {"examples/breakthrough.game", 3},
                 {"examples/gardner.game", 1},
                 {"examples/awale.game", 3},
                 {"examples/atarigo.game", 1}};
    Arena *arena = fixture_arena(state);
    Random random = {1};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        const Engine *engine = engine_of(*state, games[i].path, (EngineOptions){0});
        Driver *driver = driver_new(arena, engine);
        RuleKeeper *host = keeper_of_referee(referee_new(arena, engine->rules));
        int wins = 0;
        for (int game = 0; game < 20 && wins < 6; game++)
            wins += find_wins(driver, host, &random, games[i].plies);
        assert_in_range(wins, 6, 11);
    }
}

static const char *turn_chosen(Driver *driver, Level level, RuleKeeper *host, int *steps)
{
    RuleKeeper *z80 = driver_keeper(driver);
    for (*steps = 0; !*steps || host->view(host).in_chain; ++*steps) {
        Move move = driver_think(driver, level, 0, 0).choice.move;
        z80->play(z80, move);
        play_by_ends(host, move);
    }
    assert_null(driver_fault(driver));
    return result_name(host->view(host).result);
}

/* The chain is longer than the search follows. */
static void a_chain_of_26_hops_is_played_to_its_win(void **state)
{
    Arena *arena = fixture_arena(state);
    const Engine *engine =
        engine_of(*state, "tests/data/games/mended/snake26.game", (EngineOptions){0});
    Driver *driver = driver_new(arena, engine);
    RuleKeeper *host = keeper_of_referee(referee_new(arena, engine->rules));
    const Setup *setup = engine->rules->game->setups.items;
    host->start(host, setup, FIRST);
    driver_keeper(driver)->start(driver_keeper(driver), setup, FIRST);
    int hops;
    assert_string_equal(turn_chosen(driver, (Level){.depth = 1}, host, &hops), "first");
    assert_int_equal(hops, 26);
}

enum { HEAPS = 4, HEAP_BITS = 3, HEAP_POSITIONS = 1 << HEAPS * HEAP_BITS };

static int heap_of(int position, int heap)
{
    return position >> heap * HEAP_BITS & 7;
}

/* By working back from the end, where the side that has not taken the last match has won. */
static void solve_marienbad(bool wins[HEAP_POSITIONS])
{
    for (int position = 0; position < HEAP_POSITIONS; position++) {
        wins[position] = !position;
        for (int heap = 0; heap < HEAPS; heap++)
            for (int taken = 1; taken <= heap_of(position, heap); taken++)
                wins[position] |= !wins[position - (taken << heap * HEAP_BITS)];
    }
}

static void marienbads_top_level_never_misses_a_win(void **state)
{
    Arena *arena = fixture_arena(state);
    const Engine *engine = engine_of(*state, "examples/marienbad.game", (EngineOptions){0});
    const Description *game = engine->rules->game;
    Driver *driver = driver_new(arena, engine);
    RuleKeeper *host = keeper_of_referee(referee_new(arena, engine->rules));
    static bool wins[HEAP_POSITIONS];
    solve_marienbad(wins);
    int tried = 0;
    for (int position = 1; position < HEAP_POSITIONS; position++) {
        Setup setup = *game->setups.items;
        bool arises = wins[position];
        for (int heap = 0; heap < HEAPS; heap++) {
            Occupant *pile = &setup.at[0][heap];
            arises &= heap_of(position, heap) <= pile->number;
            pile->number = heap_of(position, heap);
            pile->present = pile->number > 0;
        }
        if (!arises)
            continue;
        int steps, left = 0;
        host->start(host, &setup, FIRST);
        driver_keeper(driver)->start(driver_keeper(driver), &setup, FIRST);
        turn_chosen(driver, game->levels.items[game->levels.count - 1], host, &steps);
        for (int heap = 0; heap < HEAPS; heap++)
            left |= host->view(host).board[rules_index(engine->rules, (Square){heap, 0})]
                    << heap * HEAP_BITS;
        if (wins[left])
            fail_msg("from %04o it leaves %04o", position, left);
        tried++;
    }
    assert_int_equal(tried, 2 * 4 * 6 * 8 - 48 - 1);
}

/* What verification says of an engine that was built from slightly different rules. */
static const char *difference_from(Diagnostics *diag, const char *path, const char *right,
                                   const char *wrong)
{
    Files files = {.diag = diag};
    const char *text = files_read_text(&files, path, NOWHERE)->text, *at = strstr(text, right);
    assert_non_null(at);
    text = arena_printf(diag->arena, "%.*s%s%s", (int)(at - text), text, wrong, at + strlen(right));
    const Rules *other =
        rules_from_source(&files, source_new(diag->arena, path, bytes_of_string(text)));
    assert_non_null(other);
    Engine engine = *engine_build(diag, other, (EngineOptions){0});
    engine.rules = rules_load(&files, path);
    Verification verification = verify_engine(diag->arena, &engine, verify_fully);
    assert_false(verify_report(diag, &verification));
    assert_non_null(strstr(fixture_take_errors(diag), verification.difference));
    assert_non_null(strstr(verification.place, "from set-up 1"));
    return verification.difference;
}

static void an_engine_with_other_rules_is_caught(void **state)
{
    const char *p4 = "tests/data/games/puissance4.game", *roy = "tests/data/games/roy.game";
    const struct {
        const char *path, *right, *wrong, *said;
    } cases[] = {
        {roy, "slide orthogonally", "slide orthogonally up to 4 squares", "it lacks the move"},
        {roy, "slide orthogonally", "slide in all directions", "a move too many"},
        {roy, "sacrifice", "#", "holds cell"},
        {roy, "3 times", "4 times", "the result is unfinished, not draw"},
        {p4, "4 in a row", "4 in a row orthogonally", "the result is unfinished"},
        {p4, "draw when", "opponent { own disc on edge is worth 7 }\ndraw when", "scores"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *said = difference_from(*state, cases[i].path, cases[i].right, cases[i].wrong);
        if (!strstr(said, cases[i].said))
            fail_msg("with '%s': %s", cases[i].wrong, said);
    }
}

/* The quick check is the one that guards every build. */
static void an_engine_with_spoilt_bytes_is_caught_quickly(void **state)
{
    static const char *const routines[] = {"new_game", "play_move", "make_move", "think"};
    enum { RET = 0xC9 };
    const Engine *sound = engine_of(*state, "tests/data/games/roy.game", (EngineOptions){0});
    Arena *arena = fixture_arena(state);
    assert_null(verify_engine(arena, sound, verify_quickly).difference);
    for (size_t i = 0; i < COUNT_OF(routines); i++) {
        Engine spoilt = *sound;
        Bytes code = sound->assembly.code;
        uint8_t *bytes = (uint8_t *)arena_copy(arena, code.data, code.size);
        bytes[engine_address(sound, routines[i]) - sound->assembly.start] = RET;
        spoilt.assembly.code.data = bytes;
        assert_non_null(verify_engine(arena, &spoilt, verify_quickly).difference);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(the_clock_follows_the_published_table),
        TEST(no_forced_win_is_missed),
        TEST(a_chain_of_26_hops_is_played_to_its_win),
        TEST(marienbads_top_level_never_misses_a_win),
        TEST(an_engine_with_other_rules_is_caught),
        TEST(an_engine_with_spoilt_bytes_is_caught_quickly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
