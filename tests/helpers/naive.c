#include "tests/helpers/naive.h"

#include "compiler/language/rulebook.h"

#include <stdlib.h>
#include <string.h>

#define AT(p, square) ((p)->at[(square).rank][(square).file])

/* Squares and pieces */

static bool same(Square a, Square b)
{
    return a.file == b.file && a.rank == b.rank;
}

static bool exists(const NaivePosition *p, Square square)
{
    return squares_have(&p->game->squares, square);
}

static bool is_empty(const NaivePosition *p, Square square)
{
    return exists(p, square) && !AT(p, square).present;
}

static bool within(const Region *region, int side, Square square)
{
    return squares_have(&region->of[side], square);
}

static bool is_among(Occupant piece, Pieces pieces, int viewer)
{
    const int owners[] = {[OWNER_ANY] = piece.side,
                          [OWNER_OWN] = viewer,
                          [OWNER_ENEMY] = !viewer,
                          [OWNER_FIRST] = FIRST,
                          [OWNER_SECOND] = SECOND};
    return piece.present && owners[pieces.owner] == piece.side && pieces.kinds >> piece.kind & 1;
}

static bool holds(const NaivePosition *p, Square square, int side, Pieces pieces)
{
    return exists(p, square) && AT(p, square).side == side && is_among(AT(p, square), pieces, side);
}

static Square ahead(Square square, Square step, int side, int times)
{
    return square_plus(square, step, side == FIRST ? times : -times);
}

static bool is_barred(const NaivePosition *p, Occupant piece, Square square, bool passing)
{
    EACH (rule, p->game->rulebook->reservations)
        if (within(&rule->where, piece.side, square) && (rule->blocks || !passing) &&
            !is_among(piece, rule->allowed, piece.side))
            return true;
    return false;
}

/* What a step does */

static bool flanks(const NaivePosition *p, const CaptureRule *rule, Square square, Occupant victim)
{
    EACH (hostility, p->game->rulebook->hostilities)
        if ((hostility->while_empty ? is_empty(p, square) : exists(p, square)) &&
            within(&hostility->where, victim.side, square) &&
            is_among(victim, hostility->victims, victim.side))
            return true;
    return holds(p, square, !victim.side, rule->flankers);
}

static bool is_victim(const NaivePosition *p, const CaptureRule *rule, Square square, int side)
{
    return holds(p, square, side, rule->victims) && within(&rule->where, side, square);
}

static bool is_enclosed(const NaivePosition *p, const CaptureRule *rule, Square square)
{
    Occupant victim = AT(p, square);
    int ways = 0, flanked = 0, outside = 0, pairs = 0;
    for (int way = 0; way < WAY_COUNT; way++) {
        if (!(rule->directions >> way & 1))
            continue;
        Square near = square_plus(square, way_steps[way], 1);
        ways++;
        outside += !exists(p, near);
        flanked += flanks(p, rule, near, victim);
        pairs += flanks(p, rule, near, victim) &&
                 flanks(p, rule, square_plus(square, way_steps[way], -1), victim);
    }
    if (rule->pattern == PATTERN_BETWEEN_2)
        return pairs > 0;
    return flanked && flanked + (rule->pattern == PATTERN_SURROUNDED ? outside : 0) == ways;
}

/* How many pieces are caught along one way from the piece that has moved. */
static int count_victims(const NaivePosition *p, const CaptureRule *rule, Square mover, Square way)
{
    int side = p->side, run = 0;
    while (holds(p, ahead(mover, way, side, run + 1), !side, rule->victims))
        run++;
    if (!run || !holds(p, mover, side, rule->flankers))
        return 0;
    Square first = ahead(mover, way, side, 1);
    switch (rule->pattern) {
    case PATTERN_NEIGHBOUR: return 1;
    case PATTERN_BETWEEN_2: return flanks(p, rule, ahead(first, way, side, 1), AT(p, first));
    case PATTERN_RUN:
        for (; run; run--)
            if ((!rule->length || run == rule->length) &&
                flanks(p, rule, ahead(mover, way, side, run + 1),
                       AT(p, ahead(mover, way, side, run))))
                return run;
        return 0;
    default: return is_enclosed(p, rule, first);
    }
}

static void judge(const NaivePosition *p, Square mover, Squares *taken, Squares *turned)
{
    EACH (rule, p->game->rulebook->captures) {
        if (rule->effect == EFFECT_SACRIFICE) {
            if (is_victim(p, rule, mover, p->side) && is_enclosed(p, rule, mover))
                squares_add(taken, mover);
            continue;
        }
        for (int way = 0; way < WAY_COUNT; way++)
            for (int n = count_victims(p, rule, mover, way_steps[way]); n; n--) {
                Square square = ahead(mover, way_steps[way], p->side, n);
                if (rule->directions >> way & 1 && is_victim(p, rule, square, !p->side))
                    squares_add(rule->effect == EFFECT_TAKE ? taken : turned, square);
            }
    }
}

/* Returns whether the piece was an enemy. */
static bool take(NaivePosition *p, Square square)
{
    Occupant piece = AT(p, square);
    if (piece.present) {
        p->lost[piece.side] |= 1U << piece.kind;
        p->fallen[piece.side][piece.kind]++;
    }
    AT(p, square) = (Occupant){0};
    return piece.present && piece.side != p->side;
}

static void promote(NaivePosition *p, Square square)
{
    EACH (rule, p->game->rulebook->promotions) {
        if (holds(p, square, p->side, rule->pieces) && within(&rule->where, p->side, square)) {
            AT(p, square).kind = (uint8_t)__builtin_ctz(rule->kinds);
            return;
        }
    }
}

/* Returns whether an enemy was taken or turned. */
static bool change_board(NaivePosition *p, NaiveStep step)
{
    bool takes = false;
    Occupant piece = {true, (uint8_t)p->side, (uint8_t)step.kind, 0};
    if (step.action != NAIVE_ADD) {
        piece = AT(p, step.from);
        AT(p, step.from) = (Occupant){0};
    }
    p->in_hand[p->side] -= step.action == NAIVE_ADD && p->game->rulebook->stocks[p->side].count;
    if (step.takes_hopped)
        takes = take(
            p, (Square){(step.from.file + step.to.file) / 2, (step.from.rank + step.to.rank) / 2});
    takes |= take(p, step.to);
    AT(p, step.to) = piece;
    Squares taken = {{0}}, turned = {{0}};
    judge(p, step.to, &taken, &turned);
    EACH_SQUARE (square, p->game->width, p->game->height) {
        if (squares_have(&taken, square)) {
            takes |= take(p, square);
        } else if (squares_have(&turned, square)) {
            AT(p, square).side = (uint8_t)p->side;
            takes = true;
        }
    }
    return takes;
}

/* The legal steps */

typedef struct {
    Arena *arena;
    const NaivePosition *p;
    const MoveRule *rule;
    Occupant piece;
    NaiveSteps steps;
} Finder;

static void offer(Finder *f, NaiveAction action, Square from, Square to)
{
    const NaivePosition *p = f->p;
    if (!exists(p, to) || !within(&f->rule->into, p->side, to) || is_barred(p, f->piece, to, false))
        return;
    if (action == NAIVE_ADD ? p->game->rulebook->stocks[p->side].count && !p->in_hand[p->side]
                            : p->game->rulebook->places_first.given && p->in_hand[p->side])
        return;
    Occupant there = AT(p, to);
    if (there.present ? there.side == p->side || !(f->rule->onto & ONTO_ENEMY) ||
                            !(f->rule->prey >> there.kind & 1)
                      : !(f->rule->onto & ONTO_EMPTY))
        return;
    EACH (step, f->steps)
        if (same(step->from, from) && same(step->to, to))
            return;
    PUSH(f->arena, f->steps, (NaiveStep){action, from, to, f->piece.kind, f->rule->takes});
}

static void find_slides(Finder *f, Square from, Square way)
{
    int passed = 0;
    for (int n = 1; (!f->rule->range || n <= f->rule->range) && passed <= f->rule->passes; n++) {
        Square to = ahead(from, way, f->p->side, n);
        if (!exists(f->p, to) || is_barred(f->p, f->piece, to, true))
            return;
        offer(f, NAIVE_TRAVEL, from, to);
        passed += AT(f->p, to).present;
    }
}

static void find_from(Finder *f, Square from)
{
    const NaivePosition *p = f->p;
    EACH (way, f->rule->steps) {
        Square next = ahead(from, *way, p->side, 1);
        if (f->rule->motion == MOTION_SLIDE)
            find_slides(f, from, *way);
        else if (f->rule->motion == MOTION_COPY)
            offer(f, NAIVE_ADD, next, next);
        else if (f->rule->motion != MOTION_HOP)
            offer(f, NAIVE_TRAVEL, from, next);
        else if (exists(p, next) && is_among(AT(p, next), f->rule->hopped, p->side) &&
                 !(f->rule->takes && AT(p, next).side == p->side))
            offer(f, NAIVE_HOP, from, ahead(from, *way, p->side, 2));
    }
}

static void find_drop(Finder *f, int file)
{
    Square top = {file, BOARD_MAX};
    while (top.rank >= 0 && !exists(f->p, top))
        top.rank--;
    Square below = top;
    while (is_empty(f->p, below) && !is_barred(f->p, f->piece, below, true))
        below.rank--;
    if (!same(below, top))
        offer(f, NAIVE_ADD, top, (Square){file, below.rank + 1});
}

static void find_by_rule(Finder *f)
{
    const NaivePosition *p = f->p;
    EACH_SQUARE (square, p->game->width, p->game->height) {
        if (f->rule->motion == MOTION_PLACE)
            offer(f, NAIVE_ADD, square, square);
        else if (f->rule->motion == MOTION_DROP && square.rank == 0)
            find_drop(f, square.file);
        else if (holds(p, square, p->side, f->rule->pieces) &&
                 AT(p, square).kind == f->piece.kind && within(&f->rule->from, p->side, square))
            find_from(f, square);
    }
}

static bool continues_chain(const NaivePosition *p, NaiveStep step)
{
    Square straight_on = {2 * p->last.to.file - p->last.from.file,
                          2 * p->last.to.rank - p->last.from.rank};
    return step.action == NAIVE_HOP && step.takes_hopped && same(step.from, p->last.to) &&
           (p->game->rulebook->chain_manner != CHAIN_STRAIGHT || same(step.to, straight_on));
}

/* Without a pass, or the choice to stop a chain. */
static NaiveSteps real_steps(Arena *arena, const NaivePosition *p)
{
    const Description *game = p->game;
    Finder f = {.arena = arena, .p = p};
    EACH (rule, game->rulebook->moves) {
        for (size_t kind = 0; kind < game->kinds.count; kind++) {
            f.rule = rule;
            f.piece = (Occupant){true, (uint8_t)p->side, (uint8_t)kind, 0};
            if (game->kinds.items[kind].sides >> p->side & 1 &&
                is_among(f.piece, rule->pieces, p->side))
                find_by_rule(&f);
        }
    }
    if (!p->in_chain && !game->rulebook->every_move_takes.given && !game->rulebook->must_take.given)
        return f.steps;
    NaiveSteps preferred = {0};
    EACH (step, f.steps) {
        NaivePosition trial = *p;
        if (p->in_chain ? continues_chain(p, *step) : change_board(&trial, *step))
            PUSH(arena, preferred, *step);
    }
    return preferred.count || p->in_chain || game->rulebook->every_move_takes.given ? preferred
                                                                                    : f.steps;
}

NaiveSteps naive_steps(Arena *arena, const NaivePosition *position)
{
    if (position->winner != NAIVE_GOES_ON)
        return (NaiveSteps){0};
    NaiveSteps steps = real_steps(arena, position);
    if (position->in_chain && position->game->rulebook->chain_is_optional)
        PUSH(arena, steps, (NaiveStep){NAIVE_STOP, position->last.to, position->last.to, 0, false});
    if (!steps.count)
        PUSH(arena, steps, (NaiveStep){.action = NAIVE_PASS});
    return steps;
}

/* Endings */

static bool cannot_move(Arena *arena, const NaivePosition *p, int side)
{
    NaivePosition supposed = *p;
    supposed.side = side;
    return !real_steps(arena, &supposed).count;
}

static int count_pieces(const NaivePosition *p, int side, Pieces pieces, const Region *where)
{
    int count = 0;
    EACH_SQUARE (square, p->game->width, p->game->height)
        count += holds(p, square, side, pieces) && (!where || within(where, side, square));
    return count;
}

static bool has_row(const NaivePosition *p, int side, Pieces pieces, const Condition *condition)
{
    EACH_SQUARE (square, p->game->width, p->game->height) {
        for (int way = 0; way < WAY_COUNT; way++) {
            if (!(condition->directions >> way & 1) ||
                holds(p, square_plus(square, way_steps[way], -1), side, pieces))
                continue;
            int length = 0;
            while (holds(p, square_plus(square, way_steps[way], length), side, pieces))
                length++;
            if (condition->exactly ? length == condition->number : length >= condition->number)
                return true;
        }
    }
    return false;
}

static bool has_square(const NaivePosition *p, int side, Pieces pieces)
{
    EACH_SQUARE (corner, p->game->width, p->game->height) {
        Region block =
            region_of(squares_between(corner, (Square){corner.file + 1, corner.rank + 1}));
        if (count_pieces(p, side, pieces, &block) == 4)
            return true;
    }
    return false;
}

static int count_fallen(const NaivePosition *p, int side, Pieces pieces)
{
    int count = 0;
    for (int kind = 0; kind < MAX_KINDS; kind++)
        count += pieces.kinds >> kind & 1 ? p->fallen[side][kind] : 0;
    return count;
}

static int count_in_hand(const NaivePosition *p, int side, Pieces pieces)
{
    return pieces_kinds_of(p->game, p->game->rulebook->stocks[side].pieces, side, side) &
                   pieces.kinds
               ? p->in_hand[side]
               : 0;
}

static int count_occurrences(const NaivePosition *now)
{
    int count = 0;
    for (const NaivePosition *p = now; p; p = p->before)
        count += !p->in_chain && p->side == now->side && memcmp(p->at, now->at, sizeof p->at) == 0;
    return count;
}

static bool has_kinds(const Description *game, int side, unsigned kinds)
{
    return pieces_kinds_of(game, (Pieces){.kinds = kinds}, side, side) != 0;
}

/* Whose pieces a condition speaks of, when its ending is tried for `side`. */
static int owner_of(const Description *game, const Ending *ending, int side)
{
    Pieces pieces = ending->condition.pieces;
    if (pieces.owner == OWNER_FIRST || pieces.owner == OWNER_SECOND)
        return pieces.owner == OWNER_SECOND;
    if (pieces.owner == OWNER_ANY && ending->sides != BOTH_SIDES)
        return !has_kinds(game, side, pieces.kinds) ||
                       (ending->condition.type == CONDITION_TAKEN &&
                        ending->verdict == VERDICT_WIN && has_kinds(game, !side, pieces.kinds))
                   ? !side
                   : side;
    return pieces.owner == OWNER_ENEMY ? !side : side;
}

static bool condition_holds(Arena *arena, const NaivePosition *p, const Ending *ending, int side)
{
    const Condition *c = &ending->condition;
    int owner = owner_of(p->game, ending, side), empty = 0;
    Pieces pieces = {.kinds = c->pieces.kinds};
    if (!has_kinds(p->game, owner, pieces.kinds))
        return false;
    EACH_SQUARE (square, p->game->width, p->game->height)
        empty += is_empty(p, square);
    int there = count_pieces(p, owner, pieces, &c->where), held = count_in_hand(p, owner, pieces);
    switch (c->type) {
    default: abort();
    case CONDITION_LINE: return has_row(p, owner, pieces, c);
    case CONDITION_SQUARE: return has_square(p, owner, pieces);
    case CONDITION_ON: return there > 0;
    case CONDITION_ALL_ON: return there && there == count_pieces(p, owner, pieces, NULL) + held;
    case CONDITION_TAKEN: return count_fallen(p, owner, pieces) >= c->number;
    case CONDITION_FEWER: return there + (c->counts_hand ? held : 0) < c->number;
    case CONDITION_AT_LEAST: return there >= c->number;
    case CONDITION_STUCK: return owner == p->side && cannot_move(arena, p, owner);
    case CONDITION_BOTH_STUCK: return cannot_move(arena, p, FIRST) && cannot_move(arena, p, SECOND);
    case CONDITION_FULL: return !empty;
    case CONDITION_REPEATED: return count_occurrences(p) >= c->number;
    case CONDITION_MOVES: return p->moves >= c->number;
    case CONDITION_QUIET_MOVES: return p->quiet_moves >= c->number;
    }
    return false;
}

static int winner_by(const NaivePosition *p, const Ending *ending, int side)
{
    Verdict verdict = ending->verdict;
    Pieces counted = {.kinds = ending->counted};
    int lead = count_pieces(p, FIRST, counted, NULL) - count_pieces(p, SECOND, counted, NULL);
    if (verdict == VERDICT_WIN || verdict == VERDICT_LOSE)
        return verdict == VERDICT_WIN ? side : !side;
    if (verdict == VERDICT_DRAW || !lead)
        return NAIVE_DRAW;
    return (lead > 0) == (verdict == VERDICT_MOST) ? FIRST : SECOND;
}

static int find_winner(Arena *arena, const NaivePosition *p)
{
    EACH (ending, p->game->rulebook->endings)
        for (int side = !p->side, tried = 0; tried < 2; side = !side, tried++)
            if (ending->sides >> side & 1 && condition_holds(arena, p, ending, side))
                return winner_by(p, ending, side);
    bool goes_on = !cannot_move(arena, p, p->side) ||
                   (p->game->rulebook->pass_when_stuck.given && !cannot_move(arena, p, !p->side));
    return goes_on ? NAIVE_GOES_ON : NAIVE_DRAW;
}

const NaivePosition *naive_start(Arena *arena, const Description *game, const Setup *setup)
{
    NaivePosition *p = NEW(arena, NaivePosition);
    p->game = game;
    memcpy(p->at, setup->at, sizeof p->at);
    for (int side = FIRST; side <= SECOND; side++)
        if (game->rulebook->stocks[side].count)
            p->in_hand[side] = game->rulebook->stocks[side].count -
                               count_pieces(p, side, game->rulebook->stocks[side].pieces, NULL);
    p->winner = find_winner(arena, p);
    return p;
}

const NaivePosition *naive_play(Arena *arena, const NaivePosition *position, NaiveStep step)
{
    NaivePosition *p = NEW(arena, NaivePosition);
    bool takes = false;
    *p = *position;
    p->before = position;
    p->last = step;
    if (!p->in_chain)
        p->lost[FIRST] = p->lost[SECOND] = 0;
    if (step.action != NAIVE_PASS && step.action != NAIVE_STOP)
        takes = change_board(p, step);
    p->in_chain = p->game->rulebook->chain.given && step.takes_hopped;
    if (p->in_chain && real_steps(arena, p).count)
        return p;
    p->in_chain = false;
    if (step.action != NAIVE_PASS)
        promote(p, step.to);
    p->side = !p->side;
    p->moves++;
    p->quiet_moves = takes || p->lost[FIRST] || p->lost[SECOND] ? 0 : p->quiet_moves + 1;
    p->winner = find_winner(arena, p);
    return p;
}
