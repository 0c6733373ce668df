/* Jumps, subroutines, loops, error handlers and timers. As in the ROM, a loop belongs to the NEXT
 * or WEND that matches it in the text, and one stack holds both loops and subroutines. */
#include "listings/basic/host/machine.h"

#include <string.h>

static int place_of(const Host *host, const Statement *statement)
{
    return (int)(statement - host->statements.items);
}

static StackFrame *push(Host *host, FrameKind kind)
{
    if (host->stack_used + (int)kind > STACK_BYTES)
        machine_raise(host, MEMORY_FULL);
    if (host->error)
        return NULL;
    StackFrame *frame = &host->frames[host->depth++];
    host->stack_used += (int)kind;
    *frame = (StackFrame){.kind = kind, .back = host->next, .priority = -1};
    return frame;
}

static void pop_to(Host *host, int depth)
{
    while (host->depth > depth)
        host->stack_used -= (int)host->frames[--host->depth].kind;
}

void flow_clear(Host *host)
{
    variables_clear(host);
    machine_walk_program(host);
    host->handler = host->failed = NOWHERE_TO_GO;
    host->data_index = 0;
    host->data_at = NULL;
    host->degrees = false;
    pop_to(host, 0);
}

/* ---- Jumps ---- */

static void jump(Host *host, int target)
{
    if (target == NOWHERE_TO_GO)
        machine_raise(host, NO_SUCH_LINE);
    else
        host->next = target;
}

void run_goto(Host *host, Statement *statement)
{
    host->now += PACE_SKIPPED_TOKEN * (uint64_t)statement->skipped;
    jump(host, statement->target);
}

StackFrame *flow_call(Host *host, int target)
{
    if (target == NOWHERE_TO_GO)
        machine_raise(host, NO_SUCH_LINE);
    StackFrame *frame = push(host, FRAME_GOSUB);
    if (frame)
        host->next = target;
    return frame;
}

void run_gosub(Host *host, Statement *statement)
{
    flow_call(host, statement->target);
}

void run_return(Host *host, Statement *statement)
{
    (void)statement;
    int depth = host->depth - 1;
    while (depth >= 0 && host->frames[depth].kind != FRAME_GOSUB)
        depth--;
    if (depth < 0) {
        machine_raise(host, UNEXPECTED_RETURN);
        return;
    }
    const StackFrame *frame = &host->frames[depth];
    host->next = frame->back;
    if (frame->from_caller)
        host->state = HOST_RETURNED;
    if (frame->priority >= 0) {
        host->priority = frame->priority;
        host->timers_held = false;
    }
    pop_to(host, depth);
}

/* `number` tells ON GOSUB from ON GOTO. */
void run_on(Host *host, Statement *statement)
{
    int choice = value_integer(host, evaluate(host, statement->subject));
    if (choice < 0 || choice > UINT8_MAX)
        machine_raise(host, IMPROPER_ARGUMENT);
    if (host->error || !choice || (size_t)choice > statement->lines.count)
        return;
    int target = machine_find_line(host, statement->lines.items[choice - 1]);
    if (statement->number)
        flow_call(host, target);
    else
        jump(host, target);
}

static bool holds(Host *host, const Expression *condition)
{
    Value value = evaluate(host, condition);
    return value.type == INTEGER ? value.integer != 0 : value_number(host, value) != 0;
}

void run_if(Host *host, Statement *statement)
{
    if (!holds(host, statement->subject))
        run_goto(host, statement);
}

void run_end(Host *host, Statement *statement)
{
    (void)statement;
    host->state = HOST_ENDED;
}

void run_last(Host *host, Statement *statement)
{
    if (host->failed != NOWHERE_TO_GO)
        machine_raise(host, RESUME_MISSING);
    host->next = place_of(host, statement);
    host->state = HOST_ENDED;
}

void run_run(Host *host, Statement *statement)
{
    flow_clear(host);
    sound_reset(host);
    memset(host->timers, 0, sizeof host->timers);
    host->priority = 0;
    host->timers_held = false;
    host->changes++;
    jump(host, statement->lines.count ? statement->target : 0);
}

/* ---- Loops ---- */

/* The depth of the open loop that ends there, within the present subroutine; or -1. */
static int find_loop(const Host *host, int end)
{
    for (int depth = host->depth - 1; depth >= 0; depth--) {
        if (host->frames[depth].kind == FRAME_GOSUB)
            break;
        if (host->frames[depth].end == end)
            return depth;
    }
    return -1;
}

/* A loop that is started again while open replaces itself. */
static StackFrame *open_loop(Host *host, const Statement *statement, FrameKind kind)
{
    int depth = find_loop(host, statement->target);
    if (depth >= 0)
        pop_to(host, depth);
    host->now += PACE_SKIPPED_TOKEN * (uint64_t)statement->skipped;
    StackFrame *frame = push(host, kind);
    if (frame)
        frame->end = statement->target;
    return frame;
}

static void repeat_if(Host *host, const StackFrame *frame, bool again)
{
    host->next = again ? frame->back : frame->end + 1;
    pop_to(host, (int)(frame - host->frames) + again);
}

static int sign_of(double number)
{
    return (number > 0) - (number < 0);
}

static bool is_within_limit(const StackFrame *frame, Value counter)
{
    if (counter.type == INTEGER)
        return sign_of(counter.integer - frame->limit.integer) != sign_of(frame->step.integer);
    return sign_of(counter.real - frame->limit.real) != sign_of(frame->step.real);
}

static void check_next(Host *host, const Statement *start)
{
    if (start->target == NOWHERE_TO_GO) {
        machine_raise(host, NEXT_MISSING);
        return;
    }
    const Statement *next = &host->statements.items[start->target];
    if (next->subject &&
        (next->subject->name != start->subject->name ||
         variable_type(host, next->subject) != variable_type(host, start->subject))) {
        machine_raise(host, UNEXPECTED_NEXT);
        host->error_line = next->line;
    }
}

/* Whether the loop of this NEXT goes round again, its counter having been stepped or not. */
static void close_round(Host *host, int next, bool steps)
{
    int depth = find_loop(host, next);
    if (depth < 0) {
        machine_raise(host, UNEXPECTED_NEXT);
        return;
    }
    const StackFrame *frame = &host->frames[depth];
    Value counter = variable_load(host, frame->counter);
    if (steps) {
        counter = evaluate_operator(host, OP_ADD, counter, frame->step);
        variable_store(host, frame->counter, counter);
    }
    host->now += frame->kind == FRAME_REAL_FOR ? PACE_REAL_NEXT : 0;
    if (!host->error)
        repeat_if(host, frame, is_within_limit(frame, counter));
}

/* `list` holds the first value, the limit, and perhaps the step. */
void run_for(Host *host, Statement *statement)
{
    check_next(host, statement);
    ValueType type = variable_type(host, statement->subject);
    if (type == STRING)
        machine_raise(host, TYPE_MISMATCH);
    Value values[3];
    for (size_t i = 0; i < COUNT_OF(values); i++)
        values[i] = value_as(host,
                             i < statement->list.count ? evaluate(host, statement->list.items[i])
                                                       : integer_value(1),
                             type);
    Slot counter = variable_slot(host, statement->subject);
    variable_store(host, counter, values[0]);
    StackFrame *frame =
        open_loop(host, statement, type == REAL ? FRAME_REAL_FOR : FRAME_INTEGER_FOR);
    if (!frame)
        return;
    frame->counter = counter;
    frame->limit = values[1];
    frame->step = values[2];
    /* The ROM starts a loop by running its NEXT without the step. So if the loop is empty, the
     * other counters of a NEXT j,i are not stepped either. */
    const Statement *row = host->statements.items;
    int next = statement->target;
    do
        close_round(host, next++, false);
    while (!host->error && host->next == next && row[next].run == run_next && row[next].number);
}

void run_next(Host *host, Statement *statement)
{
    close_round(host, place_of(host, statement), true);
}

void run_while(Host *host, Statement *statement)
{
    if (statement->target == NOWHERE_TO_GO)
        machine_raise(host, WEND_MISSING);
    const StackFrame *frame = open_loop(host, statement, FRAME_WHILE);
    if (frame)
        repeat_if(host, frame, holds(host, statement->subject));
}

void run_wend(Host *host, Statement *statement)
{
    int depth = find_loop(host, place_of(host, statement));
    if (depth < 0) {
        machine_raise(host, UNEXPECTED_WEND);
        return;
    }
    const StackFrame *frame = &host->frames[depth];
    host->current = &host->statements.items[frame->back - 1];
    host->now += host->current->body_microseconds;
    repeat_if(host, frame, holds(host, host->current->subject));
}

/* ---- Errors ---- */

/* Within a handler, ON ERROR GOTO 0 lets the error through after all. */
void run_on_error(Host *host, Statement *statement)
{
    host->handler = statement->lines.count ? statement->target : NOWHERE_TO_GO;
    if (statement->lines.count && statement->target == NOWHERE_TO_GO) {
        machine_raise(host, NO_SUCH_LINE);
    } else if (!statement->lines.count && host->failed != NOWHERE_TO_GO) {
        machine_raise(host, host->fault.number);
        host->error_line = host->fault.line;
    }
}

/* `number` marks RESUME NEXT, which counts an IF and what follows its THEN as one statement. */
void run_resume(Host *host, Statement *statement)
{
    int place = host->failed;
    if (place == NOWHERE_TO_GO) {
        machine_raise(host, UNEXPECTED_RESUME);
        return;
    }
    while (statement->number && host->statements.items[place].run == run_if)
        place++;
    if (statement->number && host->statements.items[place].run != run_last)
        place++;
    jump(host, statement->lines.count ? statement->target : place);
    if (!host->error)
        host->failed = NOWHERE_TO_GO;
}

/* ---- Timers ---- */

static void set_timer(Host *host, const Statement *statement, bool repeats)
{
    int frames = value_integer(host, evaluate(host, statement->subject));
    int number = statement->value ? value_integer(host, evaluate(host, statement->value)) : 0;
    if (frames < 0 || number < 0 || number >= TIMERS)
        machine_raise(host, IMPROPER_ARGUMENT);
    if (statement->target == NOWHERE_TO_GO)
        machine_raise(host, NO_SUCH_LINE);
    if (host->error)
        return;
    uint64_t period = (uint64_t)frames * PACE_FRAME, now = host->now - host->unclocked;
    host->timers[number] = (Timer){now - now % PACE_FRAME + period, repeats ? period : 0,
                                   statement->target, frames > 0};
    host->timers_armed = true;
}

void run_after(Host *host, Statement *statement)
{
    set_timer(host, statement, false);
}

void run_every(Host *host, Statement *statement)
{
    set_timer(host, statement, true);
}

void flow_serve_timers(Host *host)
{
    host->timers_armed = false;
    for (int number = TIMERS - 1; number >= 0; number--) {
        Timer *timer = &host->timers[number];
        host->timers_armed |= timer->armed;
        if (!timer->armed || timer->due > host->now - host->unclocked || host->timers_held ||
            number < host->priority)
            continue;
        StackFrame *frame = flow_call(host, timer->target);
        if (!frame)
            return;
        frame->priority = host->priority;
        host->priority = number + 1;
        timer->due += timer->period;
        timer->armed = timer->period > 0;
    }
}
