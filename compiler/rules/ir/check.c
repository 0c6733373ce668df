#include "compiler/rules/ir/check.h"

#include "compiler/rules/ir/effects.h"

/* What the enclosing blocks provide. */
typedef struct {
    unsigned given; /* THE_CURSOR and THE_DIRECTION */
    bool nested, in_find, in_trial;
} Scope;

typedef struct {
    const Rules *rules;
    IrFault fault;
} Checker;

static bool is_variable(const Rules *rules, int variable, bool may_be_wide)
{
    return variable >= 0 && variable < (int)rules->variables.count &&
           (may_be_wide || !rules->variables.items[variable].wide);
}

static bool is_below(int number, size_t limit)
{
    return number >= 0 && (size_t)number < limit;
}

static bool number_fits(const Rules *rules, const Ir *ir, unsigned has)
{
    bool wide = has & HAS_VARIABLE && rules->variables.items[ir->variable].wide;
    return has & HAS_NUMBER           ? is_below(ir->number, (wide ? UINT16_MAX : UINT8_MAX) + 1U)
           : has & HAS_SIGN           ? ir->number == 1 || ir->number == -1
           : has & HAS_SIDE           ? is_below(ir->number, 2)
           : has & HAS_LIST           ? is_below(ir->number, VICTIM_LISTS)
           : has & HAS_ROUTINE        ? is_below(ir->number, ROUTINE_COUNT)
           : has & HAS_OTHER_VARIABLE ? is_variable(rules, ir->number, false)
           : has & HAS_RESULT         ? is_below(ir->number, rules->endings.count + 1)
                                      : ir->number == 0;
}

static bool value_fits(const Rules *rules, int value, unsigned has)
{
    return has & HAS_CELL ? is_below(value, CELL_VALUES) && rules->cells & CELLS(value) &&
                                (value != CELL_OFF || rules->facts.removes)
           : has & HAS_MARK   ? value == RESULT_FIRST || value == RESULT_SECOND
           : has & HAS_WEIGHT ? is_below(value, rules->weight_names.count)
           : has & HAS_RESULT ? value != RESULT_NONE && is_below(value, RESULT_COUNT)
                              : value == 0;
}

static const char *fault_in_operands(const Rules *rules, const Ir *ir)
{
    unsigned has = ir_instructions[ir->op].operands;
    Cells cells = ir->cells[FIRST] | ir->cells[SECOND];
    if (has & HAS_VARIABLE ? !is_variable(rules, ir->variable, has & HAS_ANY_WIDTH) : ir->variable)
        return "has a wrong variable";
    if (!number_fits(rules, ir, has))
        return "has a wrong number";
    if (!value_fits(rules, ir->value[FIRST], has) || !value_fits(rules, ir->value[SECOND], has))
        return "has a wrong value";
    if (cells & ~(has & HAS_CELLS ? rules->cells : 0) ||
        (has & HAS_BODY && cells & CELLS(CELL_OFF)))
        return "has wrong cells";
    if (!ir->region != !(has & HAS_REGION))
        return "has a region that it does not take, or lacks one";
    if (!ir->table != !(has & HAS_TABLE))
        return "has a table that it does not take, or lacks one";
    if ((ir->body && !(has & HAS_BODY)) || (ir->list.count && !(has & (HAS_SQUARES | HAS_OFFSETS))))
        return "has a body or a list that it does not take";
    if (ir->negated && ir_class(ir) != CLASS_TEST && ir->op != IR_FIND)
        return "is negated, and is no test";
    return NULL;
}

static bool may_fail(const Ir *ir)
{
    return ir_class(ir) == CLASS_TEST || ir->op == IR_FIND;
}

/* The side to move is then known at every instruction, whichever way it is reached. */
static bool switches_back(const Ir *first)
{
    const Ir *ir = first->next;
    if (ir && ir->op == IR_RETURN)
        return true;
    while (ir && ir->op != IR_SWITCH && !may_fail(ir) && ir_class(ir) != CLASS_EXIT &&
           !ir_count(ir->body, IR_FOUND, IR_ANY_NUMBER))
        ir = ir->next;
    return ir && ir->op == IR_SWITCH;
}

static const char *fault_in_place(const Checker *c, const Ir *ir, Scope scope)
{
    const unsigned lasting = THE_SIDE | THE_BOARD | THE_MARKS | THE_SCORE | THE_MOVES | THE_RESULT;
    const Instruction *row = &ir_instructions[ir->op];
    bool calls = row->operands & HAS_ROUTINE;
    unsigned reads = row->reads | (calls && ir_routines[ir->number].has_cursor ? THE_CURSOR : 0);
    unsigned writes = row->writes | (calls ? c->rules->effects[ir->number].writes : 0);
    unsigned allowed =
        scope.in_trial ? THE_BOARD | THE_MARKS : ir_routines[c->fault.routine].may_write;
    if (reads & (THE_CURSOR | THE_DIRECTION) & ~scope.given)
        return "has no cursor or no direction to go by";
    if (writes & lasting & ~allowed)
        return "does what this routine, or a trial, may not";
    if (ir->op == IR_FOUND && !scope.in_find)
        return "is outside any FIND, or leaves a trial";
    if (ir->op == IR_TAKE_BACK && !scope.in_trial && c->fault.routine != ROUTINE_LONGEST)
        return "is outside any trial";
    if (calls && writes & (THE_SIDE | THE_RESULT))
        return "runs a routine that passes the turn or ends the game";
    return NULL;
}

static void check_list(Checker *c, const Ir *list, Scope scope)
{
    bool switched = false;
    for (const Ir *ir = list; ir && !c->fault.what; ir = ir->next) {
        c->fault.ir = ir;
        c->fault.what = fault_in_operands(c->rules, ir);
        if (!c->fault.what)
            c->fault.what = fault_in_place(c, ir, scope);
        switched ^= ir->op == IR_SWITCH;
        if (!c->fault.what && ir->op == IR_SWITCH && switched && scope.nested && !switches_back(ir))
            c->fault.what = "is within a block, and is not always undone there";
        unsigned sets = ir_instructions[ir->op].writes & (THE_CURSOR | THE_DIRECTION);
        check_list(c, ir->body,
                   (Scope){scope.given | sets, true,
                           (scope.in_find && ir->op != IR_TRIAL) || ir->op == IR_FIND,
                           scope.in_trial || ir->op == IR_TRIAL});
        scope.given |= ir_class(ir) == CLASS_ACTION ? sets : 0;
    }
}

/* `running` has a bit for each routine that is under way. */
static const Ir *recursive_call(const Rules *rules, const Ir *list, unsigned running)
{
    const Ir *found = NULL;
    for (const Ir *ir = list; ir && !found; ir = ir->next) {
        int callee = ir->op == IR_CAN_MOVE ? ROUTINE_GENERATE : ir->number;
        if (ir->op != IR_CAN_MOVE && ir->op != IR_CALL)
            found = recursive_call(rules, ir->body, running);
        else if (running >> callee & 1)
            found = ir;
        else
            found = recursive_call(rules, rules->routines[callee], running | 1U << callee);
    }
    return found;
}

IrFault ir_check(const Rules *rules)
{
    Checker c = {.rules = rules};
    for (Routine routine = 0; routine < ROUTINE_COUNT && !c.fault.what; routine++) {
        c.fault.routine = routine;
        check_list(&c, rules->routines[routine],
                   (Scope){.given = ir_routines[routine].has_cursor ? THE_CURSOR : 0});
    }
    for (Routine routine = 0; routine < ROUTINE_COUNT && !c.fault.what; routine++) {
        const Ir *call = recursive_call(rules, rules->routines[routine], 1U << routine);
        if (call)
            c.fault = (IrFault){"runs a routine that is already under way", routine, call};
    }
    return c.fault;
}
