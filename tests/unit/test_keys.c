/* Listings of both editions and both styles are played through their screens by keys, on the host:
 * see tests/helpers/player.h. The BASIC edition's rules and search are also verified on their own.
 *
 * INVENTED_COUNT and INVENTED_SEED choose the invented games; one alone is printed. KEYS_GAMES is
 * a pattern of files to play instead of all else, in every form. DAMIER_RANDOM_KEYS is a number of
 * keys to press at random in every form of every example, and KEYS_SEED chooses them. */
#include "compiler/rules/load.h"
#include "compiler/workbench/verify/verify.h"
#include "support/random.h"
#include "tests/helpers/fixture.h"
#include "tests/helpers/invent.h"
#include "tests/helpers/invent_looks.h"
#include "tests/helpers/player.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { USUAL_COUNT = 200, EDITIONS = 2 };
/* The sanitizers look for other faults, and are several times slower. */
#ifdef __SANITIZE_ADDRESS__
enum { DEFAULT_COUNT = 50 };
#else
enum { DEFAULT_COUNT = USUAL_COUNT };
#endif
/* The bytes of a compact program whose magazine style has room to spare. */
enum { SURELY_FITS = 10000 };

static const char *const edition_names[EDITIONS] = {"Z80", "BASIC"};

typedef struct {
    long accepted, too_big, wrong;
    PlayTally play;
} Tally;

static long setting(const char *name, long otherwise)
{
    const char *text = getenv(name);
    return text ? strtol(text, NULL, 10) : otherwise;
}

static const char *verify_briefly(Arena *arena, const LinkedGame *game, uint64_t seed)
{
    VerifyPlan plan = {seed, .games_ms = 100000, .search_ms = 9000, .listing_period = 8,
                       .shortest_search_ms = 3000};
    Verification done = verify_basic_edition(arena, game, plan);
    return done.difference ? arena_printf(arena, "%s, %s", done.difference, done.place) : NULL;
}

/* Returns whether it fits the machine. */
static bool play_edition(Arena *arena, const Rules *rules, const char *name, PlayPlan plan,
                         LinkOptions options, Tally *tally)
{
    Diagnostics own = {.arena = arena};
    const LinkedGame *game = link_game(&own, rules, options);
    const char *wrong =
        game ? play_by_keys(arena, game, plan, &tally->play) : diag_format(&own, false);
    if (game && options.basic_edition && !wrong && !rules->game->solo)
        wrong = verify_briefly(arena, game, plan.seed);
    /* A fault that only the magazine style meets must not pass for a want of room. */
    if (game && !wrong && game->style != options.style && game->listing->program.size < SURELY_FITS)
        wrong = "it is built in the other style";
    if (wrong && (game || !strstr(wrong, "too big"))) {
        tally->wrong++;
        printf("%s, %s edition, %s style: %s\n", name, edition_names[options.basic_edition],
               options.style == STYLE_COMPACT ? "compact" : "magazine", wrong);
        (void)fflush(stdout);
    }
    return game != NULL;
}

/* Each file is played in both editions, and they have a style each. An even seed swaps those. */
static void play_files(Diagnostics *diag, const char *pattern, PlayPlan plan, Frills left_out,
                       Tally *tally)
{
    glob_t paths;
    assert_int_equal(glob(pattern, 0, NULL, &paths), 0);
    for (size_t i = 0; i < paths.gl_pathc; i++) {
        const Rules *rules = rules_load(&(Files){.diag = diag}, paths.gl_pathv[i]);
        assert_non_null(rules);
        for (size_t edition = 0; edition < EDITIONS; edition++) {
            LinkOptions options = {.basic_edition = edition,
                                   .style = (i + edition + plan.seed) % STYLE_COUNT,
                                   .left_out = left_out};
            Arena *arena = arena_new();
            if (!play_edition(arena, rules, paths.gl_pathv[i], plan, options, tally)) {
                printf("%s is not built in the %s edition\n", paths.gl_pathv[i],
                       edition_names[edition]);
                tally->wrong++;
            }
            arena_free(arena);
        }
    }
    globfree(&paths);
}

static void print_tally(const PlayTally *play)
{
    print_message("%ld keys, %ld steps (%ld by the computer), %ld games finished, %ld passes, "
                  "%ld further hops, %ld slips, %ld phases, %ld exits, %ld hints\n",
                  play->keys, play->steps, play->computer_steps, play->finished, play->passes,
                  play->hops, play->slips, play->phases, play->exits, play->hints);
    print_message("%ld turns taken back (%ld half played), %ld games resumed, %ld pages of help, "
                  "%ld squares typed\n",
                  play->undos, play->undos_amid_turn, play->resumptions, play->helps, play->typed);
}

static void the_examples_are_played_as_the_referee_plays_them(void **state)
{
    Tally tally = {0};
    play_files(*state, "examples/*.game", (PlayPlan){1, 200, 12, false}, 0, &tally);
    print_tally(&tally.play);
    assert_int_equal(tally.wrong, 0);
    assert_true(tally.play.finished && tally.play.computer_steps && tally.play.hops);
    assert_true(tally.play.phases && tally.play.exits);
    assert_true(tally.play.undos_amid_turn && tally.play.resumptions && tally.play.helps);
    assert_true(tally.play.hints && tally.play.typed && tally.play.dots);
}

static void so_are_they_without_their_frills(void **state)
{
    Tally tally = {0};
    play_files(*state, "examples/*.game", (PlayPlan){2, 60, 8, false}, ALL_FRILLS, &tally);
    assert_int_equal(tally.wrong, 0);
    assert_true(tally.play.finished);
}

/* Each file says what once went wrong in it. */
static void mended_games_stay_mended(void **state)
{
    Tally tally = {0};
    for (uint64_t seed = 1; seed <= 2; seed++)
        play_files(*state, "tests/data/games/mended/*.game", (PlayPlan){seed, 100, 20, false}, 0,
                   &tally);
    assert_int_equal(tally.wrong, 0);
}

/* Each file says what it asks of the hand. */
static void unusual_turns_are_given_by_keys(void **state)
{
    Tally tally = {0};
    play_files(*state, "tests/data/games/keys/*.game", (PlayPlan){1, 40, 12, false}, 0, &tally);
    print_tally(&tally.play);
    assert_int_equal(tally.wrong, 0);
    assert_true(tally.play.phases && tally.play.exits && tally.play.hops);
}

static void the_hints_solve_the_puzzles(void **state)
{
    static const char *const paths[] = {"examples/solitaire.game", "examples/taquin.game"};
    enum { GAMES_OF_A_VISIT = 2 };
    Diagnostics *diag = *state;
    Tally tally = {0};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        const Rules *rules = rules_load(&(Files){.diag = diag}, paths[i]);
        for (int edition = 0; edition < EDITIONS; edition++)
            assert_true(play_edition(diag->arena, rules, paths[i], (PlayPlan){1, 300, 300, true},
                                     (LinkOptions){.basic_edition = edition}, &tally));
    }
    assert_int_equal(tally.wrong, 0);
    assert_true(tally.play.undos);
    assert_int_equal(tally.play.solved, GAMES_OF_A_VISIT * EDITIONS * COUNT_OF(paths));
}

static void press_keys_of(const Rules *rules, const char *path, size_t form, int keys, Tally *tally)
{
    Diagnostics own = {.arena = arena_new()};
    LinkOptions options = {.basic_edition = form % EDITIONS, .style = form / EDITIONS};
    const LinkedGame *game = link_game(&own, rules, options);
    assert_non_null(game);
    const char *wrong = press_random_keys(own.arena, game, (uint64_t)setting("KEYS_SEED", 1) + form,
                                          keys, &tally->play);
    if (wrong)
        printf("%s, %s edition, %s style: %s\n", path, edition_names[options.basic_edition],
               options.style == STYLE_COMPACT ? "compact" : "magazine", wrong);
    tally->wrong += wrong != NULL;
    arena_free(own.arena);
}

/* Unless DAMIER_RANDOM_KEYS is set, the examples share out the editions and the styles. */
static void random_keys_do_no_harm(void **state)
{
    enum { FORMS = EDITIONS * STYLE_COUNT, FEW_KEYS = 150 };
    Diagnostics *diag = *state;
    int keys = (int)setting("DAMIER_RANDOM_KEYS", FEW_KEYS);
    Tally tally = {0};
    glob_t paths;
    assert_int_equal(
        glob(getenv("KEYS_GAMES") ? getenv("KEYS_GAMES") : "examples/*.game", 0, NULL, &paths), 0);
    for (size_t i = 0; i < paths.gl_pathc; i++) {
        const Rules *rules = rules_load(&(Files){.diag = diag}, paths.gl_pathv[i]);
        assert_non_null(rules);
        for (size_t form = 0; form < FORMS; form++)
            if (getenv("DAMIER_RANDOM_KEYS") || form == i % FORMS)
                press_keys_of(rules, paths.gl_pathv[i], form, keys, &tally);
    }
    globfree(&paths);
    print_tally(&tally.play);
    assert_int_equal(tally.wrong, 0);
    assert_true(tally.play.steps && tally.play.undos && tally.play.resumptions && tally.play.helps);
}

static void chosen_files_are_played(void **state)
{
    Tally tally = {0};
    for (uint64_t seed = 1; seed <= 4; seed++)
        play_files(*state, getenv("KEYS_GAMES"), (PlayPlan){seed, 120, 12, false},
                   seed > 2 ? ALL_FRILLS : 0, &tally);
    print_tally(&tally.play);
    assert_int_equal(tally.wrong, 0);
}

/* The styles take turns. One game in three leaves out some frills, and one in six leaves out all.
 */
static LinkOptions options_of(uint64_t seed)
{
    Random random = {seed};
    Frills some = (Frills)random_below(&random, ALL_FRILLS);
    int draw = random_below(&random, 6);
    return (LinkOptions){.style = seed % STYLE_COUNT,
                         .left_out = draw == 0  ? ALL_FRILLS
                                     : draw < 3 ? some
                                                : 0};
}

/* Two in five draw on the whole language, unless INVENTED_SORT says `wide` or `classic`. */
static const char *description_of(Arena *arena, uint64_t seed)
{
    const char *sort = getenv("INVENTED_SORT");
    bool wide = sort ? strcmp(sort, "wide") == 0 : seed % 5 < 2;
    return (wide ? invent_wide_description : invent_description)(arena, seed);
}

static void play_invented_game(uint64_t seed, bool printed, Tally *tally)
{
    Diagnostics diag = {.arena = arena_new()};
    const char *text = invent_looks(diag.arena, description_of(diag.arena, seed), seed);
    const Rules *rules = rules_from_source(&(Files){.diag = &diag},
                                           source_new(diag.arena, "x", bytes_of_string(text)));
    if (printed)
        printf("%s", text);
    if (rules && scene_build(&diag, rules)) {
        const char *name = arena_printf(diag.arena, "seed %lu", (unsigned long)seed);
        LinkOptions options = options_of(seed);
        bool fit = true;
        for (int edition = 0; edition < EDITIONS; edition++) {
            options.basic_edition = edition;
            fit &= play_edition(diag.arena, rules, name, (PlayPlan){seed, 40, 16, false}, options,
                                tally);
        }
        tally->accepted += fit;
        tally->too_big += !fit;
    } else if (printed) {
        printf("%s", diag_format(&diag, false));
    }
    arena_free(diag.arena);
}

static void invented_games_are_played_as_the_referee_plays_them(void **state)
{
    (void)state;
    long first = setting("INVENTED_SEED", 1), count = setting("INVENTED_COUNT", DEFAULT_COUNT);
    Tally tally = {0};
    for (long seed = first; seed < first + count; seed++)
        play_invented_game((uint64_t)seed, count == 1, &tally);
    print_message("%ld invented, %ld played in both editions, %ld too big, %ld wrong\n", count,
                  tally.accepted, tally.too_big, tally.wrong);
    print_tally(&tally.play);
    assert_int_equal(tally.wrong, 0);
    if (count >= USUAL_COUNT) {
        assert_true(3 * tally.accepted > 2 * count);
        assert_true(tally.play.passes && tally.play.hops && tally.play.slips);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(the_examples_are_played_as_the_referee_plays_them),
        TEST(so_are_they_without_their_frills),
        TEST(mended_games_stay_mended),
        TEST(unusual_turns_are_given_by_keys),
        TEST(the_hints_solve_the_puzzles),
        TEST(random_keys_do_no_harm),
        TEST(invented_games_are_played_as_the_referee_plays_them),
    };
    const struct CMUnitTest chosen[] = {TEST(chosen_files_are_played)};
    if (getenv("DAMIER_RANDOM_KEYS"))
        cmocka_set_test_filter("random*");
    else if (getenv("KEYS_GAMES"))
        return cmocka_run_group_tests(chosen, NULL, NULL);
    if (getenv("INVENTED_COUNT"))
        cmocka_set_test_filter("invented*");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
