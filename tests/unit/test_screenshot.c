/* The printed screen: it shows the referee's position, whatever code the author has added. */
#include "compiler/publish/article/episodes.h"
#include "compiler/publish/screenshot.h"
#include "compiler/rules/load.h"
#include "tests/helpers/fixture.h"
#include "tests/helpers/invent.h"
#include "tests/helpers/invent_looks.h"

#include <stdlib.h>
#include <string.h>

enum { INVENTED = 60 };
enum { WIDTH = SCREEN_COLUMNS * CHARACTER_PIXELS, PIXELS = WIDTH * SCREEN_ROWS * CHARACTER_PIXELS };

static const LinkedGame *linked_from(Files *files, const char *path, bool basic_edition)
{
    const Rules *rules = rules_load(files, path);
    const LinkedGame *linked =
        rules ? link_game(files->diag, rules, (LinkOptions){.basic_edition = basic_edition}) : NULL;
    if (!linked) {
        fail_msg("%s", diag_format(files->diag, false));
        abort();
    }
    return linked;
}

/* How many of a piece's pixels are not on that square. */
static int missing_pixels(const Scene *scene, Sprite screen, Square square, Occupant piece)
{
    const Sprite *sprite = &scene->artwork.pieces[piece.side][piece.kind].sprite;
    Box board = scene->layout.board;
    int size = scene->layout.size, missing = 0;
    int left = CHARACTER_PIXELS * (board.left - 1 + size * square.file);
    int top = CHARACTER_PIXELS * (board.top - 1 + board.height - size * (square.rank + 1));
    for (int i = 0; i < sprite->width * sprite->height; i++)
        missing += sprite->pens[i] != PEN_CLEAR &&
                   sprite->pens[i] !=
                       screen.pens[WIDTH * (top + i / sprite->width) + left + i % sprite->width];
    return missing;
}

/* The hand and the mark of the last move may each hide part of one piece. */
static bool shows_position(Arena *arena, const LinkedGame *linked)
{
    const Rules *rules = linked->rules;
    Episodes episodes;
    episodes_find(arena, rules, !linked->scene->manner.computer, &episodes);
    Referee *referee = referee_new(arena, rules);
    referee_start(referee, linked->game->setups.items, FIRST);
    EACH (step, episodes.early)
        referee_make(referee, *step, true);
    Sprite screen = screenshot_after(arena, linked, episodes.early).screen;
    int hidden = 0;
    EACH_SQUARE (square, linked->game->width, linked->game->height) {
        int cell = referee->board[rules_index(rules, square)];
        hidden += cell & CELL_SIDES &&
                  missing_pixels(linked->scene, screen, square, rules_occupant(rules, cell));
    }
    return hidden <= 2;
}

static void it_shows_the_position_in_both_editions(void **state)
{
    static const char *const games[] = {"puissance4", "reversi", "draughts",
                                        "roy",        "ataxx",   "konane"};
    for (size_t i = 0; i < 2 * COUNT_OF(games); i++) {
        const char *path = arena_printf(fixture_arena(state), "examples/%s.game", games[i / 2]);
        if (!shows_position(fixture_arena(state),
                            linked_from(&(Files){.diag = *state}, path, i % 2)))
            fail_msg("%s", path);
    }
}

static void it_shows_the_position_in_invented_games(void **state)
{
    (void)state;
    int shown = 0;
    for (uint64_t seed = 1; seed <= INVENTED; seed++) {
        Diagnostics diag = {.arena = arena_new()};
        const char *text = invent_looks(diag.arena, invent_description(diag.arena, seed), seed);
        const Rules *rules = rules_from_source(&(Files){.diag = &diag},
                                               source_new(diag.arena, "x", bytes_of_string(text)));
        const LinkedGame *linked =
            rules ? link_game(&diag, rules, (LinkOptions){.basic_edition = seed % 2}) : NULL;
        if (linked && !shows_position(diag.arena, linked))
            fail_msg("seed %d", (int)seed);
        shown += linked != NULL;
        arena_free(diag.arena);
    }
    assert_true(2 * shown > INVENTED);
}

static Screenshot shot_with(Diagnostics *diag, const char *extras)
{
    NamedFile file = {"a.game", bytes_of_string(arena_printf(
                                    diag->arena,
                                    "game \"Three\" as THREE\nsides white, black\nboard 4 by 4\n"
                                    "piece disc\nplace disc\nwin when 3 in a row\n%s\n",
                                    extras))};
    Files files = {.diag = diag, .store = memory_store(diag->arena, &file, 1)};
    const LinkedGame *linked = linked_from(&files, file.path, false);
    Episodes episodes;
    episodes_find(diag->arena, linked->rules, FIRST, &episodes);
    return screenshot_after(diag->arena, linked, episodes.early);
}

static void the_authors_code_has_its_effect(void **state)
{
    Screenshot shot = shot_with(*state, "run BASIC at the start {\nINK 3,17\n}\n"
                                        "run Z80 after each move {\nld a,255\nld (&C000),a\n}");
    assert_int_equal(shot.inks[3], 17);
    assert_int_equal(shot.screen.pens[0], 3);
}

static void code_that_cannot_be_run_is_left_out(void **state)
{
    static const char *const extras[] = {
        "run BASIC at the start {\nCLS:OUT &BC00,1\n}",
        "run BASIC at the start {\nWHILE 1:PRINT 1:WEND\n}",
        "run BASIC at the start {\nMODE 0\n}",
        "run BASIC after each move {\nCLS:END\n}",
        "run BASIC after each move {\nCLS:INPUT a\n}",
        "run BASIC after each move {\nCLS:a=1\\0\n}",
        "run Z80 after each move {\njr $\n}",
        "run Z80 at the start {\ncall &BC77\n}",
    };
    Screenshot plain = shot_with(*state, "");
    for (size_t i = 0; i < COUNT_OF(extras); i++) {
        Screenshot shot = shot_with(*state, extras[i]);
        if (shot.screen.width != WIDTH || memcmp(shot.screen.pens, plain.screen.pens, PIXELS) != 0)
            fail_msg("%s", extras[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(it_shows_the_position_in_both_editions),
        TEST(it_shows_the_position_in_invented_games),
        TEST(the_authors_code_has_its_effect),
        TEST(code_that_cannot_be_run_is_left_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
