/* What the page draws. A sprite is a digit for each pixel: its pen, or PEN_CLEAR. */
#include "compiler/language/colours.h"
#include "compiler/publish/explain/parts.h"
#include "compiler/publish/screenshot.h"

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
static void write_board(Buffer *out, const Rules *rules, const Artwork *artwork)
{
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
    for (int cell = 1; cell < CELL_OFF; cell++) {
        Occupant piece = rules_occupant(rules, cell);
        if (piece.present)
            write_sprite(out, arena_printf(out->arena, "%d", cell),
                         artwork->pieces[piece.side][piece.kind].sprite);
    }
    json_close(out, '}');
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
    write_board(out, linked->rules, &scene->artwork);
    json_close(out, '}');
}
