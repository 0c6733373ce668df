/* Chooses a picture for everything on the screen, the author's or a built-in one, and paints it at
 * the size of a square. */
#include "compiler/targets/scene/glyphs.h"
#include "compiler/targets/scene/studio.h"

#include <string.h>

Drawing studio_blank(const Studio *studio, int width, int height, Origin origin)
{
    Sprite sprite = {width, height, NEW_ARRAY(studio->arena, uint8_t, width * height)};
    memset(sprite.pens, PEN_CLEAR, (size_t)(width * height));
    return (Drawing){.origin = origin, .sprite = sprite};
}

Drawing studio_square(const Studio *studio, Origin origin)
{
    Canvas canvas = studio->canvas;
    return studio_blank(studio, canvas.pixels, canvas.pixels + canvas.stretch, origin);
}

/* A picture smaller than the others is centred; all shrink together if the board needs it. */
static char pixel_of(const Studio *studio, const Picture *picture, bool dark, int x, int y)
{
    Canvas canvas = studio->canvas;
    canvas.dark = dark;
    /* Nothing leaves its hexagon, which can then be drawn again without harming its neighbours. */
    if (canvas.hexagonal && picture->subject != SUBJECT_TITLE && !figure_in_hexagon(canvas, x, y))
        return PIXEL_CLEAR;
    if (picture->figure != FIGURE_DRAWN)
        return figure_pixel(picture->figure, canvas, x, y);
    if (picture->subject != SUBJECT_TITLE) {
        int pixels = studio->canvas.pixels;
        int drawn = studio->drawn_pixels > pixels ? studio->drawn_pixels : pixels;
        x = (2 * x + 1) * drawn / (2 * pixels) - (drawn - picture->width) / 2;
        y -= canvas.stretch / 2;
        y = (2 * y + 1) * drawn / (2 * pixels) - (drawn - picture->height) / 2;
    }
    if (x < 0 || y < 0 || x >= picture->width || y >= picture->height)
        return PIXEL_CLEAR;
    return picture->pixels[y * picture->width + x];
}

void studio_paint(const Studio *studio, Sprite *sprite, const Picture *picture, int pen)
{
    const Palette *palette = &studio->scene->palette;
    int detail = palette_contrast(palette, pen);
    bool dark = palette->inks[pen] < palette->inks[detail];
    for (int i = 0; i < sprite->width * sprite->height; i++) {
        char pixel = pixel_of(studio, picture, dark, i % sprite->width, i / sprite->width);
        if (pixel == PIXEL_MAIN)
            sprite->pens[i] = (uint8_t)pen;
        else if (pixel == PIXEL_DETAIL)
            sprite->pens[i] = (uint8_t)detail;
        else if (pixel != PIXEL_CLEAR)
            sprite->pens[i] = (uint8_t)palette_pen_of(
                palette, presentation_ink(studio->shown, pixel)->paint.colour);
    }
}

Drawing studio_painted(const Studio *studio, const Picture *picture, int pen)
{
    Drawing drawing = picture->subject == SUBJECT_TITLE
                          ? studio_blank(studio, picture->width, picture->height, picture->origin)
                          : studio_square(studio, picture->origin);
    studio_paint(studio, &drawing.sprite, picture, pen);
    return drawing;
}

void studio_cut(Studio *studio, Drawing *drawing)
{
    Artwork *artwork = &studio->scene->artwork;
    if (artwork->glyphs.count > MAX_GLYPHS)
        return;
    glyphs_cut(studio->arena, artwork, drawing);
    studio->culprit = drawing->origin.source ? drawing->origin : studio->scene->game->board_origin;
}

const Picture *studio_picture(const Studio *studio, Subject subject)
{
    EACH (picture, studio->shown->pictures)
        if (picture->subject == subject)
            return picture;
    return NULL;
}

static Drawing draw(Studio *studio, Subject subject, Figure otherwise, Role role)
{
    const Picture *picture = studio_picture(studio, subject), stock = {.figure = otherwise};
    Drawing drawing =
        studio_painted(studio, picture ? picture : &stock, studio->scene->palette.pens[role]);
    studio_cut(studio, &drawing);
    return drawing;
}

/* Pieces on lines are smaller, to let the lines be seen. */
static Canvas canvas_for(const Scene *scene, int size)
{
    Grid grid = scene->grid;
    bool lines = scene->surface == SURFACE_LINES, hexagons = scene->surface == SURFACE_HEXAGONS;
    int pixels = size * CHARACTER_PIXELS;
    bool odd = grid == GRID_RULED || grid == GRID_CROSSED || lines || size == 1;
    int margin = grid == GRID_CROSSED || size == 1 ? 0
                 : lines                           ? 2 * size - 3
                 : hexagons                        ? size
                 : size < 3 || has_heaps(scene)    ? 1
                                                   : size - 1;
    return (Canvas){pixels,
                    pixels - odd,
                    margin,
                    .hexagonal = hexagons,
                    .round = scene->surface == SURFACE_PITS,
                    .stretch = CHARACTER_PIXELS * board_square_rows(scene, size) - pixels};
}

/* A dot would be taken for a seed. */
static Figure mark_of(const Scene *scene)
{
    return scene->manner.carries || has_heaps(scene) ? FIGURE_CORNERS : FIGURE_DOT;
}

static void draw_hands(Studio *studio, int size)
{
    const Scene *scene = studio->scene;
    Artwork *artwork = &studio->scene->artwork;
    bool fingers = is_ornate(scene) || size == 1 || scene->surface == SURFACE_PILES;
    bool framed = description_has_numbers(scene->game) || scene->surface == SURFACE_HEXAGONS;
    Figure cursor = framed ? FIGURE_FRAME : FIGURE_CORNERS;
    if (!scene->manner.by_column)
        artwork->hand = draw(studio, SUBJECT_HAND, fingers ? FIGURE_HAND : cursor, ROLE_HAND);
    if (scene->manner.carries)
        artwork->closed_hand =
            draw(studio, SUBJECT_CLOSED_HAND, fingers ? FIGURE_FIST : cursor, ROLE_HAND);
}

void studio_surround(const Studio *studio, Sprite *sprite, int shape)
{
    int pen = palette_contrast(&studio->scene->palette, shape);
    int width = sprite->width, area = width * sprite->height;
    uint8_t *pens = sprite->pens;
    for (int i = 0; i < area; i++)
        if (pens[i] == PEN_CLEAR &&
            (!studio->canvas.hexagonal ||
             figure_in_hexagon(studio->canvas, i % width, i / width)) &&
            ((i % width && pens[i - 1] == shape) || ((i + 1) % width && pens[i + 1] == shape) ||
             (i >= width && pens[i - width] == shape) ||
             (i + width < area && pens[i + width] == shape)))
            pens[i] = (uint8_t)pen;
}

/* A dot that may lie on a piece has a rim. */
static void draw_dot(Studio *studio)
{
    Scene *scene = studio->scene;
    Drawing *dot = &scene->artwork.dot;
    *dot = studio_painted(studio, &(Picture){.figure = FIGURE_DOT}, scene->palette.dot);
    if (scene->manner.tramples || scene->rules->facts.phased)
        studio_surround(studio, &dot->sprite, scene->palette.dot);
    studio_cut(studio, dot);
}

/* The author's pictures do not shrink for the dot: it borrows the mark, or the hand. */
static void add_dot(Studio *studio)
{
    Artwork *artwork = &studio->scene->artwork;
    size_t glyphs = artwork->glyphs.count;
    draw_dot(studio);
    if (artwork->glyphs.count <= MAX_GLYPHS)
        return;
    artwork->glyphs.count = glyphs;
    artwork->dot = artwork->last_move.sprite.pens ? artwork->last_move : artwork->hand;
    artwork->dot.own_glyphs = 0;
}

/* The panel would hide a very small piece of the background's colour, so this is laid over it. */
static void draw_badge(Studio *studio)
{
    Artwork *artwork = &studio->scene->artwork;
    Canvas inner = studio->canvas;
    inner.margin = 1;
    artwork->badge = studio_square(studio, NOWHERE);
    for (int i = 0; i < CHARACTER_PIXELS * CHARACTER_PIXELS; i++)
        if (figure_pixel(FIGURE_DISC, inner, i % CHARACTER_PIXELS, i / CHARACTER_PIXELS) ==
            PIXEL_CLEAR)
            artwork->badge.sprite.pens[i] = (uint8_t)studio->scene->palette.pens[ROLE_BOARD];
    studio_cut(studio, &artwork->badge);
}

bool artwork_draw(Arena *arena, Scene *scene, int size, Origin *culprit)
{
    Studio studio = {arena, scene, scene->game->presentation, .canvas = canvas_for(scene, size)};
    EACH (picture, studio.shown->pictures)
        if (picture->subject != SUBJECT_TITLE && picture->width > studio.drawn_pixels &&
            !(picture->subject == SUBJECT_PIECES && has_heaps(scene)))
            studio.drawn_pixels = picture->width;
    Artwork *artwork = &scene->artwork;
    *artwork = (Artwork){0};
    draw_tiles(&studio);
    if (has_heaps(scene))
        draw_heaps(&studio);
    else
        draw_pieces(&studio);
    if (has_tiles(scene))
        draw_numerals(&studio);
    draw_hands(&studio, size);
    Figure mark = mark_of(scene);
    if (has_frill(scene->game, FRILL_MARKS))
        artwork->last_move = draw(&studio, SUBJECT_LAST_MOVE, mark, ROLE_LAST_MOVE);
    if (studio_picture(&studio, SUBJECT_TITLE))
        artwork->title = draw(&studio, SUBJECT_TITLE, FIGURE_DRAWN, ROLE_TITLE);
    artwork->tile_covers_all = tile_covers_all(scene);
    *culprit = studio.culprit;
    size_t glyphs = artwork->glyphs.count;
    /* The characters that a mark or a dot would have taken must not go to larger squares, and so to
     * more typing, unless the author asks for those. */
    bool free_size = !studio.drawn_pixels && !studio.shown->square_size;
    bool may_dot = !scene->manner.by_column && !has_heaps(scene);
    if (!artwork->last_move.sprite.pens && free_size)
        draw(&studio, SUBJECT_LAST_MOVE, mark, ROLE_LAST_MOVE);
    if (may_dot && free_size && size > 2)
        draw_dot(&studio);
    bool fits = artwork->glyphs.count <= MAX_GLYPHS;
    artwork->glyphs.count = glyphs;
    artwork->dot = (Drawing){0};
    const int *pens = scene->palette.pens;
    if (size == 1 && glyphs < MAX_GLYPHS &&
        (pens[ROLE_FIRST] == PEN_BACKGROUND || pens[ROLE_SECOND] == PEN_BACKGROUND))
        draw_badge(&studio);
    if (fits && has_frill(scene->game, FRILL_DESTINATIONS) && may_dot)
        add_dot(&studio);
    return fits;
}
