/* The scene of small descriptions: its inks, glyphs, words and layout, and what it refuses. */
#include "compiler/language/colours.h"
#include "compiler/rules/load.h"
#include "compiler/targets/scene/scene.h"
#include "tests/helpers/fixture.h"

#include <stdlib.h>
#include <string.h>

#define PLACING "place disc\nwin when 3 in a row\ndraw when stuck\n"
#define DROPPING "drop disc\nwin when 3 in a row\ndraw when stuck\n"
#define MOVING "place disc\nmove disc: step orthogonally onto enemy\nlose when stuck\n"
#define ROWS_OF_8(row) row "\n" row "\n" row "\n" row "\n" row "\n" row "\n" row "\n" row "\n"

/* Its first four lines are given here. */
static const Scene *scene_sized(Diagnostics *diag, int width, int height, const char *sides,
                                const char *rest)
{
    const char *text = arena_printf(diag->arena,
                                    "game \"A Game\"\nboard %d by %d\nsides %s\n"
                                    "piece disc\n%s",
                                    width, height, sides, rest);
    const Rules *rules = rules_from_source(&(Files){.diag = diag},
                                           source_new(diag->arena, "in", bytes_of_string(text)));
    return rules ? scene_build(diag, rules) : NULL;
}

static const Scene *scene_of(Diagnostics *diag, const char *sides, const char *rest)
{
    const Scene *scene = scene_sized(diag, 8, 8, sides, rest);
    if (!scene) {
        fail_msg("%s", diag_format(diag, false));
        abort();
    }
    return scene;
}

static int colour_of(const Scene *scene, Role role)
{
    return scene->palette.inks[scene->palette.pens[role]];
}

static void a_small_board_leaves_room_for_its_trays(void **state)
{
    Diagnostics *diag = *state;
    const Scene *scene = scene_sized(diag, 5, 5, "white, black",
                                     "place disc\neach side has 12 discs\nlose when stuck\ntake "
                                     "disc between 2 enemies\nshow captures\n");
    assert_int_equal(diag->warnings, 0);
    assert_true(scene->layout.trays[FIRST].box.width);
    assert_in_range(scene->layout.size, 2, 3);
}

static void colours_have_the_manuals_numbers(void **state)
{
    (void)state;
    assert_int_equal(colour_named("Bright Red"), 6);
    assert_int_equal(colour_named("sky blue"), 11);
    assert_int_equal(colour_named("pastel cyan"), 23);
    assert_int_equal(colour_rgb(15), 0xFF8000);
    assert_int_equal(colour_rgb(7), 0xFF0080);
}

static void sides_take_the_colours_that_they_are_named_after(void **state)
{
    const Scene *scene = scene_of(*state, "noirs, red", PLACING);
    assert_int_equal(colour_of(scene, ROLE_FIRST), 0);
    assert_int_equal(colour_of(scene, ROLE_SECOND), 6);
}

static void a_green_side_does_not_get_a_green_board(void **state)
{
    const Scene *scene = scene_of(*state, "green, white", PLACING "turn runs of discs\n");
    assert_null(strstr(colour_name(colour_of(scene, ROLE_BOARD)), "green"));
}

static void neutral_pieces_take_the_colour_that_they_are_given(void **state)
{
    Diagnostics *diag = *state;
    for (int colour = 0; colour < COLOUR_COUNT; colour++) {
        const Scene *scene =
            scene_of(diag, "home, away",
                     arena_printf(diag->arena,
                                  "piece ball: neutral o\nplace disc, then place a ball\n"
                                  "win when 4 discs in a row\ncolour neutral pieces: %s\n",
                                  colour_name(colour)));
        const Sprite *ball = &scene->artwork.pieces[FIRST][1].sprite;
        int painted = 0;
        for (int i = 0; i < ball->width * ball->height; i++)
            painted += ball->pens[i] != PEN_CLEAR && scene->palette.inks[ball->pens[i]] == colour;
        assert_true(painted > ball->width);
        assert_int_not_equal(colour_of(scene, ROLE_BOARD), colour);
        assert_int_not_equal(colour_of(scene, ROLE_FIRST), colour);
        assert_int_not_equal(colour_of(scene, ROLE_SECOND), colour);
    }
    assert_int_equal(diag->warnings, 0);
    scene_of(diag, "home, away", PLACING "colour neutral pieces: orange\n");
    assert_non_null(strstr(diag_format(diag, false), "this game has no neutral pieces"));
}

static void the_commonest_kind_is_plain_whichever_is_named_first(void **state)
{
    const char *const rules = "piece man: white w, black b\nmove pieces: step forward\n"
                              "setup {\nbbb\n...\nwww\n}\n";
    const Scene *scene = scene_sized(*state, 3, 3, "white, black", rules);
    assert_non_null(scene);
    const Scene *plain =
        scene_sized(*state, 3, 3, "white, black",
                    arena_printf(fixture_arena(state), "%spicture man: counter", rules));
    assert_non_null(plain);
    const Sprite *man = &scene->artwork.pieces[FIRST][1].sprite;
    assert_memory_equal(man->pens, plain->artwork.pieces[FIRST][1].sprite.pens,
                        (size_t)(man->width * man->height));
}

static void pierced_kinds_differ_in_their_sides_own_ink(void **state)
{
    const Scene *scene = scene_of(*state, "green, orange", MOVING "piece king\n");
    const Sprite *disc = &scene->artwork.pieces[SECOND][0].sprite;
    const Sprite *king = &scene->artwork.pieces[SECOND][1].sprite;
    int pen = scene->palette.pens[ROLE_SECOND], differences = 0;
    for (int i = 0; i < disc->width * disc->height; i++)
        differences += (disc->pens[i] == pen) != (king->pens[i] == pen);
    assert_true(differences > disc->width);
}

static void any_one_colour_leaves_everything_visible(void **state)
{
    static const char *const roles[] = {"home", "away", "board", "background", "text", "title"};
    for (size_t role = 0; role < COUNT_OF(roles); role++) {
        for (int colour = 0; colour < COLOUR_COUNT; colour++) {
            Diagnostics *diag = *state;
            const Scene *scene = scene_of(diag, "home, away",
                                          arena_printf(diag->arena, MOVING "colour %s: %s\n",
                                                       roles[role], colour_name(colour)));
            assert_int_equal(diag->warnings, 0);
            assert_int_not_equal(colour_of(scene, ROLE_FIRST), colour_of(scene, ROLE_SECOND));
            assert_int_not_equal(colour_of(scene, ROLE_FIRST), colour_of(scene, ROLE_BOARD));
            assert_int_not_equal(colour_of(scene, ROLE_SECOND), colour_of(scene, ROLE_BOARD));
            assert_int_not_equal(colour_of(scene, ROLE_HAND), colour_of(scene, ROLE_BOARD));
            assert_int_not_equal(colour_of(scene, ROLE_LAST_MOVE), colour_of(scene, ROLE_BOARD));
            assert_true(abs(colour_of(scene, ROLE_TEXT) - colour_of(scene, ROLE_BACKGROUND)) >= 5);
        }
    }
}

/* Prints a drawing's layers as the CPC would, and compares the result with its sprite. */
static void assert_layers_make_the_sprite(const Artwork *artwork, const Drawing *drawing)
{
    const Sprite *sprite = &drawing->sprite;
    for (int i = 0; i < sprite->width * sprite->height; i++) {
        int x = i % sprite->width, y = i / sprite->width, pen = PEN_CLEAR;
        EACH (layer, drawing->layers) {
            int character = (y / 8 - layer->down) * (sprite->width / 8) + x / 8;
            if (character >= 0 && character < layer->count &&
                artwork->glyphs.items[layer->first + character].rows[y % 8] & 0x80 >> x % 8)
                pen = layer->pen;
        }
        assert_int_equal(pen, sprite->pens[i]);
    }
}

static bool is_within(Box box, int last_row)
{
    return box.left >= 1 && box.top >= 1 && box.left + box.width <= 41 &&
           box.top + box.height <= last_row + 1;
}

static void every_board_fits_the_screen(void **state)
{
    static const char *const rules[] = {PLACING, DROPPING,
                                        MOVING "speak French\nshow captures\n"
                                               "show counts\nhand rests between moves\n"};
    for (size_t i = 0; i < COUNT_OF(rules) * 13 * 13; i++) {
        Diagnostics diag = {.arena = fixture_arena(state)};
        const Scene *scene = scene_sized(&diag, 3 + (int)(i % 13), 3 + (int)(i / 13 % 13),
                                         "white, black", rules[i / 13 / 13]);
        if (!scene) {
            fail_msg("%s", diag_format(&diag, false));
            return;
        }
        const Layout *layout = &scene->layout;
        assert_true(is_within(layout->board, 24) && is_within(layout->panel, 23));
        assert_true(layout->board.left + layout->board.width < layout->panel.left);
        assert_true(layout->legend_top + 2 * layout->legend_step - 1 <= layout->menu_hint.top);
        assert_true(layout->credit.items[0].top >=
                    layout->legend_top + 2 * layout->legend_step - 1);
        assert_true(scene->artwork.glyphs.count <= 127);
        assert_layers_make_the_sprite(&scene->artwork, &scene->artwork.pieces[SECOND][0]);
        assert_layers_make_the_sprite(&scene->artwork, &scene->artwork.hand);
        assert_layers_make_the_sprite(&scene->artwork, &scene->artwork.tiles.items[0].drawing);
    }
}

static bool covers_pixel(Box box, int x, int y)
{
    return x / 8 + 1 >= box.left && x / 8 + 1 < box.left + box.width && y / 8 + 1 >= box.top &&
           y / 8 + 1 < box.top + box.height;
}

static void assert_coordinates_are_clear(const Scene *scene)
{
    const Layout *layout = &scene->layout;
    const Caption *title = &layout->large_title;
    int counts[2] = {0};
    EACH (ruler, layout->coordinates.rulers) {
        counts[ruler->axis] += ruler->count;
        for (int i = 0; i < 4 * ruler->count; i++) {
            int wide = ruler->axis == LABELLED_RANKS && ruler->first >= 9 ? 15 : 7;
            int x = ruler->at.x + i / 4 * ruler->step.x + i % 2 * wide;
            int y = ruler->at.y + i / 4 * ruler->step.y + i / 2 % 2 * 7;
            assert_true(x >= 0 && y >= 0 && y < 192 && y / 8 + 1 != layout->comment_row);
            assert_false(covers_pixel(layout->panel, x, y));
            assert_false(covers_pixel((Box){title->left, title->top, 6, 2}, x, y));
            EACH_SQUARE (square, scene->game->width, scene->game->height) {
                Pixel corner = scene_square_corner(scene, square);
                assert_false(scene_has_place(scene, square) && x >= corner.x && y >= corner.y &&
                             x < corner.x + 8 * layout->size && y < corner.y + 8 * layout->size);
            }
        }
    }
    assert_true(counts[LABELLED_FILES] == scene->game->width ||
                layout->coordinates.insets[LABELLED_FILES].place);
    assert_true(counts[LABELLED_RANKS] == scene->game->height ||
                layout->coordinates.insets[LABELLED_RANKS].place);
}

static const Scene *scene_from(Diagnostics *diag, const char *text)
{
    const Rules *rules = rules_from_source(&(Files){.diag = diag},
                                           source_new(diag->arena, "in", bytes_of_string(text)));
    const Scene *scene = rules ? scene_build(diag, rules) : NULL;
    if (!scene) {
        fail_msg("%s%s", text, diag_format(diag, false));
        abort();
    }
    return scene;
}

static void every_board_has_coordinates_that_hide_nothing(void **state)
{
    static const char *const rules[] = {
        "lose when stuck\n", "lose when stuck\nleave out the frame\n",
        "red wins when discs connect rank 1 and last rank\nlose when stuck\n"};
    Arena *arena = fixture_arena(state);
    for (size_t i = 0; i < COUNT_OF(rules) * 13; i++) {
        int n = 3 + (int)(i % 13);
        const char *boards[] = {arena_printf(arena, "%d by %d", n, n),
                                arena_printf(arena, "%d by %d", n, 18 - n),
                                arena_printf(arena, "%d by %d hexagonal", n, n),
                                arena_printf(arena, "hexagon of side %d", (n + 1) / 2)};
        for (size_t board = 0; board < COUNT_OF(boards); board++)
            assert_coordinates_are_clear(scene_from(
                *state, arena_printf(arena,
                                     "game \"A Game\"\nboard %s\nsides red, blue\npiece disc\n"
                                     "place disc\ncomment \"Well done\" after a win\n%s",
                                     boards[board], rules[i / 13])));
    }
}

/* The board of Alquerque has 40 straight segments, and 16 diagonal ones. */
static void diagonals_are_drawn_where_pieces_step_along_them(void **state)
{
    const char *rules = "place disc\nmove disc: step orthogonally\n"
                        "move disc on dark squares: step diagonally\nlose when stuck\n";
    const Scene *scene = scene_sized(*state, 5, 5, "white, black", rules);
    assert_int_equal(scene->surface, SURFACE_LINES);
    assert_int_equal(scene->lines.count, 40 + 16);
    EACH (line, scene->lines) {
        Square a = line->squares.items[0], b = line->squares.items[1];
        assert_true(a.file == b.file || a.rank == b.rank || (a.file + a.rank) % 2 == 0);
    }
    rules = arena_printf(fixture_arena(state), "%sleave out diagonals\n", rules);
    assert_int_equal(scene_sized(*state, 5, 5, "white, black", rules)->surface, SURFACE_SQUARES);
}

static void a_name_chooses_a_picture_by_the_company_that_it_keeps(void **state)
{
    static const char *const cases[][4] = {
        /* two kinds, the moves, and the picture of the second */
        {"oie", "renard", "step orthogonally", "fox"},
        {"tigre", "chèvre", "step orthogonally", "goat"},
        {"fox", "geese", "step orthogonally", "goose"},
        {"king", "rook", "step orthogonally", "rook"},
        {"fou", "dame", "step orthogonally", "queen"},
        {"pion", "roi", "step orthogonally onto empty or enemy", "king"},
        {"pion", "dame", "hop orthogonally over enemy and take it", "crown"},
        {"soldier", "king", "step orthogonally", "crown"},
        {"king", "rook", "step orthogonally\nleave out portraits", "diamond"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *const *names = cases[i];
        const char *text = arena_printf(
            fixture_arena(state),
            "game \"A Game\"\nboard 8 by 8\nsides white, black\npiece %s\npiece %s\nplace %s\n"
            "move pieces: %s\nlose when stuck\nshow squares plain\n",
            names[0], names[1], names[0], names[2]);
        const Scene *chosen = scene_from(*state, text);
        const Scene *asked =
            scene_from(*state, arena_printf(fixture_arena(state), "%spicture %s: %s\n", text,
                                            names[1], names[3]));
        assert_memory_equal(chosen->artwork.pieces[FIRST][1].sprite.pens,
                            asked->artwork.pieces[FIRST][1].sprite.pens, 16 * 16);
    }
}

static void six_kinds_of_game_have_six_colour_schemes(void **state)
{
    static const char *const rules[] = {
        (PLACING),
        (DROPPING),
        (PLACING "turn runs of discs\n"),
        "place disc\nmove disc: step orthogonally\nlose when stuck\n",
        "place disc\nlines every rank, every file\nlose when stuck\n",
        ("piece rook\npiece king\n" MOVING)};
    int boards[COUNT_OF(rules)];
    for (size_t i = 0; i < COUNT_OF(rules); i++) {
        boards[i] = colour_of(scene_of(*state, "home, away", rules[i]), ROLE_BOARD);
        for (size_t j = 0; j < i; j++)
            assert_int_not_equal(boards[i], boards[j]);
    }
}

static void a_small_board_has_large_squares(void **state)
{
    static const int sizes[][3] = {{3, 3, 4}, {5, 5, 4}, {7, 1, 3}, {7, 7, 3}, {8, 8, 2}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++)
        assert_int_equal(
            scene_sized(*state, sizes[i][0], sizes[i][1], "white, black", MOVING)->layout.size,
            sizes[i][2]);
}

static void a_title_does_not_break_before_a_small_word(void **state)
{
    const Scene *scene = scene_from(
        *state, "game \"Toads and frogs\"\nboard 4 by 4\nsides home, away\npiece disc\n" PLACING);
    assert_string_equal(scene->layout.large_title.phrase.typed, "Toads and frogs");
}

static void a_drawn_picture_becomes_glyphs_that_both_sides_share(void **state)
{
    const Scene *scene = scene_of(*state, "white, black",
                                  PLACING "picture disc {\n" ROWS_OF_8("# # . . + . . #") "}\n");
    const Drawing *white = &scene->artwork.pieces[FIRST][0],
                  *black = &scene->artwork.pieces[SECOND][0];
    assert_int_equal(scene->layout.size, 1);
    assert_int_equal(white->layers.count, 2);
    assert_int_equal(scene->artwork.glyphs.items[white->layers.items[0].first].rows[7], 0xC9);
    assert_int_equal(scene->artwork.glyphs.items[white->layers.items[1].first].rows[0], 0x08);
    assert_int_equal(black->layers.items[0].first, white->layers.items[0].first);
    assert_int_equal(scene->palette.inks[black->layers.items[0].pen], 0);
}

static void accents_take_the_signs_of_the_french_rom(void **state)
{
    const Scene *scene = scene_of(*state, "white, black",
                                  PLACING "say thinking: \"Déjà l’élève, ça\"\n"
                                          "say you-win: \"[\\\"ô\\\"]\"\n");
    assert_string_equal(scene->words.messages[MESSAGE_THINKING].typed, "D{j@ l'{l}ve, \\a");
    assert_string_equal(scene->words.messages[MESSAGE_YOU_WIN].typed, "[_#_]");
    assert_int_equal(scene->words.letters.count, 6);
    assert_string_equal(scene_plain_text(fixture_arena(state), "Été ☃"), "Ete ?");
}

static void mistakes_are_located(void **state)
{
    static const char *const cases[][2] = {
        {"colour board: ski blue", "in:5:15: error: no CPC colour is called 'ski blue'; did you"},
        {"ink a: red\nink b: blue\nink c: pink\nink d: cyan\nink e: mauve",
         "in:9:8: error: mauve is a fifth colour"},
        {"colour text: blue\ncolour background: blue", "in:5:14: error: the text has the colour"},
        {"colour board: red\ncolour board: blue", "in:6:15: error: this colour is given twice"},
        {"ink 7: red", "in:5:5: error: an ink is named by a letter"},
        {"picture disc {\n" ROWS_OF_8("...z....") "}", "in:6:4: error: no ink is called 'z'"},
        {"picture disc {\n########\n#######\n}", "in:7:1: error: this row has 7 pixels"},
        {"picture disc {\n" ROWS_OF_8("#######") "}",
         "in:5:1: error: this picture is 7 pixels wide"},
        {"picture disc {}", "in:5:1: error: this picture is 0 pixels wide"},
        {"picture disc: rign", "did you mean 'ring'?"},
        {"picture own disc: ring", "in:5:9: error: a picture is the same for both players"},
        {"show squares 20 pixels wide", "in:5:14: error: a square is 8, 16, 24 or 32"},
        {"say thinkng: \"Hm\"", "in:5:5: error: no message is called 'thinkng'; did you"},
        {"say draw: \"<side> draws\"", "in:5:11: error: the message 'draw' speaks of no side"},
        {"say thinking: \"I am ☃\"", "in:5:21: error: the CPC has no glyph for '☃'"},
        {"say yes: \"Yes, with pleasure\"", "in:5:10: error: this text has 18 characters"},
        {"call white \"The White Company\"", "in:5:12: error: this text has 17 characters"},
        {"credit \"Antidisestablishmentarianism\"", "in:5:8: error: the credit does not fit"},
        {"say draw: \"àáâäãåèéêëìíîïòóôöõ\"", "error: there is no room for"},
        {"comment \"This comment is rather too long for its line\" after a win",
         "in:5:9: error: this text has 44 characters"},
        {"say pass: \"Pass\"", "in:5:11: warning: this game never says this"},
        {"show captures", "in:5:1: warning: no rule takes a piece"},
        {"show squares 32 pixels wide",
         "in:5:14: warning: a board of 8 by 8 has room for squares of 24"},
        {"comment \"A\" after a win\ncomment \"B\" after a win",
         "in:6:9: warning: this comment is never"},
        {"colour white: red\ncolour black: magenta\npicture disc: ring",
         "warning: white's disc and black's disc look alike on a green monitor"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Diagnostics diag = {.arena = fixture_arena(state)};
        const Scene *scene = scene_sized(&diag, 8, 8, "white, black",
                                         arena_printf(diag.arena, "%s\n" PLACING, cases[i][0]));
        if (!strstr(diag_format(&diag, false), cases[i][1]))
            fail_msg("expected %s, got %s", cases[i][1], diag_format(&diag, false));
        assert_int_equal(scene != NULL, strstr(cases[i][1], "warning") != NULL);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_small_board_leaves_room_for_its_trays),
        TEST(colours_have_the_manuals_numbers),
        TEST(sides_take_the_colours_that_they_are_named_after),
        TEST(a_green_side_does_not_get_a_green_board),
        TEST(neutral_pieces_take_the_colour_that_they_are_given),
        TEST(the_commonest_kind_is_plain_whichever_is_named_first),
        TEST(pierced_kinds_differ_in_their_sides_own_ink),
        TEST(any_one_colour_leaves_everything_visible),
        TEST(every_board_fits_the_screen),
        TEST(every_board_has_coordinates_that_hide_nothing),
        TEST(diagonals_are_drawn_where_pieces_step_along_them),
        TEST(a_name_chooses_a_picture_by_the_company_that_it_keeps),
        TEST(six_kinds_of_game_have_six_colour_schemes),
        TEST(a_small_board_has_large_squares),
        TEST(a_title_does_not_break_before_a_small_word),
        TEST(a_drawn_picture_becomes_glyphs_that_both_sides_share),
        TEST(accents_take_the_signs_of_the_french_rom),
        TEST(mistakes_are_located),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
