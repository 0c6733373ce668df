/* The phrases that name squares. */
#include "compiler/language/geometry.h"
#include "compiler/language/sentences.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>

Region region_named(Reader *reader, int index)
{
    NamedRegion *named = &reader->game->regions.items[index];
    named->used = true;
    return named->region;
}

static Square on_board(Reader *reader, Square square, Origin origin)
{
    const Description *game = reader->game;
    Square last = {game->width - 1, game->height - 1};
    if (square.file <= last.file && square.rank <= last.rank)
        return square;
    diag_error(reader->diag, origin, "%s is off the board, which goes from a1 to %s",
               square_name(reader->arena, square), square_name(reader->arena, last));
    return last;
}

Region region_rectangle(Reader *reader, Square corner, Origin corner_at, Square opposite,
                        Origin opposite_at)
{
    corner = on_board(reader, corner, corner_at);
    bool single = corner_at.offset == opposite_at.offset;
    return region_of(
        squares_between(corner, single ? corner : on_board(reader, opposite, opposite_at)));
}

Region region_own_ranks(Reader *reader, int one, int other)
{
    int right = reader->game->width - 1, top = reader->game->height - 1;
    if (reader->game->solo)
        return region_of(squares_between((Square){0, one}, (Square){right, other}));
    return (Region){{squares_between((Square){0, one}, (Square){right, other}),
                     squares_between((Square){0, top - one}, (Square){right, top - other})}};
}

Region region_line(Reader *reader, Square from, Square to, Origin origin)
{
    Squares squares = {{0}};
    Path path =
        straight_path(reader, on_board(reader, from, origin), on_board(reader, to, origin), origin);
    EACH (square, path)
        squares_add(&squares, *square);
    return region_of(squares);
}

static int file_named(Reader *reader, Text letter)
{
    int file = tolower((unsigned char)letter.text[0]) - 'a', width = reader->game->width;
    if (file >= 0 && file < width)
        return file;
    diag_error(reader->diag, letter.origin, "the files go from a to %c", 'a' + width - 1);
    return 0;
}

Region region_files(Reader *reader, Text one, Text other)
{
    int first = file_named(reader, one);
    int last = one.text == other.text ? first : file_named(reader, other);
    return region_of(squares_between((Square){first, 0}, (Square){last, reader->game->height - 1}));
}

/* How far it is from the middle of the outline, times the number of its hexagons. */
static int from_middle(const Description *game, Square square)
{
    Square sum = {0, 0};
    EACH_SQUARE (other, game->width, game->height)
        if (squares_have(&game->outline, other))
            sum = square_plus(sum, square_plus(square, other, -1), 1);
    return abs(sum.file) + abs(sum.rank) + abs(sum.file + sum.rank);
}

static Region hexagons_shaped(const Description *game, Shape shape)
{
    enum { ALL_ROUND = 6, AT_A_CORNER = 3 };
    Description whole = *game;
    whole.squares = game->outline;
    int nearest = INT_MAX;
    EACH_SQUARE (square, game->width, game->height)
        nearest = from_middle(game, square) < nearest ? from_middle(game, square) : nearest;
    Squares squares = {{0}};
    EACH_SQUARE (square, game->width, game->height) {
        int neighbours = board_neighbours(&whole, square, WAYS_ALL);
        if (shape == SHAPE_CENTRE
                ? from_middle(game, square) == nearest
                : neighbours <= (shape == SHAPE_EDGE ? ALL_ROUND - 1 : AT_A_CORNER))
            squares_add(&squares, square);
    }
    return region_common(region_of(squares), region_of(game->outline));
}

Region region_shaped(Reader *reader, Shape shape)
{
    int width = reader->game->width, height = reader->game->height;
    if (reader->game->hexagonal && shape != SHAPE_DARK && shape != SHAPE_LIGHT)
        return hexagons_shaped(reader->game, shape);
    Squares squares = {{0}};
    EACH_SQUARE (square, width, height) {
        /* In half squares from the middle of the board. */
        int across = abs(2 * square.file + 1 - width), up = abs(2 * square.rank + 1 - height);
        bool dark = (square.file + square.rank) % 2 == 0;
        const bool in_shape[] = {[SHAPE_EDGE] = across == width - 1 || up == height - 1,
                                 [SHAPE_CORNER] = across == width - 1 && up == height - 1,
                                 [SHAPE_CENTRE] = across <= 1 && up <= 1,
                                 [SHAPE_DARK] = dark,
                                 [SHAPE_LIGHT] = !dark};
        if (in_shape[shape])
            squares_add(&squares, square);
    }
    return region_of(squares);
}

Region region_checked(Reader *reader, Region region, Origin origin)
{
    region = region_common(region, description_whole_board(reader->game));
    if (region_is_empty(region))
        diag_error(reader->diag, origin, "this names no square of the board");
    return region;
}

Squares squares_with(Reader *reader, Squares squares, Square square, Origin origin)
{
    reader_refuse_repeat(reader, squares_have(&squares, square), origin);
    squares_add(&squares, on_board(reader, square, origin));
    return squares;
}
