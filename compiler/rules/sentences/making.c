/* The frame of the routines that play a move. The piece lands, taking what it lands on or hops
 * over, and the turn passes. The families add all the rest at their hooks. */
#include "compiler/rules/sentences/family.h"

static void lower_take(Builder *b)
{
    const Facts *facts = b->facts;
    begin_routine(b);
    if (facts->taken[FIRST] | facts->taken[SECOND] || facts->sacrifices) {
        lower_hook(b, HOOK_TAKEN);
        lower_losses(b);
        lower_worth(b, -1);
        ir_values(b, IR_SET, CELL_EMPTY, CELL_EMPTY);
    }
    end_routine(b, ROUTINE_TAKE);
}

static void set_new_piece(Builder *b)
{
    int cells[2];
    for (int side = FIRST; side <= SECOND; side++) {
        int adder = b->facts->added[side] ? side : !side;
        cells[side] = b->rules->cell[adder][__builtin_ctz(b->facts->added[adder])];
    }
    ir_values(b, IR_SET, cells[FIRST], cells[SECOND]);
}

void lower_transport(Builder *b, bool scored)
{
    bool adds = b->facts->added[FIRST] || b->facts->added[SECOND];
    bool moves = b->facts->moving[FIRST] || b->facts->moving[SECOND];
    if (b->facts->hops_take && scored) {
        WITHIN (b, caption(b, ir(b, IR_BLOCK), "take.hopped")) {
            ir_not(ir_variable(b, IR_EQUAL, VARIABLE_OVER, SQUARE_NONE));
            ir_variable(b, IR_GO, VARIABLE_OVER, 0);
            ir_number(b, IR_CALL, ROUTINE_TAKE);
        }
    }
    if (moves) {
        int piece = scratch(b, "piece");
        WITHIN (b, caption(b, ir(b, IR_BLOCK), "carry")) {
            ir_variable(b, IR_GO, VARIABLE_FROM, 0);
            ir_variable(b, IR_READ, piece, 0);
            if (adds)
                ir_not(ir_cells(b, IR_IS, EMPTY_SQUARE));
            if (scored && (adds || b->rules->classes > 1))
                lower_worth(b, -1);
            ir_values(b, IR_SET, CELL_EMPTY, CELL_EMPTY);
        }
        WITHIN (b, ir(b, IR_BLOCK)) {
            if (adds)
                ir_not(ir_variable(b, IR_EQUAL, piece, CELL_EMPTY));
            ir_variable(b, IR_PUT, piece, 0);
        }
    }
    if (adds) {
        WITHIN (b, caption(b, ir(b, IR_BLOCK), "put")) {
            if (moves)
                ir_cells(b, IR_IS, EMPTY_SQUARE);
            set_new_piece(b);
            if (scored)
                lower_hook(b, HOOK_NEW_PIECE);
        }
    }
    if (scored && (adds || b->rules->classes > 1))
        lower_worth(b, 1);
}

static void lower_landing(Builder *b)
{
    if (b->facts->rests)
        caption(b, ir_not(ir_variable(b, IR_AT, VARIABLE_ONLY, 0)),
                b->rules->display.chains_may_stop ? "rest.moves.nothing" : "pass.moves.nothing");
    if (b->facts->lands_on_enemies) {
        WITHIN (b, caption(b, ir(b, IR_BLOCK), "take.there")) {
            ir_not(ir_cells(b, IR_IS, EMPTY_SQUARE));
            ir_number(b, IR_CALL, ROUTINE_TAKE);
        }
    }
    lower_transport(b, true);
    lower_tracking(b);
    lower_placement_score(b);
    lower_hook(b, HOOK_LANDING);
    lower_hook(b, HOOK_SAME_TURN);
}

static void lower_make(Builder *b)
{
    begin_routine(b);
    WITHIN (b, ir(b, IR_BLOCK))
        lower_landing(b);
    if (b->facts->chains || b->facts->rests)
        ir_variable(b, IR_LET, VARIABLE_ONLY, SQUARE_NONE);
    if (b->facts->rests)
        ir_variable(b, IR_LET, variable_may_rest(b), 0);
    lower_hook(b, HOOK_END_OF_TURN);
    caption(b, ir(b, IR_SWITCH), "switch");
    lower_hook(b, HOOK_NEW_TURN);
    lower_hook(b, HOOK_ENDING);
    end_routine(b, ROUTINE_MAKE);
}

static void lower_prepare(Builder *b)
{
    begin_routine(b);
    b->afresh = true;
    WITHIN (b, ir_cells(b, IR_EACH_SQUARE, contents_always(b->rules->cells & ~CELLS(CELL_OFF)))) {
        lower_tracking(b);
        lower_hook(b, HOOK_NEW_PIECE);
    }
    for (int side = FIRST; side <= SECOND && b->rules->threats; side++) {
        WITHIN (b, ir_cells(b, IR_EACH_SQUARE, contents_enemy(b, ANY_PIECES)))
            ir_number(b, IR_CALL, ROUTINE_FORESEE);
        ir(b, IR_SWITCH);
    }
    lower_hook(b, HOOK_NEW_TURN);
    lower_hook(b, HOOK_ENDING);
    b->afresh = false;
    end_routine(b, ROUTINE_PREPARE);
}

void lower_making(Builder *b)
{
    lower_take(b);
    lower_make(b);
    lower_prepare(b);
}
