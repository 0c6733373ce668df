/* `must keep hopping` and `may keep hopping`. Amid a chain, VARIABLE_ONLY is the piece's square. */
#include "compiler/rules/sentences/movement.h"

static const char *const forms[] = {"must keep hopping", "may keep hopping in a straight line",
                                    NULL};

static void declare(const Description *game, Facts *facts)
{
    facts->chains = game->rulebook->chain.given && facts->hops_take;
    facts->rests |= facts->chains && game->rulebook->chain_is_optional;
}

static void warn(const Review *review)
{
    if (review->book->chain.given && !review->facts->chains)
        never_applies(review, review->book->chain.origin,
                      "only a hop that takes is followed by another");
}

static void offer(Builder *b, Features *features)
{
    (void)features;
    b->rules->display.chains = b->game->rulebook->chain.origin;
    b->rules->display.chains_may_stop = b->facts->chains && b->game->rulebook->chain_is_optional;
}

static void allow_only_takes(Builder *b)
{
    b->origin = b->game->rulebook->chain.origin;
    if (b->facts->chains && !b->movement->rule->takes)
        caption(b, ir_variable(b, IR_EQUAL, VARIABLE_ONLY, SQUARE_NONE), "chain.bars");
}

/* The square of the last victim. */
static int variable_behind(Builder *b)
{
    return redundant(b, "behind");
}

static void keep_straight(Builder *b)
{
    if (!b->movement->rule->takes || !b->game->rulebook->chain_is_straight)
        return;
    b->origin = b->game->rulebook->chain.origin;
    WITHIN (b, caption(b, ir_not(ir(b, IR_FIND)), "chain.straight")) {
        ir_not(ir_variable(b, IR_EQUAL, VARIABLE_ONLY, SQUARE_NONE));
        ir_number(b, IR_STEP, -1);
        ir_not(ir_variable(b, IR_AT, variable_behind(b), 0));
        ir(b, IR_FOUND);
    }
}

static void go_on(Builder *b)
{
    const Rulebook *book = b->game->rulebook;
    if (!b->facts->chains)
        return;
    b->origin = book->chain.origin;
    WITHIN (b, caption(b, ir(b, IR_BLOCK), book->chain_is_optional ? "chain.may" : "chain.must")) {
        ir_not(ir_variable(b, IR_EQUAL, VARIABLE_OVER, SQUARE_NONE));
        ir_variable(b, IR_NOTE, VARIABLE_ONLY, 0);
        if (book->chain_is_straight) {
            WITHIN (b, ir(b, IR_BLOCK)) {
                ir_variable(b, IR_GO, VARIABLE_OVER, 0);
                ir_variable(b, IR_NOTE, variable_behind(b), 0);
            }
        }
        if (book->chain_is_optional)
            ir_variable(b, IR_LET, variable_may_rest(b), 0);
        ir(b, IR_CAN_MOVE);
        if (book->chain_is_optional)
            ir_variable(b, IR_LET, variable_may_rest(b), 1);
        ir(b, IR_RETURN);
    }
}

static void tell(Teller *t)
{
    const Rulebook *book = t->game->rulebook;
    if (book->chain.given)
        TELL(t, book->chain_is_optional ? "chain.may" : "chain.must",
             book->chain_is_straight ? PHRASE(t, "chain.straight") : "");
}

const Family family_chains = {forms,
                              .declare = declare,
                              .warn = warn,
                              .offer = offer,
                              .lower = {[HOOK_MOVEMENT] = allow_only_takes,
                                        [HOOK_DIRECTION] = keep_straight,
                                        [HOOK_SAME_TURN] = go_on},
                              .tell = tell};
