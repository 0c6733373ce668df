/* How the naive referee ends a game. */
#include "tests/helpers/naive_parts.h"

#include <string.h>

static bool cannot_move(Arena *arena, const NaivePosition *p, int side)
{
    NaivePosition supposed = *p;
    if (p->amid_turn)
        return false;
    supposed.turns += side != p->side;
    naive_begin_turn(&supposed, side);
    return (p->game->solo && side == SECOND) || !naive_legal_moves(arena, &supposed).count;
}

static bool has_row(const NaivePosition *p, int side, Pieces pieces, const Condition *c)
{
    EVERY_SQUARE (square, p)
        if (naive_row(p, square, side, pieces, c->directions, c->exactly ? c->number : 0) >=
            c->number)
            return true;
    return false;
}

static bool has_square(const NaivePosition *p, int side, Pieces pieces)
{
    EVERY_SQUARE (corner, p) {
        int held = 0;
        EACH_SQUARE (step, 2, 2)
            held += naive_holds(p, square_plus(corner, step, 1), side, pieces);
        if (held == 4)
            return true;
    }
    return false;
}

static bool touches_every_end(const Squares *group, int side, const Condition *c)
{
    EACH (end, c->ends)
        if (region_is_empty(region_common(region_of(*group), region_of(end->of[side]))))
            return false;
    return true;
}

/* One that touches each of the condition's ends, if it has any, and has so many pieces. */
static bool has_group(const NaivePosition *p, int side, Pieces pieces, const Condition *c,
                      int least)
{
    EVERY_SQUARE (square, p) {
        Squares group = naive_group(p, square, side, pieces, c->directions);
        int size = squares_count(&group);
        if (size && size >= least && touches_every_end(&group, side, c))
            return true;
    }
    return false;
}

/* Of the kinds that the side has, or that are neutral. */
static unsigned kinds_named(const Description *game, int side, Pieces pieces)
{
    unsigned kinds = 0;
    for (size_t kind = 0; kind < game->kinds.count; kind++) {
        Occupant piece = {true, (uint8_t)side, (uint8_t)kind, 0};
        if (game->kinds.items[kind].sides >> side & 1 && naive_names(game, pieces, piece, side))
            kinds |= 1U << kind;
    }
    return kinds;
}

static int count_fallen(const NaivePosition *p, int side, Pieces pieces)
{
    int count = 0;
    for (int kind = 0; kind < MAX_KINDS; kind++)
        count += kinds_named(p->game, side, pieces) >> kind & 1 ? p->fallen[side][kind] : 0;
    return count;
}

static int count_occurrences(const NaivePosition *now)
{
    int count = 0;
    for (const NaivePosition *p = now; p && !now->amid_turn; p = p->before)
        count += !p->amid_turn && p->side == now->side && !memcmp(p->at, now->at, sizeof p->at) &&
                 !memcmp(&p->removed, &now->removed, sizeof p->removed);
    return count;
}

static bool is_full(const NaivePosition *p)
{
    EVERY_SQUARE (square, p)
        if (naive_is_empty(p, square))
            return false;
    return true;
}

/* Whose pieces a condition speaks of, when its ending is tried for `side`. */
static int owner_of(const Description *game, const Ending *ending, int side)
{
    Pieces pieces = ending->condition.pieces, kinds = {.kinds = pieces.kinds};
    ConditionType type = ending->condition.type;
    if (pieces.owner == OWNER_FIRST || pieces.owner == OWNER_SECOND)
        return pieces.owner == OWNER_SECOND;
    if (pieces.owner != OWNER_ANY || ending->sides == BOTH_SIDES)
        return pieces.owner == OWNER_ENEMY ? !side : side;
    if (type == CONDITION_STUCK || type == CONDITION_SCORE)
        return side;
    bool is_a_loss = type == CONDITION_TAKEN || type == CONDITION_MATED;
    return !kinds_named(game, side, kinds) ||
                   (is_a_loss && ending->verdict == VERDICT_WIN && kinds_named(game, !side, kinds))
               ? !side
               : side;
}

static bool holds_of_pieces(Arena *arena, const NaivePosition *p, const Condition *c, int owner)
{
    Pieces pieces = {.kinds = c->pieces.kinds};
    int there = naive_count(p, owner, pieces, &c->where),
        held = naive_count_in_hand(p, owner, pieces);
    int all = naive_count(p, owner, pieces, NULL) + held;
    if (!kinds_named(p->game, owner, pieces))
        return false;
    switch (c->type) {
    case CONDITION_LINE: return has_row(p, owner, pieces, c);
    case CONDITION_SQUARE: return has_square(p, owner, pieces);
    case CONDITION_ON: return there > 0;
    case CONDITION_ALL_ON: return there && there == all;
    case CONDITION_TAKEN: return count_fallen(p, owner, pieces) >= c->number;
    case CONDITION_FEWER: return there + (c->counts_hand ? held : 0) < c->number;
    case CONDITION_AT_LEAST: return there >= c->number;
    case CONDITION_JOINED: return has_group(p, owner, pieces, c, 1);
    case CONDITION_UNITED: return has_group(p, owner, pieces, c, all);
    default:
        return owner == p->side && naive_is_attacked(arena, p, owner, pieces) &&
               cannot_move(arena, p, owner);
    }
}

static bool condition_holds(Arena *arena, const NaivePosition *p, const Ending *ending, int side)
{
    const Condition *c = &ending->condition;
    int owner = owner_of(p->game, ending, side);
    switch (c->type) {
    case CONDITION_STUCK: return owner == p->side && cannot_move(arena, p, owner);
    case CONDITION_BOTH_STUCK: return cannot_move(arena, p, FIRST) && cannot_move(arena, p, SECOND);
    case CONDITION_FULL: return is_full(p);
    case CONDITION_REPEATED: return count_occurrences(p) >= c->number;
    case CONDITION_MOVES: return p->turns >= c->number;
    case CONDITION_QUIET_MOVES: return p->quiet_turns >= c->number;
    case CONDITION_SCORE: return p->scores[owner] >= c->number;
    case CONDITION_POSITION: return !memcmp(p->at, c->position->at, sizeof p->at);
    default: return holds_of_pieces(arena, p, c, owner);
    }
}

static int winner_by(NaivePosition *p, const Ending *ending, int side)
{
    Verdict verdict = ending->verdict;
    Pieces counted = {.kinds = ending->counted};
    int lead = naive_count(p, FIRST, counted, NULL) - naive_count(p, SECOND, counted, NULL);
    if (verdict == VERDICT_WIN || verdict == VERDICT_LOSE)
        return verdict == VERDICT_WIN ? side : !side;
    if (verdict == VERDICT_HIGHEST || verdict == VERDICT_LOWEST) {
        if (p->game->rulebook->sweeps.given)
            naive_sweep(p);
        lead = p->scores[FIRST] - p->scores[SECOND];
    }
    if (verdict == VERDICT_DRAW || !lead)
        return NAIVE_DRAW;
    return (lead > 0) == (verdict == VERDICT_MOST || verdict == VERDICT_HIGHEST) ? FIRST : SECOND;
}

static int find_winner(Arena *arena, NaivePosition *p, int mover)
{
    int sides = p->game->solo ? 1 : 2;
    EACH (ending, p->game->rulebook->endings)
        for (int side = mover, tried = 0; tried < sides; side = !side, tried++)
            if (ending->sides >> side & 1 && condition_holds(arena, p, ending, side))
                return winner_by(p, ending, side);
    if (!cannot_move(arena, p, p->side) ||
        (p->game->rulebook->pass_when_stuck.given && !cannot_move(arena, p, !p->side)))
        return NAIVE_GOES_ON;
    return p->game->solo ? SECOND : NAIVE_DRAW;
}

void naive_judge_endings(Arena *arena, NaivePosition *p, int mover)
{
    p->winner = find_winner(arena, p, mover);
}
