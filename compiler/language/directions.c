/* The words for directions. Most are as the side that moves sees them, and some as the page does.
 */
#include "compiler/language/geometry.h"
#include "compiler/language/sentences.h"

/* Two hexagons lie ahead, and none straight ahead. */
Directions ways_named(Reader *reader, Directions ways, Origin origin)
{
    if (!reader->game->hexagonal)
        return ways;
    if (ways == WAYS_ORTHOGONAL || ways == WAYS_DIAGONAL ||
        (ways & WAYS_DIAGONAL && __builtin_popcount(ways) == 1)) {
        diag_error(reader->diag, origin, "hexagons have no such direction");
        diag_note(reader->diag, NOWHERE, "write: in all directions, forward, backward or sideways");
    }
    return ways | (ways & WAYS_AHEAD ? WAYS_AHEAD : 0) | (ways & WAYS_BEHIND ? WAYS_BEHIND : 0);
}

Directions directions_for(Directions directions, int side)
{
    Directions on_page = directions >> WAY_COUNT;
    return (directions & WAYS_ALL) | (side == FIRST ? on_page : directions_reversed(on_page));
}

Directions own_directions(Reader *reader, Directions directions, Origin origin)
{
    Directions first = directions_for(directions, FIRST);
    if (first != directions_for(directions, SECOND) && !reader->game->solo)
        diag_error(reader->diag, origin,
                   "only a move goes one way on the page: write forward, backward, left or right");
    return first;
}

Directions joining_directions(Reader *reader, Directions directions, Origin origin)
{
    directions = directions_for(directions, FIRST);
    if (directions != directions_reversed(directions))
        diag_error(reader->diag, origin, "here each direction needs its opposite too");
    return directions ? directions : board_adjacent(reader->game);
}
