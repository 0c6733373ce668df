/* The sentences that end a game: a verdict and its condition. */
#include "compiler/language/geometry.h"
#include "compiler/language/sentences.h"

#include <string.h>

Ending verdict_by_count(Reader *reader, Verdict verdict, unsigned kinds, Origin kinds_at)
{
    const Description *game = reader->game;
    for (int side = FIRST; side <= SECOND; side++)
        if (kinds != ALL_KINDS && !pieces_kinds_of(game, (Pieces){.kinds = kinds}, side, side))
            diag_error(reader->diag, kinds_at, "%s has no such piece to count",
                       game->sides[side].text);
    return (Ending){.verdict = verdict, .sides = BOTH_SIDES, .counted = kinds};
}

Condition condition_plain(ConditionType type, int number)
{
    return (Condition){.type = type, .pieces.kinds = ALL_KINDS, .number = number};
}

Condition condition_line(Reader *reader, int length, Origin length_at, Pieces pieces,
                         Directions directions)
{
    directions = directions ? directions_for(directions, FIRST) : WAYS_ALL;
    if (directions != directions_reversed(directions))
        diag_error(reader->diag, length_at,
                   "a row runs both ways: write vertically, horizontally or diagonally");
    return (Condition){.type = CONDITION_LINE,
                       .pieces = pieces,
                       .number =
                           reader_range(reader, length, 2, BOARD_MAX, "a row's length", length_at),
                       .directions = directions & WAYS_ONE_PER_AXIS};
}

Condition condition_of_one(Reader *reader, Condition condition, Origin verb)
{
    if (verb.length != strlen("is")) {
        diag_error(reader->diag, verb, "say how many pieces this is about");
        diag_note(
            reader->diag, NOWHERE, "%s",
            condition.type == CONDITION_TAKEN
                ? "for example: a pawn is taken; 3 pawns are taken; no pawns are left"
                : "for example: a pawn is on edge; 3 pawns are on edge; all pawns are on edge");
    }
    return condition;
}

Condition condition_count(Reader *reader, ConditionType type, int number, Origin number_at,
                          Pieces pieces, Region where)
{
    number = reader_range(reader, number, 1, BOARD_MAX * BOARD_MAX, "this number", number_at);
    return (Condition){.type = type, .pieces = pieces, .where = where, .number = number};
}

Condition condition_left(Reader *reader, int number, Origin number_at, Pieces pieces)
{
    Condition condition = condition_count(reader, CONDITION_FEWER, number, number_at, pieces,
                                          description_whole_board(reader->game));
    condition.counts_hand = true;
    return condition;
}

Condition condition_square(Reader *reader, int number, Origin number_at, Pieces pieces)
{
    if (number != 4)
        diag_error(reader->diag, number_at, "a square is made of 4 pieces, 2 by 2");
    if (!board_is_grid(reader->game))
        diag_error(reader->diag, number_at, "only a board of plain squares has blocks of 2 by 2");
    return (Condition){.type = CONDITION_SQUARE, .pieces = pieces, .number = number};
}

Condition condition_stuck(Reader *reader, Pieces side)
{
    if (side.kinds != ALL_KINDS || side.owner == OWNER_ANY || side.owner == OWNER_OWN) {
        diag_error(reader->diag, side.origin, "a whole side is stuck, not a piece");
        diag_note(reader->diag, NOWHERE, "for example: win when enemy is stuck");
    }
    return (Condition){.type = CONDITION_STUCK, .pieces = side};
}

Condition condition_joining(Reader *reader, Condition so_far, Region end, Origin end_at)
{
    if (so_far.ends.count == MOST_ENDS)
        diag_error(reader->diag, end_at, "a group joins %d regions at most", MOST_ENDS);
    PUSH(reader->arena, so_far.ends, region_checked(reader, end, end_at));
    so_far.type = CONDITION_JOINED;
    return so_far;
}

Condition condition_of_group(Reader *reader, Condition condition, Pieces pieces,
                             Directions directions, Origin origin)
{
    condition.pieces = pieces;
    condition.directions = joining_directions(reader, directions, origin);
    return condition;
}

/* In `win when fox is on last rank`, a side that has its only piece's name stands for the piece. */
static Pieces namesake_kind(const Description *game, Pieces pieces)
{
    int side = pieces_side(pieces);
    for (size_t i = 0; side != NO_SIDE_NAMED && i < game->kinds.count; i++)
        if (pieces_kinds_of(game, pieces, side, side) == 1U << i &&
            game->kinds.items[i].sides == 1U << side &&
            word_names(game->sides[side].text, game->kinds.items[i].name.text))
            return (Pieces){OWNER_ANY, 1U << i, pieces.origin};
    return pieces;
}

void add_ending(Reader *reader, Ending ending, Condition condition, Origin origin)
{
    if (condition.type != CONDITION_STUCK)
        condition.pieces = namesake_kind(reader->game, condition.pieces);
    ending.condition = condition;
    ending.origin = origin;
    PUSH(reader->arena, reader->game->rulebook->endings, ending);
}
