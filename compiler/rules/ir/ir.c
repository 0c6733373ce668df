/* What the back ends ask about a stretch of IR. */
#include "compiler/rules/rules.h"

const Ir *ir_body(const Rules *rules, const Ir *ir)
{
    return ir->op == IR_CALL ? rules->routines[ir->number] : ir->body;
}

int ir_count(const Ir *ir, IrOp op, int number)
{
    int count = 0;
    for (; ir; ir = ir->next)
        count += (ir->op == op && (number == IR_ANY_NUMBER || ir->number == number)) +
                 ir_count(ir->body, op, number);
    return count;
}

bool rules_use(const Rules *rules, IrOp op)
{
    for (int routine = 0; routine < ROUTINE_PREPARE; routine++)
        if (ir_count(rules->routines[routine], op, IR_ANY_NUMBER))
            return true;
    return false;
}

bool ir_reaches(const Rules *rules, const Ir *ir, IrOp op, int variable)
{
    for (; ir; ir = ir->next)
        if ((ir->op == op && (variable == IR_ANY_NUMBER || ir->variable == variable)) ||
            ir_reaches(rules, ir_body(rules, ir), op, variable))
            return true;
    return false;
}

bool ir_writes(const Rules *rules, const Ir *ir, int variable)
{
    for (IrOp op = IR_NOTE; op <= IR_COUNT; op++)
        if (ir_reaches(rules, ir, op, variable))
            return true;
    return false;
}
