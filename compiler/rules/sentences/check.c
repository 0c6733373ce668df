/* `no move may leave king attacked` and `when king is checkmated`, which says that too.
 *
 * ROUTINE_ATTACK starts from the piece in danger, and goes back along each move that could land on
 * it. The other side's moves are this side's turned round, so going back along them is going
 * forward along this side's. */
#include "compiler/rules/sentences/endings.h"
#include "compiler/rules/sentences/movement.h"

static const char *const forms[] = {"no move may leave king attacked",
                                    "lose when king is checkmated", NULL};

static Origin first_guard(const Rulebook *book)
{
    EACH (ending, book->endings)
        if (ending->condition.type == CONDITION_MATED && !book->guards.given)
            return ending->origin;
    return book->guards.origin;
}

static unsigned guarded_kinds(const Description *game, int side)
{
    unsigned kinds = kinds_of(game, game->rulebook->guarded, side);
    EACH (ending, game->rulebook->endings) {
        Pieces pieces = ending->condition.pieces;
        if (pieces_side(pieces) == NO_SIDE_NAMED)
            pieces.owner = OWNER_ANY;
        kinds |= ending->condition.type == CONDITION_MATED ? kinds_of(game, pieces, side) : 0;
    }
    return kinds;
}

static Contents guarded(const Builder *b)
{
    return (Contents){{rules_cells(b->rules, FIRST, guarded_kinds(b->game, FIRST)),
                       rules_cells(b->rules, SECOND, guarded_kinds(b->game, SECOND))}};
}

/* Checks */

static void check(const Review *review)
{
    const Description *game = review->game;
    const Rulebook *book = review->book;
    Origin origin = first_guard(book);
    if ((guarded_kinds(game, FIRST) | guarded_kinds(game, SECOND)) & neutral_kinds(game))
        diag_error(review->diag, origin, "a neutral piece is never attacked");
    EACH (rule, book->moves) {
        if (rule->takes)
            refuse_with(review, origin, rule->origin, "hops that take");
        if (rule->onto & ONTO_ENEMY && rule->slide == SLIDE_BY_COUNT)
            refuse_with(review, origin, rule->origin, "slides that count the pieces on their line");
    }
    refuse_with(review, origin, FIRST_ORIGIN(book->captures),
                "captures other than by landing on a piece");
    refuse_with(review, origin, book->chain.origin, "chains of hops");
    refuse_with(review, origin, first_action(book), "actions that follow a move");
    refuse_with(review, origin, first_repeat(book), "several moves in a turn");
    refuse_with(review, origin, first_tally(book), "moves that depend on how many pieces are left");
    refuse_with(review, origin, book->places_first.origin, "all pieces placed before any moves");
    refuse_with(review, origin, book->every_move_takes.origin, "no moves but takes");
}

static void warn(const Review *review)
{
    if (review->book->guards.given && !review->facts->lands_on_enemies)
        never_applies(review, review->book->guards.origin, "no move lands on an enemy");
}

/* Lowering */

static int variable_attacked(Builder *b)
{
    return scratch(b, "attacked");
}

static void note_attacker(Builder *b, const Movement *move)
{
    ir_cells(b, IR_IS, move->movers);
    test_region(b, region_swapped(move->rule->from), contents_sides(move->movers));
    ir_variable(b, IR_LET, variable_attacked(b), 1);
    ir(b, IR_RETURN);
}

static void go_back(Builder *b, const Movement *move)
{
    if (move->rule->motion == MOTION_SLIDE) {
        retrace_slide(b, move, note_attacker);
        return;
    }
    ir_number(b, IR_STEP, 1);
    note_attacker(b, move);
}

static void look_for_attackers(Builder *b, Movement move)
{
    const MoveRule *rule = move.rule;
    move.movers = contents_swapped(move.movers);
    move.open = region_swapped(move.open);
    Pieces attackers = {.owner = rule->pieces.owner, .kinds = move.kinds};
    WITHIN (b, CAPTION(b, ir(b, IR_BLOCK), "check.from", say_enemies(b, attackers, FORM_ONE))) {
        if (rule->prey != ALL_KINDS)
            ir_cells(b, IR_IS, contents_own(b, (Pieces){.kinds = rule->prey}));
        test_region(b, region_swapped(move.into), contents_sides(move.movers));
        lower_ways(b, &move, go_back);
    }
}

void lower_attack(Builder *b)
{
    begin_routine(b);
    EACH (rule, b->game->rulebook->moves) {
        if (!first_guard(b->game->rulebook).source || !(rule->onto & ONTO_ENEMY))
            continue;
        b->origin = rule->origin;
        Movements groups = movements_of(b, rule);
        EACH (group, groups)
            look_for_attackers(b, *group);
    }
    end_routine(b, ROUTINE_ATTACK);
}

static void ask_if_attacked(Builder *b, Contents pieces)
{
    ir_variable(b, IR_LET, variable_attacked(b), 0);
    if (b->rules->routines[ROUTINE_ATTACK])
        WITHIN (b, ir_cells(b, IR_EACH_SQUARE, pieces))
            ir_number(b, IR_CALL, ROUTINE_ATTACK);
}

/* Every way of moving asks the same, so the trial is a routine too. */
void lower_guard(Builder *b)
{
    begin_routine(b);
    b->origin = first_guard(b->game->rulebook);
    if (b->rules->routines[ROUTINE_ATTACK]) {
        WITHIN (b, caption(b, ir(b, IR_TRIAL), "check.try")) {
            WITHIN (b, ir(b, IR_BLOCK))
                lower_transport(b, false);
            ask_if_attacked(b, guarded(b));
        }
    }
    end_routine(b, ROUTINE_GUARD);
}

static void test_safe(Builder *b)
{
    if (!b->rules->routines[ROUTINE_GUARD])
        return;
    unsigned kinds = guarded_kinds(b->game, FIRST) | guarded_kinds(b->game, SECOND);
    b->origin = first_guard(b->game->rulebook);
    CAPTION(b, ir_number(b, IR_CALL, ROUTINE_GUARD), "check", say_kinds(b, kinds, FORM_BARE));
    ir_variable(b, IR_EQUAL, variable_attacked(b), 0);
}

static void tell(Teller *t)
{
    unsigned kinds = guarded_kinds(t->game, FIRST) | guarded_kinds(t->game, SECOND);
    if (kinds)
        TELL(t, "check", t->kinds(t, kinds, FORM_BARE));
}

const Family family_check = {forms, check, .warn = warn, .lower = {[HOOK_LEGALITY] = test_safe},
                             .tell = tell};

/* Mate */

static const char *why_no_mate(const Review *review, const Condition *condition, Claim claim)
{
    (void)condition;
    return claim.kinds & review->facts->taken[claim.owner] ? NULL : "no move attacks such a piece";
}

static bool can_be_mated(const Endings *e, Claim claim, bool owner_moved)
{
    return claim.kinds && !owner_moved && !(e->stuck_is_ruled >> claim.owner & 1);
}

static void lower_mated(Endings *e, const Case *c)
{
    ask_if_attacked(e->b, case_pieces(e->b, c));
    ir_not(ir_variable(e->b, IR_EQUAL, variable_attacked(e->b), 0));
    test_is_stuck(e, c->sides);
    give_verdict(e, c);
}

/* Whether it is of one kind, of which no side has two. */
static bool is_lone(const Facts *facts, unsigned kinds)
{
    return !(kinds & (kinds - 1)) && !(kinds & (facts->multiple[FIRST] | facts->multiple[SECOND]));
}

static const Saying *say_mated(Endings *e, const Topic *topic)
{
    unsigned kinds = e->ending->condition.pieces.kinds;
    if (topic->own && topic->alike && is_lone(e->b->facts, kinds))
        return say_verdict(e, topic,
                           SAYING(e->b, "when.mated.single", say_kinds(e->b, kinds, FORM_BARE)));
    return say_verdict(e, topic, SAYING(e->b, "when.mated", topic->one));
}

static const char *tell_mated(Teller *t, const Condition *condition, const Mention *mention)
{
    if (mention->own && is_lone(&t->rules->facts, condition->pieces.kinds))
        return PHRASE(t, "when.mated.single", mention->one);
    return PHRASE(t, "when.mated", mention->one);
}

const ConditionSort condition_mated = {.aim = AIM_FALL,
                                       .why_idle = why_no_mate,
                                       .can_come_true = can_be_mated,
                                       .lower = lower_mated,
                                       .say = say_mated,
                                       .tell = tell_mated};
