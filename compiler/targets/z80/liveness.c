/* Which of the cursor and the direction a stretch of IR reads, and which it changes. A block saves
 * on the stack only what it changes and something later reads. */
#include "compiler/targets/z80/backend.h"

enum { BOTH = THE_CURSOR | THE_DIRECTION };

unsigned ir_reads(const Rules *rules, const Ir *list)
{
    unsigned reads = 0, replaced = 0;
    for (const Ir *ir = list; ir; ir = ir->next) {
        const Instruction *row = &ir_instructions[ir->op];
        unsigned inside = ir_reads(rules, ir_body(rules, ir)) & ~row->writes;
        reads |= (row->reads | inside) & ~replaced;
        replaced |= row->class == CLASS_ACTION ? row->writes : 0;
    }
    return reads & BOTH;
}

unsigned ir_spoils_inside(const Rules *rules, const Ir *ir)
{
    /* The runtime's routines for these two use DE. */
    bool borrows = ir->op == IR_CAN_MOVE || ir->op == IR_REPEATED;
    return (ir_instructions[ir->op].writes & BOTH) | (borrows ? THE_DIRECTION : 0) |
           ir_spoils(rules, ir_body(rules, ir));
}

unsigned ir_spoils(const Rules *rules, const Ir *list)
{
    unsigned spoils = 0;
    for (const Ir *ir = list; ir; ir = ir->next)
        spoils |= ir_spoils_inside(rules, ir);
    return spoils;
}
