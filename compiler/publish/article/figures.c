/* Diagrams and their captions. A caption says only what the referee saw happen. */
#include "compiler/language/colours.h"
#include "compiler/publish/article/parts.h"
#include "support/unicode.h"

#include <string.h>

static int ink_of(const Writer *w, int side)
{
    return w->scene->palette.inks[w->scene->palette.pens[ROLE_FIRST + side]];
}

static const char *initial_of(Writer *w, int kind)
{
    const char *name = phrase_capitalised(w->arena, name_kinds(&w->names, 1U << kind, FORM_BARE));
    const char *end = name;
    utf8_next(&end, name + strlen(name));
    return arena_copy(w->arena, name, (size_t)(end - name));
}

/* A side's first kind is plain. The others bear their initial, or a digit if two would share it. */
static const char *letter_of(Writer *w, int side, int kind)
{
    unsigned earlier = w->facts->present[side] & ((1U << kind) - 1);
    if (!earlier)
        return NULL;
    earlier &= earlier - 1;
    for (int other = 0; other < kind; other++)
        if (earlier >> other & 1 && strcmp(initial_of(w, other), initial_of(w, kind)) == 0)
            return arena_printf(w->arena, "%d", kind + 1);
    return initial_of(w, kind);
}

static Spot spot_of_piece(Writer *w, Occupant piece, Square square)
{
    /* A colour's number is its brightness. */
    int ink = ink_of(w, piece.side), other = ink_of(w, !piece.side);
    bool dark = ink == other ? piece.side == SECOND : ink < other;
    Rgb colour =
        ink != other ? colour_rgb(ink) : colour_rgb(dark ? COLOUR_BLACK : COLOUR_BRIGHT_WHITE);
    return (Spot){SPOT_PIECE, square.file, square.rank,
                  colour,     dark,        .letter = letter_of(w, piece.side, piece.kind)};
}

static void add_spots(Writer *w, Diagram *diagram, SpotType type, const Squares *squares)
{
    EACH_SQUARE (square, w->game->width, w->game->height)
        if (squares_have(squares, square))
            PUSH(w->arena, diagram->spots, (Spot){type, square.file, .rank = square.rank});
}

static void add_legend(Writer *w, Diagram *diagram)
{
    for (int side = FIRST; side <= SECOND; side++) {
        for (int kind = 0; kind < MAX_KINDS; kind++) {
            if (!(w->facts->present[side] >> kind & 1))
                continue;
            Spot spot =
                spot_of_piece(w, (Occupant){true, (uint8_t)side, (uint8_t)kind, 0}, (Square){0, 0});
            spot.name = phrase_capitalised(
                w->arena, spot.letter ? name_kinds(&w->names, 1U << kind, FORM_BARE)
                                      : name_side(&w->names, side));
            PUSH(w->arena, diagram->legend, spot);
        }
    }
}

/* Without a position, the bare board. */
static Diagram diagram_of(Writer *w, const Setup *position)
{
    const Description *game = w->game;
    Diagram diagram = {game->width, game->height, .numbered = w->scene->manner.by_column};
    EACH_SQUARE (square, game->width, game->height) {
        Spot spot = {SPOT_MISSING, square.file, .rank = square.rank};
        if (!squares_have(&game->squares, square))
            PUSH(w->arena, diagram.spots, spot);
        spot.type = SPOT_SHADED;
        if (position && w->scene->grid == GRID_CHEQUERED && squares_have(&game->squares, square) &&
            (square.file + square.rank) % 2 == 0)
            PUSH(w->arena, diagram.spots, spot);
        if (position && position->at[square.rank][square.file].present)
            PUSH(w->arena, diagram.spots,
                 spot_of_piece(w, position->at[square.rank][square.file], square));
    }
    if (position && w->figures == (int)w->pictured.count)
        add_legend(w, &diagram);
    return diagram;
}

static const char *add_figure(Writer *w, Diagram diagram, const char *caption)
{
    const char *number = wording_digits(&w->wording, ++w->figures);
    caption = SAY(w, "figure", number, phrase_capitalised(w->arena, caption));
    PUSH(w->arena, w->waiting,
         (Passage){PASSAGE_FIGURE, phrase_without_traits(caption), .diagram = diagram});
    return SAY(w, "figure.cited", number);
}

const char *figure_of_setup(Writer *w, const Setup *setup)
{
    bool named = setup->name.text && w->game->setups.count > 1;
    return add_figure(w, diagram_of(w, setup),
                      named ? SAY(w, "figure.setup.named", quoted(w, setup->name.text))
                            : SAY(w, "figure.setup"));
}

const char *figure_of_goal(Writer *w, const Setup *position)
{
    add_figure(w, diagram_of(w, position), SAY(w, "figure.goal"));
    return wording_digits(&w->wording, w->figures);
}

int figure_of_region(Writer *w, Region region)
{
    for (size_t i = 0; i < w->pictured.count; i++)
        if (region_equal(w->pictured.items[i], region))
            return w->pictured_in.items[i];
    Diagram diagram = diagram_of(w, NULL);
    add_spots(w, &diagram, SPOT_SHADED, &region.of[FIRST]);
    bool alike = region_equal(region, region_of(region.of[FIRST]));
    add_figure(w, diagram,
               alike ? SAY(w, "figure.region")
                     : SAY(w, "figure.region.sided", name_side(&w->names, FIRST),
                           name_side(&w->names, SECOND)));
    PUSH(w->arena, w->pictured, region);
    PUSH(w->arena, w->pictured_in, w->figures);
    return w->figures;
}

/* Of these kinds, one is shown; the rest count as shown with it. */
const char *figure_of_reach(Writer *w, unsigned kinds)
{
    const Reach *best = NULL;
    for (int kind = 0; kind < (int)w->game->kinds.count; kind++) {
        Reach *reach = &w->episodes.reaches[kind];
        if (!(kinds >> kind & 1) || !reach->found || reach->shown)
            continue;
        reach->shown = true;
        best = best ? best : reach;
    }
    if (!best)
        return "";
    Square from = best->from;
    Diagram diagram = diagram_of(w, &best->position);
    add_spots(w, &diagram, SPOT_DOT, &best->to);
    PUSH(w->arena, diagram.spots, (Spot){SPOT_RING, from.file, .rank = from.rank});
    const char *name =
        name_kinds(&w->names, 1U << best->position.at[from.rank][from.file].kind, FORM_BARE);
    name = SAY(w, *name == *TRAIT_FEMININE ? "the.feminine" : "the", name);
    return add_figure(w, diagram, SAY(w, "figure.reach", name, square_name(w->arena, from)));
}

static void add_arrow(Writer *w, Diagram *diagram, Square from, Square to, bool headless)
{
    PUSH(w->arena, diagram->arrows, (Arrow){from.file, from.rank, to.file, to.rank, headless});
}

/* A piece that travels is shown before it does, and a new one where it lands. */
static Diagram diagram_of_episode(Writer *w, const Episode *episode)
{
    const Square *path = episode->path.items, end = path[episode->path.count - 1];
    bool travels = episode->path.count > 1 && !episode->has_row;
    Setup position = episode->has_row ? episode->after : episode->before;
    if (!travels)
        position.at[end.rank][end.file] =
            episode->sacrificed ? (Occupant){true, (uint8_t)episode->side,
                                             (uint8_t)w->scene->manner.emblems[episode->side], 0}
                                : episode->after.at[end.rank][end.file];
    Diagram diagram = diagram_of(w, &position);
    Squares crossed = episode->taken;
    for (int rank = 0; rank < BOARD_MAX; rank++)
        crossed.ranks[rank] |= episode->turned.ranks[rank];
    if (episode->sacrificed)
        squares_add(&crossed, end);
    EACH (spot, diagram.spots) /* a cross would hide a letter, which says more */
        if (spot->letter)
            crossed.ranks[spot->rank] &= (uint16_t) ~(1U << spot->file);
    if (!episode->has_row)
        add_spots(w, &diagram, SPOT_CROSS, &crossed);
    for (size_t i = 1; travels && i < episode->path.count; i++)
        add_arrow(w, &diagram, path[i - 1], path[i], false);
    if (!travels)
        PUSH(w->arena, diagram.spots, (Spot){SPOT_RING, end.file, .rank = end.rank});
    if (episode->has_row)
        add_arrow(w, &diagram, episode->row[0], episode->row[1], true);
    else if (*episode->move <= '9')
        add_arrow(w, &diagram, (Square){end.file, w->game->height - 1}, end, false);
    return diagram;
}

static const char *name_victims(Writer *w, const Episode *episode, const Squares *squares)
{
    EACH_SQUARE (square, w->game->width, w->game->height) {
        unsigned kind = 1U << episode->before.at[square.rank][square.file].kind;
        if (squares_have(squares, square) && squares_count(squares) == 1 &&
            facts_unique(w->facts, kind))
            return name_kinds(&w->names, kind, FORM_ONE);
    }
    return w->scene->manner.by_column ? SAY(w, "figure.crossed") : name_squares(&w->names, squares);
}

static const char *caption_of(Writer *w, const Episode *episode)
{
    const char *side = name_side(&w->names, episode->side);
    const char *key = *episode->move <= '9'     ? "did.drop"
                      : episode->path.count > 1 ? "did.move"
                                                : "did.place";
    Phrases deeds = {0};
    PUSH(w->arena, deeds, SAY(w, key, side, quoted(w, episode->move)));
    if (squares_count(&episode->taken))
        PUSH(w->arena, deeds, SAY(w, "did.take", side, name_victims(w, episode, &episode->taken)));
    if (squares_count(&episode->turned))
        PUSH(w->arena, deeds, SAY(w, "did.turn", side, name_victims(w, episode, &episode->turned)));
    if (episode->sacrificed)
        PUSH(w->arena, deeds, SAY(w, "did.sacrifice", side));
    if (episode->result != RESULT_NONE)
        PUSH(w->arena, deeds,
             SAY(w,
                 episode->result == RESULT_DRAW                         ? "did.draw"
                 : (int)episode->result == RESULT_FIRST + episode->side ? "did.win"
                                                                        : "did.lose",
                 side));
    return SAY(w, "did", side, wording_list(&w->wording, "and", deeds));
}

const char *figure_of_episode(Writer *w, Episode *episode)
{
    if (!episode->found || episode->shown)
        return "";
    episode->shown = true;
    return add_figure(w, diagram_of_episode(w, episode), caption_of(w, episode));
}
