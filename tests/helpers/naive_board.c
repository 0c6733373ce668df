/* The naive referee's squares and pieces, and the ways between them. */
#include "tests/helpers/naive_parts.h"

bool naive_exists(const NaivePosition *p, Square square)
{
    return squares_have(&p->game->squares, square) && !squares_have(&p->removed, square);
}

bool naive_is_empty(const NaivePosition *p, Square square)
{
    return naive_exists(p, square) && !AT(p, square).present &&
           !squares_have(&p->move.doomed, square);
}

bool naive_within(const Region *region, int side, Square square)
{
    return squares_have(&region->of[side], square);
}

bool naive_is_neutral(const Description *game, int kind)
{
    return game->kinds.items[kind].nature != NATURE_SIDED;
}

Occupant naive_piece(const NaivePosition *p, int kind)
{
    return (Occupant){true, (uint8_t)(naive_is_neutral(p->game, kind) ? FIRST : p->side),
                      (uint8_t)kind, 0};
}

static bool has_only_neutral_kinds(const Description *game)
{
    EACH (kind, game->kinds)
        if (kind->nature == NATURE_SIDED)
            return false;
    return true;
}

bool naive_names(const Description *game, Pieces pieces, Occupant piece, int viewer)
{
    if (!piece.present || !(pieces.kinds >> piece.kind & 1))
        return false;
    bool neutral = naive_is_neutral(game, piece.kind);
    if (neutral && pieces.kinds == ALL_KINDS && !has_only_neutral_kinds(game))
        return false;
    int side = neutral ? viewer : piece.side;
    const int owners[] = {[OWNER_ANY] = side,
                          [OWNER_OWN] = viewer,
                          [OWNER_ENEMY] = !viewer,
                          [OWNER_FIRST] = FIRST,
                          [OWNER_SECOND] = SECOND};
    return owners[pieces.owner] == side;
}

bool naive_holds(const NaivePosition *p, Square square, int side, Pieces pieces)
{
    return naive_exists(p, square) && naive_names(p->game, pieces, AT(p, square), side) &&
           (AT(p, square).side == side || naive_is_neutral(p->game, AT(p, square).kind));
}

int naive_count(const NaivePosition *p, int side, Pieces pieces, const Region *where)
{
    int count = 0;
    EVERY_SQUARE (square, p)
        count +=
            naive_holds(p, square, side, pieces) && (!where || naive_within(where, side, square));
    return count;
}

int naive_count_in_hand(const NaivePosition *p, int side, Pieces pieces)
{
    for (int kind = 0; kind < (int)p->game->kinds.count; kind++) {
        Occupant piece = {true, (uint8_t)side, (uint8_t)kind, 0};
        if (p->game->kinds.items[kind].sides >> side & 1 &&
            naive_names(p->game, p->game->rulebook->stocks[side].pieces, piece, side) &&
            naive_names(p->game, pieces, piece, side))
            return p->in_hand[side];
    }
    return 0;
}

static int place_on(const BoardLine *line, Square square)
{
    for (size_t i = 0; i < line->squares.count; i++)
        if (square_equal(line->squares.items[i], square))
            return (int)i;
    return -1;
}

static bool is_ring(const BoardLine *line)
{
    return line &&
           square_equal(line->squares.items[0], line->squares.items[line->squares.count - 1]);
}

static Square slope_of(const Square *pair)
{
    return (Square){(pair[1].file > pair[0].file) - (pair[1].file < pair[0].file),
                    (pair[1].rank > pair[0].rank) - (pair[1].rank < pair[0].rank)};
}

/* It is {0, 0} if the line bends. */
static Square heading_of(const BoardLine *line)
{
    Square heading = slope_of(line->squares.items);
    for (size_t i = 1; i + 1 < line->squares.count; i++)
        if (!square_equal(slope_of(line->squares.items + i), heading))
            return (Square){0, 0};
    return heading;
}

static bool is_named(Directions directions, Square heading, int sense)
{
    for (int way = 0; way < WAY_COUNT; way++)
        if (square_equal(way_steps[way], (Square){sense * heading.file, sense * heading.rank}))
            return directions >> way & 1;
    return directions == WAYS_ALL;
}

NaiveWays naive_ways(const NaivePosition *p, Square from, Directions directions, int side)
{
    NaiveWays ways;
    int facing = side == FIRST ? 1 : -1;
    ways.count = 0;
    EACH (line, p->game->lines)
        for (int sense = -1; sense <= 1 && place_on(line, from) >= 0; sense += 2)
            if (is_named(directions, heading_of(line), sense * facing))
                ways.items[ways.count++] = (NaiveWay){{0, 0}, line, sense};
    for (int way = 0; way < WAY_COUNT && !p->game->lines.count; way++) {
        Square step = {facing * way_steps[way].file, facing * way_steps[way].rank};
        if (directions >> way & 1 && !(p->game->hexagonal && step.file == step.rank))
            ways.items[ways.count++] = (NaiveWay){.step = step};
    }
    return ways;
}

Square naive_along(Square from, NaiveWay way, int steps)
{
    if (!way.line)
        return square_plus(from, way.step, steps);
    int length = (int)way.line->squares.count, place = place_on(way.line, from) + steps * way.sense;
    if (is_ring(way.line) && steps < length - 1 && -steps < length - 1)
        place = (place + length - 1) % (length - 1);
    else if (is_ring(way.line) || place < 0 || place >= length)
        return NO_SQUARE;
    return way.line->squares.items[place];
}

int naive_row(const NaivePosition *p, Square square, int side, Pieces pieces, Directions axes,
              int exactly)
{
    int best = 0;
    if (!naive_holds(p, square, side, pieces))
        return 0;
    NaiveWays ways = naive_ways(p, square, axes | directions_reversed(axes), FIRST);
    EACH (way, ways) {
        int length = 1;
        for (int sense = -1; sense <= 1; sense += 2)
            for (int n = sense; naive_holds(p, naive_along(square, *way, n), side, pieces);
                 n += sense)
                length++;
        if (!is_ring(way->line) && length > best && (!exactly || length == exactly))
            best = length;
    }
    return best;
}

static void spread(const NaivePosition *p, Squares *group, Square square, int side, Pieces pieces,
                   Directions directions)
{
    if (squares_have(group, square) || !naive_holds(p, square, side, pieces))
        return;
    squares_add(group, square);
    NaiveWays ways = naive_ways(p, square, directions, side);
    EACH (way, ways)
        spread(p, group, naive_along(square, *way, 1), side, pieces, directions);
}

Squares naive_group(const NaivePosition *p, Square square, int side, Pieces pieces,
                    Directions directions)
{
    Squares group = {{0}};
    spread(p, &group, square, side, pieces, directions);
    return group;
}
