/* The first layer is the whole shape in one pen, and each other pen is printed over it. So pieces
 * of one shape in different colours share their glyphs, as does a disc with the hole that it fills.
 * Every glyph is some thirty keystrokes, so the pen underneath is the one that saves the most. */
#include "compiler/targets/scene/glyphs.h"

#include <string.h>

enum { ANY_PEN = -1 };

typedef LIST(Glyph) Run;

static Glyph glyph_at(const Sprite *sprite, int pen, int left, int top)
{
    Glyph glyph = {0};
    for (int y = 0; y < CHARACTER_PIXELS; y++) {
        for (int x = 0; x < CHARACTER_PIXELS; x++) {
            int its = sprite->pens[(top + y) * sprite->width + left + x];
            if (pen == ANY_PEN ? its != PEN_CLEAR : its == pen)
                glyph.rows[y] |= (uint8_t)(0x80 >> x);
        }
    }
    return glyph;
}

static bool same_shape(const Glyph *a, const Glyph *b)
{
    return memcmp(a->rows, b->rows, sizeof a->rows) == 0;
}

/* In the order of printing, without the blank ones at the end. */
static Run run_of(Arena *arena, const Sprite *sprite, int pen)
{
    Run run = {0};
    for (int top = 0; top < sprite->height; top += CHARACTER_PIXELS)
        for (int left = 0; left < sprite->width; left += CHARACTER_PIXELS)
            PUSH(arena, run, glyph_at(sprite, pen, left, top));
    while (run.count && same_shape(&run.items[run.count - 1], &(Glyph){0}))
        run.count--;
    return run;
}

/* Where the run is, or starts and would go on past the last glyph. */
static size_t find_run(const Artwork *artwork, Run run)
{
    for (size_t first = 0;; first++) {
        size_t i = 0;
        while (i < run.count && first + i < artwork->glyphs.count &&
               same_shape(&artwork->glyphs.items[first + i], &run.items[i]))
            i++;
        if (i == run.count || first + i == artwork->glyphs.count)
            return first;
    }
}

/* On the largest squares, the blank rows at the top would use up too many characters. */
static int skip_blank_rows(Run *run, const Sprite *sprite)
{
    size_t blank = 0;
    while (blank < run->count && same_shape(&run->items[blank], &(Glyph){0}))
        blank++;
    size_t rows = sprite->width == LARGEST_SQUARE * CHARACTER_PIXELS ? blank / LARGEST_SQUARE : 0;
    if (rows) {
        run->items += rows * LARGEST_SQUARE;
        run->count -= rows * LARGEST_SQUARE;
    }
    return (int)rows;
}

static void add_layer(Arena *arena, Artwork *artwork, Drawing *drawing, Run run, int pen)
{
    int down = skip_blank_rows(&run, &drawing->sprite);
    size_t first = find_run(artwork, run);
    for (size_t i = artwork->glyphs.count - first; i < run.count; i++) {
        run.items[i].code = FIRST_GLYPH + (int)artwork->glyphs.count;
        run.items[i].origin = drawing->origin;
        PUSH(arena, artwork->glyphs, run.items[i]);
    }
    if (run.count)
        PUSH(arena, drawing->layers, (Layer){pen, (int)first, (int)run.count, down});
}

void glyphs_cut(Arena *arena, Artwork *artwork, Drawing *drawing)
{
    const Sprite *sprite = &drawing->sprite;
    int area = sprite->width * sprite->height, merit[PEN_COUNT + 1] = {0}, under = 0;
    Run runs[PEN_COUNT];
    for (int i = 0; i < area; i++)
        merit[sprite->pens[i]]++;
    for (int pen = 0; pen < PEN_COUNT; pen++) {
        runs[pen] = run_of(arena, sprite, pen);
        merit[pen] += area * (int)runs[pen].count;
        under = merit[pen] > merit[under] ? pen : under;
    }
    drawing->first_glyph = (int)artwork->glyphs.count;
    add_layer(arena, artwork, drawing, run_of(arena, sprite, ANY_PEN), under);
    for (int pen = 0; pen < PEN_COUNT; pen++)
        if (pen != under)
            add_layer(arena, artwork, drawing, runs[pen], pen);
    drawing->own_glyphs = (int)artwork->glyphs.count - drawing->first_glyph;
}
