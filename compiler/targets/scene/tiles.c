/* The pictures of the empty squares. */
#include "compiler/targets/scene/studio.h"

#include <string.h>

static int grid_pen(const Studio *studio, int x, int y)
{
    const Scene *scene = studio->scene;
    int pixels = studio->canvas.pixels;
    int line = scene->grid == GRID_RULED ? pixels - 1 : pixels / 2 - 1;
    bool round = figure_pixel(FIGURE_DISC, studio->canvas, x, y) != PIXEL_CLEAR;
    if (studio->canvas.hexagonal && !figure_in_hexagon(studio->canvas, x, y))
        return PEN_CLEAR;
    if (scene->grid == GRID_HOLES && round)
        return scene->palette.hole;
    if (scene->surface == SURFACE_PITS && round)
        return scene->palette.pens[ROLE_LINES];
    if (studio->canvas.hexagonal)
        return scene->palette.pens[ROLE_BOARD];
    if ((scene->grid == GRID_RULED || scene->grid == GRID_CROSSED) && (x == line || y == line))
        return scene->palette.pens[ROLE_LINES];
    return PEN_CLEAR;
}

/* The grid, then the picture of every square, then that of this one, if any, in `pen`. */
static Tile painted_tile(const Studio *studio, int paper, const Picture *special, int pen)
{
    const Picture *every = studio_picture(studio, SUBJECT_SQUARE);
    Origin origin = special ? special->origin : every ? every->origin : studio->shown->grid_origin;
    Tile tile = {studio->canvas.hexagonal ? PEN_BACKGROUND : paper, studio_square(studio, origin)};
    Sprite *sprite = &tile.drawing.sprite;
    int area = sprite->width * sprite->height;
    for (int i = 0; i < area; i++)
        sprite->pens[i] = (uint8_t)grid_pen(studio, i % sprite->width, i / sprite->width);
    if (every)
        studio_paint(studio, sprite, every, studio->scene->palette.pens[ROLE_LINES]);
    if (special)
        studio_paint(studio, sprite, special, pen);
    for (int i = 0; i < area && !studio->canvas.hexagonal; i++)
        sprite->pens[i] = sprite->pens[i] == paper ? PEN_CLEAR : sprite->pens[i];
    return tile;
}

/* The shape of a square, in the colour of the background. */
static Drawing gap(const Studio *studio, Origin origin)
{
    Drawing drawing = studio_square(studio, origin);
    Sprite *sprite = &drawing.sprite;
    for (int i = 0; i < sprite->width * sprite->height && studio->canvas.hexagonal; i++)
        if (figure_in_hexagon(studio->canvas, i % sprite->width, i / sprite->width))
            sprite->pens[i] = PEN_BACKGROUND;
    /* A very small one would pass for a piece of that colour, so it is hatched. */
    const int *pens = studio->scene->palette.pens;
    bool hatched = sprite->width == CHARACTER_PIXELS &&
                   (pens[ROLE_FIRST] == PEN_BACKGROUND || pens[ROLE_SECOND] == PEN_BACKGROUND);
    /* So is one that would pass for a square of a chequer. */
    int stripe = pens[ROLE_BOARD];
    if (studio->scene->grid == GRID_CHEQUERED) {
        hatched |= stripe == PEN_BACKGROUND || pens[ROLE_LIGHT_SQUARES] == PEN_BACKGROUND;
        stripe = stripe == PEN_BACKGROUND ? pens[ROLE_LIGHT_SQUARES] : stripe;
    }
    for (int i = 0; i < sprite->width * sprite->height && hatched && !studio->canvas.hexagonal; i++)
        sprite->pens[i] =
            (uint8_t)((i % sprite->width + i / sprite->width) % 3 ? PEN_BACKGROUND : stripe);
    return drawing;
}

/* The program tells the two common tiles apart by a square's place, so only one of them will do. */
static int add_tile(Studio *studio, Tile tile, bool dark)
{
    Artwork *artwork = &studio->scene->artwork;
    size_t area = (size_t)tile.drawing.sprite.width * (size_t)tile.drawing.sprite.height;
    for (size_t i = 0; i < artwork->tiles.count; i++) {
        const Tile *old = &artwork->tiles.items[i];
        if (artwork->common_tiles == 2 && (int)i == !dark)
            continue;
        if (old->paper == tile.paper &&
            memcmp(old->drawing.sprite.pens, tile.drawing.sprite.pens, area) == 0)
            return (int)i;
    }
    studio_cut(studio, &tile.drawing);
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

/* One of a side's own that has this square, and no band to show it. */
static const Shore *shore_at(const Scene *scene, Square square)
{
    EACH (shore, scene->rules->display.shores)
        if (squares_have(&shore->squares, square) &&
            square_equal(shore_way_out(scene, shore), (Square){0, 0}))
            return shore;
    return NULL;
}

static Tile tile_for(const Studio *studio, Square square, int paper)
{
    const Scene *scene = studio->scene;
    int pen = scene->palette.pens[ROLE_LINES];
    bool missing = !squares_have(&scene->game->squares, square);
    /* Between the points of lines, the picture of every square would pass for a point. */
    if (missing && scene->surface == SURFACE_LINES && studio_picture(studio, SUBJECT_SQUARE))
        return (Tile){paper, studio_square(studio, NOWHERE)};
    if (missing)
        return scene->surface == SURFACE_LINES || !scene_has_place(scene, square)
                   ? painted_tile(studio, paper, NULL, pen)
                   : (Tile){has_heaps(scene) ? paper : PEN_BACKGROUND, gap(studio, NOWHERE)};
    const Picture *special = NULL;
    EACH (picture, studio->shown->pictures)
        if (picture->subject == SUBJECT_SQUARES_IN_REGION &&
            squares_have(&picture->squares, square))
            special = picture;
    const Origin *rule = has_heaps(scene) ? NULL : rule_about(scene->rules, square);
    const Shore *shore = shore_at(scene, square);
    if (special || (!rule && !shore))
        return painted_tile(studio, paper, special, pen);
    if (rule)
        return painted_tile(studio, paper, &(Picture){*rule, .figure = FIGURE_CROSS}, pen);
    int own = shore_pen(scene, shore);
    Figure sign = scene->surface == SURFACE_LINES ? FIGURE_RING : FIGURE_DOT;
    return painted_tile(studio, paper, &(Picture){shore->origin, .figure = sign},
                        own == PEN_CLEAR ? pen : own);
}

/* A removed square is a gap, or is crossed out where a gap would not show. A gap among squares has
 * no layers: it is wiped. */
static void draw_removed(Studio *studio)
{
    const Scene *scene = studio->scene;
    Drawing *removed = &studio->scene->artwork.removed;
    Origin origin = scene->rules->display.moves;
    bool crossed =
        scene->surface == SURFACE_LINES || scene->palette.pens[ROLE_BOARD] == PEN_BACKGROUND;
    *removed = crossed ? studio_painted(studio, &(Picture){origin, .figure = FIGURE_CROSS},
                                        scene->palette.pens[ROLE_LINES])
                       : gap(studio, origin);
    studio_cut(studio, removed);
    if (!removed->layers.count)
        memset(removed->sprite.pens, PEN_BACKGROUND,
               (size_t)removed->sprite.width * (size_t)removed->sprite.height);
}

static void draw_point(Studio *studio)
{
    Scene *scene = studio->scene;
    Canvas small = studio->canvas;
    small.margin = (small.span - least(7, small.pixels / 4 + 1)) / 2;
    Drawing *point = &scene->artwork.point;
    *point = studio_square(studio, scene->lines.items->origin);
    for (int i = 0; i < point->sprite.width * point->sprite.height; i++)
        if (figure_pixel(FIGURE_DISC, small, i % point->sprite.width, i / point->sprite.width) !=
            PIXEL_CLEAR)
            point->sprite.pens[i] = (uint8_t)scene->palette.pens[ROLE_LINES];
    studio_cut(studio, point);
}

void draw_tiles(Studio *studio)
{
    Scene *scene = studio->scene;
    const int *pens = scene->palette.pens;
    int papers[] = {pens[scene->grid == GRID_CHEQUERED ? ROLE_LIGHT_SQUARES : ROLE_BOARD],
                    pens[ROLE_BOARD]};
    for (size_t i = 0; i < COUNT_OF(papers); i++)
        add_tile(studio, painted_tile(studio, papers[i], NULL, 0), i == 1);
    scene->artwork.common_tiles = (int)scene->artwork.tiles.count;
    EACH_SQUARE (square, scene->game->width, scene->game->height) {
        bool dark = (square.file + square.rank) % 2 == 0;
        scene->artwork.tile_at[square.rank][square.file] =
            add_tile(studio, tile_for(studio, square, papers[dark]), dark);
    }
    if (scene->surface == SURFACE_LINES)
        draw_point(studio);
    if (scene->rules->facts.removes)
        draw_removed(studio);
}

static bool covers(const Sprite *over, const Sprite *under)
{
    for (int i = 0; i < under->width * under->height; i++)
        if (under->pens[i] != PEN_CLEAR && over->pens[i] == PEN_CLEAR)
            return false;
    return true;
}

bool tile_covers_all(const Scene *scene)
{
    const Artwork *artwork = &scene->artwork;
    if (scene->surface == SURFACE_HEXAGONS)
        return true;
    const Drawing *tile = &artwork->tiles.items[0].drawing;
    bool all = scene->palette.hole == PEN_BACKGROUND && artwork->tiles.count == 1 &&
               !artwork->hand.sprite.pens && covers(&tile->sprite, &artwork->last_move.sprite);
    for (int kind = 0; kind < MAX_KINDS; kind++)
        for (int side = FIRST; side <= SECOND; side++)
            all &= covers(&tile->sprite, &artwork->pieces[side][kind].sprite);
    return all;
}
