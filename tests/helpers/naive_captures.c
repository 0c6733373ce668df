/* What a step does to the naive referee's board: the piece lands, and others are taken or turned.
 */
#include "tests/helpers/naive_parts.h"

static bool is_flanker(const NaivePosition *p, const CaptureRule *rule, Square square, int side)
{
    return naive_holds(p, square, side, rule->flankers) &&
           !naive_is_neutral(p->game, AT(p, square).kind);
}

/* Here and below, `side` is the victim's: for a neutral piece, the side that is not moving. */
static bool flanks(const NaivePosition *p, const CaptureRule *rule, Square square, Square victim,
                   int side)
{
    EACH (hostility, p->game->rulebook->hostilities)
        if ((hostility->while_empty ? naive_is_empty(p, square) : naive_exists(p, square)) &&
            naive_within(&hostility->where, side, square) &&
            naive_holds(p, victim, side, hostility->victims))
            return true;
    return is_flanker(p, rule, square, !side);
}

static bool is_victim(const NaivePosition *p, const CaptureRule *rule, Square square, int side)
{
    return naive_holds(p, square, side, rule->victims) && naive_within(&rule->where, side, square);
}

static bool is_enclosed(const NaivePosition *p, const CaptureRule *rule, Square square, int side)
{
    NaiveWays ways = naive_ways(p, square, rule->directions, side);
    int squares = 0, flanked = 0, pairs = 0;
    EACH (way, ways) {
        bool flank = flanks(p, rule, naive_along(square, *way, 1), square, side);
        squares += naive_exists(p, naive_along(square, *way, 1));
        flanked += flank;
        pairs += flank && flanks(p, rule, naive_along(square, *way, -1), square, side);
    }
    if (rule->pattern == PATTERN_BETWEEN_2)
        return pairs > 0;
    if (rule->pattern == PATTERN_SURROUNDED)
        return flanked && flanked == squares;
    return flanked >= (rule->pattern == PATTERN_BETWEEN_4 ? 4 : rule->length);
}

static bool breathes(const NaivePosition *p, const Squares *group, Directions directions)
{
    EVERY_SQUARE (square, p) {
        if (!squares_have(group, square))
            continue;
        NaiveWays ways = naive_ways(p, square, directions, FIRST);
        EACH (way, ways)
            if (naive_is_empty(p, naive_along(square, *way, 1)))
                return true;
    }
    return false;
}

/* Adds the group that has this square, if no empty square touches it. */
static void add_smothered(const NaivePosition *p, const CaptureRule *rule, Square square, int side,
                          Squares *victims)
{
    Squares group = naive_group(p, square, side, rule->victims, rule->directions);
    if (!breathes(p, &group, rule->directions))
        for (int rank = 0; rank < BOARD_MAX; rank++)
            victims->ranks[rank] |= group.ranks[rank];
}

bool naive_is_smothered(const NaivePosition *p, Square square, Pieces pieces, Directions ways)
{
    Squares group = naive_group(p, square, p->side, pieces, ways);
    return squares_count(&group) && !breathes(p, &group, ways);
}

/* How many pieces are caught along one way from the piece that has moved. */
static int count_victims(const NaivePosition *p, const CaptureRule *rule, Square mover,
                         NaiveWay way)
{
    int enemy = !p->side, run = 0;
    while (naive_holds(p, naive_along(mover, way, run + 1), enemy, rule->victims))
        run++;
    if (!run)
        return 0;
    Square first = naive_along(mover, way, 1);
    switch (rule->pattern) {
    case PATTERN_NEIGHBOUR: return 1;
    case PATTERN_BETWEEN_2: return flanks(p, rule, naive_along(mover, way, 2), first, enemy);
    case PATTERN_RUN:
        for (; run; run--)
            if ((!rule->length || run == rule->length) &&
                flanks(p, rule, naive_along(mover, way, run + 1), naive_along(mover, way, run),
                       enemy))
                return run;
        return 0;
    default: return is_enclosed(p, rule, first, enemy);
    }
}

static void find_victims(const NaivePosition *p, const CaptureRule *rule, Square mover,
                         Squares *victims)
{
    NaiveWays ways = naive_ways(p, mover, rule->directions, p->side);
    EACH (way, ways) {
        if (rule->pattern == PATTERN_GROUP) {
            add_smothered(p, rule, naive_along(mover, *way, 1), !p->side, victims);
            continue;
        }
        for (int n = count_victims(p, rule, mover, *way); n; n--)
            if (is_victim(p, rule, naive_along(mover, *way, n), !p->side))
                squares_add(victims, naive_along(mover, *way, n));
    }
}

static void fall(NaivePosition *p, Square square)
{
    Occupant piece = AT(p, square);
    if (!piece.present)
        return;
    for (int side = FIRST; side <= SECOND; side++)
        p->fallen[side][piece.kind] += side == piece.side || naive_is_neutral(p->game, piece.kind);
    AT(p, square) = (Occupant){0};
    p->eventful = true;
}

void naive_take(NaivePosition *p, Square square)
{
    p->scores[p->side] += AT(p, square).present;
    p->move.took |= AT(p, square).present;
    fall(p, square);
}

void naive_land(NaivePosition *p, NaiveStep step)
{
    const Rulebook *book = p->game->rulebook;
    Occupant piece = naive_piece(p, step.kind);
    p->move.step = step;
    if (step.action == NAIVE_COVER) {
        AT(p, step.from) = piece;
    } else if (step.action == NAIVE_ADD) {
        p->in_hand[p->side] -= book->stocks[p->side].count > 0;
    } else {
        piece = AT(p, step.from);
        AT(p, step.from) = (Occupant){0};
        squares_add(&p->move.visited, step.from);
        if (step.rule->then.burns)
            squares_add(&p->removed, step.from);
    }
    if (step.action == NAIVE_LEAVE) {
        p->scores[p->side]++;
        p->eventful = true;
        return;
    }
    if (step.rule->takes)
        naive_take(p, step.over);
    if (step.rule->takes && book->victims_stay.given)
        squares_add(&p->move.doomed, step.over);
    naive_take(p, step.to);
    AT(p, step.to) = piece;
}

bool naive_capture(NaivePosition *p, Square mover)
{
    Squares victims[2] = {{{0}}}; /* by Effect */
    bool is_lost = false;
    if (!p->game->rulebook->captures.count)
        return false;
    EACH (rule, p->game->rulebook->captures) {
        if (rule->effect != EFFECT_SACRIFICE && is_flanker(p, rule, mover, p->side))
            find_victims(p, rule, mover, &victims[rule->effect]);
        if (rule->effect == EFFECT_SACRIFICE && rule->pattern != PATTERN_GROUP &&
            is_victim(p, rule, mover, p->side) && is_enclosed(p, rule, mover, p->side))
            is_lost = true;
    }
    EVERY_SQUARE (square, p) {
        if (squares_have(&victims[EFFECT_TAKE], square)) {
            naive_take(p, square);
        } else if (squares_have(&victims[EFFECT_TURN], square)) {
            AT(p, square).side = (uint8_t)p->side;
            p->move.took = p->eventful = true;
        }
    }
    return is_lost;
}

void naive_sacrifice(NaivePosition *p, Square mover, bool is_lost)
{
    Squares group = {{0}};
    if (is_lost)
        fall(p, mover);
    EACH (rule, p->game->rulebook->captures)
        if (rule->effect == EFFECT_SACRIFICE && rule->pattern == PATTERN_GROUP)
            add_smothered(p, rule, mover, p->side, &group);
    EVERY_SQUARE (square, p)
        if (squares_have(&group, square))
            fall(p, square);
}
