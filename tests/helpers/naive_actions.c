/* What follows a move, for the naive referee: its promotion, and its actions. */
#include "tests/helpers/naive_parts.h"

unsigned naive_promotions(const NaivePosition *p, Square square)
{
    EACH (rule, p->game->rulebook->promotions)
        if (naive_holds(p, square, p->side, rule->pieces) &&
            naive_within(&rule->where, p->side, square))
            return rule->kinds;
    return 0;
}

static bool stands_in_row(const NaivePosition *p, const Sequel *sequel, Square square, int side)
{
    Pieces pieces = side == p->side ? sequel->pieces : (Pieces){.kinds = sequel->pieces.kinds};
    return naive_row(p, square, side, pieces, sequel->axes, 0) >= sequel->length;
}

bool naive_is_triggered(const NaivePosition *p, const Sequel *sequel)
{
    NaiveStep step = p->move.step;
    if (sequel->trigger != AFTER_ROW)
        return sequel->trigger == AFTER_TAKE ? p->move.took : p->move.stored;
    return stands_in_row(p, sequel, step.to, p->side) ||
           (step.action == NAIVE_COVER && stands_in_row(p, sequel, step.from, p->side));
}

static void add_target(Arena *arena, NaiveSteps *steps, Square from, Square to)
{
    EACH (step, *steps)
        if (square_equal(step->to, to))
            return;
    PUSH(arena, *steps, (NaiveStep){.action = NAIVE_ACT, .from = from, .to = to});
}

static NaiveSteps find_shots(Arena *arena, const NaivePosition *p)
{
    NaiveSteps steps = {0};
    Square from = p->move.step.to;
    if (!naive_exists(p, from) || !AT(p, from).present)
        return steps;
    NaiveWays ways = naive_ways(p, from, p->move.due->directions, p->side);
    EACH (way, ways)
        for (int n = 1; naive_is_empty(p, naive_along(from, *way, n)); n++)
            add_target(arena, &steps, from, naive_along(from, *way, n));
    return steps;
}

static NaiveSteps find_spoils(Arena *arena, const NaivePosition *p, bool spares_rows)
{
    const Action *action = p->move.due;
    NaiveSteps steps = {0};
    EVERY_SQUARE (square, p)
        if (naive_holds(p, square, !p->side, action->pieces) &&
            naive_within(&action->where, p->side ^ !naive_is_neutral(p->game, AT(p, square).kind),
                         square) &&
            !(spares_rows && stands_in_row(p, p->move.cause, square, !p->side)))
            add_target(arena, &steps, square, square);
    return !steps.count && spares_rows && action->unless_all ? find_spoils(arena, p, false) : steps;
}

NaiveSteps naive_targets(Arena *arena, const NaivePosition *p)
{
    const Action *action = p->move.due;
    NaiveSteps steps = {0};
    if (action->act == ACT_SHOOT)
        return find_shots(arena, p);
    if (action->act == ACT_TAKE)
        return find_spoils(arena, p, action->spares_rows);
    EVERY_SQUARE (square, p)
        if (naive_is_empty(p, square) && naive_within(&action->where, p->side, square))
            add_target(arena, &steps, square, square);
    return steps;
}

void naive_act(NaivePosition *p, Square target)
{
    const Action *action = p->move.due;
    if (action->act == ACT_TAKE)
        naive_take(p, target);
    else if (action->act == ACT_REMOVE)
        squares_add(&p->removed, target);
    else
        AT(p, target) = naive_piece(p, __builtin_ctz(action->pieces.kinds));
}
