/* The BASIC edition as a listing: any rules translate, and lines know their sentences. */
#include "compiler/program/link.h"
#include "compiler/rules/load.h"
#include "tests/helpers/fixture.h"
#include "tests/helpers/invent.h"

#include <string.h>

static const LinkOptions basic = {.basic_edition = true};

static void invented_games_are_translated_if_they_fit(void **state)
{
    enum { GAMES = 150 };
    (void)state;
    int linked = 0;
    for (uint64_t seed = 1; seed <= GAMES; seed++) {
        Diagnostics diag = {.arena = arena_new()};
        Files files = {.diag = &diag};
        const char *text = invent_description(diag.arena, seed);
        const Rules *rules =
            rules_from_source(&files, source_new(diag.arena, "x", bytes_of_string(text)));
        if (rules && scene_build(&diag, rules)) {
            if (link_game(&diag, rules, basic))
                linked++;
            else if (!strstr(diag_format(&diag, false), "too big for a 464"))
                fail_msg("%s%s", diag_format(&diag, false), text);
        }
        arena_free(diag.arena);
    }
    assert_true(linked > GAMES * 2 / 3);
}

static bool comes_from(Arena *arena, const Listing *listing, const char *code, const char *sentence)
{
    EACH (line, listing->lines)
        EACH (origin, line->origins)
            if (strstr(line->body, code) && origin->source &&
                strcmp(origin_text(arena, *origin), sentence) == 0)
                return true;
    return false;
}

static void each_rule_is_the_origin_of_its_lines(void **state)
{
    static const char *const expected[][2] = {{"nm=nm+1", "move soldier, king: slide orthogonally"},
                                              {"nk=nk+1", "take soldier between 2 enemies"},
                                              {"nk=nk+1", "take king between 4 enemies"},
                                              {"qk(nk)=p1", "sacrifice soldier between 2 enemies"},
                                              {"rs=1", "white wins when king is taken"},
                                              {"rs=2", "black wins when king is on edge"},
                                              {"rs=en", "lose when stuck"},
                                              {"rs=3", "draw when position occurs 3 times"}};
    Diagnostics *diag = *state;
    Files files = {.diag = diag};
    const LinkedGame *game =
        link_game(diag, rules_load(&files, "tests/data/games/roy.game"), basic);
    assert_non_null(game);
    assert_null(game->engine);
    assert_int_equal(game->listing->code_size, 0);
    for (size_t i = 0; i < COUNT_OF(expected); i++)
        if (!comes_from(diag->arena, game->listing, expected[i][0], expected[i][1]))
            fail_msg("no line with %s comes from '%s'", expected[i][0], expected[i][1]);
    EACH (line, game->listing->lines)
        assert_non_null(line->origins.items[0].source);
}

int main(void)
{
    const struct CMUnitTest tests[] = {TEST(invented_games_are_translated_if_they_fit),
                                       TEST(each_rule_is_the_origin_of_its_lines)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
