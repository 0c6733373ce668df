/* Recognises the test for a row. A short cut that skips it, or an engine that replaces it, must
 * know all that it does, so it is matched instruction by instruction:
 *
 *   EACH_DIRECTION one way along each axis
 *     LET count 1
 *     BLOCK { WALK  1 pieces { COUNT count } }
 *     BLOCK { WALK -1 pieces { COUNT count } }
 *     NOT LESS count length, or EQUAL count length
 *     END */
#include "compiler/rules/passes/proofs.h"

#include <stdlib.h>

/* Takes the next instruction if it is such a one. After a mismatch, nothing matches. */
static const Ir *take(const Ir **next, IrOp op)
{
    const Ir *ir = *next && (*next)->op == op ? *next : NULL;
    *next = ir ? ir->next : NULL;
    return ir;
}

/* What the block holds, if that is a single instruction of this sort. */
static const Ir *sole(const Ir *block, IrOp op)
{
    const Ir *body = block ? block->body : NULL;
    return body && body->op == op && !body->next ? body : NULL;
}

static bool same_cells(const Ir *a, const Ir *b)
{
    return a->cells[FIRST] == b->cells[FIRST] && a->cells[SECOND] == b->cells[SECOND];
}

static const Ir *counting_walk(const Ir *block, int sign, const Ir *let)
{
    const Ir *walk = sole(block, IR_WALK), *count = sole(walk, IR_COUNT);
    return count && walk->number == sign && count->variable == let->variable ? walk : NULL;
}

static bool match_row_test(const Ir *loop, RowTest *row)
{
    const Ir *next = loop->op == IR_EACH_DIRECTION && !loop->relative ? loop->body : NULL;
    const Ir *let = take(&next, IR_LET);
    const Ir *out = counting_walk(take(&next, IR_BLOCK), 1, let);
    const Ir *back = counting_walk(take(&next, IR_BLOCK), -1, let);
    bool exactly = next && next->op == IR_EQUAL;
    const Ir *length = take(&next, exactly ? IR_EQUAL : IR_LESS), *end = take(&next, IR_END);
    if (!end || !out || !back || let->number != 1 || !same_cells(out, back) ||
        length->variable != let->variable || length->negated == exactly)
        return false;
    *row = (RowTest){loop, end, length->number, exactly};
    return true;
}

void find_row_tests(Arena *arena, const Ir *list, EndingProperties *endings)
{
    for (const Ir *ir = list; ir; ir = ir->next) {
        RowTest row;
        if (match_row_test(ir, &row))
            PUSH(arena, endings->row_tests, row);
        else
            find_row_tests(arena, ir->body, endings);
    }
}

static bool has_every_axis(const Rules *rules, const Ir *loop)
{
    Directions axes = 0;
    EACH (offset, loop->list)
        for (int way = 0; way < WAY_COUNT; way++)
            axes |= abs(*offset) == rules_offset(rules, way_steps[way]) ? 1U << way : 0;
    return axes == WAYS_ONE_PER_AXIS && loop->list.count == WAY_COUNT / 2;
}

/* By then the turn has passed, and the mover's plainest piece is the enemy's. */
static bool asks_for_the_movers_piece(const Ir *is)
{
    return is && !is->negated && is->cells[FIRST] & CELLS(RESULT_SECOND) &&
           is->cells[SECOND] & CELLS(RESULT_FIRST) &&
           !(is->cells[FIRST] & (CELLS(RESULT_FIRST) | CELLS(CELL_EMPTY))) &&
           !(is->cells[SECOND] & (CELLS(RESULT_SECOND) | CELLS(CELL_EMPTY)));
}

/* Whether the instruction can neither leave its routine nor move its cursor. */
static bool runs_on(const Rules *rules, const Ir *ir)
{
    return ir->op == IR_SWITCH || ir->op == IR_LET || ir->op == IR_COUNT ||
           (ir->op == IR_BLOCK && !ir_reaches(rules, ir->body, IR_END, IR_ANY_NUMBER) &&
            !ir_reaches(rules, ir->body, IR_RETURN, IR_ANY_NUMBER));
}

const RowTest *first_row_test(const Rules *rules, const EndingProperties *endings)
{
    const Ir *ir = rules->routines[ROUTINE_MAKE];
    while (ir && runs_on(rules, ir))
        ir = ir->next;
    while (ir && ir->op == IR_BLOCK)
        ir = ir->body;
    const Ir *is = take(&ir, IR_IS);
    EACH (row, endings->row_tests)
        if (row->loop == ir && asks_for_the_movers_piece(is) &&
            same_cells(is, ir->body->next->body) && has_every_axis(rules, ir))
            return row;
    return NULL;
}
