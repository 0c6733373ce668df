/* The BASIC edition as a listing: any rules translate, and lines know their sentences. */
#include "compiler/program/link.h"
#include "compiler/rules/load.h"
#include "tests/helpers/fixture.h"
#include "tests/helpers/invent.h"

#include <string.h>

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
            if (link_game(&diag, rules,
                          (LinkOptions){.basic_edition = true, .style = seed % STYLE_COUNT}))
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

/* With the name of each variable in the place of its `key`. */
static const char *with_names(Arena *arena, const Listing *listing, const char *code)
{
    Buffer text = {.arena = arena};
    for (bool is_key = false; *code; is_key = !is_key) {
        const char *piece = arena_copy(arena, code, strcspn(code, "`"));
        const char *name = is_key ? listing_name_of(listing, piece) : NULL;
        buffer_text(&text, name ? name : piece);
        code += strlen(piece) + (code[strlen(piece)] != '\0');
    }
    return buffer_string(&text);
}

static void each_rule_is_the_origin_of_its_lines(void **state)
{
    static const char *const expected[][2] = {
        {"`target`=", "move soldier, king: slide orthogonally"},
        {"`takes`=`takes`+1", "take soldier between 2 enemies"},
        {"`takes`=`takes`+1", "take king between 4 enemies"},
        {"`taken(`(`takes`)=`finish`", "sacrifice soldier between 2 enemies"},
        {"`winner`=1", "white wins when king is taken"},
        {"`winner`=2", "black wins when king is on edge"},
        {"`winner`=`other`", "lose when stuck"},
        {"`winner`=3", "draw when position occurs 3 times"}};
    Diagnostics *diag = *state;
    const Rules *rules = rules_load(&(Files){.diag = diag}, "tests/data/games/roy.game");
    for (ListingStyle style = 0; style < STYLE_COUNT; style++) {
        const LinkedGame *game =
            link_game(diag, rules, (LinkOptions){.basic_edition = true, .style = style});
        assert_non_null(game);
        assert_null(game->engine);
        assert_int_equal(game->listing->code_size, 0);
        for (size_t i = 0; i < COUNT_OF(expected); i++) {
            const char *code = with_names(diag->arena, game->listing, expected[i][0]);
            if (!comes_from(diag->arena, game->listing, code, expected[i][1]))
                fail_msg("no line with %s comes from '%s'", code, expected[i][1]);
        }
        EACH (line, game->listing->lines)
            assert_non_null(line->origins.items[0].source);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {TEST(invented_games_are_translated_if_they_fit),
                                       TEST(each_rule_is_the_origin_of_its_lines)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
