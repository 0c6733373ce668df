/* The frame of the routines that offer and judge moves: which squares they look at. The families
 * fill it in at their hooks. */
#include "compiler/rules/sentences/family.h"

static bool has_only(const Builder *b)
{
    return b->facts->passes || b->facts->pins;
}

static bool may_go_on_anywhere(const Builder *b)
{
    return b->facts->goes_again || first_action(b->game->rulebook).source;
}

Ir *test_amid_chain(Builder *b)
{
    return ir_not(may_go_on_anywhere(b) ? ir_variable(b, IR_LESS, VARIABLE_ONLY, SQUARE_AGAIN + 1)
                                        : ir_variable(b, IR_EQUAL, VARIABLE_ONLY, SQUARE_NONE));
}

static void test_one_square_only(Builder *b)
{
    if (!b->facts->passes) {
        test_amid_chain(b);
        return;
    }
    ir_not(ir_variable(b, IR_EQUAL, VARIABLE_ONLY, SQUARE_NONE));
    if (may_go_on_anywhere(b))
        ir_not(ir_variable(b, IR_EQUAL, VARIABLE_ONLY, SQUARE_AGAIN));
}

int variable_may_rest(Builder *b)
{
    return redundant(b, "may_rest");
}

void lower_judge(Builder *b)
{
    begin_routine(b);
    /* A move that was only tried leaves its victims on the lists. */
    if (b->facts->tries_moves && b->facts->flank_takes)
        caption(b, ir_number(b, IR_CLEAR_VICTIMS, VICTIMS_TAKEN), "victims.forget");
    if (b->facts->tries_moves && b->facts->flank_turns)
        caption(b, ir_number(b, IR_CLEAR_VICTIMS, VICTIMS_TURNED), "victims.forget");
    lower_hook(b, HOOK_JUDGE);
    end_routine(b, ROUTINE_JUDGE);
}

static const char *key_of_only(const Builder *b)
{
    return b->facts->chains ? "only.chain" : b->facts->pins ? "only.square" : "only.pass";
}

static const char *key_of_rest(const Builder *b)
{
    if (!b->rules->display.chains_may_stop)
        return "rest.pass";
    return b->facts->passes ? "rest.either" : "rest.chain";
}

static void lower_moves_from(Builder *b)
{
    begin_routine(b);
    if (has_only(b)) {
        WITHIN (b, caption(b, ir(b, IR_BLOCK), key_of_only(b))) {
            test_one_square_only(b);
            ir_not(ir_variable(b, IR_AT, VARIABLE_ONLY, 0));
            ir(b, IR_RETURN);
        }
    }
    ir_variable(b, IR_NOTE, VARIABLE_FROM, 0);
    if (b->facts->notes_hops)
        ir_variable(b, IR_LET, VARIABLE_OVER, SQUARE_NONE);
    if (b->facts->rests) {
        WITHIN (b, caption(b, ir(b, IR_BLOCK), key_of_rest(b))) {
            ir_not(ir_variable(b, IR_EQUAL, variable_may_rest(b), 0));
            ir(b, IR_OFFER);
        }
    }
    lower_hook(b, HOOK_CHOICES);
    lower_hook(b, HOOK_MOVES);
    end_routine(b, ROUTINE_MOVES_FROM);
}

static void generate_drops(Builder *b, unsigned sides)
{
    Ir *entries = caption(b, ir(b, IR_EACH_LISTED), "try.columns");
    for (int i = 0; i < b->game->width; i++) {
        int entry = rules_drop_entry(b->rules, rules_file_from_middle(b->game, i));
        if (entry != SQUARE_NONE)
            PUSH(b->arena, entries->list, entry);
    }
    WITHIN (b, entries) {
        test_sides(b, sides);
        if (b->facts->moving[FIRST] || b->facts->moving[SECOND])
            ir_cells(b, IR_IS, EMPTY_SQUARE);
        ir_number(b, IR_CALL, ROUTINE_MOVES_FROM);
    }
}

static void generate_tracked(Builder *b, int side, int kind)
{
    Contents contents = {0};
    contents.of[side] = rules_cells(b->rules, side, 1U << kind);
    WITHIN (b, CAPTION(b, ir(b, IR_BLOCK), "try.piece", say_piece(b, side, kind))) {
        ir_variable(b, IR_GO, variable_tracking(b, side, kind), 0);
        ir_cells(b, IR_IS, contents);
        ir_number(b, IR_CALL, ROUTINE_MOVES_FROM);
    }
}

void lower_generation(Builder *b)
{
    lower_moves_from(b);
    begin_routine(b);
    if (has_only(b)) {
        WITHIN (b, caption(b, ir(b, IR_BLOCK), key_of_only(b))) {
            test_one_square_only(b);
            ir_variable(b, IR_GO, VARIABLE_ONLY, 0);
            ir_number(b, IR_CALL, ROUTINE_MOVES_FROM);
            ir(b, IR_RETURN);
        }
    }
    lower_hook(b, HOOK_CHOOSERS);
    Contents starts = {0};
    unsigned dropping = 0;
    for (int side = FIRST; side <= SECOND; side++) {
        for (int kind = 0; kind < MAX_KINDS; kind++)
            if ((b->preferences->tracked[side] & b->facts->moving[side]) >> kind & 1)
                generate_tracked(b, side, kind);
        starts.of[side] =
            rules_cells(b->rules, side, b->facts->moving[side] & ~b->preferences->tracked[side]);
        if (b->facts->sows || b->facts->picks)
            starts.of[side] = CELLS(CELL_NUMBER);
        if (b->facts->drops[side])
            dropping |= 1U << side;
        else if (b->facts->added[side])
            starts.of[side] |= CELLS(CELL_EMPTY);
    }
    if (dropping)
        generate_drops(b, dropping);
    if (contents_sides(starts))
        WITHIN (b, caption(b, ir_cells(b, IR_EACH_SQUARE, starts), "try.squares"))
            ir_number(b, IR_CALL, ROUTINE_MOVES_FROM);
    end_routine(b, ROUTINE_GENERATE);
}
