/* The sentences of moves. How rules bear on each other is checked later, in compiler/rules. */
#include "compiler/language/sentences.h"

static void add_step(Reader *reader, MoveRule *move, Square step)
{
    EACH (other, move->steps)
        if (other->file == step.file && other->rank == step.rank)
            return;
    PUSH(reader->arena, move->steps, step);
}

MoveRule motion_along(Reader *reader, Motion motion, Directions directions, int length,
                      Landing landing)
{
    MoveRule move = {.motion = motion, .onto = landing.onto, .prey = landing.prey};
    for (int way = 0; way < WAY_COUNT; way++)
        if (directions >> way & 1)
            add_step(reader, &move, square_plus((Square){0, 0}, way_steps[way], length));
    return move;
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
    return motion_along(reader, MOTION_STEP, directions, 1, landing);
}

MoveRule motion_of_slide(Reader *reader, Directions directions, int range, int passes,
                         Landing landing)
{
    MoveRule move = motion_along(reader, MOTION_SLIDE, directions, 1, landing);
    move.range = range;
    move.passes = passes;
    return move;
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
    for (int image = 0; image < 8; image++) {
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

void add_move(Reader *reader, MoveRule move, Pieces pieces, Region from, Region into, Origin origin)
{
    refuse_own_and_enemy(reader, pieces);
    if (move.takes && (move.hopped.owner == OWNER_OWN ||
                       (move.hopped.owner == OWNER_ANY && move.hopped.kinds == ALL_KINDS)))
        diag_error(reader->diag, move.hopped.origin, "a hop takes only an enemy: write 'enemy'");
    move.pieces = pieces;
    move.from = from;
    move.into = into;
    move.origin = origin;
    PUSH(reader->arena, reader->game->rulebook->moves, move);
}

void add_placement(Reader *reader, Motion motion, Pieces pieces, Region into, Origin origin)
{
    add_move(reader, (MoveRule){.motion = motion, .onto = ONTO_EMPTY}, pieces,
             description_whole_board(reader->game), into, origin);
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

void add_promotion(Reader *reader, Pieces pieces, int kind, Origin kind_at, Region where,
                   Origin origin)
{
    const Description *game = reader->game;
    refuse_own_and_enemy(reader, pieces);
    for (int side = FIRST; side <= SECOND; side++)
        if (pieces_kinds_of(game, pieces, side, side) &&
            !(game->kinds.items[kind].sides >> side & 1))
            diag_error(reader->diag, kind_at, "%s has no %s", game->sides[side].text,
                       game->kinds.items[kind].name.text);
    if (pieces.kinds == 1U << kind)
        diag_error(reader->diag, kind_at, "a piece is promoted to another kind");
    pieces.kinds &= ~(1U << kind);
    PUSH(reader->arena, reader->game->rulebook->promotions,
         (Promotion){origin, pieces, kind, where});
}

void add_reservation(Reader *reader, Pieces allowed, Region where, bool blocks, Origin origin)
{
    refuse_own_and_enemy(reader, allowed);
    where = blocks ? region_checked(reader, where, origin) : where;
    PUSH(reader->arena, reader->game->rulebook->reservations,
         (Reservation){origin, allowed, where, blocks});
}
