/* The sentences that give a turn several moves, or make an action follow a move. */
#include "compiler/language/sentences.h"

Action action_on(Reader *reader, Act act, Pieces pieces, Region where)
{
    if (act == ACT_TAKE && pieces.owner == OWNER_ENEMY)
        pieces.owner = OWNER_ANY;
    if (act == ACT_TAKE && pieces.owner == OWNER_OWN)
        diag_error(reader->diag, pieces.origin, "a side takes only an enemy or a neutral piece");
    return (Action){act, pieces, .where = where};
}

Action action_with(Reader *reader, Act act, int kind, Origin kind_at, Region where,
                   Directions directions)
{
    return (Action){act,
                    {.kinds = 1U << kind, .origin = kind_at},
                    where,
                    .directions = own_directions(reader, directions, kind_at)};
}

Sequel after_row(Reader *reader, int length, Origin length_at, Pieces pieces, Directions directions)
{
    refuse_own_and_enemy(reader, pieces);
    Condition row = condition_line(reader, length, length_at, pieces, directions);
    return (Sequel){.trigger = AFTER_ROW, pieces, row.number, row.directions};
}

void add_sequel(Reader *reader, Sequel sequel, Action action, Origin origin)
{
    if (action.spares_rows && sequel.trigger != AFTER_ROW)
        diag_error(reader->diag, origin,
                   "say how long a row is: start with such as 'after making 3 in a row'");
    sequel.action = action;
    sequel.origin = origin;
    PUSH(reader->arena, reader->game->rulebook->sequels, sequel);
}

void set_turn(Reader *reader, Turn *turn, Turn said, Origin count_at, Origin origin)
{
    if (!reader_once(reader, turn->origin, origin, "the length of this turn"))
        return;
    *turn = said;
    turn->moves = reader_range(reader, said.moves, 1, MOST_MOVES_A_TURN, "this number", count_at);
    turn->origin = origin;
}

Turn turn_then(Reader *reader, Turn turn, Pieces pieces)
{
    refuse_own_and_enemy(reader, pieces);
    PUSH(reader->arena, turn.movers, pieces);
    turn.moves++;
    return turn;
}
