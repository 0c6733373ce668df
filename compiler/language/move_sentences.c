/* The sentences of moves. How rules bear on each other is checked later, in compiler/rules. */
#include "compiler/language/geometry.h"
#include "compiler/language/sentences.h"

static void add_step(Reader *reader, MoveRule *move, Square step)
{
    EACH (other, move->steps)
        if (square_equal(*other, step))
            return;
    PUSH(reader->arena, move->steps, step);
}

MoveRule motion_along(Motion motion, Directions directions, int length, Landing landing)
{
    return (MoveRule){.motion = motion,
                      .directions = directions,
                      .length = length,
                      .onto = landing.onto,
                      .prey = landing.prey};
}

MoveRule motion_of_step(Reader *reader, int length, Origin length_at, Directions directions,
                        Landing landing)
{
    if (length != 1) {
        diag_error(reader->diag, length_at, "a step is 1 square");
        diag_note(
            reader->diag, NOWHERE,
            "to go further, write: slide forward up to 2 squares; or: leap 2 squares forward");
    }
    return motion_along(MOTION_STEP, directions, 1, landing);
}

MoveRule motion_of_slide(MoveRule passing, SlideLength length, Directions directions, int range,
                         Landing landing)
{
    MoveRule move = motion_along(MOTION_SLIDE, directions, 1, landing);
    move.slide = length;
    move.range = range;
    move.passes = passing.passes;
    move.hopped = passing.hopped;
    return move;
}

MoveRule motion_covering(Reader *reader, int squares, Origin squares_at, Directions directions)
{
    if (squares != 2)
        diag_error(reader->diag, squares_at, "a piece covers 1 square or 2");
    directions = directions ? directions_for(directions, FIRST) : board_adjacent(reader->game);
    return motion_along(MOTION_COVER, directions | directions_reversed(directions), 1,
                        EMPTY_LANDING);
}

/* A sixth of a turn takes each image of a leap over hexagons to the next. */
static void add_hexagonal_leaps(Reader *reader, MoveRule *move, Square leap)
{
    for (int image = 0; image < 6; image++) {
        add_step(reader, move, leap);
        add_step(reader, move, (Square){leap.rank, leap.file});
        leap = (Square){-leap.rank, leap.file + leap.rank};
    }
}

MoveRule motion_with_leap(Reader *reader, MoveRule move, int one_way, int other_way, Origin origin)
{
    move.motion = MOTION_LEAP;
    if (one_way < 0 || other_way < 0 || one_way + other_way == 0 || one_way >= BOARD_MAX ||
        other_way >= BOARD_MAX) {
        diag_error(reader->diag, origin, "a leap is from 0 to %d squares each way, and not 0 by 0",
                   BOARD_MAX - 1);
        return move;
    }
    if (reader->game->hexagonal)
        add_hexagonal_leaps(reader, &move, (Square){one_way, other_way});
    for (int image = 0; image < 8 && !reader->game->hexagonal; image++) {
        int a = image & 1 ? -one_way : one_way, b = image & 2 ? -other_way : other_way;
        add_step(reader, &move, image & 4 ? (Square){b, a} : (Square){a, b});
    }
    return move;
}

MoveRule motion_leaning(MoveRule move, int lean, Landing landing)
{
    size_t kept = 0;
    EACH (step, move.steps)
        if (!lean || lean * step->rank > 0)
            move.steps.items[kept++] = *step;
    move.steps.count = kept;
    move.onto = landing.onto;
    move.prey = landing.prey;
    return move;
}

Tally tally_of(Reader *reader, int number, Origin number_at, Pieces pieces, bool at_least)
{
    if (pieces_side(pieces) != NO_SIDE_NAMED)
        diag_error(reader->diag, pieces.origin, "write 'own' or 'enemy' here, not a side's name");
    return (Tally){pieces,
                   reader_range(reader, number, 1, BOARD_MAX * BOARD_MAX, "this number", number_at),
                   at_least};
}

static void add_with_steps(Reader *reader, MoveRule move, int side)
{
    Square steps[MOST_STEPS];
    move.directions = directions_for(move.directions, side);
    Directions ways =
        move.directions & (move.motion == MOTION_COVER ? WAYS_ONE_PER_AXIS : WAYS_ALL);
    for (size_t i = 0, count = board_steps(reader->game, ways, steps); i < count; i++)
        add_step(reader, &move, square_plus((Square){0, 0}, steps[i], move.length));
    PUSH(reader->arena, reader->game->rulebook->moves, move);
}

/* A way on the page is another way for each side, so each gets a rule of its own. */
static void add_for_each_side(Reader *reader, MoveRule move)
{
    const Description *game = reader->game;
    if (game->solo ||
        directions_for(move.directions, FIRST) == directions_for(move.directions, SECOND)) {
        add_with_steps(reader, move, FIRST);
        return;
    }
    for (int side = FIRST; side <= SECOND; side++) {
        MoveRule own = move;
        own.on_page =
            (move.directions & WAYS_ALL) == directions_reversed(move.directions & WAYS_ALL);
        own.pieces.owner = side == FIRST ? OWNER_FIRST : OWNER_SECOND;
        if (pieces_kinds_of(game, move.pieces, side, side))
            add_with_steps(reader, own, side);
    }
}

void add_move(Reader *reader, MoveRule move, Pieces pieces, Region from, Region into, Origin origin)
{
    refuse_own_and_enemy(reader, pieces);
    const Description *game = reader->game;
    bool has_sides = pieces_kinds_of(game, ANY_PIECES, FIRST, FIRST) & ~neutral_kinds(game);
    if (move.motion == MOTION_LEAP && board_is_linked(game))
        diag_error(reader->diag, origin, "pieces keep to the lines, so none leaps");
    if (move.motion == MOTION_DROP && !board_is_grid(game))
        diag_error(reader->diag, origin, "a piece drops only on a board of plain squares");
    if (move.takes &&
        (move.hopped.owner == OWNER_OWN ||
         (has_sides && move.hopped.owner == OWNER_ANY && move.hopped.kinds == ALL_KINDS)))
        diag_error(reader->diag, move.hopped.origin, "a hop takes only an enemy: write 'enemy'");
    move.pieces = pieces;
    move.from = from;
    move.into = into;
    move.origin = origin;
    add_for_each_side(reader, move);
}

void add_placement(Reader *reader, MoveRule move, Pieces pieces, Region into, Action then,
                   Origin origin)
{
    move.onto = ONTO_EMPTY;
    move.then = then;
    add_move(reader, move, pieces, description_whole_board(reader->game), into, origin);
}

void set_stock(Reader *reader, unsigned sides, int count, Origin count_at, Pieces pieces,
               Origin origin)
{
    refuse_own_and_enemy(reader, pieces);
    count = reader_range(reader, count, 1, BOARD_MAX * BOARD_MAX, "this number", count_at);
    for (int side = FIRST; side <= SECOND; side++) {
        Stock *stock = &reader->game->rulebook->stocks[side];
        if (!(sides >> side & 1))
            continue;
        if (!reader_once(reader, stock->origin, origin, "the number of a side's pieces"))
            return;
        *stock = (Stock){origin, pieces, count};
    }
}

void add_promotion(Reader *reader, Pieces pieces, unsigned kinds, Origin kinds_at, Region where,
                   Origin origin)
{
    const Description *game = reader->game;
    refuse_own_and_enemy(reader, pieces);
    for (int side = FIRST; side <= SECOND; side++)
        if (pieces_kinds_of(game, pieces, side, side))
            pieces_named(reader, side == FIRST ? OWNER_FIRST : OWNER_SECOND, kinds, kinds_at);
    if (pieces.kinds == ALL_KINDS && neutral_kinds(game))
        pieces.kinds = pieces_kinds_of(game, pieces, FIRST, FIRST) |
                       pieces_kinds_of(game, pieces, SECOND, SECOND);
    pieces.kinds &= ~kinds;
    if (!pieces.kinds)
        diag_error(reader->diag, kinds_at, "a piece is promoted to another kind");
    if (__builtin_popcount(kinds) > KINDS_PER_SIDE)
        diag_error(reader->diag, kinds_at, "a choice is among %d kinds at most", KINDS_PER_SIDE);
    PUSH(reader->arena, reader->game->rulebook->promotions,
         (Promotion){origin, pieces, kinds, where});
}

void guard_pieces(Reader *reader, Pieces pieces, Origin origin)
{
    Rulebook *book = reader->game->rulebook;
    pieces.owner = pieces.owner == OWNER_OWN ? OWNER_ANY : pieces.owner;
    refuse_own_and_enemy(reader, pieces);
    set_flag(reader, &book->guards, origin);
    book->guarded = pieces;
}

void add_reservation(Reader *reader, Pieces allowed, Region where, bool blocks, Origin origin)
{
    refuse_own_and_enemy(reader, allowed);
    where = blocks ? region_checked(reader, where, origin) : where;
    PUSH(reader->arena, reader->game->rulebook->reservations,
         (Reservation){origin, allowed, where, blocks});
}
