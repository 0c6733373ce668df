/* What a position is worth in a game that keeps a score, or that is played by taking from heaps. */
#include "compiler/rules/opponent/evaluation.h"

/* A piece that scores has a worth of its own as well. Won heaps are worth more than the top level's
 * error and less than the others', which so can be beaten. */
enum { SEED = 16, POINT = 8, WON_HEAPS = 2 };

void lower_points(Builder *b)
{
    int worth =
        b->preferences->features->score_desire * (description_has_numbers(b->game) ? SEED : POINT);
    for (int side = FIRST; side <= SECOND && worth; side++) {
        int weight = fixed_weight(b, "point", side == FIRST ? worth : -worth);
        caption(b, ir_values(b, IR_WEIGH, weight, weight), "score.points")->variable =
            b->rules->scores[side];
    }
}

/* Bouton's rule: the side to move wins unless the XOR of the heaps is 0. Where the last to take
 * loses, that is reversed once no heap has more than one. */
void lower_heap_sum(Builder *b)
{
    const Features *features = b->preferences->features;
    if (!features->last_take)
        return;
    int sum = scratch(b, "heap_sum"), heap = scratch(b, "heap");
    int flip = features->last_take < 0 ? scratch(b, "only_ones") : 0;
    caption(b, ir_variable(b, IR_LET, sum, 0), "score.heaps");
    if (flip)
        ir_variable(b, IR_LET, flip, 1);
    WITHIN (b, ir_cells(b, IR_EACH_SQUARE, contents_always(CELLS(CELL_NUMBER)))) {
        ir_variable(b, IR_READ, heap, 0);
        if (features->most_picked)
            ir_variable(b, IR_MODULO, heap, features->most_picked + 1);
        ir_variable(b, IR_XOR, sum, heap);
        if (flip) {
            ir_not(ir_variable(b, IR_LESS, heap, 2));
            ir_variable(b, IR_LET, flip, 0);
        }
    }
    if (flip)
        caption(b, ir_variable(b, IR_XOR, sum, flip), "score.heaps.ones");
    int good = fixed_weight(b, "heaps", WON_HEAPS), bad = fixed_weight(b, "heaps", -WON_HEAPS);
    for (int lost = 0; lost < 2; lost++) {
        WITHIN (b, ir(b, IR_BLOCK)) {
            ir_variable(b, IR_EQUAL, sum, 0)->negated = !lost;
            ir_values(b, IR_SCORE, lost ? bad : good, lost ? good : bad);
        }
    }
}
