#include "compiler/workbench/play/shape.h"

static bool has_drawn_lines(const Description *game)
{
    EACH (line, game->lines)
        if (line->drawn)
            return true;
    return false;
}

bool shape_omits_missing(const Description *game)
{
    return game->solo || board_is_linked(game) || description_has_numbers(game);
}

static void add_lines(Arena *arena, const Description *game, Diagram *diagram)
{
    EACH (line, game->lines) {
        for (size_t i = 1; line->drawn && i < line->squares.count; i++) {
            Square from = line->squares.items[i - 1], to = line->squares.items[i];
            if (squares_have(&game->squares, from) && squares_have(&game->squares, to))
                PUSH(arena, diagram->lines,
                     (Arrow){from.file, from.rank, to.file, to.rank, ARROW_STROKE});
        }
    }
}

Diagram shape_of_board(Arena *arena, const Rules *rules)
{
    const Description *game = rules->game;
    Diagram diagram = {game->width, game->height,
                       rules->facts.sows       ? GROUND_PITS
                       : rules->facts.picks    ? GROUND_TABLE
                       : has_drawn_lines(game) ? GROUND_LINES
                                               : GROUND_CELLS,
                       game->hexagonal, .has_numbers = description_has_numbers(game)};
    EACH_SQUARE (square, game->width, game->height) {
        bool outside =
            shape_omits_missing(game) || (game->hexagonal && !squares_have(&game->outline, square));
        if (!squares_have(&game->squares, square))
            PUSH(arena, diagram.spots,
                 (Spot){outside ? SPOT_OUTSIDE : SPOT_MISSING, square.file, .rank = square.rank});
    }
    add_lines(arena, game, &diagram);
    if (rules->facts.sows)
        diagram.flow = rules->display.clockwise ? -1 : 1;
    return diagram;
}

static bool touches(const Description *game, int way)
{
    return (game->hexagonal ? WAYS_HEXAGONAL : WAYS_ORTHOGONAL) >> way & 1;
}

/* Whether that edge of the square is on the outline, and so is the same edge of its neighbour in
 * the region. That leaves out the ends of a strip. */
static bool faces_out(const Description *game, const Squares *region, Square square, Square step)
{
    if (!squares_have(region, square) || squares_have(&game->squares, square_plus(square, step, 1)))
        return false;
    for (int way = 0; way < WAY_COUNT; way++) {
        Square next = square_plus(square, way_steps[way], 1);
        if (touches(game, way) && squares_have(region, next) &&
            !squares_have(&game->squares, square_plus(next, step, 1)))
            return true;
    }
    return false;
}

static bool is_shared(const Rules *rules, const Shore *shore)
{
    EACH (other, rules->display.shores)
        if (other->side != shore->side &&
            region_equal(region_of(other->squares), region_of(shore->squares)))
            return true;
    return rules->game->solo;
}

static void add_shore(Arena *arena, const Description *game, const Shore *shore, Spot look,
                      Diagram *diagram)
{
    EACH_SQUARE (square, game->width, game->height)
        for (int way = 0; way < WAY_COUNT; way++)
            if (touches(game, way) && faces_out(game, &shore->squares, square, way_steps[way]))
                PUSH(arena, diagram->borders,
                     (Border){square.file, square.rank, way_steps[way].file, way_steps[way].rank,
                              look.colour, look.dark});
}

void shape_add_shores(Arena *arena, const Rules *rules, const Spot looks[2], Diagram *diagram)
{
    EACH (shore, rules->display.shores)
        if (diagram->ground == GROUND_CELLS)
            add_shore(arena, rules->game, shore,
                      is_shared(rules, shore) ? (Spot){.dark = true} : looks[shore->side], diagram);
}
