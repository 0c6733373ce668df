/* Where the naive referee's pieces can go, sentence by sentence. */
#include "tests/helpers/naive_parts.h"

typedef struct {
    Arena *arena;
    const NaivePosition *p;
    const MoveRule *rule;
    Occupant piece;
    NaiveSteps steps;
} Finder;

static bool is_barred(const Finder *f, Square square, bool passing)
{
    EACH (rule, f->p->game->rulebook->reservations)
        if (naive_within(&rule->where, f->p->side, square) && (rule->blocks || !passing) &&
            !naive_names(f->p->game, rule->allowed, f->piece, f->p->side))
            return true;
    return false;
}

static bool may_end_on(const Finder *f, Square to)
{
    const NaivePosition *p = f->p;
    if (!naive_within(&f->rule->into, p->side, to) || is_barred(f, to, false))
        return false;
    if (naive_is_empty(p, to))
        return f->rule->onto & ONTO_EMPTY;
    return f->rule->onto & ONTO_ENEMY &&
           naive_holds(p, to, !p->side, (Pieces){.kinds = f->rule->prey});
}

static void offer(Finder *f, NaiveStep step)
{
    const NaivePosition *p = f->p;
    bool adds = step.action == NAIVE_ADD || step.action == NAIVE_COVER;
    if (adds ? p->game->rulebook->stocks[p->side].count && !p->in_hand[p->side]
             : p->game->rulebook->places_first.given && p->in_hand[p->side])
        return;
    if (step.action != NAIVE_LEAVE && !may_end_on(f, step.to))
        return;
    /* Two copies can reach one square, and so can the two ways round a ring. */
    if (f->rule->motion == MOTION_COPY || p->game->lines.count)
        EACH (other, f->steps)
            if (square_equal(other->from, step.from) && square_equal(other->to, step.to) &&
                (adds || other->rule == f->rule) && !f->rule->takes)
                return;
    step.kind = f->piece.kind;
    step.rule = f->rule;
    PUSH(f->arena, f->steps, step);
}

static void offer_plain(Finder *f, NaiveAction action, Square from, Square to)
{
    offer(f, (NaiveStep){.action = action, .from = from, .to = to});
}

static int count_on_line(const NaivePosition *p, Square from, NaiveWay way)
{
    Squares pieces = {{0}};
    for (int sense = -1; sense <= 1; sense += 2)
        for (int n = 0; naive_exists(p, naive_along(from, way, n)); n += sense)
            if (!naive_is_empty(p, naive_along(from, way, n)))
                squares_add(&pieces, naive_along(from, way, n));
    return squares_count(&pieces);
}

static bool ends_slide(const Finder *f, Square from, NaiveWay way, int distance)
{
    Square next = naive_along(from, way, distance + 1);
    if (f->rule->slide == SLIDE_FURTHEST)
        return !naive_is_empty(f->p, next) || is_barred(f, next, true);
    return f->rule->slide == SLIDE_FREELY || distance == count_on_line(f->p, from, way);
}

static void find_slides(Finder *f, Square from, NaiveWay way)
{
    const NaivePosition *p = f->p;
    int passed = 0;
    for (int n = 1; (!f->rule->range || n <= f->rule->range) && passed <= f->rule->passes; n++) {
        Square to = naive_along(from, way, n);
        if (!naive_exists(p, to) || is_barred(f, to, true))
            return;
        if (ends_slide(f, from, way, n))
            offer_plain(f, NAIVE_TRAVEL, from, to);
        passed +=
            !naive_is_empty(p, to) && !naive_names(p->game, f->rule->hopped, AT(p, to), p->side);
    }
}

static void find_hops(Finder *f, Square from, NaiveWay way)
{
    const NaivePosition *p = f->p;
    int n = 1;
    while (f->rule->hop != HOP_NEAR && naive_is_empty(p, naive_along(from, way, n)))
        n++;
    Square over = naive_along(from, way, n);
    if (!naive_exists(p, over) || !naive_names(p->game, f->rule->hopped, AT(p, over), p->side) ||
        (f->rule->takes &&
         !naive_holds(p, over, !p->side, (Pieces){.kinds = f->rule->hopped.kinds})))
        return;
    while (naive_is_empty(p, naive_along(from, way, ++n))) {
        offer(f, (NaiveStep){NAIVE_HOP, from, naive_along(from, way, n), .over = over, .way = way});
        if (f->rule->hop != HOP_ANY_DISTANCE)
            return;
    }
}

static void find_cover(Finder *f, Square from, Square to)
{
    bool in_order = from.rank < to.rank || (from.rank == to.rank && from.file < to.file);
    if (in_order && may_end_on(f, from))
        offer_plain(f, NAIVE_COVER, from, to);
}

static void find_along_ways(Finder *f, Square from)
{
    NaiveWays ways = naive_ways(f->p, from, f->rule->directions, f->p->side);
    EACH (way, ways) {
        Square to = naive_along(from, *way, f->rule->length);
        switch (f->rule->motion) {
        case MOTION_SLIDE: find_slides(f, from, *way); break;
        case MOTION_HOP: find_hops(f, from, *way); break;
        case MOTION_COPY: offer_plain(f, NAIVE_ADD, to, to); break;
        case MOTION_COVER: find_cover(f, from, to); break;
        default: offer_plain(f, NAIVE_TRAVEL, from, to);
        }
    }
}

static void find_from(Finder *f, Square from)
{
    if (f->rule->motion == MOTION_LEAVE) {
        offer_plain(f, NAIVE_LEAVE, from, NO_SQUARE);
    } else if (f->rule->motion == MOTION_FLY) {
        EVERY_SQUARE (to, f->p)
            offer_plain(f, NAIVE_TRAVEL, from, to);
    } else if (f->rule->length) {
        find_along_ways(f, from);
    } else {
        EACH (leap, f->rule->steps)
            offer_plain(f, NAIVE_TRAVEL, from,
                        square_plus(from, *leap, f->p->side == FIRST ? 1 : -1));
    }
}

static void find_drop(Finder *f, int file)
{
    Square top = {file, BOARD_MAX};
    while (top.rank >= 0 && !squares_have(&f->p->game->squares, top))
        top.rank--;
    Square below = top;
    while (naive_is_empty(f->p, below) && !is_barred(f, below, true))
        below.rank--;
    if (!square_equal(below, top))
        offer_plain(f, NAIVE_ADD, top, (Square){file, below.rank + 1});
}

static bool tally_allows(const NaivePosition *now, Tally tally)
{
    const NaivePosition *p = now->stage == NAIVE_IN_CHAIN ? now->move.start : now;
    if (!tally.number)
        return true;
    int side = tally.pieces.owner == OWNER_ENEMY ? !p->side : p->side;
    Pieces pieces = {.kinds = tally.pieces.kinds};
    int left = naive_count(p, side, pieces, NULL) + naive_count_in_hand(p, side, pieces);
    return (left >= tally.number) == tally.at_least;
}

static bool applies(const NaivePosition *p, const MoveRule *rule, Square square)
{
    return naive_holds(p, square, p->side, rule->pieces) &&
           naive_within(&rule->from, p->side, square) && tally_allows(p, rule->when);
}

static bool can_only_fly(const NaivePosition *p, Square square)
{
    EACH (rule, p->game->rulebook->moves)
        if (rule->motion == MOTION_FLY && rule->when.number && applies(p, rule, square))
            return true;
    return false;
}

static void find_by_rule(Finder *f)
{
    const NaivePosition *p = f->p;
    Motion motion = f->rule->motion;
    EVERY_SQUARE (square, p) {
        if (motion == MOTION_PLACE)
            offer_plain(f, NAIVE_ADD, square, square);
        else if (motion == MOTION_COVER)
            find_along_ways(f, square);
        else if (motion == MOTION_DROP && square.rank == 0)
            find_drop(f, square.file);
        else if (motion != MOTION_DROP && AT(p, square).kind == f->piece.kind &&
                 applies(p, f->rule, square) &&
                 (motion == MOTION_FLY || motion == MOTION_COPY || !can_only_fly(p, square)))
            find_from(f, square);
    }
}

NaiveSteps naive_motions(Arena *arena, const NaivePosition *p)
{
    const Description *game = p->game;
    Finder f = {.arena = arena, .p = p};
    EACH (rule, game->rulebook->moves) {
        for (size_t kind = 0; kind < game->kinds.count; kind++) {
            f.rule = rule;
            f.piece = naive_piece(p, (int)kind);
            if (game->kinds.items[kind].sides >> p->side & 1 &&
                naive_names(game, rule->pieces, f.piece, p->side))
                find_by_rule(&f);
        }
    }
    return f.steps;
}
