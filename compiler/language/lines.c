/* `lines a1-d1-g1, every rank`: the lines of a board whose pieces keep to them. */
#include "compiler/language/geometry.h"
#include "compiler/language/sentences.h"

#include <stdlib.h>

enum { MOST_LINES = 100 };

static int sign_of(int number)
{
    return (number > 0) - (number < 0);
}

/* The way that a line goes on the page, to the nearest of the eight; 0 if it bends. */
static Directions heading_of(Path squares)
{
    Directions ways = 0;
    for (size_t i = 1; i < squares.count; i++) {
        Square step = square_plus(squares.items[i], squares.items[i - 1], -1);
        for (int way = 0; way < WAY_COUNT; way++)
            if (square_equal(way_steps[way], (Square){sign_of(step.file), sign_of(step.rank)}))
                ways |= 1U << way;
    }
    return ways & (ways - 1) ? 0 : ways;
}

static bool are_joined(const Description *game, Square one, Square other)
{
    Square steps[MOST_STEPS];
    for (size_t i = board_is_linked(game) ? board_steps(game, WAYS_ALL, steps) : 0; i--;)
        if (square_equal(board_step(game, one, steps[i], 1), other))
            return true;
    return false;
}

static bool is_sound(Reader *reader, Path squares, Origin origin)
{
    Squares met = {{0}};
    for (size_t i = 0; i < squares.count; i++) {
        Square square = squares.items[i];
        const char *name = square_name(reader->arena, square);
        bool closes = i > 2 && i + 1 == squares.count && square_equal(square, squares.items[0]);
        int errors = reader->diag->errors;
        if (!squares_have(&reader->game->squares, square))
            diag_error(reader->diag, origin, "%s is no square of the board", name);
        else if (squares_have(&met, square) && !closes)
            diag_error(reader->diag, origin, "this line passes through %s twice", name);
        else if (i && are_joined(reader->game, squares.items[i - 1], square))
            diag_error(reader->diag, origin, "another line already joins %s to %s",
                       square_name(reader->arena, squares.items[i - 1]), name);
        if (reader->diag->errors > errors)
            return false;
        squares_add(&met, square);
    }
    return true;
}

static void add_line(Reader *reader, Path squares, Origin origin)
{
    Description *game = reader->game;
    if (game->hexagonal) {
        diag_error(reader->diag, origin, "a board has lines or hexagons, not both");
        return;
    }
    if (!is_sound(reader, squares, origin))
        return;
    if (heading_of(squares) & ~WAYS_ONE_PER_AXIS) {
        Path reversed = {0};
        for (size_t i = squares.count; i--;)
            PUSH(reader->arena, reversed, squares.items[i]);
        squares = reversed;
    }
    BoardLine line = {origin, squares, .drawn = true};
    if (game->lines.count == MOST_LINES)
        diag_error(reader->diag, origin, "a board has at most %d lines", MOST_LINES);
    else if (!board_add_line(reader->arena, game, line, heading_of(squares)))
        diag_error(reader->diag, origin,
                   "too many lines meet here: write those that go straight on as one");
}

void declare_line(Reader *reader, Text text)
{
    Path squares = {0};
    const char *at = text.text;
    Square square;
    for (size_t length; (length = square_read(at, &square));) {
        PUSH(reader->arena, squares, square);
        at += length + (at[length] == '-');
    }
    if (*at || squares.count < 2)
        diag_error(reader->diag, text.origin, "a line is written as a1-d1-g1, or as a1 to e5");
    else
        add_line(reader, squares, text.origin);
}

Path straight_path(Reader *reader, Square from, Square to, Origin origin)
{
    Square way = square_plus(to, from, -1), step = {sign_of(way.file), sign_of(way.rank)};
    int length = abs(way.file) > abs(way.rank) ? abs(way.file) : abs(way.rank);
    Path squares = {0};
    if (!length || !square_equal(square_plus(from, step, length), to)) {
        diag_error(reader->diag, origin, "this follows no rank, file or diagonal");
        return squares;
    }
    for (int i = 0; i <= length; i++)
        if (!i || i == length || squares_have(&reader->game->squares, square_plus(from, step, i)))
            PUSH(reader->arena, squares, square_plus(from, step, i));
    return squares;
}

void declare_straight_line(Reader *reader, Square from, Square to, Origin origin)
{
    Path squares = straight_path(reader, from, to, origin);
    if (squares.count)
        add_line(reader, squares, origin);
}

void declare_every_line(Reader *reader, Directions ways, Origin origin)
{
    const Description *game = reader->game;
    int errors = reader->diag->errors;
    for (int way = 0; way < WAY_COUNT; way++) {
        Square step = way_steps[way];
        EACH_SQUARE (first, game->width, ways >> way & 1 ? game->height : 0) {
            Path squares = {0};
            for (Square at = first; squares_have(&game->squares, at); at = square_plus(at, step, 1))
                PUSH(reader->arena, squares, at);
            if (squares.count > 1 && !squares_have(&game->squares, square_plus(first, step, -1)) &&
                reader->diag->errors == errors)
                add_line(reader, squares, origin);
        }
    }
}

void keep_squares_on_lines(Description *game)
{
    Squares kept = {{0}};
    EACH (line, game->lines)
        EACH (square, line->squares)
            squares_add(&kept, *square);
    if (game->lines.count)
        game->squares = kept;
}
