/* All that a square can show must be told apart on a green monitor, where a colour's number is its
 * brightness. Squares are painted here from their layers of glyphs, as the CPC prints them. */
#include "compiler/publish/screenshot.h"
#include "compiler/rules/load.h"
#include "tests/helpers/fixture.h"
#include "tests/helpers/invent.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

enum { INVENTED = 300, SIDE = LARGEST_SQUARE * CHARACTER_PIXELS };
enum { VISIBLE = 4 }; /* levels of brightness, of 27 */

typedef struct {
    int8_t level[SIDE][SIDE];
} View;

static View with(const Scene *scene, View view, const Drawing *drawing)
{
    int columns = drawing->sprite.width / CHARACTER_PIXELS;
    EACH (layer, drawing->layers) {
        for (int i = 0; i < layer->count * CHARACTER_PIXELS * CHARACTER_PIXELS; i++) {
            int glyph = i / 64, x = i % 8, y = i / 8 % 8;
            if (scene->artwork.glyphs.items[layer->first + glyph].rows[y] & 0x80 >> x)
                view.level[8 * (layer->down + glyph / columns) + y][8 * (glyph % columns) + x] =
                    (int8_t)scene->palette.inks[layer->pen];
        }
    }
    return view;
}

static View wiped(const Scene *scene, int pen)
{
    View view;
    memset(view.level, scene->palette.inks[pen], sizeof view.level);
    return view;
}

static View empty_square(const Scene *scene, int tile)
{
    const Tile *its = &scene->artwork.tiles.items[tile];
    return with(scene, wiped(scene, its->paper), &its->drawing);
}

/* At least `share` pixels differ for each character of the square's width. */
static bool differ(const Scene *scene, View a, View b, int share)
{
    int count = 0, size = scene->layout.size;
    for (int y = 0; y < CHARACTER_PIXELS * scene->layout.rows; y++)
        for (int x = 0; x < CHARACTER_PIXELS * size; x++)
            count += abs(a.level[y][x] - b.level[y][x]) >= VISIBLE;
    return count >= share * size;
}

enum { PIECE_SHARE = 8, SIGN_SHARE = 4, DOT_SHARE = 2 };

static const char *fault_of_signs(const Scene *scene, View square, bool is_empty, bool is_added)
{
    const Artwork *art = &scene->artwork;
    if (art->hand.sprite.pens &&
        !differ(scene, square, with(scene, square, &art->hand), SIGN_SHARE))
        return is_empty ? "the hand on an empty square" : "the hand on a piece";
    if (art->dot.sprite.pens && (is_empty || scene->manner.tramples) &&
        !differ(scene, square, with(scene, square, &art->dot), DOT_SHARE))
        return is_empty ? "the dot on an empty square" : "the dot on a piece";
    bool on_pieces = !scene->manner.carries && !description_has_numbers(scene->game);
    if (art->last_move.sprite.pens && (on_pieces ? is_added : is_empty) &&
        !differ(scene, square, with(scene, square, &art->last_move), DOT_SHARE))
        return "the mark of the last move";
    return NULL;
}

/* Returns false if the board has no missing square, and can lose none. */
static bool find_gap(const Scene *scene, View *gap)
{
    const Drawing *removed = &scene->artwork.removed;
    if (removed->sprite.pens) {
        *gap = removed->layers.count ? with(scene, empty_square(scene, 0), removed)
                                     : wiped(scene, PEN_BACKGROUND);
        return true;
    }
    EACH_SQUARE (square, scene->game->width, scene->game->height) {
        if (scene->surface == SURFACE_SQUARES && !squares_have(&scene->game->squares, square)) {
            *gap = empty_square(scene, scene->artwork.tile_at[square.rank][square.file]);
            return true;
        }
    }
    return false;
}

static const char *fault_on_tile(const Scene *scene, int tile)
{
    View empty = empty_square(scene, tile), gap;
    bool has_gap = find_gap(scene, &gap);
    const char *fault = fault_of_signs(scene, empty, true, false);
    if (has_gap && !differ(scene, gap, empty, PIECE_SHARE))
        return "a missing square and an empty one";
    for (int i = 0; i < 2 * MAX_KINDS && !fault && scene->surface < SURFACE_PITS; i++) {
        const Drawing *piece = &scene->artwork.pieces[i / MAX_KINDS][i % MAX_KINDS];
        if (!piece->sprite.pens)
            continue;
        View full = with(scene, empty, piece);
        if (!differ(scene, full, empty, PIECE_SHARE))
            return "a piece and its square";
        if (has_gap && !differ(scene, full, gap, PIECE_SHARE))
            return "a piece and a missing square";
        for (int j = 0; j < i; j++) {
            const Drawing *other = &scene->artwork.pieces[j / MAX_KINDS][j % MAX_KINDS];
            if (other->sprite.pens && !differ(scene, full, with(scene, empty, other), SIGN_SHARE))
                return "two pieces";
        }
        fault = fault_of_signs(scene, full, false,
                               scene->rules->facts.added[i / MAX_KINDS] >> i % MAX_KINDS & 1);
    }
    return fault;
}

static bool keeps_to_dark_squares(const Scene *scene)
{
    bool keeps = scene->artwork.common_tiles == 2 && scene->rules->proved.moves.always_diagonal &&
                 !scene->manner.places && !scene->manner.drops;
    EACH (setup, scene->game->setups)
        EACH_SQUARE (square, scene->game->width, scene->game->height)
            keeps &= !setup->at[square.rank][square.file].present ||
                     (square.file + square.rank) % 2 == 0;
    return keeps;
}

static const char *fault_of(const Scene *scene)
{
    const int *inks = scene->palette.inks, *pens = scene->palette.pens;
    bool has_lines =
        scene->surface == SURFACE_LINES || scene->grid == GRID_RULED || scene->grid == GRID_CROSSED;
    if (has_lines && abs(inks[pens[ROLE_LINES]] - inks[pens[ROLE_BOARD]]) < VISIBLE)
        return "the lines and the board";
    if (scene->grid == GRID_RULED && scene->layout.size == 1 &&
        (pens[ROLE_LINES] == pens[ROLE_FIRST] || pens[ROLE_LINES] == pens[ROLE_SECOND]))
        return "a very small piece and the lines that touch it";
    const char *fault = NULL;
    for (int tile = keeps_to_dark_squares(scene); tile < scene->artwork.common_tiles && !fault;
         tile++)
        fault = fault_on_tile(scene, tile);
    return fault;
}

static void all_can_be_told_apart_in_the_examples(void **state)
{
    glob_t found;
    int faults = 0;
    assert_int_equal(glob("examples/*.game", 0, NULL, &found), 0);
    assert_int_equal(glob("tests/data/games/known/*.game", GLOB_APPEND, NULL, &found), 0);
    assert_int_equal(glob("tests/data/games/looks/*.game", GLOB_APPEND, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *path = arena_printf(fixture_arena(state), "%s", found.gl_pathv[i]);
        const char *fault =
            fault_of(scene_build(*state, rules_load(&(Files){.diag = *state}, path)));
        if (fault)
            print_error("%s: %s\n", path, fault);
        faults += fault != NULL;
    }
    globfree(&found);
    assert_int_equal(faults, 0);
}

static void all_can_be_told_apart_in_invented_games(void **state)
{
    (void)state;
    int built = 0, faults = 0;
    for (uint64_t seed = 1; seed <= INVENTED; seed++) {
        Diagnostics diag = {.arena = arena_new()};
        const char *text = seed % 2 ? invent_description(diag.arena, seed)
                                    : invent_wide_description(diag.arena, seed);
        const Rules *rules = rules_from_source(&(Files){.diag = &diag},
                                               source_new(diag.arena, "x", bytes_of_string(text)));
        const Scene *scene = rules ? scene_build(&diag, rules) : NULL;
        const char *fault = scene ? fault_of(scene) : NULL;
        if (fault)
            print_error("%s, with seed %d:\n%s", fault, (int)seed, text);
        built += scene != NULL;
        faults += fault != NULL;
        arena_free(diag.arena);
    }
    assert_int_equal(faults, 0);
    assert_true(2 * built > INVENTED);
}

static void a_very_small_black_stone_shows_in_the_panel(void **state)
{
    const Rules *rules = rules_load(&(Files){.diag = *state}, "examples/gomoku.game");
    const LinkedGame *linked = link_game(*state, rules, (LinkOptions){0});
    Screenshot shot = screenshot_after(fixture_arena(state), linked, (Moves){0});
    const Layout *layout = &linked->scene->layout;
    const uint8_t *corner = shot.screen.pens + CHARACTER_PIXELS * (layout->panel.left - 1) +
                            CHARACTER_PIXELS * (layout->legend_top - 1) * shot.screen.width;
    int middle = shot.inks[corner[4 * shot.screen.width + 4]];
    assert_int_equal(middle, 0);
    for (int i = 0; i < CHARACTER_PIXELS; i++) {
        int edges[] = {i, 7 * shot.screen.width + i, i * shot.screen.width,
                       i * shot.screen.width + 7};
        for (size_t edge = 0; edge < COUNT_OF(edges); edge++)
            assert_true(shot.inks[corner[edges[edge]]] >= VISIBLE);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(all_can_be_told_apart_in_the_examples),
        TEST(all_can_be_told_apart_in_invented_games),
        TEST(a_very_small_black_stone_shows_in_the_panel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
