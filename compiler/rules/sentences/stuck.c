/* A side that has no move: `when stuck`, `when both are stuck`, `when board is full`, and `pass
 * when stuck`. A side that must pass has VARIABLE_ONLY at SQUARE_PASS. */
#include "compiler/rules/sentences/endings.h"

/* What the variable `stuck` holds. */
enum { FREE, STUCK, BOTH_STUCK };

static const char *const forms[] = {"pass when stuck", "lose when stuck", "draw when board is full",
                                    NULL};

static void declare(const Description *game, Facts *facts)
{
    facts->passes = game->rulebook->pass_when_stuck.given;
    facts->rests |= facts->passes;
}

static void offer(Builder *b, Features *features)
{
    (void)features;
    b->rules->display.passing = b->game->rulebook->pass_when_stuck.origin;
}

static void tell(Teller *t)
{
    if (t->game->rulebook->pass_when_stuck.given)
        TELL(t, "pass");
}

const Family family_stuck = {forms, .declare = declare, .offer = offer, .tell = tell};

/* Lowering */

static bool asks_about_both(const Builder *b)
{
    EACH (ending, b->game->rulebook->endings)
        if (ending->condition.type == CONDITION_BOTH_STUCK)
            return true;
    return b->game->rulebook->pass_when_stuck.given;
}

/* Looking for a move is costly, so where several rules ask, it is done once. */
static void work_out_stuck(Endings *e)
{
    Builder *b = e->b;
    if (e->stuck_is_known || !asks_about_both(b))
        return;
    e->stuck_is_known = true;
    int stuck = scratch(b, "stuck");
    caption(b, ir_variable(b, IR_LET, stuck, FREE), "stuck.count");
    WITHIN (b, ir(b, IR_BLOCK)) {
        test_turn_is_over(b);
        ir_not(ir(b, IR_CAN_MOVE));
        ir_variable(b, IR_COUNT, stuck, 0);
        ir(b, IR_SWITCH);
        suppose_second_turn(b);
        lower_hook(b, HOOK_TALLY);
        WITHIN (b, ir(b, IR_BLOCK)) {
            ir_not(ir(b, IR_CAN_MOVE));
            ir_variable(b, IR_COUNT, stuck, 0);
        }
        ir(b, IR_SWITCH);
    }
}

static void test_stuck(Endings *e, unsigned sides, bool both)
{
    Builder *b = e->b;
    test_sides(b, sides);
    if (e->stuck_is_known) {
        ir_variable(b, IR_EQUAL, scratch(b, "stuck"), both ? BOTH_STUCK : FREE)->negated = !both;
        return;
    }
    test_turn_is_over(b);
    ir_not(ir(b, IR_CAN_MOVE));
}

void test_is_stuck(Endings *e, unsigned sides)
{
    test_stuck(e, sides, false);
}

static void lower_stuck(Endings *e, const Case *c)
{
    test_stuck(e, c->sides, false);
    give_verdict(e, c);
    e->stuck_is_ruled |= c->sides;
}

static void lower_both_stuck(Endings *e, const Case *c)
{
    test_stuck(e, BOTH_SIDES, true);
    give_verdict(e, c);
}

static void lower_full(Endings *e, const Case *c)
{
    Builder *b = e->b;
    WITHIN (b, ir_not(ir(b, IR_FIND)))
        WITHIN (b, ir_cells(b, IR_EACH_SQUARE, EMPTY_SQUARE))
            ir(b, IR_FOUND);
    give_verdict(e, c);
}

/* It passes if it may. Otherwise it is a draw, or the loss of a lone player. */
void lower_last_resort(Endings *e)
{
    Builder *b = e->b;
    const Flag *pass = &b->game->rulebook->pass_when_stuck;
    b->origin = pass->origin;
    if (e->stuck_is_ruled == BOTH_SIDES) {
        if (pass->given && !b->afresh)
            diag_warning(b->diag, pass->origin, "this can never apply: being stuck ends the game");
        return;
    }
    work_out_stuck(e);
    WITHIN (b, caption(b, ir(b, IR_BLOCK),
                       pass->given     ? "pass"
                       : b->game->solo ? "stuck.solo"
                                       : "stuck.draw")) {
        test_stuck(e, BOTH_SIDES & ~e->stuck_is_ruled, false);
        if (pass->given) {
            WITHIN (b, ir(b, IR_BLOCK)) {
                ir_variable(b, IR_EQUAL, scratch(b, "stuck"), STUCK);
                ir_variable(b, IR_LET, VARIABLE_ONLY, SQUARE_PASS);
                ir_variable(b, IR_LET, variable_may_rest(b), 1);
                if (b->facts->goes_again)
                    ir_variable(b, IR_LET, variable_again(b), 0);
                forget_losses(b);
                ir(b, IR_RETURN);
            }
        }
        Result result = b->game->solo ? RESULT_SECOND : RESULT_DRAW;
        Ir *draw = end_game(e, result, result);
        if (pass->given)
            caption(b, draw, "pass.draw");
    }
}

/* Captions */

static const Saying *say_stuck(Endings *e, const Topic *topic)
{
    const char *key = short_key(e, topic, "stuck");
    if (key)
        return say(e->b, key);
    return say_verdict(e, topic,
                       SAYING(e->b, topic->own ? "when.stuck" : "when.enemy.stuck", topic->side));
}

static const Saying *say_both_stuck(Endings *e, const Topic *topic)
{
    return say_verdict(e, topic, say(e->b, "when.both.stuck"));
}

static const Saying *say_full(Endings *e, const Topic *topic)
{
    return say_verdict(e, topic, say(e->b, "when.full"));
}

/* Telling */

static const char *name_deadlock(Teller *t, ConditionType type)
{
    if (t->rules->proved.effects.only_fills && t->rules->proved.stuck_only_when_full)
        return PHRASE(t, t->upright ? "when.full.upright" : "when.full");
    return PHRASE(t, type == CONDITION_STUCK        ? "when.nobody.moves"
                     : type == CONDITION_BOTH_STUCK ? "when.both.stuck"
                     : t->rules->facts.removes      ? "when.none.empty"
                                                    : "when.full");
}

static const char *tell_stuck(Teller *t, const Condition *condition, const Mention *mention)
{
    if (!mention->side)
        return name_deadlock(t, condition->type);
    return PHRASE(t, mention->own ? "when.stuck" : "when.enemy.stuck", mention->side);
}

void tell_last_resort(Teller *t)
{
    bool covered = false, spoken_of = false;
    EACH (ending, t->game->rulebook->endings) {
        const Condition *condition = &ending->condition;
        bool stuck = condition->type == CONDITION_STUCK;
        spoken_of |= stuck || condition->type == CONDITION_MATED;
        covered |= (stuck && ending->sides == BOTH_SIDES &&
                    pieces_side(condition->pieces) == NO_SIDE_NAMED) ||
                   condition->type == CONDITION_BOTH_STUCK ||
                   (condition->type == CONDITION_FULL && t->rules->proved.stuck_only_when_full);
    }
    if (covered || !t->may_stall(t))
        return;
    if (t->game->solo)
        TELL(t, "stuck.solo");
    else
        TELL(t, spoken_of ? "end.otherwise" : "end.draw.impersonal", "",
             name_deadlock(t, t->rules->facts.passes ? CONDITION_BOTH_STUCK : CONDITION_STUCK));
}

/* The three conditions */

static bool can_be_stuck(const Endings *e, Claim claim, bool owner_moved)
{
    return claim.kinds && !owner_moved && !(e->stuck_is_ruled >> claim.owner & 1);
}

const ConditionSort condition_one_stuck = {.aim = AIM_BE_STUCK,
                                           .can_come_true = can_be_stuck,
                                           .prepare = work_out_stuck,
                                           .lower = lower_stuck,
                                           .say = say_stuck,
                                           .tell = tell_stuck};

static bool can_both_be_stuck(const Endings *e, Claim claim, bool owner_moved)
{
    (void)claim;
    (void)owner_moved;
    return e->stuck_is_ruled != BOTH_SIDES;
}

const ConditionSort condition_both_stuck = {.impersonal = true,
                                            .can_come_true = can_both_be_stuck,
                                            .prepare = work_out_stuck,
                                            .lower = lower_both_stuck,
                                            .say = say_both_stuck,
                                            .tell = tell_stuck};

static const char *why_never_full(const Review *review, const Condition *condition, Claim claim)
{
    (void)condition;
    (void)claim;
    if (review->facts->phased || description_has_numbers(review->game) ||
        neutral_kinds(review->game))
        return NULL;
    if (!review->facts->added[FIRST] && !review->facts->added[SECOND])
        return "no piece is ever added to the board";
    int room = squares_count(&review->game->squares) - most_pieces(review, SECOND, ALL_KINDS);
    return most_pieces(review, FIRST, ALL_KINDS) < room ? "there are never so many pieces" : NULL;
}

const ConditionSort condition_full = {.impersonal = true,
                                      .why_idle = why_never_full,
                                      .lower = lower_full,
                                      .say = say_full,
                                      .tell = tell_stuck};
