/* The digits on numbered tiles. They are larger than the ROM's, so that a number fills the middle
 * of its tile whether it has one digit or two. */
#include "compiler/targets/scene/studio.h"

enum { DIGIT_WIDTH = 6, DIGIT_HEIGHT = 7 };

/* A row in each byte, with its left pixel in bit 5. */
static const uint8_t digits[10][DIGIT_HEIGHT] = {
    {30, 51, 51, 51, 51, 51, 30}, {12, 28, 12, 12, 12, 12, 30}, {30, 51, 3, 14, 24, 48, 63},
    {30, 51, 3, 14, 3, 51, 30},   {6, 14, 22, 38, 63, 6, 6},    {63, 48, 62, 3, 3, 51, 30},
    {30, 48, 62, 51, 51, 51, 30}, {63, 3, 6, 12, 12, 12, 12},   {30, 51, 51, 30, 51, 51, 30},
    {30, 51, 51, 31, 3, 3, 30}};

static Glyph glyph_of(int digit, Numerals numerals, int part)
{
    Glyph glyph = {0};
    for (int i = 0; i < CHARACTER_PIXELS * CHARACTER_PIXELS; i++) {
        int left = i % CHARACTER_PIXELS, top = i / CHARACTER_PIXELS;
        int x = CHARACTER_PIXELS * (part % numerals.width) + left - numerals.width;
        int y = CHARACTER_PIXELS * (part / numerals.width) + top - numerals.height / 2;
        if (x >= 0 && x < DIGIT_WIDTH * numerals.width && y >= 0 &&
            y < DIGIT_HEIGHT * numerals.height &&
            digits[digit][y / numerals.height] >> (DIGIT_WIDTH - 1 - x / numerals.width) & 1)
            glyph.rows[top] |= (uint8_t)(0x80 >> left);
    }
    return glyph;
}

static Numerals add_digits(Studio *studio, Numerals numerals, int highest)
{
    Artwork *artwork = &studio->scene->artwork;
    numerals.first = (int)artwork->glyphs.count;
    for (int digit = numerals.lowest; digit <= highest; digit++) {
        for (int part = 0; part < numerals.width * numerals.height; part++) {
            Glyph glyph = glyph_of(digit, numerals, part);
            glyph.code = FIRST_GLYPH + (int)artwork->glyphs.count;
            glyph.origin = artwork->small_shapes.origin;
            PUSH(studio->arena, artwork->glyphs, glyph);
        }
    }
    return numerals;
}

void draw_numerals(Studio *studio)
{
    const Description *game = studio->scene->game;
    Artwork *artwork = &studio->scene->artwork;
    int size = studio->canvas.pixels / CHARACTER_PIXELS, highest = 1;
    EACH (setup, game->setups)
        EACH_SQUARE (square, game->width, game->height)
            highest = most(highest, setup->at[square.rank][square.file].number);
    artwork->highest_number = highest;
    Drawing *shapes = &artwork->small_shapes;
    *shapes = studio_square(studio, game->kinds.items->name.origin);
    shapes->first_glyph = (int)artwork->glyphs.count;
    int scale = size == LARGEST_SQUARE ? 2 : 1;
    if (scale == 1) {
        artwork->units = artwork->pairs =
            add_digits(studio, (Numerals){1, 1, 0, 0}, least(9, highest));
    } else {
        artwork->units = add_digits(studio, (Numerals){scale, scale, 1, 0}, least(9, highest));
        if (highest > 9)
            artwork->pairs =
                add_digits(studio, (Numerals){1, scale, 0, 0}, most(1, least(9, highest - 10)));
    }
    shapes->own_glyphs = (int)artwork->glyphs.count - shapes->first_glyph;
}
