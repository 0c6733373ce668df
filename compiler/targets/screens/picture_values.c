/* Inks, glyphs, and the pictures made of them. */
#include "compiler/targets/screens/parts.h"

/* The highest index of an array that has no DIM. */
enum { UNDIMENSIONED = 10 };

static void describe_inks(Values *values, const Scene *scene)
{
    const Palette *palette = &scene->palette;
    const Paint *paints = scene->game->presentation->paints;
    for (int pen = 0; pen < PEN_COUNT; pen++) {
        Origin origin = NOWHERE;
        for (int role = ROLE_COUNT - 1; role >= 0; role--)
            if (paints[role].origin.source && palette->pens[role] == pen)
                origin = paints[role].origin;
        Values *row = values_row(values, "inks", origin);
        values_number(row, "pen", pen);
        values_number(row, "colour", palette->inks[pen]);
    }
    const int *pens = palette->pens;
    values_number(values, "border", palette->inks[PEN_BACKGROUND]);
    values_number(values, "frame_pen", pens[ROLE_FRAME]);
    values_flag(values, "frame_like_bar", pens[ROLE_FRAME] == pens[ROLE_SELECTION_PAPER], NOWHERE);
    values_number(values, "tray_paper", pens[ROLE_BOARD]);
    values_number(values, "bar_paper", pens[ROLE_SELECTION_PAPER]);
    values_number(values, "bar_pen", pens[ROLE_SELECTION]);
    values_text(values, "option_pen", NOWHERE, "%s",
                expression_between(values->arena, "(i=n)", -1, pens[ROLE_SELECTION], PEN_TEXT));
    values_text(
        values, "option_paper", NOWHERE, "%s",
        expression_between(values->arena, "(i=n)", -1, pens[ROLE_SELECTION_PAPER], PEN_BACKGROUND));
    values_flag(values, "bar_pen_is_text", pens[ROLE_SELECTION] == PEN_TEXT, NOWHERE);
    values_flag(values, "dark_piece",
                pens[ROLE_FIRST] == PEN_BACKGROUND || pens[ROLE_SECOND] == PEN_BACKGROUND, NOWHERE);
}

/* SYMBOL takes the rows left out as blank. */
static void describe_glyph(Values *values, const char *list, const Glyph *glyph)
{
    Buffer rows = {.arena = values->arena};
    int count = CHARACTER_PIXELS;
    while (count > 1 && !glyph->rows[count - 1])
        count--;
    for (int y = 0; y < count; y++)
        buffer_printf(&rows, "%s%d", y ? "," : "", glyph->rows[y]);
    Values *row = values_row(values, list, glyph->origin);
    values_number(row, "code", glyph->code);
    values_text(row, "rows", NOWHERE, "%s", buffer_string(&rows));
}

void values_of_drawing(Values *values, const Drawing *drawing)
{
    values_flag(values, "layers", false, NOWHERE);
    EACH (layer, drawing->layers) {
        Values *row = values_row(values, "layers", drawing->origin);
        values_number(row, "pen", layer->pen);
        values_number(row, "from", layer->first + 1);
        values_number(row, "count", layer->count);
    }
}

static void dimension(Values *values, const char *array, int highest)
{
    if (highest > UNDIMENSIONED)
        values_text(values_row(values, "arrays", NOWHERE), "array", NOWHERE, "%s(%d)", array,
                    highest);
}

static void describe_pieces(Values *values, const Scene *scene, const Rules *rules)
{
    /* A sliding piece or the hand may pass over a missing square. */
    int highest = values_find(values, "missing_squares")->holds ? CELL_OFF : 0;
    for (int kind = 0; kind < MAX_KINDS; kind++) {
        for (int side = FIRST; side <= SECOND; side++) {
            int cell = rules->cell[side][kind];
            if (!cell)
                continue;
            Values *row = values_row(values, "pieces", NOWHERE);
            values_number(row, "value", cell);
            values_of_drawing(row, &scene->artwork.pieces[side][kind]);
            highest = cell > highest ? cell : highest;
        }
    }
    dimension(values, "p$", highest);
}

static void describe_tiles(Values *values, const Scene *scene, const Rules *rules)
{
    const Artwork *artwork = &scene->artwork;
    const Description *game = scene->game;
    EACH (tile, artwork->tiles) {
        Values *row = values_row(values, "tiles", NOWHERE);
        values_number(row, "number", (int)(tile - artwork->tiles.items));
        values_number(row, "paper", tile->paper);
        values_of_drawing(row, &tile->drawing);
    }
    values_flag(values, "tile_covers_all", artwork->tile_covers_all, NOWHERE);
    values_flag(values, "tile_kinds", artwork->tiles.count > 1, NOWHERE);
    values_flag(values, "chequered", artwork->common_tiles > 1, NOWHERE);
    values_number(values, "legend_tile", artwork->common_tiles - 1);
    dimension(values, "s$", (int)artwork->tiles.count - 1);
    values_flag(values, "special_squares", false, NOWHERE);
    EACH_SQUARE (square, game->width, game->height) {
        int tile = artwork->tile_at[square.rank][square.file];
        if (tile < artwork->common_tiles)
            continue;
        Values *row =
            values_row(values, "special_squares", artwork->tiles.items[tile].drawing.origin);
        values_number(row, "at", rules_index(rules, square));
        values_number(row, "tile", tile);
    }
    if (values_find(values, "special_squares")->holds)
        dimension(values, "t", rules_index(rules, (Square){game->width - 1, game->height - 1}));
}

void values_of_pictures(Values *values, const Scene *scene, const Rules *rules)
{
    const Artwork *artwork = &scene->artwork;
    describe_inks(values, scene);
    values_flag(values, "letters", false, NOWHERE);
    EACH (glyph, scene->words.letters)
        describe_glyph(values, "letters", glyph);
    values_flag(values, "glyphs", false, NOWHERE);
    EACH (glyph, artwork->glyphs)
        describe_glyph(values, "glyphs", glyph);
    values_number(values, "last_glyph", FIRST_GLYPH + (int)artwork->glyphs.count - 1);

    values_flag(values, "arrays", false, NOWHERE);
    describe_tiles(values, scene, rules);
    describe_pieces(values, scene, rules);

    const struct {
        const char *name;
        const Drawing *drawing;
    } others[] = {{"last_move", &artwork->last_move},
                  {"hand", &artwork->hand},
                  {"closed_hand", &artwork->closed_hand}};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        values_flag(values, others[i].name, false, NOWHERE);
        if (others[i].drawing->sprite.pens)
            values_of_drawing(values_row(values, others[i].name, NOWHERE), others[i].drawing);
    }
}
