#include "compiler/rules/sentences/movement.h"

#include <stdlib.h>

bool adds_piece(const MoveRule *rule)
{
    return rule->motion == MOTION_PLACE || rule->motion == MOTION_DROP ||
           rule->motion == MOTION_COPY;
}

const MoveRule *rule_of_side(const Description *game, int side, bool adding)
{
    EACH (rule, game->rulebook->moves)
        if (adds_piece(rule) == adding && kinds_of(game, rule->pieces, side))
            return rule;
    return NULL;
}

bool always_takes(const MoveRule *rule)
{
    return rule->takes || rule->onto == ONTO_ENEMY;
}

bool never_takes(const Facts *facts, const MoveRule *rule)
{
    return !rule->takes && rule->onto == ONTO_EMPTY && !facts->flank_takes && !facts->flank_turns;
}

Squares rule_reach(const Description *game, const MoveRule *rule, int side, Square from)
{
    int nearest = rule->motion == MOTION_HOP ? 2 : 1, furthest = nearest;
    if (rule->motion == MOTION_SLIDE)
        furthest = rule->range ? rule->range : BOARD_MAX;
    Squares reach = {{0}};
    if (!squares_have(&rule->from.of[side], from))
        return reach;
    EACH (step, rule->steps) {
        for (int times = 1; times <= furthest; times++) {
            Square to = square_plus(from, *step, side == FIRST ? times : -times);
            if (!squares_have(&game->squares, to))
                break;
            if (times >= nearest && squares_have(&rule->into.of[side], to))
                squares_add(&reach, to);
        }
    }
    return reach;
}

int sentences_widest_step(const Description *game)
{
    int widest = 1;
    EACH (rule, game->rulebook->moves)
        EACH (step, rule->steps)
            if (abs(step->file) > widest && abs(step->file) < game->width)
                widest = abs(step->file);
    return widest;
}

/* Checks */

static bool fits_the_board(const Description *game, const MoveRule *rule)
{
    for (int side = FIRST; side <= SECOND; side++) {
        EACH_SQUARE (from, game->width, game->height) {
            Squares reach = rule_reach(game, rule, side, from);
            if (kinds_of(game, rule->pieces, side) && squares_count(&reach))
                return true;
        }
    }
    return rule->motion == MOTION_PLACE || rule->motion == MOTION_DROP;
}

void warn_of_idle_move(const Review *review, const MoveRule *rule, const char *why)
{
    if (!kinds_present(review, rule->pieces, FIRST) && !kinds_present(review, rule->pieces, SECOND))
        why = "no such piece is ever on the board";
    else if (!fits_the_board(review->game, rule))
        why = "no such move fits on the board";
    if (!why && !may_stop(review, rule->pieces, rule->into))
        why = "no such piece may stop there";
    if (!why && review->facts->all_moves_take && never_takes(review->facts, rule))
        why = "every move must take, and this one cannot";
    if (why)
        never_applies(review, rule->origin, why);
}

/* Lowering */

void offer_move(Builder *b, const Movement *move)
{
    caption_with(b, test_region(b, move->into, contents_sides(move->movers)), move->barred);
    lower_hook(b, HOOK_LEGALITY);
    ir(b, IR_OFFER);
}

static const Saying *say_movement(const Builder *b, const Movement *move, const Saying *deed)
{
    const MoveRule *rule = move->rule;
    Pieces pieces = {.owner = rule->pieces.owner, .kinds = move->kinds};
    const Saying *into = say_where(b, rule->into);
    if (into && rule->motion != MOTION_PLACE)
        into = SAYING(b, "move.into", into);
    return SAYING(b, "move", say_pieces(b, pieces, FORM_ONE), say_where(b, rule->from), deed, into);
}

void lower_movements(Builder *b, const MoveRule *rule, const Saying *deed,
                     void (*lower)(Builder *, const Movement *))
{
    if (b->facts->all_moves_take && never_takes(b->facts, rule))
        return;
    LIST(Movement) groups = {0};
    for (int kind = 0; kind < MAX_KINDS; kind++) {
        Pieces pieces = {.owner = rule->pieces.owner, .kinds = rule->pieces.kinds & 1U << kind};
        Movement move = {rule,       pieces.kinds,
                         kind,       contents_own(b, pieces),
                         rule->into, .open = description_whole_board(b->game)};
        confine_movement(b, &move);
        EACH (group, groups) {
            if (region_equal(group->into, move.into) && region_equal(group->open, move.open)) {
                group->movers = contents_union(group->movers, move.movers);
                group->kinds |= contents_sides(move.movers) ? move.kinds : 0;
                move.movers = contents_always(0);
            }
        }
        if (contents_sides(move.movers))
            PUSH(b->arena, groups, move);
    }
    b->origin = rule->origin;
    EACH (group, groups) {
        b->movement = group;
        WITHIN (b, caption_with(b, ir(b, IR_BLOCK), say_movement(b, group, deed))) {
            lower_hook(b, HOOK_MOVEMENT);
            lower(b, group);
        }
    }
    b->movement = NULL;
}

/* Telling */

int length_of_steps(const MoveRule *rule, Directions *directions)
{
    int common = 0;
    EACH (step, rule->steps) {
        int files = abs(step->file), ranks = abs(step->rank),
            length = files > ranks ? files : ranks;
        if ((files && ranks && files != ranks) || !length || (common && common != length))
            return 0;
        common = length;
        for (int way = 0; way < WAY_COUNT; way++)
            if (way_steps[way].file * length == step->file &&
                way_steps[way].rank * length == step->rank)
                *directions |= 1U << way;
    }
    return common;
}

const char *name_standing(Teller *t, const char *piece, Region region)
{
    const char *where = t->where(t, region);
    return *where ? PHRASE(t, "where.standing", piece, where) : "";
}

void tell_move(Teller *t, const MoveRule *rule, const MoveRule *last, const char *motion,
               const char *landing)
{
    bool same = last && last->pieces.kinds == rule->pieces.kinds &&
                last->pieces.owner == rule->pieces.owner;
    const char *subject = t->pieces(t, rule->pieces, FORM_ONE, false);
    const char *from = name_standing(t, subject, rule->from), *into = t->where(t, rule->into);
    const char *figure = adds_piece(rule) ? "" : t->figure_of_reach(t, rule->pieces.kinds);
    if (!*figure && (rule->takes || rule->onto & ONTO_ENEMY))
        figure = t->figure_of_deed(t, DEED_TAKE);
    bool one_kind = !(rule->pieces.kinds & (rule->pieces.kinds - 1));
    const char *key = !same                                                        ? "move"
                      : one_kind && !*from && region_equal(rule->from, last->from) ? "move.again"
                                                                                   : "move.also";
    TELL(t, key, subject, from, motion, landing, figure);
    if (*into)
        TELL(t, "move.into", into);
}
