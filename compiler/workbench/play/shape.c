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
        bool outside = shape_omits_missing(game) ||
                       (game->hexagonal && !squares_have(&game->outline, square));
        if (!squares_have(&game->squares, square))
            PUSH(arena, diagram.spots,
                 (Spot){outside ? SPOT_OUTSIDE : SPOT_MISSING, square.file, .rank = square.rank});
    }
    add_lines(arena, game, &diagram);
    if (rules->facts.sows)
        diagram.flow = rules->display.clockwise ? -1 : 1;
    return diagram;
}
