/* Which of the cursor and the direction a stretch of IR reads, and which it changes. A block saves
 * on the stack only what it changes and something later reads. */
#include "compiler/targets/z80/backend.h"

enum { BOTH = CURSOR | DIRECTION };

/* `sets` is what a loop gives its body afresh; `spoils` what the translation changes. */
static const struct {
    unsigned reads, sets, spoils;
} effects[IR_RETURN + 1] = {
    [IR_EACH_SQUARE] = {0, CURSOR, CURSOR},
    [IR_EACH_LISTED] = {0, CURSOR, CURSOR},
    [IR_EACH_DOOMED] = {0, CURSOR, CURSOR},
    [IR_EACH_DIRECTION] = {0, DIRECTION, DIRECTION},
    [IR_WALK] = {BOTH, 0, CURSOR},
    [IR_STEP] = {BOTH, 0, CURSOR},
    [IR_GO] = {0, CURSOR, CURSOR},
    [IR_CAN_MOVE] = {0, 0, DIRECTION},
    [IR_REPEATED] = {0, 0, DIRECTION},
    [IR_IS] = {CURSOR, 0, 0},
    [IR_IN] = {CURSOR, 0, 0},
    [IR_AT] = {CURSOR, 0, 0},
    [IR_MARKED] = {CURSOR, 0, 0},
    [IR_NOTE] = {CURSOR, 0, 0},
    [IR_READ] = {CURSOR, 0, 0},
    [IR_SET] = {CURSOR, 0, 0},
    [IR_PUT] = {CURSOR, 0, 0},
    [IR_FLIP] = {CURSOR, 0, 0},
    [IR_MARK] = {CURSOR, 0, 0},
    [IR_DOOM] = {CURSOR, 0, 0},
    [IR_WORTH] = {CURSOR, 0, 0},
    [IR_OFFER] = {CURSOR, 0, 0},
};

unsigned ir_reads(const Rules *rules, const Ir *list)
{
    unsigned reads = 0, replaced = 0;
    for (const Ir *ir = list; ir; ir = ir->next) {
        unsigned inside = ir_reads(rules, ir_body(rules, ir)) & ~effects[ir->op].sets;
        reads |= (effects[ir->op].reads | inside) & ~replaced;
        replaced |= ir->op == IR_GO ? CURSOR : 0;
    }
    return reads;
}

unsigned ir_spoils_inside(const Rules *rules, const Ir *ir)
{
    return effects[ir->op].spoils | ir_spoils(rules, ir_body(rules, ir));
}

unsigned ir_spoils(const Rules *rules, const Ir *list)
{
    unsigned spoils = 0;
    for (const Ir *ir = list; ir; ir = ir->next)
        spoils |= ir_spoils_inside(rules, ir);
    return spoils;
}
