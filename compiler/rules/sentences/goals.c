/* `when king is on edge`, `when all men are on goal` and `when position is { ... }`. */
#include "compiler/rules/sentences/endings.h"

#include <string.h>

static const char *const forms[] = {"win when king is on edge", "win when all men are on goal",
                                    "win when position is { ...a picture... }", NULL};

static void offer(Builder *b, Features *features)
{
    (void)features;
    const Rulebook *book = b->game->rulebook;
    EACH (ending, book->endings) {
        Region where = ending->condition.where;
        if (!b->rules->display.goal && ending->verdict == VERDICT_WIN)
            b->rules->display.goal = ending->condition.position;
        if (ending->condition.type == CONDITION_ON &&
            region_equal(where, region_of(where.of[FIRST])))
            PUSH(b->arena, b->rules->display.landmarks,
                 (Landmark){ending->origin, where.of[FIRST]});
    }
}

const Family family_goals = {forms, .offer = offer};

const char *name_place(Teller *t, Region region)
{
    const char *where = t->where(t, region);
    return *where ? where : PHRASE(t, "where.board");
}

/* One piece */

static const char *why_not_on(const Review *review, const Condition *condition, Claim claim)
{
    bool changes_in_place =
        review->facts->promotes || review->facts->flank_turns || review->facts->scatters;
    return changes_in_place ||
                   may_stop_within(review->game, claim.owner, claim.kinds, condition->where)
               ? NULL
               : "no such piece may stop there";
}

static void test_on(Endings *e, const Case *c)
{
    test_region(e->b, case_region(e, c), c->sides);
    give_verdict(e, c);
}

static void lower_on(Endings *e, const Case *c)
{
    lower_at_candidates(e, c, false, test_on);
}

static const Saying *say_on(Endings *e, const Topic *topic)
{
    const Saying *where = say_place(e->b, e->ending->condition.where);
    return say_verdict(e, topic, SAYING(e->b, "when.on", topic->one, where));
}

static const char *tell_on(Teller *t, const Condition *condition, const Mention *mention)
{
    const char *where = name_place(t, condition->where);
    /* A neutral piece has no side of its own from which to count the ranks. */
    if (mention->neutral && !t->game->solo &&
        !region_equal(condition->where, region_of(condition->where.of[FIRST])))
        return PHRASE(t, "when.on.seen", mention->one,
                      strcmp(where, PHRASE(t, "where.on", PHRASE(t, "area.first"))) == 0
                          ? PHRASE(t, "where.on", PHRASE(t, "area.nearest"))
                          : where,
                      mention->side);
    return PHRASE(t, "when.on", mention->one, where);
}

const ConditionSort condition_on = {.aim = AIM_REACH,
                                    .why_idle = why_not_on,
                                    .can_come_true = can_arrive,
                                    .lower = lower_on,
                                    .say = say_on,
                                    .tell = tell_on};

/* All of them */

/* The last straggler may also be taken. */
static bool all_can_come_true(const Endings *e, Claim claim, bool owner_moved)
{
    return can_arrive(e, claim, owner_moved) || (!owner_moved && can_shrink(e, claim, false));
}

static void test_all_on(Endings *e, const Case *c)
{
    Builder *b = e->b;
    Claim claim = case_claim(c);
    Region outside = region_without(description_whole_board(b->game), case_region(e, c));
    test_sides(b, c->sides);
    if (most_in_hand(e, claim))
        ir_not(test_hand_exceeds(b, claim.owner, 0));
    WITHIN (b, ir_not(ir(b, IR_FIND))) {
        WITHIN (b, ir_cells(b, IR_EACH_SQUARE, case_pieces(b, c))) {
            test_region(b, outside, c->sides);
            ir(b, IR_FOUND);
        }
    }
    /* It takes one piece at least. */
    WITHIN (b, caption(b, ir_cells(b, IR_EACH_SQUARE, case_pieces(b, c)), "one.at.least"))
        give_verdict(e, c);
}

static void lower_all_on(Endings *e, const Case *c)
{
    lower_by_side(e, c, most_in_hand(e, c->claims[FIRST]) || most_in_hand(e, c->claims[SECOND]),
                  test_all_on);
}

static const Saying *say_all_on(Endings *e, const Topic *topic)
{
    const Saying *where = say_place(e->b, e->ending->condition.where);
    return say_verdict(e, topic, SAYING(e->b, "when.all.on", topic->all, where));
}

static const char *tell_all_on(Teller *t, const Condition *condition, const Mention *mention)
{
    return PHRASE(t, "when.all.on", mention->all, name_place(t, condition->where));
}

const ConditionSort condition_all_on = {.aim = AIM_GATHER,
                                        .can_come_true = all_can_come_true,
                                        .lower = lower_all_on,
                                        .say = say_all_on,
                                        .tell = tell_all_on};

/* A whole position */

/* A square that has been removed is as good as empty, but it cannot hold a piece. */
static void found_if_removed(Builder *b, const uint8_t *wanted)
{
    Ir *squares = NULL;
    for (int at = 0; at < BOARD_CELLS; at++) {
        if (wanted[at] == CELL_EMPTY)
            continue;
        squares = squares ? squares : ir(b, IR_EACH_LISTED);
        PUSH(b->arena, squares->list, at);
    }
    if (!squares)
        return;
    WITHIN (b, squares) {
        ir_cells(b, IR_IS, NO_SQUARE);
        ir(b, IR_FOUND);
    }
}

static void lower_position(Endings *e, const Case *c)
{
    Builder *b = e->b;
    uint8_t *table = arena_alloc(b->arena, BOARD_CELLS);
    rules_fill_board(b->rules, e->ending->condition.position, table);
    for (int at = 0; at < BOARD_CELLS; at++)
        table[at] = rules_has_square(b->rules, at) ? table[at] : CELL_EMPTY;
    int due = scratch(b, "due"), content = scratch(b, "content");
    WITHIN (b, ir_not(ir(b, IR_FIND))) {
        WITHIN (b, ir_cells(b, IR_EACH_SQUARE, ANY_SQUARE(b))) {
            ir_look_up(b, due, table);
            ir_variable(b, IR_READ, content, 0);
            ir_not(ir_variable(b, IR_SAME, content, due));
            ir(b, IR_FOUND);
        }
        if (b->facts->removes)
            found_if_removed(b, table);
    }
    give_verdict(e, c);
}

static const Saying *say_position(Endings *e, const Topic *topic)
{
    return say_verdict(e, topic, say(e->b, "when.position"));
}

static const char *tell_position(Teller *t, const Condition *condition, const Mention *mention)
{
    (void)mention;
    return PHRASE(t, "when.position", t->figure_of_position(t, condition->position));
}

const ConditionSort condition_position = {
    .impersonal = true, .lower = lower_position, .say = say_position, .tell = tell_position};
