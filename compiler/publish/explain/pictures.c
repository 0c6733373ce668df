/* What the page draws. A sprite is a digit for each pixel: its pen, or PEN_CLEAR. */
#include "compiler/language/colours.h"
#include "compiler/publish/explain/parts.h"
#include "compiler/publish/screenshot.h"
#include "compiler/workbench/play/shape.h"

static void write_sprite(Buffer *out, const char *key, Sprite sprite)
{
    Buffer pens = {.arena = out->arena};
    for (int i = 0; sprite.pens && i < sprite.width * sprite.height; i++)
        buffer_byte(&pens, '0' + sprite.pens[i]);
    json_open(out, key, '{');
    json_number(out, "width", sprite.width);
    json_text(out, "pens", buffer_string(&pens));
    json_close(out, '}');
}

static void write_glyph(Buffer *out, const Glyph *glyph, int code)
{
    json_open(out, NULL, '{');
    json_number(out, "code", code);
    json_hex(out, "rows", (Bytes){glyph->rows, sizeof glyph->rows});
    json_close(out, '}');
}

/* `squares` are [index, file, rank, tile], and `pieces` go by the value of a cell. */
static void write_board(Buffer *out, const Rules *rules, const Scene *scene)
{
    const Artwork *artwork = &scene->artwork;
    const Description *game = rules->game;
    json_number(out, "width", game->width);
    json_number(out, "height", game->height);
    json_open(out, "squares", '[');
    EACH_SQUARE (square, game->width, game->height) {
        json_open(out, NULL, '[');
        json_number(out, NULL, rules_index(rules, square));
        json_number(out, NULL, square.file);
        json_number(out, NULL, square.rank);
        json_number(out, NULL, artwork->tile_at[square.rank][square.file]);
        json_close(out, ']');
    }
    json_close(out, ']');
    json_open(out, "tiles", '[');
    EACH (tile, artwork->tiles) {
        json_open(out, NULL, '{');
        json_number(out, "paper", tile->paper);
        write_sprite(out, "sprite", tile->drawing.sprite);
        json_close(out, '}');
    }
    json_close(out, ']');
    json_open(out, "pieces", '{');
    for (int cell = 1; cell < CELL_VALUES && !description_has_numbers(game); cell++) {
        const Drawing *drawing = rules->cells & CELLS(cell) ? scene_drawing(scene, cell) : NULL;
        if (drawing)
            write_sprite(out, arena_printf(out->arena, "%d", cell), drawing->sprite);
    }
    json_close(out, '}');
}

/* Leaves the list open. */
static void open_four(Buffer *out, int a, int b, int c, int d)
{
    const int numbers[] = {a, b, c, d};
    json_open(out, NULL, '[');
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        json_number(out, NULL, numbers[i]);
}

static void write_outline(Buffer *out, const Rules *rules, const Diagram *shape)
{
    json_open(out, "outside", '[');
    EACH_SQUARE (square, shape->width, shape->height)
        if (!squares_have(&rules->game->squares, square))
            json_number(out, NULL, rules_index(rules, square));
    json_close(out, ']');
    json_open(out, "lines", '[');
    EACH (line, shape->lines) {
        open_four(out, line->from_file, line->from_rank, line->to_file, line->to_rank);
        json_close(out, ']');
    }
    json_close(out, ']');
    json_open(out, "borders", '[');
    EACH (border, shape->borders) {
        open_four(out, border->file, border->rank, border->files, border->ranks);
        json_text(out, NULL, arena_printf(out->arena, "#%06X", border->colour));
        json_close(out, ']');
    }
    json_close(out, ']');
}

/* As listings/pages/diagram.h has it. `stores` are the sides that own the left and the right. */
static void write_shape(Buffer *out, const Rules *rules, const Scene *scene)
{
    static const char *const grounds[] = {[GROUND_CELLS] = "cells",
                                          [GROUND_LINES] = "lines",
                                          [GROUND_PITS] = "pits",
                                          [GROUND_TABLE] = "table"};
    const Palette *palette = &scene->palette;
    Diagram shape = shape_of_board(out->arena, rules);
    Spot looks[2] = {0};
    for (int side = FIRST; side <= SECOND; side++)
        looks[side].colour = colour_rgb(palette->inks[palette->pens[ROLE_FIRST + side]]);
    shape_add_shores(out->arena, rules, looks, &shape);
    json_text(out, "ground", grounds[shape.ground]);
    json_number(out, "hexagonal", shape.hexagonal);
    json_number(out, "numbers", shape.has_numbers);
    json_number(out, "numbered", scene->manner.by_column);
    json_number(out, "off", rules->off);
    json_number(out, "paper", palette->pens[ROLE_BOARD]);
    write_outline(out, rules, &shape);
    if (shape.ground != GROUND_PITS || !rules->facts.keeps_score)
        return;
    int other = rules->game->solo ? NO_STORE : SECOND;
    json_open(out, "stores", '[');
    json_number(out, NULL, shape.flow > 0 ? other : FIRST);
    json_number(out, NULL, shape.flow > 0 ? FIRST : other);
    json_close(out, ']');
}

void explain_pictures(Buffer *out, const LinkedGame *linked)
{
    const Scene *scene = linked->scene;
    json_open(out, "inks", '[');
    for (int pen = 0; pen < PEN_COUNT; pen++)
        json_text(out, NULL,
                  arena_printf(out->arena, "#%06X", colour_rgb(scene->palette.inks[pen])));
    json_close(out, ']');
    write_sprite(out, "screen", screenshot_after(out->arena, linked, (Moves){0}).screen);

    json_open(out, "symbols", '[');
    EACH (glyph, scene->words.letters)
        write_glyph(out, glyph, glyph->code);
    const int *codes = glyph_codes(out->arena, scene, linked->style);
    EACH (glyph, scene->artwork.glyphs)
        write_glyph(out, glyph, *codes++);
    json_close(out, ']');

    json_open(out, "board", '{');
    json_number(out, "size", scene->layout.size * CHARACTER_PIXELS);
    write_board(out, linked->rules, scene);
    write_shape(out, linked->rules, scene);
    json_close(out, '}');
}
