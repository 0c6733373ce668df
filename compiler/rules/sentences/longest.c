/* `must take the most pieces`. The variable `forced` has the takes that the turn still owes, and a
 * hop is legal if some chain that starts with it pays them all.
 *
 * ROUTINE_LONGEST tries every chain, depth first. The piece is lifted, each hop that is still to be
 * tried is put off as its victim and then its end, and a square off the board stands for "take the
 * last victim back". */
#include "compiler/rules/sentences/movement.h"

static const char *const forms[] = {"must take the most pieces", NULL};

static void check(const Review *review)
{
    const Rulebook *book = review->book;
    Origin origin = book->takes_most.origin;
    bool hops_take = false;
    EACH (rule, book->moves) {
        hops_take |= rule->takes;
        if (rule->onto & ONTO_ENEMY)
            refuse_with(review, origin, rule->origin, "moves that land on an enemy");
    }
    refuse_with(review, origin, FIRST_ORIGIN(book->captures), "captures other than by hops");
    refuse_with(review, origin, book->no_suicide.origin, "a ban on surrounded groups");
    refuse_with(review, origin, book->every_move_takes.origin, "no moves but takes");
    if (origin.source && !has_errors(review) &&
        (!hops_take || !book->chain.given || book->chain_is_optional)) {
        diag_error(review->diag, origin, "this is about chains of hops that take");
        diag_note(review->diag, NOWHERE, "it goes with: must keep hopping");
    }
}

static void declare(const Description *game, Facts *facts)
{
    facts->takes_most = game->rulebook->takes_most.given;
    facts->merges_chains |= game->rulebook->takes_most.given;
}

/* No chain has more victims than this. */
static int most_victims(const Builder *b)
{
    const Description *game = b->game;
    int most = 0;
    for (int side = FIRST; side <= SECOND; side++) {
        if (b->facts->added[side] || b->facts->spawned[side] || neutral_kinds(game))
            return squares_count(&game->squares);
        EACH (setup, game->setups)
            most = setup_count(setup, side, ALL_KINDS) > most ? setup_count(setup, side, ALL_KINDS)
                                                              : most;
        EACH (example, game->examples)
            most = setup_count(&example->position, side, ALL_KINDS) > most
                       ? setup_count(&example->position, side, ALL_KINDS)
                       : most;
    }
    return most;
}

static int most_hops(const Description *game)
{
    int most = 0;
    for (int side = FIRST; side <= SECOND; side++) {
        EACH_SQUARE (from, game->width, game->height) {
            Region reach = {0};
            EACH (rule, game->rulebook->moves)
                if (rule->takes)
                    reach = region_union(reach, region_of(rule_reach(game, rule, side, from)));
            most = squares_count(reach.of) > most ? squares_count(reach.of) : most;
        }
    }
    return most;
}

static void offer(Builder *b, Features *features)
{
    (void)features;
    if (!b->game->rulebook->takes_most.given)
        return;
    b->rules->spare_changes += most_victims(b);
    b->rules->most_deferred += (most_victims(b) + 1) * (2 * most_hops(b->game) + 1);
}

/* Lowering */

int variable_last_victim(Builder *b)
{
    return scratch(b, "last_victim");
}

static void lower_hops(Builder *b)
{
    EACH (rule, b->game->rulebook->moves) {
        Movements groups = rule->takes ? movements_of(b, rule) : (Movements){0};
        b->origin = rule->origin;
        EACH (group, groups) {
            group->traced = true;
            b->movement = group;
            WITHIN (
                b, CAPTION(b, ir(b, IR_BLOCK), "most.hops", say_kinds(b, group->kinds, FORM_ONE))) {
                lower_hook(b, HOOK_MOVEMENT);
                lower_movement(b, group);
            }
        }
    }
    b->movement = NULL;
}

static void put_off_hops(Builder *b)
{
    caption(b, ir_variable(b, IR_PUT, scratch(b, "piece"), 0), "most.put.off");
    ir_number(b, IR_CALL, ROUTINE_HOPS);
    ir(b, IR_TAKE_BACK);
}

static void try_victim(Builder *b)
{
    const Rulebook *book = b->game->rulebook;
    if (book->chain_manner != CHAIN_FREE)
        ir_variable(b, IR_NOTE, variable_last_victim(b), 0);
    ir_values(b, IR_SET, cell_after_hop(b), cell_after_hop(b));
}

static void try_every_chain(Builder *b)
{
    int so_far = scratch(b, "so_far"), most = scratch(b, "most_takes");
    ir(b, IR_CLEAR_DEFERRED);
    put_off_hops(b);
    WITHIN (b, ir(b, IR_EACH_DEFERRED)) {
        WITHIN (b, caption(b, ir(b, IR_BLOCK), "most.back")) {
            ir_cells(b, IR_IS, NO_SQUARE);
            ir(b, IR_TAKE_BACK);
            ir_variable(b, IR_LOWER, so_far, 0);
        }
        ir_not(ir_cells(b, IR_IS, NO_SQUARE));
        WITHIN (b, caption(b, ir(b, IR_BLOCK), "most.take")) {
            ir(b, IR_RESUME);
            try_victim(b);
            WITHIN (b, ir_on_square(b, SQUARE_OUT))
                ir(b, IR_DEFER);
        }
        ir_variable(b, IR_COUNT, so_far, 0);
        WITHIN (b, ir(b, IR_BLOCK)) {
            ir_variable(b, IR_FEWER, most, so_far);
            ir_variable(b, IR_COPY, most, so_far);
        }
        put_off_hops(b);
    }
}

void lower_longest(Builder *b)
{
    const Flag *said = &b->game->rulebook->takes_most;
    if (!said->given)
        return;
    begin_routine(b);
    lower_hops(b);
    end_routine(b, ROUTINE_HOPS);
    begin_routine(b);
    b->origin = said->origin;
    try_every_chain(b);
    end_routine(b, ROUTINE_LONGEST);
}

static void lift_piece(Builder *b)
{
    ir_variable(b, IR_READ, scratch(b, "piece"), 0);
    ir_values(b, IR_SET, CELL_EMPTY, CELL_EMPTY);
}

static void test_longest(Builder *b)
{
    const Flag *said = &b->game->rulebook->takes_most;
    if (!said->given || !b->movement->rule->takes)
        return;
    int most = scratch(b, "most_takes");
    b->origin = said->origin;
    WITHIN (b, caption(b, ir_not(ir(b, IR_FIND)), "most.hop")) {
        ir_not(ir_variable(b, IR_LESS, variable_forced(b), 2));
        WITHIN (b, ir(b, IR_TRIAL)) {
            WITHIN (b, ir(b, IR_BLOCK)) {
                ir_variable(b, IR_GO, VARIABLE_FROM, 0);
                lift_piece(b);
                ir_variable(b, IR_GO, VARIABLE_OVER, 0);
                try_victim(b);
            }
            ir_variable(b, IR_LET, scratch(b, "so_far"), 1);
            ir_variable(b, IR_LET, most, 1);
            ir_number(b, IR_CALL, ROUTINE_LONGEST);
        }
        ir_variable(b, IR_FEWER, most, variable_forced(b));
        ir(b, IR_FOUND);
    }
}

/* duty.c has just found whether there is any take at all. */
static void find_most(Builder *b)
{
    const Rulebook *book = b->game->rulebook;
    if (!book->takes_most.given)
        return;
    Contents hoppers = {0};
    EACH (rule, book->moves)
        if (rule->takes)
            hoppers = contents_union(hoppers, contents_own(b, rule->pieces));
    int most = scratch(b, "most_takes");
    b->origin = book->takes_most.origin;
    WITHIN (b, caption(b, ir(b, IR_BLOCK), "most.find")) {
        ir_not(ir_variable(b, IR_EQUAL, variable_forced(b), 0));
        ir_variable(b, IR_LET, most, 0);
        WITHIN (b, ir_cells(b, IR_EACH_SQUARE, hoppers)) {
            WITHIN (b, ir(b, IR_TRIAL)) {
                lift_piece(b);
                ir_variable(b, IR_LET, scratch(b, "so_far"), 0);
                if (book->chain_manner != CHAIN_FREE)
                    ir_variable(b, IR_LET, variable_last_victim(b), SQUARE_NONE);
                ir_number(b, IR_CALL, ROUTINE_LONGEST);
            }
        }
        ir_variable(b, IR_COPY, variable_forced(b), most);
    }
}

const Family family_longest = {
    forms, check, declare, .offer = offer,
    .lower = {[HOOK_LEGALITY] = test_longest, [HOOK_TO_MOVE] = find_most}};
