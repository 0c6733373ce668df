/* Where the squares are, and what only hexagons, lines, heaps or numbered tiles need. */
#include "compiler/targets/screens/parts.h"

/* Graphics count two units to a pixel, from the bottom left. */
enum { UNITS = 2, TOP_UNIT = UNITS * (SCREEN_ROWS * CHARACTER_PIXELS - 1) };

static int character_at(int pixel)
{
    return pixel / CHARACTER_PIXELS + 1;
}

static void describe_places(Values *values, const Scene *scene)
{
    const Layout *layout = &scene->layout;
    bool fine = layout->skew % CHARACTER_PIXELS;
    int scale = fine ? 1 : CHARACTER_PIXELS, units = fine ? UNITS : 1;
    values_flag(values, "fine", fine, NOWHERE);
    values_number(values, "a1_x", fine ? UNITS * layout->a1.x : character_at(layout->a1.x));
    values_number(values, "a1_y",
                  fine ? TOP_UNIT - UNITS * layout->a1.y : character_at(layout->a1.y));
    values_number(values, "file_step", units * layout->file_step / scale);
    values_number(values, "rank_step", units * layout->rank_step / scale);
    values_number(values, "skew", units * layout->skew / scale);
    values_number(values, "square_rows", layout->rows);

    /* Every outline is a rhombus less one or both of its sharp corners. */
    const Description *game = scene->game;
    int nearest = 2 * BOARD_MAX, furthest = 0;
    EACH_SQUARE (square, game->width, game->height) {
        int steps = square.file + square.rank;
        if (scene_has_place(scene, square)) {
            nearest = steps < nearest ? steps : nearest;
            furthest = steps > furthest ? steps : furthest;
        }
    }
    values_number(values, "nearest", nearest);
    values_number(values, "furthest", furthest);
    values_flag(values, "cut_near", nearest, NOWHERE);
    values_flag(values, "cut_far", furthest < game->width + game->height - 2, NOWHERE);
}

static void describe_stroke(Values *row, Stroke stroke, int left, int top)
{
    values_number(row, "x", left + UNITS * stroke.from.x);
    values_number(row, "y", top - UNITS * stroke.from.y);
    values_number(row, "wide", (long)UNITS * (stroke.to.x - stroke.from.x));
    values_number(row, "high", (long)UNITS * (stroke.from.y - stroke.to.y));
}

static void describe_bands(Values *values, const Scene *scene)
{
    values_flag(values, "bands", false, NOWHERE);
    EACH (band, scene->layout.bands) {
        Values *row = values_row(values, "bands", band->origin);
        describe_stroke(row, band->stroke, 0, TOP_UNIT);
        values_number(row, "pen", band->pen);
        values_number(row, "last", (long)UNITS * (band->times - 1));
        values_number(row, "right", band->shift.x);
        values_number(row, "up", -band->shift.y);
    }
}

static char letter_of(size_t stroke)
{
    return (char)(stroke < 26 ? 'A' + stroke : 'a' + stroke - 26);
}

static void describe_lines(Values *values, const Scene *scene)
{
    enum { CHARACTER = UNITS * CHARACTER_PIXELS };
    const Description *game = scene->game;
    const Tracery *tracery = &scene->layout.tracery;
    Origin origin = scene->lines.items->origin;
    for (size_t i = 0; i < tracery->strokes.count; i++) {
        Values *row = values_row(values, "strokes", origin);
        describe_stroke(row, tracery->strokes.items[i], -CHARACTER, TOP_UNIT + CHARACTER);
        values_text(row, "letter", arena_printf(values->arena, "%c", letter_of(i)), NOWHERE);
    }
    Values *rank = NULL;
    EACH_SQUARE (square, game->width, game->height) {
        Buffer letters = {.arena = values->arena};
        for (size_t i = 0; i < tracery->strokes.count; i++)
            if (tracery->at[square.rank][square.file] >> i & 1)
                buffer_byte(&letters, (unsigned char)letter_of(i));
        if (squares_have(&game->squares, square))
            buffer_byte(&letters, '*');
        rank = square.file ? rank : values_row(values, "traced_ranks", origin);
        values_text(values_row(rank, "traced", NOWHERE), "letters", buffer_string(&letters),
                    NOWHERE);
    }
}

static void describe_heaps(Values *values, const Scene *scene, const int *codes)
{
    const Layout *layout = &scene->layout;
    const Pile *pile = &scene->pile;
    Box number = scene_number_box(scene, (Square){0, 0});
    Box above = scene_number_box(scene, (Square){0, 1});
    values_number(values, "figure_left", number.left - character_at(layout->a1.x));
    values_number(values, "figure_top", number.top - character_at(layout->a1.y));
    values_flag(values, "facing", number.top - above.top != layout->rank_step / CHARACTER_PIXELS,
                NOWHERE);
    values_number(values, "pile_left", pile->first.left);
    values_number(values, "pile_top", pile->first.top);
    values_number(values, "unit_width", pile->first.width);
    values_number(values, "unit_height", pile->first.height);
    values_number(values, "pile_across", pile->across);
    values_number(values, "pile_right", pile->step_right);
    values_number(values, "pile_up", pile->step_up);
    values_number(values, "seed_count", (long)scene->artwork.seeds.count);
    EACH (seed, scene->artwork.seeds) {
        int first = codes[scene->artwork.small_shapes.first_glyph];
        values_number(values, "seed_char", first);
        values_number(values_row(values, "seeds", NOWHERE), "seed",
                      100 * seed->column + 10 * seed->row + codes[seed->glyph] - first);
    }
    values_flag(values, "stores_shown", layout->stores[FIRST].width, scene->rules->display.moves);
    values_number(values, "first_store", layout->stores[FIRST].left);
    values_number(values, "second_store", layout->stores[SECOND].left);
    values_number(values, "store_top", layout->stores[FIRST].top);
    values_flag(values, "owners", layout->owners[FIRST], NOWHERE);
    values_number(values, "first_owner", layout->owners[FIRST]);
    values_number(values, "second_owner", layout->owners[SECOND]);
    values_number(values, "board_right", layout->board.left + layout->board.width - 1);
}

/* The code that the digit 0 has, or would have. */
static int code_of_zero(Numerals numerals, const int *codes)
{
    return codes[numerals.first] - numerals.lowest * numerals.width * numerals.height;
}

static void describe_numerals(Values *values, const Scene *scene, const int *codes)
{
    const Artwork *artwork = &scene->artwork;
    values_number(values, "highest_number", artwork->highest_number);
    values_number(values, "unit_char", code_of_zero(artwork->units, codes));
    values_number(values, "pair_char", code_of_zero(artwork->pairs, codes));
    values_number(values, "digit_size", artwork->units.height);
    values_number(values, "digit_pen",
                  palette_contrast(&scene->palette, scene->palette.pens[ROLE_NEUTRAL]));
}

void values_of_surface(const ProgramPlan *plan, const int *codes)
{
    Values *values = plan->values;
    const Scene *scene = plan->scene;
    const Palette *palette = &scene->palette;
    const Description *game = scene->game;
    values_flag(values, "hexagons", scene->surface == SURFACE_HEXAGONS, game->board_origin);
    values_flag(values, "lined", scene->surface == SURFACE_LINES, game->board_origin);
    values_flag(values, "pits", scene->surface == SURFACE_PITS, NOWHERE);
    values_flag(values, "piles", scene->surface == SURFACE_PILES, NOWHERE);
    values_flag(values, "numbered", scene->artwork.highest_number, NOWHERE);
    values_flag(values, "gaps_appear", scene->rules->facts.removes, NOWHERE);
    values_number(values, "line_pen", palette->pens[ROLE_LINES]);
    values_number(values, "neutral_pen", palette->pens[ROLE_NEUTRAL]);
    values_number(values, "figure_pen", palette_contrast(palette, palette->pens[ROLE_BOARD]));
    describe_places(values, scene);
    describe_bands(values, scene);
    describe_heaps(values, scene, codes);
    describe_numerals(values, scene, codes);
    if (scene->surface == SURFACE_LINES)
        describe_lines(values, scene);
}
