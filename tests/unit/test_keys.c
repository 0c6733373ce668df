/* Listings of both editions and both styles are played through their screens by keys, on the host:
 * see tests/helpers/player.h. The BASIC edition's rules and search are also verified on their own.
 *
 * INVENTED_COUNT and INVENTED_SEED choose the invented games; one alone is printed. */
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

/* Returns whether both editions fit the machine. */
static bool play_editions(Diagnostics *diag, const Rules *rules, const char *name, PlayPlan plan,
                          LinkOptions options, Tally *tally)
{
    bool fit = true;
    for (int edition = 0; edition < EDITIONS; edition++) {
        Diagnostics own = {.arena = diag->arena};
        options.basic_edition = edition;
        const LinkedGame *game = link_game(&own, rules, options);
        const char *wrong =
            game ? play_by_keys(own.arena, game, plan, &tally->play) : diag_format(&own, false);
        if (game && edition && !wrong)
            wrong = verify_briefly(own.arena, game, plan.seed);
        fit &= game != NULL;
        if (!wrong || (!game && strstr(wrong, "too big")))
            continue;
        tally->wrong++;
        printf("%s, %s edition, %s style: %s\n", name, edition_names[edition],
               options.style == STYLE_COMPACT ? "compact" : "magazine", wrong);
        (void)fflush(stdout);
    }
    return fit;
}

static void play_files(Diagnostics *diag, const char *pattern, PlayPlan plan, Frills left_out,
                       Tally *tally)
{
    glob_t paths;
    assert_int_equal(glob(pattern, 0, NULL, &paths), 0);
    for (size_t i = 0; i < paths.gl_pathc; i++) {
        const Rules *rules = rules_load(&(Files){.diag = diag}, paths.gl_pathv[i]);
        assert_non_null(rules);
        for (ListingStyle style = 0; style < STYLE_COUNT; style++)
            assert_true(play_editions(diag, rules, paths.gl_pathv[i], plan,
                                      (LinkOptions){.style = style, .left_out = left_out}, tally));
    }
    globfree(&paths);
}

static void print_tally(const PlayTally *play)
{
    print_message("%ld keys, %ld steps (%ld by the computer), %ld games finished, %ld passes, "
                  "%ld further hops, %ld slips\n",
                  play->keys, play->steps, play->computer_steps, play->finished, play->passes,
                  play->hops, play->slips);
}

static void the_examples_are_played_as_the_referee_plays_them(void **state)
{
    Tally tally = {0};
    play_files(*state, "examples/*.game", (PlayPlan){1, 200, 16}, 0, &tally);
    print_tally(&tally.play);
    assert_int_equal(tally.wrong, 0);
    assert_true(tally.play.finished && tally.play.computer_steps && tally.play.hops);
}

static void so_are_they_without_their_frills(void **state)
{
    Tally tally = {0};
    play_files(*state, "examples/*.game", (PlayPlan){2, 60, 12}, ALL_FRILLS, &tally);
    assert_int_equal(tally.wrong, 0);
    assert_true(tally.play.finished);
}

/* Each file says what once went wrong in it. */
static void mended_games_stay_mended(void **state)
{
    Tally tally = {0};
    for (uint64_t seed = 1; seed <= 2; seed++)
        play_files(*state, "tests/data/games/mended/*.game", (PlayPlan){seed, 100, 20}, 0, &tally);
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

static void play_invented_game(uint64_t seed, bool printed, Tally *tally)
{
    Diagnostics diag = {.arena = arena_new()};
    const char *text = invent_looks(diag.arena, invent_description(diag.arena, seed), seed);
    const Rules *rules = rules_from_source(&(Files){.diag = &diag},
                                           source_new(diag.arena, "x", bytes_of_string(text)));
    if (printed)
        printf("%s", text);
    if (rules && scene_build(&diag, rules)) {
        const char *name = arena_printf(diag.arena, "seed %lu", (unsigned long)seed);
        bool fit =
            play_editions(&diag, rules, name, (PlayPlan){seed, 40, 16}, options_of(seed), tally);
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
    long first = setting("INVENTED_SEED", 1), count = setting("INVENTED_COUNT", USUAL_COUNT);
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
        TEST(invented_games_are_played_as_the_referee_plays_them),
    };
    if (getenv("INVENTED_COUNT"))
        cmocka_set_test_filter("invented*");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
