#include "compiler/language/squares.h"

#include "support/buffer.h"

#include <ctype.h>
#include <string.h>

const Square way_steps[WAY_COUNT] = {{1, 0},  {0, 1},  {1, 1},   {-1, 1},
                                     {-1, 0}, {0, -1}, {-1, -1}, {1, -1}};

Directions directions_reversed(Directions directions)
{
    return (directions << 4 | directions >> 4) & WAYS_ALL;
}

size_t square_read(const char *text, Square *square)
{
    int file = tolower((unsigned char)text[0]) - 'a';
    if (file < 0 || file >= 26 || text[1] < '1' || text[1] > '9')
        return 0;
    bool long_rank = isdigit((unsigned char)text[2]);
    *square = (Square){file, long_rank ? 10 * (text[1] - '0') + text[2] - '1' : text[1] - '1'};
    return long_rank ? 3 : 2;
}

const char *square_name(Arena *arena, Square square)
{
    return arena_printf(arena, "%c%d", 'a' + square.file, square.rank + 1);
}

Square square_plus(Square square, Square step, int times)
{
    return (Square){square.file + times * step.file, square.rank + times * step.rank};
}

bool square_equal(Square a, Square b)
{
    return a.file == b.file && a.rank == b.rank;
}

static bool fits_a_board(Square square)
{
    return square.file >= 0 && square.file < BOARD_MAX && square.rank >= 0 &&
           square.rank < BOARD_MAX;
}

bool squares_have(const Squares *squares, Square square)
{
    return fits_a_board(square) && squares->ranks[square.rank] >> square.file & 1;
}

void squares_add(Squares *squares, Square square)
{
    if (fits_a_board(square))
        squares->ranks[square.rank] |= (uint16_t)(1U << square.file);
}

int squares_count(const Squares *squares)
{
    int count = 0;
    for (int rank = 0; rank < BOARD_MAX; rank++)
        count += __builtin_popcount(squares->ranks[rank]);
    return count;
}

Squares squares_between(Square corner, Square opposite)
{
    Squares squares = {{0}};
    EACH_SQUARE (square, BOARD_MAX, BOARD_MAX)
        if ((square.file - corner.file) * (square.file - opposite.file) <= 0 &&
            (square.rank - corner.rank) * (square.rank - opposite.rank) <= 0)
            squares_add(&squares, square);
    return squares;
}

const char *squares_names(Arena *arena, const Squares *squares)
{
    Buffer names = {.arena = arena};
    EACH_SQUARE (square, BOARD_MAX, BOARD_MAX)
        if (squares_have(squares, square))
            buffer_printf(&names, "%s%s", names.size ? ", " : "", square_name(arena, square));
    return names.size ? buffer_string(&names) : "nothing";
}

Region region_of(Squares squares)
{
    return (Region){{squares, squares}};
}

Region region_union(Region a, Region b)
{
    for (int side = 0; side < 2; side++)
        for (int rank = 0; rank < BOARD_MAX; rank++)
            a.of[side].ranks[rank] |= b.of[side].ranks[rank];
    return a;
}

Region region_without(Region a, Region b)
{
    for (int side = 0; side < 2; side++)
        for (int rank = 0; rank < BOARD_MAX; rank++)
            a.of[side].ranks[rank] &= (uint16_t)~b.of[side].ranks[rank];
    return a;
}

Region region_common(Region a, Region b)
{
    return region_without(a, region_without(a, b));
}

Region region_beside(Region region, Directions ways)
{
    Region beside = {0};
    for (int side = 0; side < 2; side++)
        EACH_SQUARE (square, BOARD_MAX, BOARD_MAX)
            for (int way = 0; way < WAY_COUNT; way++)
                if (ways >> way & 1 && squares_have(&region.of[side], square))
                    squares_add(&beside.of[side], square_plus(square, way_steps[way], 1));
    return region_without(beside, region);
}

bool region_is_empty(Region region)
{
    return region_equal(region, (Region){0});
}

bool region_equal(Region a, Region b)
{
    return memcmp(&a, &b, sizeof a) == 0;
}
