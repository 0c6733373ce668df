#include "compiler/language/geometry.h"

#include <stdlib.h>

static const Square nowhere = {-1, -1};

bool board_is_linked(const Description *game)
{
    return game->axis_count > 0;
}

bool board_is_grid(const Description *game)
{
    return !game->hexagonal && !board_is_linked(game);
}

Directions board_adjacent(const Description *game)
{
    return board_is_grid(game) ? WAYS_ORTHOGONAL : WAYS_ALL;
}

/* A line that bends goes no one way, so it takes all directions to name it. */
static size_t steps_along_lines(const Description *game, Directions directions, Square *steps)
{
    size_t count = 0;
    for (int sign = 1; sign >= -1; sign -= 2, directions = directions_reversed(directions)) {
        for (int axis = 0; axis < game->axis_count; axis++) {
            Directions needed = game->axes[axis].heading;
            needed = needed ? needed : WAYS_ALL;
            if ((directions & needed) == needed)
                steps[count++] = (Square){sign * (axis + 1), 0};
        }
    }
    return count;
}

size_t board_steps(const Description *game, Directions directions, Square steps[MOST_STEPS])
{
    if (board_is_linked(game))
        return steps_along_lines(game, directions, steps);
    size_t count = 0;
    for (int way = 0; way < WAY_COUNT; way++)
        if ((directions & (game->hexagonal ? WAYS_HEXAGONAL : WAYS_ALL)) >> way & 1)
            steps[count++] = way_steps[way];
    return count;
}

size_t board_axes(const Description *game, Directions axes, Square steps[MOST_STEPS])
{
    return board_steps(game, axes | directions_reversed(axes), steps) / 2;
}

Square board_step(const Description *game, Square from, Square step, int times)
{
    if (!board_is_linked(game))
        return square_plus(from, step, times);
    const Axis *axis = &game->axes[abs(step.file) - 1];
    bool backwards = step.file * times < 0;
    for (int left = abs(times); left; left--) {
        if (!squares_have(&axis->linked[backwards], from))
            return nowhere;
        from = axis->next[backwards][from.rank][from.file];
    }
    return from;
}

int board_neighbours(const Description *game, Square square, Directions directions)
{
    Square steps[MOST_STEPS];
    int neighbours = 0;
    for (size_t i = board_steps(game, directions, steps); i--;)
        neighbours += squares_have(&game->squares, board_step(game, square, steps[i], 1));
    return neighbours;
}

Region board_beside(const Description *game, Region region)
{
    return region_beside(region, game->hexagonal ? WAYS_HEXAGONAL : WAYS_ORTHOGONAL);
}

bool board_has_ring(const Description *game)
{
    EACH (line, game->lines)
        if (square_equal(line->squares.items[0], line->squares.items[line->squares.count - 1]))
            return true;
    return false;
}

static bool has_room(const Axis *axis, const BoardLine *line)
{
    EACH (square, line->squares)
        if (squares_have(&axis->linked[0], *square) || squares_have(&axis->linked[1], *square))
            return false;
    return true;
}

bool board_add_line(Arena *arena, Description *game, BoardLine line, Directions heading)
{
    if (!game->axes)
        game->axes = NEW_ARRAY(arena, Axis, MOST_AXES);
    while (line.axis < game->axis_count &&
           (game->axes[line.axis].heading != heading || !has_room(&game->axes[line.axis], &line)))
        line.axis++;
    if (line.axis == MOST_AXES)
        return false;
    game->axis_count += line.axis == game->axis_count;
    Axis *axis = &game->axes[line.axis];
    axis->heading = heading;
    for (size_t i = 1; i < line.squares.count; i++) {
        for (int backwards = 0; backwards < 2; backwards++) {
            Square from = line.squares.items[i - !backwards];
            squares_add(&axis->linked[backwards], from);
            axis->next[backwards][from.rank][from.file] = line.squares.items[i - backwards];
        }
    }
    PUSH(arena, game->lines, line);
    return true;
}
