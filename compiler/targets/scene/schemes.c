/* Each kind of game has its own colours. A board is of middling brightness, so that a green monitor
 * shows both black and white pieces on it. */
#include "compiler/targets/scene/parts.h"

static const Scheme classic = {0}, chess = {"cyan", .accent = "pastel blue"},
                    wood = {"orange", .accent = "pastel yellow"},
                    go_board = {"orange", .accent = "red"},
                    meadow = {"green", .accent = "bright yellow"},
                    baize = {"green", .accent = "orange"},
                    sand = {"yellow", .accent = "pastel yellow"},
                    slate = {"white", .accent = "bright red"},
                    sea = {"sky blue", .accent = "pastel cyan"},
                    lagoon = {"cyan", .accent = "pastel green"},
                    heather = {"pastel blue", .accent = "pastel yellow"};

/* An author who has chosen more than the sides' colours has matched them to the classic ones. */
static bool is_left_to_us(const Presentation *shown)
{
    bool chosen = shown->inks.count;
    for (int role = ROLE_BACKGROUND; role < ROLE_COUNT; role++)
        chosen |= shown->paints[role].origin.source != NULL;
    return !chosen;
}

static Scheme neutral_scheme(const Scene *scene)
{
    if (scene->surface == SURFACE_PITS)
        return (Scheme){"orange", .neutral = "pastel yellow", .lines = "red"};
    if (scene->surface == SURFACE_PILES)
        return (Scheme){"blue", .neutral = "pastel yellow", .lines = "bright red"};
    if (has_tiles(scene))
        return (Scheme){is_left_to_us(scene->game->presentation) ? "green" : "blue", "bright white",
                        .neutral = "orange"};
    if (!is_left_to_us(scene->game->presentation) || scene->manner.by_column)
        return (Scheme){"sky blue", .neutral = "bright yellow"};
    if (scene->rules->facts.covers)
        return (Scheme){"green", "orange", .neutral = "bright white"};
    return scene->game->solo ? (Scheme){"cyan", "orange", .neutral = "pastel yellow"}
                             : (Scheme){"white", "bright red", .neutral = "bright yellow"};
}

static bool is_hunter(const Scene *scene, int side)
{
    Figure figure = namesake_of(&scene->game->kinds.items[scene->manner.emblems[side]]);
    return figure == FIGURE_FOX || figure == FIGURE_TIGER;
}

/* The fox and the tiger are orange. */
static Scheme hunt_scheme(const Scene *scene)
{
    Scheme scheme = meadow;
    for (int side = FIRST; side <= SECOND; side++) {
        if (is_hunter(scene, side) && !is_hunter(scene, !side) && scene->grid != GRID_CHEQUERED) {
            scheme.sides[side] = "orange";
            scheme.sides[!side] = "bright white";
        }
    }
    return scheme;
}

Scheme scheme_of(const Scene *scene)
{
    enum { SMALL_BOARD = 36 };
    const Description *game = scene->game;
    const Manner *manner = &scene->manner;
    const Facts *facts = &scene->rules->facts;
    if (neutral_kinds(game) == (1U << game->kinds.count) - 1)
        return neutral_scheme(scene);
    if (!is_left_to_us(game->presentation) || manner->by_column || manner->turns ||
        scene->surface == SURFACE_HEXAGONS)
        return classic;
    if (has_chess_men(scene) || (manner->carries && has_tiny_squares(game)))
        return chess;
    if (scene->grid == GRID_CHEQUERED)
        return wood;
    if (manner->emblems[FIRST] != manner->emblems[SECOND] && manner->carries)
        return hunt_scheme(scene);
    if (scene->surface == SURFACE_LINES)
        return sand;
    if (facts->covers)
        return baize;
    if (!manner->carries)
        return game->width * game->height <= SMALL_BOARD ? slate : go_board;
    return facts->hops_take ? sea : manner->takes ? lagoon : manner->tramples ? classic : heather;
}
