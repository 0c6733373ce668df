/* `must take` and `every move must take`: a move is offered only if it does its duty. */
#include "compiler/rules/sentences/movement.h"

static const char *const forms[] = {"must take", "every move must turn", NULL};

static void declare(const Description *game, Facts *facts)
{
    facts->all_moves_take = game->rulebook->every_move_takes.given;
    facts->tries_moves |= facts->all_moves_take || game->rulebook->must_take.given;
}

static bool any_move_takes(const Facts *facts)
{
    return facts->hops_take || facts->lands_on_enemies || facts->flank_takes;
}

static void warn(const Review *review)
{
    const Flag *must_take = &review->book->must_take;
    if (must_take->given && review->facts->all_moves_take)
        never_applies(review, must_take->origin, "every move must take already");
    else if (must_take->given && !any_move_takes(review->facts) && !review->facts->flank_turns)
        never_applies(review, must_take->origin, "no move takes or turns a piece");
}

/* Where no move takes or turns, `must take` changes nothing. */
static bool takes_are_compulsory(const Builder *b)
{
    return b->game->rulebook->must_take.given &&
           (any_move_takes(b->facts) || b->facts->flank_turns);
}

int variable_forced(Builder *b)
{
    return redundant(b, "forced");
}

static bool only_turns(const Facts *facts)
{
    return facts->flank_turns && !any_move_takes(facts);
}

static Ir *caption_duty(Builder *b, Ir *ir, const char *duty)
{
    return caption(b, ir,
                   arena_printf(b->arena, "%s.%s", duty, only_turns(b->facts) ? "turn" : "take"));
}

static void allow_only_takes(Builder *b)
{
    b->origin = b->game->rulebook->must_take.origin;
    if (takes_are_compulsory(b) && never_takes(b->facts, b->movement->rule))
        caption(b, ir_variable(b, IR_EQUAL, variable_forced(b), 0), "must.bars");
}

/* A new piece can be judged without being put down, unless a rule looks back at its square. */
static Ir *call_judge(Builder *b, const MoveRule *rule)
{
    if (adds_piece(rule) && !b->facts->judges_mover)
        return ir_number(b, IR_CALL, ROUTINE_JUDGE);
    Ir *trial = ir(b, IR_TRIAL);
    WITHIN (b, trial) {
        lower_transport(b, false);
        ir_number(b, IR_CALL, ROUTINE_JUDGE);
    }
    return trial;
}

static void found_if_any_victim(Builder *b, int list)
{
    WITHIN (b, ir(b, IR_BLOCK)) {
        ir_number(b, IR_ANY_VICTIM, list);
        ir(b, IR_FOUND);
    }
}

/* Fails if the move to the cursor takes nothing when it has to. */
static void test_duty(Builder *b)
{
    const Rulebook *book = b->game->rulebook;
    const MoveRule *rule = b->movement->rule;
    bool always = book->every_move_takes.given;
    bool takes = b->facts->flank_takes, turns = b->facts->flank_turns;
    if ((!always && !book->must_take.given) || always_takes(rule) || never_takes(b->facts, rule))
        return;
    b->origin = always ? book->every_move_takes.origin : book->must_take.origin;
    if (always && rule->onto == ONTO_EMPTY && takes != turns) {
        caption_duty(b, call_judge(b, rule), "every");
        ir_number(b, IR_ANY_VICTIM, turns ? VICTIMS_TURNED : VICTIMS_TAKEN);
        return;
    }
    WITHIN (b, caption_duty(b, ir(b, IR_FIND), always ? "every" : "must")) {
        if (!always) {
            WITHIN (b, ir(b, IR_BLOCK)) {
                ir_variable(b, IR_EQUAL, variable_forced(b), 0);
                ir(b, IR_FOUND);
            }
        }
        WITHIN (b, ir(b, IR_BLOCK)) {
            ir_not(ir_cells(b, IR_IS, EMPTY_SQUARE));
            ir(b, IR_FOUND);
        }
        if (takes || turns)
            caption(b, call_judge(b, rule), "try.move");
        if (takes)
            found_if_any_victim(b, VICTIMS_TAKEN);
        if (turns)
            found_if_any_victim(b, VICTIMS_TURNED);
    }
}

static void look_for_a_take(Builder *b)
{
    if (!takes_are_compulsory(b))
        return;
    b->origin = b->game->rulebook->must_take.origin;
    caption_duty(b, ir_variable(b, IR_LET, variable_forced(b), 1), "next.must");
    WITHIN (b, ir(b, IR_BLOCK)) {
        ir_not(ir(b, IR_CAN_MOVE));
        ir_variable(b, IR_LET, variable_forced(b), 0);
    }
}

static void tell(Teller *t)
{
    bool turns = only_turns(&t->rules->facts);
    if (t->game->rulebook->takes_most.given)
        TELL(t, "must.take.most");
    else if (t->game->rulebook->must_take.given)
        TELL(t, turns ? "must.turn" : "must.take");
    if (t->game->rulebook->every_move_takes.given)
        TELL(t, turns ? "every.turn" : "every.take");
}

const Family family_duty = {forms, .declare = declare, .warn = warn,
                            .lower = {[HOOK_MOVEMENT] = allow_only_takes,
                                      [HOOK_LEGALITY] = test_duty,
                                      [HOOK_TO_MOVE] = look_for_a_take},
                            .tell = tell};
