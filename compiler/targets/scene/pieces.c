/* The pictures of the pieces, and of whatever else a square can hold. */
#include "compiler/targets/scene/studio.h"

#include <stdlib.h>

/* A plain game has less to type. */
bool is_ornate(const Scene *scene)
{
    return scene->manner.carries && !is_plain(scene->game) && !has_tiles(scene);
}

/* A set of figures: a bit for each. */
typedef uint64_t Figures;

/* An animal cannot be made out in 8 pixels. No two of a side's kinds get one portrait. */
static Figure free_portrait(const Studio *studio, int kind, Figures used)
{
    Figure figure = portrait_of(studio->scene, kind);
    bool too_small = studio->canvas.pixels == CHARACTER_PIXELS &&
                     (figure < FIGURE_PAWN || studio->canvas.hexagonal);
    return too_small || used >> figure & 1 ? FIGURE_DRAWN : figure;
}

/* Only a king or a queen may wear the crown, among kinds that have a picture's name; and it is kept
 * for them. */
static bool may_wear_crown(const Scene *scene, int side, int kind)
{
    const Description *game = scene->game;
    Figure own = namesake_of(&game->kinds.items[kind]);
    bool may = own == FIGURE_DRAWN;
    for (int other = 0; other < (int)game->kinds.count; other++) {
        Figure figure = namesake_of(&game->kinds.items[other]);
        if (game->kinds.items[other].sides >> side & 1 && other != scene->manner.emblems[side] &&
            figure >= FIGURE_QUEEN && figure > own)
            return false;
    }
    return may || own >= FIGURE_QUEEN;
}

/* A side's emblem is a disc, and its other kinds take the next figure that is free. */
static Figure sided_figure(const Scene *scene, int side, int kind, Figures used)
{
    static const Figure others[KINDS_PER_SIDE] = {FIGURE_CROWN,    FIGURE_DIAMOND, FIGURE_BLOCK,
                                                  FIGURE_TRIANGLE, FIGURE_STAR,    FIGURE_RING};
    if (kind == scene->manner.emblems[side])
        return scene->rules->facts.covers ? FIGURE_DOMINO
               : is_ornate(scene)         ? FIGURE_COUNTER
                                          : FIGURE_DISC;
    int next = !may_wear_crown(scene, side, kind);
    while (next < KINDS_PER_SIDE - 1 && used >> others[next] & 1)
        next++;
    return others[next];
}

/* Where there are sides too, no neutral kind looks like their first: it may share their colour. */
static Figure neutral_figure(const Scene *scene, int kind, int number)
{
    static const Figure alone[MOST_NEUTRAL_KINDS] = {FIGURE_DISC, FIGURE_DIAMOND, FIGURE_BLOCK};
    static const Figure moving[MOST_NEUTRAL_KINDS] = {FIGURE_STAR, FIGURE_RING, FIGURE_TRIANGLE};
    static const Figure fixed[MOST_NEUTRAL_KINDS] = {FIGURE_CROSS, FIGURE_TILE, FIGURE_DOT};
    const Facts *facts = &scene->rules->facts;
    if (has_tiles(scene))
        return FIGURE_TILE;
    if (neutral_kinds(scene->game) == (1U << scene->game->kinds.count) - 1)
        return facts->covers && !number ? FIGURE_DOMINO : alone[number];
    return ((facts->moving[FIRST] | facts->moving[SECOND]) >> kind & 1 ? moving : fixed)[number];
}

/* Details in the hole take the side's colour, as their own might not show on the board. */
static void pierce(const Studio *studio, Sprite *sprite, Figure figure, int pen)
{
    Canvas hole = studio->canvas;
    bool round = figure == FIGURE_DISC || figure == FIGURE_COUNTER || figure == FIGURE_CROWN;
    hole.margin += hole.pixels / (round ? 6 : 4);
    Figure shape = round || figure >= FIGURE_TRIANGLE ? FIGURE_DISC : figure;
    uint8_t *pens = sprite->pens;
    for (int i = 0; i < hole.pixels * hole.pixels; i++)
        if (pens[i] != PEN_CLEAR &&
            figure_pixel(shape, hole, i % hole.pixels, i / hole.pixels) != PIXEL_CLEAR)
            pens[i] = (uint8_t)(pens[i] == pen ? PEN_CLEAR : pen);
}

const Picture *picture_of_piece(const Description *game, int side, int kind)
{
    const Picture *chosen = NULL;
    EACH (picture, game->presentation->pictures)
        if (picture->subject == SUBJECT_PIECES &&
            pieces_kinds_of(game, picture->pieces, side, side) >> kind & 1)
            chosen = picture;
    return chosen;
}

static bool fades_into_a_square(const Scene *scene, int pen)
{
    const Palette *palette = &scene->palette;
    int under = scene->grid == GRID_HOLES ? palette->hole : palette->pens[ROLE_BOARD];
    int other = scene->grid == GRID_CHEQUERED ? palette->pens[ROLE_LIGHT_SQUARES] : under;
    return least(abs(palette->inks[pen] - palette->inks[under]),
                 abs(palette->inks[pen] - palette->inks[other])) < DISTINCT - 1;
}

/* Where the sides' colours look alike on a green monitor, the second's own figures are pierced.
 * A piece that looks like a square gets a rim. */
static void draw_piece(Studio *studio, int side, int kind, Figure figure)
{
    Scene *scene = studio->scene;
    const Kind *its = &scene->game->kinds.items[kind];
    const Picture *chosen = picture_of_piece(scene->game, side, kind);
    const Picture stock = {its->name.origin, .figure = figure};
    int pen = scene->palette.pens[its->nature ? ROLE_NEUTRAL : ROLE_FIRST + side];
    Drawing *drawing = &scene->artwork.pieces[side][kind];
    *drawing = studio_painted(studio, chosen ? chosen : &stock, pen);
    if (!chosen && side == SECOND && palette_confuses_sides(&scene->palette))
        pierce(studio, &drawing->sprite, figure, pen);
    if (!chosen && !studio->drawn_pixels && studio->canvas.pixels > CHARACTER_PIXELS &&
        fades_into_a_square(scene, pen))
        studio_surround(studio, &drawing->sprite, pen);
    studio_cut(studio, drawing);
}

static Drawing draw_sign(Studio *studio, Figure figure, Role role, Origin origin)
{
    Drawing drawing = studio_painted(studio, &(Picture){origin, .figure = figure},
                                     studio->scene->palette.pens[role]);
    studio_cut(studio, &drawing);
    return drawing;
}

void draw_pieces(Studio *studio)
{
    Scene *scene = studio->scene;
    const Rules *rules = scene->rules;
    const Kind *kinds = scene->game->kinds.items;
    int count = (int)scene->game->kinds.count, neutrals = 0;
    Figures everyones = 0;
    for (int side = FIRST; side <= SECOND; side++) {
        Figures used = 0;
        for (int kind = 0; kind < count; kind++) {
            if (!(kinds[kind].sides >> side & 1) || kinds[kind].nature)
                continue;
            Figure figure = free_portrait(studio, kind, used);
            figure = figure ? figure : sided_figure(scene, side, kind, used);
            used |= (Figures)1 << figure;
            draw_piece(studio, side, kind, figure);
        }
        everyones |= used;
    }
    for (int kind = 0; kind < count; kind++) {
        if (!kinds[kind].nature)
            continue;
        Figure figure = has_tiles(scene) ? FIGURE_DRAWN : free_portrait(studio, kind, everyones);
        for (int i = 0; i < MOST_NEUTRAL_KINDS && (!figure || everyones >> figure & 1); i++)
            figure = neutral_figure(scene, kind, (neutrals + i) % MOST_NEUTRAL_KINDS);
        everyones |= (Figures)1 << figure;
        draw_piece(studio, FIRST, kind, figure);
        neutrals++;
    }
    if (rules->mark_cell)
        scene->artwork.trail = draw_sign(studio, rules->facts.hops_take ? FIGURE_CROSS : FIGURE_DOT,
                                         ROLE_HAND, rules->display.chains);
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
