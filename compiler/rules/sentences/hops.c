/* `hop`: over a neighbour, or over a piece further off. */
#include "compiler/rules/sentences/movement.h"

/* A chain that takes nothing passes over its own trail, and never lands on it. */
static Contents clear_way(const Builder *b)
{
    bool trails = b->facts->marks_chain && !b->facts->hops_take;
    return contents_always(CELLS(CELL_EMPTY) | (trails ? CELLS(b->rules->mark_cell) : 0));
}

static void land(Builder *b, const Movement *move)
{
    if (!move->traced) {
        offer_move(b, move);
        return;
    }
    test_region(b, move->into, contents_sides(move->movers));
    WITHIN (b, ir(b, IR_BLOCK)) {
        ir_variable(b, IR_GO, scratch(b, "hurdle"), 0);
        ir(b, IR_DEFER);
    }
    ir(b, IR_DEFER);
}

void lower_hop(Builder *b, const Movement *move)
{
    const MoveRule *rule = move->rule;
    lower_hook(b, HOOK_DIRECTION);
    Contents hopped = contents_enemy(b, rule->hopped);
    if (rule->hop == HOP_NEAR)
        ir_number(b, IR_STEP, 1);
    else
        ir_walk(b, 1, clear_way(b));
    ir_cells(b, IR_IS,
             rule->takes ? hopped : contents_union(hopped, contents_own(b, rule->hopped)));
    if (rule->takes || (b->facts->notes_hops && !b->facts->hops_take))
        ir_variable(b, IR_NOTE, move->traced ? scratch(b, "hurdle") : VARIABLE_OVER, 0);
    if (rule->hop != HOP_ANY_DISTANCE) {
        ir_number(b, IR_STEP, 1);
        ir_cells(b, IR_IS, EMPTY_SQUARE);
        land(b, move);
        return;
    }
    WITHIN (b, ir_walk(b, 1, clear_way(b))) {
        if (!contents_equal(clear_way(b), EMPTY_SQUARE))
            ir_cells(b, IR_IS, EMPTY_SQUARE);
        land(b, move);
    }
}

static const char *const length_keys[] = {[HOP_NEAR] = "move.hop",
                                          [HOP_FROM_AFAR] = "move.hop.afar",
                                          [HOP_ANY_DISTANCE] = "move.hop.far"};

const Saying *say_victim(const Builder *b, Pieces pieces)
{
    if (!(pieces.kinds & ~neutral_kinds(b->game)))
        return say_pieces(b, pieces, FORM_ONE);
    return pieces.kinds == ALL_KINDS && pieces_side(pieces) == NO_SIDE_NAMED
               ? say(b, "an.enemy")
               : say_enemies(b, pieces, FORM_ONE);
}

const Saying *say_hop(const Builder *b, const MoveRule *rule, const Saying *ways)
{
    const Saying *hop = rule->takes
                            ? SAYING(b, "move.hop.takes", say_victim(b, rule->hopped), ways)
                            : SAYING(b, "move.hop", say_pieces(b, rule->hopped, FORM_ONE), ways);
    return rule->hop == HOP_NEAR ? hop : SAYING(b, length_keys[rule->hop], hop);
}

const char *name_hop(Teller *t, const MoveRule *rule, const char *ways)
{
    return PHRASE(t, length_keys[rule->hop], ways, t->pieces(t, rule->hopped, FORM_ONE, false));
}
