/* The statements and functions that deal with variables, memory, machine code and the clock. */
#include "listings/basic/host/machine.h"

#include <string.h>

enum { MOST_CALL_ARGUMENTS = 32 };

void run_nothing(Host *host, Statement *statement)
{
    (void)host, (void)statement;
}

/* What could not be read is an error only if it is reached. */
void run_fault(Host *host, Statement *statement)
{
    if (statement->text)
        machine_lack(host, statement->text);
    machine_raise(host, statement->number);
}

void run_builtin(Host *host, Statement *statement)
{
    host->changes++;
    evaluate_builtin(host, statement->subject);
}

/* ---- Variables ---- */

/* A simple variable is made only after its value is known, so that `n=n+1` reads it unset. */
void run_let(Host *host, Statement *statement)
{
    if (statement->subject->arguments.count) {
        Slot slot = variable_slot(host, statement->subject);
        variable_store(host, slot, evaluate(host, statement->value));
    } else {
        Value value = evaluate(host, statement->value);
        variable_store(host, variable_slot(host, statement->subject), value);
    }
}

void run_let_middle(Host *host, Statement *statement)
{
    Slot slot = variable_slot(host, statement->subject);
    Value old = value_as(host, variable_load(host, slot), STRING);
    int at[] = {0, LONGEST_STRING};
    for (size_t i = 0; i < statement->list.count && i < COUNT_OF(at); i++)
        at[i] = value_integer(host, evaluate(host, statement->list.items[i]));
    if (at[0] < 1 || at[0] > old.length || at[1] < 0 || at[1] > LONGEST_STRING)
        machine_raise(host, IMPROPER_ARGUMENT);
    Value part = value_as(host, evaluate(host, statement->value), STRING);
    if (host->error)
        return;
    uint8_t *text = NULL;
    Value changed = value_new_string(host, old.length, &text);
    int length = clamped(clamped(at[1], 0, part.length), 0, old.length - at[0] + 1);
    memmove(text, old.text, (size_t)old.length);
    memmove(text + at[0] - 1, part.text, (size_t)length);
    variable_store(host, slot, changed);
}

void run_dim(Host *host, Statement *statement)
{
    EACH (array, statement->list)
        variable_dimension(host, *array);
}

void run_erase(Host *host, Statement *statement)
{
    EACH (array, statement->list)
        variable_erase(host, *array);
    machine_walk_program(host);
}

void run_define_function(Host *host, Statement *statement)
{
    statement->subject->name->as[variable_type(host, statement->subject)].definition = statement;
}

void run_define_type(Host *host, Statement *statement)
{
    for (const char *letter = statement->text; *letter; letter++)
        host->letter_types[*letter - 'A'] = (ValueType)statement->number;
}

static void clear(Host *host, const Given *given)
{
    (void)given;
    flow_clear(host);
}

/* ---- Memory ---- */

static Value peek(Host *host, const Given *given)
{
    return integer_value(host->memory[given->at[0].integer]);
}

static void poke(Host *host, const Given *given)
{
    host->memory[given->at[0].integer] = (uint8_t)given->at[1].integer;
}

static Value himem(Host *host, const Given *given)
{
    (void)given;
    return value_real(host, host->himem);
}

static Value free_bytes(Host *host, const Given *given)
{
    if (given->at[0].type == STRING)
        variables_collect(host, host->himem);
    return value_real(host, (double)host->strings - 1 - host->arrays_end);
}

static void move_himem(Host *host, int address)
{
    int room = (int)variables_collect(host, host->himem);
    if (address > (int)host->highest_himem || address < (int)host->himem - room)
        machine_raise(host, MEMORY_FULL);
    else
        variables_collect(host, (unsigned)address);
}

static void memory(Host *host, const Given *given)
{
    move_himem(host, given->at[0].integer);
}

/* The old table is given up, which can be done only if it lies just above HIMEM. */
void machine_symbol_after(Host *host, int first)
{
    Screen *screen = &host->screen;
    if (first < 0 || first > NO_SYMBOLS ||
        (screen->first_symbol != NO_SYMBOLS && screen->symbols != host->himem + 1)) {
        machine_raise(host, IMPROPER_ARGUMENT);
        return;
    }
    move_himem(host, (int)host->himem + SYMBOL_ROWS * (first - screen->first_symbol));
    if (host->error)
        return;
    screen->first_symbol = first;
    screen->symbols = host->himem + 1;
    for (int code = first; code < NO_SYMBOLS; code++)
        screen_define_symbol(screen, code, screen->font + SYMBOL_ROWS * (size_t)code);
}

static void symbol_after(Host *host, const Given *given)
{
    machine_symbol_after(host, given->at[0].integer);
}

static void call(Host *host, const Given *given)
{
    int arguments[MOST_CALL_ARGUMENTS];
    HostCall call = {(unsigned)given->at[0].integer, arguments, .count = given->count - 1};
    for (int i = 0; i < call.count; i++)
        arguments[i] = given->at[i + 1].integer;
    if (call.address > host->highest_himem || !call.address) {
        unsigned last = (unsigned)given->at[call.count].integer;
        firmware_call(host, call.address, (HostRegisters){.a = (unsigned)call.count, .de = last});
        return;
    }
    const char *problem =
        host->options.call ? host->options.call(host->options.user, &call) : "The host lacks a Z80";
    host->now += call.microseconds;
    host->unclocked += call.unclocked;
    if (problem)
        machine_lack(host, problem);
}

/* ---- Errors ---- */

static void raise_error(Host *host, const Given *given)
{
    machine_raise(host, given->at[0].integer ? given->at[0].integer : IMPROPER_ARGUMENT);
}

static Value error_number(Host *host, const Given *given)
{
    (void)given;
    return integer_value(host->fault.number);
}

static Value error_line(Host *host, const Given *given)
{
    (void)given;
    return value_whole(host, (int)host->fault.line);
}

/* ---- The clock ---- */

static Value time_now(Host *host, const Given *given)
{
    (void)given;
    uint64_t ticks = (host->now - host->unclocked) / PACE_TICK;
    host->changes++;
    return value_real(host, (uint32_t)ticks);
}

static Value stop_timer(Host *host, const Given *given)
{
    if (given->at[0].integer >= TIMERS) {
        machine_raise(host, IMPROPER_ARGUMENT);
        return integer_value(0);
    }
    Timer *timer = &host->timers[given->at[0].integer];
    uint64_t now = host->now - host->unclocked;
    uint64_t left = timer->armed && timer->due > now ? timer->due - now : 0;
    timer->armed = false;
    return integer_value((int)((left + PACE_FRAME - 1) / PACE_FRAME));
}

static void hold_timers(Host *host, const Given *given)
{
    (void)given;
    host->timers_held = true;
}

static void free_timers(Host *host, const Given *given)
{
    (void)given;
    host->timers_held = false;
}

static const Builtin builtins[] = {
    {"CALL", "w*", .command = call},
    {"CLEAR", "", .command = clear},
    {"DI", "", .command = hold_timers},
    {"EI", "", .command = free_timers},
    {"ERL", "", .function = error_line},
    {"ERR", "", .function = error_number},
    {"ERROR", "b", .command = raise_error},
    {"FRE", "?", .function = free_bytes},
    {"HIMEM", "", .function = himem},
    {"MEMORY", "w", .command = memory},
    {"PEEK", "w", .function = peek},
    {"POKE", "wb", .command = poke},
    {"REMAIN", "b", .function = stop_timer},
    {"SYMBOL", "i", .command = symbol_after, .second_keyword = "AFTER"},
    {"TIME", "", .function = time_now},
};
const Builtins machine_builtins = {builtins, COUNT_OF(builtins)};
