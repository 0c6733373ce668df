/* Chooses a picture for everything on the screen, the author's or a built-in one, and paints it at
 * the size of a square. */
#include "compiler/targets/scene/figures.h"
#include "compiler/targets/scene/glyphs.h"
#include "compiler/targets/scene/parts.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Arena *arena;
    Scene *scene;
    const Presentation *shown;
    Canvas canvas;
    int drawn_pixels; /* the size of square that the author's pictures were made for */
    Origin culprit;
} Studio;

static Drawing blank(const Studio *studio, int width, int height, Origin origin)
{
    Sprite sprite = {width, height, NEW_ARRAY(studio->arena, uint8_t, width * height)};
    memset(sprite.pens, PEN_CLEAR, (size_t)(width * height));
    return (Drawing){.origin = origin, .sprite = sprite};
}

/* A picture smaller than the others is centred; all shrink together if the board needs it. */
static char pixel_of(const Studio *studio, const Picture *picture, bool dark, int x, int y)
{
    Canvas canvas = studio->canvas;
    canvas.dark = dark;
    if (picture->figure != FIGURE_DRAWN)
        return figure_pixel(picture->figure, canvas, x, y);
    if (picture->subject != SUBJECT_TITLE) {
        int pixels = studio->canvas.pixels;
        int drawn = studio->drawn_pixels > pixels ? studio->drawn_pixels : pixels;
        x = (2 * x + 1) * drawn / (2 * pixels) - (drawn - picture->width) / 2;
        y = (2 * y + 1) * drawn / (2 * pixels) - (drawn - picture->height) / 2;
    }
    if (x < 0 || y < 0 || x >= picture->width || y >= picture->height)
        return PIXEL_CLEAR;
    return picture->pixels[y * picture->width + x];
}

static void paint(const Studio *studio, Sprite *sprite, const Picture *picture, int pen)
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

static Drawing painted(const Studio *studio, const Picture *picture, int pen)
{
    bool title = picture->subject == SUBJECT_TITLE;
    Drawing drawing = blank(studio, title ? picture->width : studio->canvas.pixels,
                            title ? picture->height : studio->canvas.pixels, picture->origin);
    paint(studio, &drawing.sprite, picture, pen);
    return drawing;
}

static void cut(Studio *studio, Drawing *drawing)
{
    Artwork *artwork = &studio->scene->artwork;
    if (artwork->glyphs.count > MAX_GLYPHS)
        return;
    glyphs_cut(studio->arena, artwork, drawing);
    studio->culprit = drawing->origin.source ? drawing->origin : studio->scene->game->board_origin;
}

static const Picture *picture_of(const Studio *studio, Subject subject)
{
    EACH (picture, studio->shown->pictures)
        if (picture->subject == subject)
            return picture;
    return NULL;
}

static Drawing draw(Studio *studio, Subject subject, Figure otherwise, Role role)
{
    const Picture *picture = picture_of(studio, subject), stock = {.figure = otherwise};
    Drawing drawing =
        painted(studio, picture ? picture : &stock, studio->scene->palette.pens[role]);
    cut(studio, &drawing);
    return drawing;
}

/* Pieces that are carried get a rim, and a hand to carry them. A plain game has less to type. */
static bool is_ornate(const Scene *scene)
{
    return scene->manner.carries && !is_plain(scene->game);
}

/* Without a picture, a side's kinds take the built-in figures in turn, its emblem first. Where the
 * sides' colours look alike on a green monitor, the second's pieces are pierced. */
static Drawing stock_piece(const Studio *studio, int side, int number, Origin origin)
{
    const Scene *scene = studio->scene;
    const Figure figures[KINDS_PER_SIDE] = {is_ornate(scene) ? FIGURE_COUNTER : FIGURE_DISC,
                                            FIGURE_CROWN, FIGURE_DIAMOND, FIGURE_BLOCK};
    int pen = scene->palette.pens[ROLE_FIRST + side], pixels = studio->canvas.pixels;
    Drawing drawing = painted(studio, &(Picture){origin, .figure = figures[number]}, pen);
    Canvas hole = studio->canvas;
    bool round = figures[number] != FIGURE_DIAMOND && figures[number] != FIGURE_BLOCK;
    hole.margin += pixels / (round ? 6 : 4);
    if (side == FIRST || !palette_confuses_sides(&scene->palette))
        return drawing;
    /* Details in the hole take the side's colour, as their own might not show on the board. */
    uint8_t *pens = drawing.sprite.pens;
    for (int i = 0; i < pixels * pixels; i++)
        if (pens[i] != PEN_CLEAR && figure_pixel(round ? FIGURE_DISC : figures[number], hole,
                                                 i % pixels, i / pixels) != PIXEL_CLEAR)
            pens[i] = (uint8_t)(pens[i] == pen ? PEN_CLEAR : pen);
    return drawing;
}

static void draw_pieces(Studio *studio, int side)
{
    const Description *game = studio->scene->game;
    int others = 0;
    for (size_t kind = 0; kind < game->kinds.count; kind++) {
        if (!(game->kinds.items[kind].sides >> side & 1))
            continue;
        int number = (int)kind == studio->scene->manner.emblems[side] ? 0 : ++others;
        const Picture *chosen = NULL;
        EACH (picture, studio->shown->pictures)
            if (picture->subject == SUBJECT_PIECES &&
                pieces_kinds_of(game, picture->pieces, side, side) >> kind & 1)
                chosen = picture;
        Drawing *drawing = &studio->scene->artwork.pieces[side][kind];
        *drawing = chosen ? painted(studio, chosen, studio->scene->palette.pens[ROLE_FIRST + side])
                          : stock_piece(studio, side, number, game->kinds.items[kind].name.origin);
        cut(studio, drawing);
    }
}

static int grid_pen(const Studio *studio, int x, int y)
{
    const Scene *scene = studio->scene;
    int pixels = studio->canvas.pixels;
    int line = scene->grid == GRID_RULED ? pixels - 1 : pixels / 2 - 1;
    if (scene->grid == GRID_HOLES && figure_pixel(FIGURE_DISC, studio->canvas, x, y) != PIXEL_CLEAR)
        return scene->palette.hole;
    if ((scene->grid == GRID_RULED || scene->grid == GRID_CROSSED) && (x == line || y == line))
        return scene->palette.pens[ROLE_LINES];
    return PEN_CLEAR;
}

/* The grid, then the picture of every square, then that of this one, if any. */
static Tile painted_tile(const Studio *studio, int paper, const Picture *special)
{
    const Picture *every = picture_of(studio, SUBJECT_SQUARE);
    int pixels = studio->canvas.pixels, pen = studio->scene->palette.pens[ROLE_LINES];
    Origin origin = special ? special->origin : every ? every->origin : studio->shown->grid_origin;
    Tile tile = {paper, blank(studio, pixels, pixels, origin)};
    uint8_t *pens = tile.drawing.sprite.pens;
    for (int i = 0; i < pixels * pixels; i++)
        pens[i] = (uint8_t)grid_pen(studio, i % pixels, i / pixels);
    if (every)
        paint(studio, &tile.drawing.sprite, every, pen);
    if (special)
        paint(studio, &tile.drawing.sprite, special, pen);
    for (int i = 0; i < pixels * pixels; i++)
        pens[i] = pens[i] == paper ? PEN_CLEAR : pens[i];
    return tile;
}

/* The program tells the two common tiles apart by a square's place, so only one of them will do. */
static int add_tile(Studio *studio, Tile tile, bool dark)
{
    Artwork *artwork = &studio->scene->artwork;
    size_t area = (size_t)studio->canvas.pixels * (size_t)studio->canvas.pixels;
    for (size_t i = 0; i < artwork->tiles.count; i++) {
        const Tile *old = &artwork->tiles.items[i];
        if (artwork->common_tiles == 2 && (int)i == !dark)
            continue;
        if (old->paper == tile.paper &&
            memcmp(old->drawing.sprite.pens, tile.drawing.sprite.pens, area) == 0)
            return (int)i;
    }
    cut(studio, &tile.drawing);
    PUSH(studio->arena, artwork->tiles, tile);
    return (int)artwork->tiles.count - 1;
}

/* The rule that makes this square unlike the others, if one does. */
static const Origin *rule_about(const Rules *rules, Square square)
{
    enum { FEW = 5 };
    EACH (landmark, rules->display.landmarks)
        if (squares_have(&landmark->squares, square) && squares_count(&landmark->squares) <= FEW)
            return &landmark->origin;
    return NULL;
}

static Tile tile_for(const Studio *studio, Square square, int paper)
{
    const Description *game = studio->scene->game;
    int pixels = studio->canvas.pixels;
    if (!squares_have(&game->squares, square))
        return (Tile){PEN_BACKGROUND, blank(studio, pixels, pixels, NOWHERE)};
    const Origin *rule = rule_about(studio->scene->rules, square);
    const Picture cross = {rule ? *rule : NOWHERE, .figure = FIGURE_CROSS};
    const Picture *special = rule ? &cross : NULL;
    EACH (picture, studio->shown->pictures)
        if (picture->subject == SUBJECT_SQUARES_IN_REGION &&
            squares_have(&picture->squares, square))
            special = picture;
    return painted_tile(studio, paper, special);
}

static void draw_tiles(Studio *studio)
{
    Scene *scene = studio->scene;
    const int *pens = scene->palette.pens;
    int papers[] = {pens[scene->grid == GRID_CHEQUERED ? ROLE_LIGHT_SQUARES : ROLE_BOARD],
                    pens[ROLE_BOARD]};
    for (size_t i = 0; i < COUNT_OF(papers); i++)
        add_tile(studio, painted_tile(studio, papers[i], NULL), i == 1);
    scene->artwork.common_tiles = (int)scene->artwork.tiles.count;
    EACH_SQUARE (square, scene->game->width, scene->game->height) {
        bool dark = (square.file + square.rank) % 2 == 0;
        scene->artwork.tile_at[square.rank][square.file] =
            add_tile(studio, tile_for(studio, square, papers[dark]), dark);
    }
}

static bool covers(const Sprite *over, const Sprite *under)
{
    for (int i = 0; i < under->width * under->height; i++)
        if (under->pens[i] != PEN_CLEAR && over->pens[i] == PEN_CLEAR)
            return false;
    return true;
}

static bool tile_covers_all(const Artwork *artwork)
{
    const Drawing *tile = &artwork->tiles.items[0].drawing;
    bool all = artwork->tiles.count == 1 && !artwork->hand.sprite.pens &&
               covers(&tile->sprite, &artwork->last_move.sprite);
    for (int kind = 0; kind < MAX_KINDS; kind++)
        for (int side = FIRST; side <= SECOND; side++)
            all &= covers(&tile->sprite, &artwork->pieces[side][kind].sprite);
    return all;
}

static Canvas canvas_for(Grid grid, int size)
{
    int pixels = size * CHARACTER_PIXELS;
    bool odd = grid == GRID_RULED || grid == GRID_CROSSED || size == 1;
    int margin = grid == GRID_CROSSED || size == 1 ? 0 : size < 3 ? 1 : size - 1;
    return (Canvas){pixels, pixels - odd, margin, false};
}

bool artwork_draw(Arena *arena, Scene *scene, int size, Origin *culprit)
{
    Studio studio = {arena, scene, scene->game->presentation,
                     .canvas = canvas_for(scene->grid, size)};
    EACH (picture, studio.shown->pictures)
        if (picture->subject != SUBJECT_TITLE && picture->width > studio.drawn_pixels)
            studio.drawn_pixels = picture->width;
    Artwork *artwork = &scene->artwork;
    *artwork = (Artwork){0};
    draw_tiles(&studio);
    draw_pieces(&studio, FIRST);
    draw_pieces(&studio, SECOND);
    bool carries = scene->manner.carries, fingers = is_ornate(scene) || size == 1;
    if (!scene->manner.by_column)
        artwork->hand =
            draw(&studio, SUBJECT_HAND, fingers ? FIGURE_HAND : FIGURE_CORNERS, ROLE_HAND);
    if (carries)
        artwork->closed_hand =
            draw(&studio, SUBJECT_CLOSED_HAND, fingers ? FIGURE_FIST : FIGURE_CORNERS, ROLE_HAND);
    Figure mark = carries ? FIGURE_CORNERS : FIGURE_DOT;
    if (has_frill(scene->game, FRILL_MARKS))
        artwork->last_move = draw(&studio, SUBJECT_LAST_MOVE, mark, ROLE_LAST_MOVE);
    if (picture_of(&studio, SUBJECT_TITLE))
        artwork->title = draw(&studio, SUBJECT_TITLE, FIGURE_DRAWN, ROLE_TITLE);
    artwork->tile_covers_all = scene->palette.hole == PEN_BACKGROUND && tile_covers_all(artwork);
    *culprit = studio.culprit;
    size_t glyphs = artwork->glyphs.count;
    /* The characters that a mark would have taken must not go to larger squares, and so to more
     * typing, unless the author asks for those. */
    if (!artwork->last_move.sprite.pens && !studio.drawn_pixels && !studio.shown->square_size)
        draw(&studio, SUBJECT_LAST_MOVE, mark, ROLE_LAST_MOVE);
    bool fits = artwork->glyphs.count <= MAX_GLYPHS;
    artwork->glyphs.count = glyphs;
    return fits;
}

/* Whether a fair part of two sprites differs in brightness, as they stand on the board. */
static bool differ_on_green(const Palette *palette, const Sprite *a, const Sprite *b)
{
    enum { VISIBLE = 4, PART = 20 };
    int area = a->width * a->height, unlike = 0, board = palette->pens[ROLE_BOARD];
    for (int i = 0; i < area; i++) {
        int one = palette->inks[a->pens[i] == PEN_CLEAR ? board : a->pens[i]];
        int other = palette->inks[b->pens[i] == PEN_CLEAR ? board : b->pens[i]];
        unlike += abs(one - other) >= VISIBLE;
    }
    return unlike * PART >= area;
}

void artwork_check_sides(Diagnostics *diag, const Scene *scene)
{
    const Description *game = scene->game;
    for (int pair = 0; pair < MAX_KINDS * MAX_KINDS; pair++) {
        int one = pair / MAX_KINDS, other = pair % MAX_KINDS;
        const Drawing *first = &scene->artwork.pieces[FIRST][one];
        const Drawing *second = &scene->artwork.pieces[SECOND][other];
        if (!first->sprite.pens || !second->sprite.pens ||
            differ_on_green(&scene->palette, &first->sprite, &second->sprite))
            continue;
        diag_warning(diag, second->origin, "%s's %s and %s's %s look alike on a green monitor",
                     game->sides[FIRST].text, game->kinds.items[one].name.text,
                     game->sides[SECOND].text, game->kinds.items[other].name.text);
        diag_note(diag, NOWHERE, "give them different shapes, or a light colour and a dark one");
        return;
    }
}
