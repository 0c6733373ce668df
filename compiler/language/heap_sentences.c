/* The sentences of games with heaps: sowing, and taking from a heap. */
#include "compiler/language/geometry.h"
#include "compiler/language/sentences.h"

void require_heaps(Reader *reader, int kind, Origin kind_at)
{
    const Kind *named = &reader->game->kinds.items[kind];
    if (named->nature == NATURE_HEAPED)
        return;
    diag_error(reader->diag, kind_at, "this is for pieces that lie in heaps");
    diag_note(reader->diag, NOWHERE, "for example: piece %s: in heaps", named->name.text);
}

/* Along the first rank, back along the second, and round to the start. */
static BoardLine ring_of(Reader *reader, bool clockwise, Origin origin)
{
    const Description *game = reader->game;
    BoardLine ring = {.origin = origin};
    EACH_SQUARE (square, game->width, game->height) {
        Square pit = {square.rank ^ clockwise ? game->width - 1 - square.file : square.file,
                      square.rank};
        if (squares_have(&game->squares, pit))
            PUSH(reader->arena, ring.squares, pit);
    }
    if (ring.squares.count) {
        Square first = ring.squares.items[0];
        PUSH(reader->arena, ring.squares, first);
    }
    return ring;
}

/* Each pit leads to the one opposite, and that one back to it. */
static void link_opposite_pits(Reader *reader, Origin origin)
{
    Description *game = reader->game;
    for (int file = 0; file < game->width; file++) {
        BoardLine across = {.origin = origin};
        for (int i = 0; i < 3 && squares_have(&game->squares, (Square){file, i % 2}); i++)
            PUSH(reader->arena, across.squares, ((Square){file, i % 2}));
        if (across.squares.count == 3)
            board_add_line(reader->arena, game, across, WAY_FORWARD);
    }
}

void set_sowing(Reader *reader, Sowing sowing, Region from, Origin origin)
{
    Description *game = reader->game;
    sowing.said = game->rulebook->sowing.said;
    sowing.from = from;
    set_flag(reader, &sowing.said, origin);
    if (game->rulebook->sowing.said.given)
        return;
    game->rulebook->sowing = sowing;
    if (game->height > 2 || squares_count(&game->squares) < 2 || !board_is_grid(game)) {
        diag_error(reader->diag, origin,
                   "sowing needs a plain board of one or two ranks, with two pits at least");
        return;
    }
    board_add_line(reader->arena, game, ring_of(reader, sowing.clockwise, origin), 0);
    link_opposite_pits(reader, origin);
}

unsigned counts_with(Reader *reader, unsigned counts, int count, Origin origin)
{
    count = reader_range(reader, count, 1, LARGEST_HARVEST, "this number", origin);
    reader_refuse_repeat(reader, counts >> count & 1, origin);
    return counts | 1U << count;
}

void add_harvest(Reader *reader, unsigned counts, Region where, Extent extent, Origin origin)
{
    PUSH(reader->arena, reader->game->rulebook->harvests, (Harvest){origin, counts, where, extent});
}

void set_picking(Reader *reader, Effect effect, int most, Region where, Origin origin)
{
    Picking *picking = &reader->game->rulebook->picking;
    if (effect != EFFECT_TAKE)
        diag_error(reader->diag, origin, "pieces in a heap can only be taken");
    set_flag(reader, &picking->said, origin);
    picking->most = most;
    picking->where = where;
}

void declare_even_heaps(Reader *reader, int number, Origin number_at, Origin origin)
{
    const Description *game = reader->game;
    Setup setup = {.origin = origin};
    number = reader_range(reader, number, 1, LARGEST_NUMBER_ON_SQUARE, "this number", number_at);
    EACH_SQUARE (square, game->width, game->height)
        if (squares_have(&game->squares, square))
            setup.at[square.rank][square.file] = (Occupant){true, .number = (uint8_t)number};
    add_setup(reader, &setup);
}
