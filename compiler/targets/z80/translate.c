/* Translates the IR's blocks and loops. The depth of the stack is known at every line, so leaving
 * several blocks at once is a few POPs and a jump. */
#include "compiler/targets/z80/backend.h"
#include "support/unicode.h"

#include <stdlib.h>

/* Beyond this many, directions are listed one way only, and the code turns each round. */
enum { MOST_UNROLLED = 8 };

typedef struct {
    Routine routine;
    const char *fail; /* where a test that fails goes */
    unsigned live;    /* what is read after the block, and not restored by it */
    unsigned sides;   /* that may be to move */
    int stack;        /* words since the routine began */
    const char *found;
    int found_stack;
} Scope;

static void translate_list(Backend *z, const Ir *list, Scope scope);

static void save(Backend *z, unsigned what, Scope *scope)
{
    if (what & THE_CURSOR)
        code_op(z->code, "push hl");
    if (what & THE_DIRECTION)
        code_op(z->code, "push de");
    scope->stack += __builtin_popcount(what);
    scope->live &= ~what;
    z->deepest = scope->stack > z->deepest ? scope->stack : z->deepest;
}

static void restore(Backend *z, unsigned what)
{
    if (what & THE_DIRECTION)
        code_op(z->code, "pop de");
    if (what & THE_CURSOR)
        code_op(z->code, "pop hl");
}

static void drop(Backend *z, int words)
{
    while (words--)
        code_op(z->code, "pop af");
}

static bool is_plain_test(const Ir *ir)
{
    return ir_class(ir) == CLASS_TEST;
}

static void quote_sentence(Backend *z, Origin origin)
{
    z->code->origin = origin;
    if (!origin.source ||
        (origin.source == z->commented.source && origin.offset == z->commented.offset))
        return;
    z->commented = origin;
    const char *text = origin_text(z->arena, origin);
    code_text(z->code, "        ; %s", unicode_printable(z->arena, bytes_of_string(text)));
}

static void translate_plain_test(Backend *z, const Ir *ir, Scope *scope)
{
    /* Cells that only one side can match are simpler to tell once that side is known to move. */
    if (ir->op == IR_IS && !ir->negated && scope->sides == BOTH_SIDES &&
        !(ir->cells[FIRST] && ir->cells[SECOND]) && !has_short_form(z, ir->cells, BOTH_SIDES)) {
        const Ir side = {.op = IR_SIDE, .number = ir->cells[FIRST] ? FIRST : SECOND};
        translate_plain_test(z, &side, scope);
    }
    code_jump(z->code, translate_test(z, ir, scope->sides) ^ 1, scope->fail);
    for (int side = FIRST; side <= SECOND && !ir->negated; side++)
        if ((ir->op == IR_SIDE && ir->number != side) || (ir->op == IR_IS && !ir->cells[side]))
            scope->sides &= scope->sides == BOTH_SIDES ? ~(1U << side) : BOTH_SIDES;
}

/* The tests that open a block come before its PUSHes, since they most often fail. */
static void translate_block(Backend *z, const Ir *body, Scope scope)
{
    const char *after = scope.fail = code_new_label(z->code, "skip");
    for (; body && is_plain_test(body) && !(ir_spoils_inside(z->rules, body) & scope.live);
         body = body->next) {
        quote_sentence(z, body->origin);
        translate_plain_test(z, body, &scope);
    }
    /* Its own blocks save what they change, given that it is live. */
    unsigned spoilt = 0;
    for (const Ir *ir = body; ir; ir = ir->next)
        if (ir->op == IR_WALK || ir_class(ir) != CLASS_BLOCK)
            spoilt |= ir_spoils_inside(z->rules, ir);
    unsigned saved = spoilt & scope.live;
    scope.fail = code_new_label(z->code, "done");
    save(z, saved, &scope);
    translate_list(z, body, scope);
    code_label(z->code, scope.fail);
    restore(z, saved);
    code_label(z->code, after);
}

static void translate_turn(Backend *z, const Ir *loop, Scope scope, unsigned needed)
{
    scope.live |= needed | ir_reads(z->rules, loop->body);
    translate_block(z, loop->body, scope);
}

static void translate_walk(Backend *z, const Ir *ir, Scope scope)
{
    Code *code = z->code;
    const char *loop = code_new_label(code, "walk"), *step = code_new_label(code, "step");
    const Ir *body = ir->body;
    /* A weight that is added at every step is fetched once. */
    bool only_scores =
        body && body->op == IR_SCORE && !body->next && body->value[FIRST] == body->value[SECOND];
    if (only_scores)
        code_op(code, "exx : ld de,%s : exx", weight_operand(z, body->value[FIRST]));
    code_jump(code, ALWAYS, step);
    code_label(code, loop);
    if (only_scores)
        code_op(code, "exx : add hl,de : exx");
    else
        translate_turn(z, ir, scope, THE_CURSOR | THE_DIRECTION);
    code_label(code, step);
    translate_action(z, &(Ir){.op = IR_STEP, .number = ir->number}, scope.sides);
    code_jump(code, translate_cells(z, ir->cells, scope.sides), loop);
}

static void translate_each_square(Backend *z, const Ir *ir, Scope scope)
{
    Code *code = z->code;
    const char *loop = code_new_label(code, "square"), *next = code_new_label(code, "next");
    code_op(code, "ld hl,board+LAST_SQUARE");
    code_label(code, loop);
    code_jump(code, translate_cells(z, ir->cells, scope.sides) ^ 1, next);
    translate_turn(z, ir, scope, THE_CURSOR);
    code_label(code, next);
    code_op(code, "dec l");
    code_jump(code, IF_NZ, loop);
}

static void translate_each_listed(Backend *z, const Ir *ir, Scope scope)
{
    Code *code = z->code;
    if (ir->list.count == 1) {
        code_op(code, "ld hl,board+%d", ir->list.items[0]);
        translate_block(z, ir->body, scope);
        return;
    }
    const char *list = code_new_label(code, "squares"), *loop = code_new_label(code, "listed");
    Buffer bytes = {.arena = z->arena};
    EACH (square, ir->list)
        buffer_byte(&bytes, (unsigned)*square);
    buffer_byte(&bytes, SQUARE_NONE);
    code_label(&z->subroutines, list);
    code_bytes(&z->subroutines, buffer_bytes(&bytes));
    code_op(code, "ld hl,%s", list);
    code_label(code, loop);
    save(z, THE_CURSOR, &scope);
    code_op(code, "ld l,(hl) : ld h,board/256");
    translate_block(z, ir->body, scope);
    code_op(code, "pop hl : inc hl : ld a,(hl) : or a");
    code_jump(code, IF_NZ, loop);
}

static void translate_each_victim(Backend *z, const Ir *ir, Scope scope)
{
    Code *code = z->code;
    const char *loop = code_new_label(code, "victim"), *done = code_new_label(code, "done");
    code_label(code, loop);
    code_op(code, "ld hl,%s : ld a,(hl) : or a", ir_victim_lists[ir->number]);
    code_jump(code, IF_Z, done);
    code_op(code, "dec (hl) : ld l,a : ld l,(hl) : ld h,board/256");
    translate_block(z, ir->body, scope);
    code_jump(code, ALWAYS, loop);
    code_label(code, done);
}

static void translate_each_deferred(Backend *z, const Ir *ir, Scope scope)
{
    Code *code = z->code;
    const char *loop = code_new_label(code, "put_off"), *done = code_new_label(code, "done");
    code_label(code, loop);
    code_call(code, "resume");
    code_jump(code, IF_Z, done);
    translate_block(z, ir->body, scope);
    code_jump(code, ALWAYS, loop);
    code_label(code, done);
}

static bool has_opposite(const Ir *ir, int offset)
{
    EACH (step, ir->list)
        if (*step == -offset)
            return true;
    return false;
}

static void translate_way(Backend *z, const Ir *ir, Scope scope, bool turns)
{
    if (turns) {
        feature(z, "RELATIVE_WAYS", true);
        feature(z, "REVERSES", true);
        code_call(z->code, "face_forward");
    }
    translate_block(z, ir->body, scope);
}

/* The body is a subroutine, called once for each direction. */
static void translate_directions(Backend *z, const Ir *ir, Scope scope)
{
    Code *code = z->code;
    bool turns = ir->relative && scope.sides == BOTH_SIDES;
    int sign = ir->relative && scope.sides == 1U << SECOND ? -1 : 1;
    if (!ir->list.count)
        return;
    if (ir->list.count == 1) {
        load_direction(z, sign * ir->list.items[0]);
        translate_way(z, ir, scope, turns);
        return;
    }
    bool paired = ir->list.count > MOST_UNROLLED && !turns;
    EACH (step, ir->list)
        paired &= has_opposite(ir, *step);
    bool keeps_d =
        !z->rules->links && !turns && !paired && !(ir_spoils(z->rules, ir->body) & THE_DIRECTION);
    const char *way = code_new_label(code, "way"), *pair = code_new_label(code, "both_ways");
    int high = 1;
    EACH (step, ir->list) {
        int offset = sign * *step;
        if (paired && offset < 0)
            continue;
        if (keeps_d && high == -(offset < 0))
            code_op(code, "ld e,%d", offset < INT8_MIN ? offset & 0xFF : offset);
        else
            load_direction(z, offset);
        high = -(offset < 0);
        code_call(code, paired ? pair : way);
    }

    Code body = {.arena = z->arena, .origin = code->origin, .labels = code->labels};
    z->code = &body;
    if (paired) {
        feature(z, "REVERSES", true);
        code_label(&body, pair);
        code_call(&body, way);
        code_call(&body, "turn_round");
        code_call(&body, way);
        code_return(&body);
    }
    code_label(&body, way);
    scope.stack += 1 + paired;
    scope.live |= THE_CURSOR | (paired ? THE_DIRECTION : 0);
    translate_way(z, ir, scope, turns);
    code_return(&body);
    code_append(&z->subroutines, &body);
    code->labels = body.labels;
    z->code = code;
}

static void translate_trial(Backend *z, const Ir *ir, Scope scope)
{
    bool hashed = rules_use(z->rules, IR_REPEATED);
    if (hashed)
        code_op(z->code, "push ix");
    code_call(z->code, "begin_trial");
    scope.stack += hashed;
    translate_block(z, ir->body, scope);
    code_op(z->code, "exx : push hl : exx");
    code_call(z->code, "undo");
    code_op(z->code, "exx : pop hl : exx");
    if (hashed)
        code_op(z->code, "pop ix");
}

/* Whether the body is a step, one test and IR_FOUND: POP keeps the flags, so it needs no jumps. */
static bool tests_one_neighbour(const Ir *body)
{
    return body && body->op == IR_STEP && body->next && is_plain_test(body->next) &&
           body->next->next && body->next->next->op == IR_FOUND;
}

static void translate_find(Backend *z, const Ir *ir, Scope scope)
{
    Code *code = z->code;
    const char *fail = scope.fail, *go_on = code_new_label(code, "holds");
    unsigned saved = ir_spoils(z->rules, ir->body) & scope.live;
    save(z, saved, &scope);
    if (tests_one_neighbour(ir->body)) {
        translate_action(z, ir->body, scope.sides);
        Cc found = translate_test(z, ir->body->next, scope.sides);
        restore(z, saved);
        code_jump(code, found ^ !ir->negated, fail);
        return;
    }
    scope.fail = code_new_label(code, "not_found");
    scope.found = code_new_label(code, "found");
    scope.found_stack = scope.stack;
    translate_list(z, ir->body, scope);
    code_label(code, scope.fail);
    restore(z, saved);
    code_jump(code, ALWAYS, ir->negated ? go_on : fail);
    code_label(code, scope.found);
    restore(z, saved);
    code_jump(code, ALWAYS, ir->negated ? fail : go_on);
    code_label(code, go_on);
}

/* The runtime calls the other routines. */
static bool is_inlined(const Rules *rules, Routine routine)
{
    return (routine == ROUTINE_TAKE || routine == ROUTINE_JUDGE) &&
           rules_count(rules, IR_CALL, (int)routine) <= 1;
}

/* A routine keeps the cursor if every caller needs that, and is otherwise free with both. */
static unsigned kept_by(Routine routine)
{
    return routine == ROUTINE_TAKE || routine == ROUTINE_JUDGE ? THE_CURSOR : 0;
}

static void translate_call(Backend *z, const Ir *ir, Scope scope)
{
    if (is_inlined(z->rules, (Routine)ir->number)) {
        translate_block(z, ir_body(z->rules, ir), scope);
        return;
    }
    unsigned saved = ir_spoils_inside(z->rules, ir) & scope.live & ~kept_by((Routine)ir->number);
    save(z, saved, &scope);
    code_call(z->code, ir_routines[ir->number].name);
    restore(z, saved);
}

static void leave_routine(Backend *z, const Ir *ir, Scope scope)
{
    drop(z, scope.stack);
    if (scope.routine == ROUTINE_MAKE)
        load_by_side(z, ir->value, scope.sides);
    code_return(z->code);
}

static void translate_loop(Backend *z, const Ir *ir, Scope scope,
                           void (*translate)(Backend *, const Ir *, Scope))
{
    unsigned saved = scope.live & ir_instructions[ir->op].writes;
    save(z, saved, &scope);
    translate(z, ir, scope);
    restore(z, saved);
}

static void translate_statement(Backend *z, const Ir *ir, Scope scope)
{
    switch (ir->op) {
        NEVER_GIVEN(IR_TESTS);
        ANY_OF (IR_ACTIONS) {
            translate_action(z, ir, scope.sides);
            break;
        }
    case IR_BLOCK: translate_block(z, ir->body, scope); break;
    case IR_EACH_SQUARE: translate_loop(z, ir, scope, translate_each_square); break;
    case IR_EACH_LISTED: translate_loop(z, ir, scope, translate_each_listed); break;
    case IR_EACH_DIRECTION: translate_loop(z, ir, scope, translate_directions); break;
    case IR_EACH_VICTIM: translate_loop(z, ir, scope, translate_each_victim); break;
    case IR_EACH_DEFERRED: translate_loop(z, ir, scope, translate_each_deferred); break;
    case IR_WALK: translate_walk(z, ir, scope); break;
    case IR_TRIAL: translate_trial(z, ir, scope); break;
    case IR_FIND: translate_find(z, ir, scope); break;
    case IR_CALL: translate_call(z, ir, scope); break;
    case IR_END:
    case IR_RETURN: leave_routine(z, ir, scope); break;
    case IR_FOUND:
        drop(z, scope.stack - scope.found_stack);
        code_jump(z->code, ALWAYS, scope.found);
        break;
    }
}

static void translate_list(Backend *z, const Ir *list, Scope scope)
{
    for (const Ir *ir = list; ir; ir = ir->next) {
        quote_sentence(z, ir->origin);
        if (is_plain_test(ir)) {
            translate_plain_test(z, ir, &scope);
            continue;
        }
        Scope here = scope;
        here.live |= ir_reads(z->rules, ir->next);
        translate_statement(z, ir, here);
        if (ir->op == IR_SWITCH)
            scope.sides = (scope.sides << 1 | scope.sides >> 1) & BOTH_SIDES;
    }
}

void translate_routine(Backend *z, Routine routine, Code *out)
{
    const Ir *body = z->rules->routines[routine];
    if ((!body && routine != ROUTINE_MOVES_FROM) || is_inlined(z->rules, routine))
        return;
    Code code = {.arena = z->arena};
    z->code = &code;
    z->subroutines = code;
    z->commented = NOWHERE;
    code_text(&code, "; %s", ir_routines[routine].purpose);
    code_label(&code, ir_routines[routine].name);
    Scope scope = {.routine = routine, .live = kept_by(routine), .sides = BOTH_SIDES};
    translate_block(z, body, scope);
    code.origin = NOWHERE;
    leave_routine(z, &(Ir){.op = IR_RETURN}, scope);
    code_append(&code, &z->subroutines);
    code_tidy(&code);
    code_append(out, &code);
    code_text(out, "%s", "");
    z->code = NULL;
}
