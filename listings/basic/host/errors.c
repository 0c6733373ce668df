/* BASIC's errors: their names, and whether they stop the program or go to ON ERROR GOTO. */
#include "listings/basic/host/machine.h"

static const char *const names[] = {"Unknown error",
                                    "Unexpected NEXT",
                                    "Syntax error",
                                    "Unexpected RETURN",
                                    "DATA exhausted",
                                    "Improper argument",
                                    "Overflow",
                                    "Memory full",
                                    "Line does not exist",
                                    "Subscript out of range",
                                    "Array already dimensioned",
                                    "Division by zero",
                                    "Invalid direct command",
                                    "Type mismatch",
                                    "String space full",
                                    "String too long",
                                    "String expression too complex",
                                    "Cannot CONTinue",
                                    "Unknown user function",
                                    "RESUME missing",
                                    "Unexpected RESUME",
                                    "Direct command found",
                                    "Operand missing",
                                    "Line too long",
                                    "EOF met",
                                    "File type error",
                                    "NEXT missing",
                                    "File already open",
                                    "Unknown command",
                                    "WEND missing",
                                    "Unexpected WEND"};

static const char *name_of(int error)
{
    return names[(size_t)error < COUNT_OF(names) ? error : 0];
}

static HostFault fault_in(Host *host, int error, unsigned line)
{
    return (HostFault){error, line, arena_printf(host->arena, "%s in %u", name_of(error), line)};
}

void machine_raise(Host *host, BasicError error)
{
    if (!host->error)
        host->error = error;
}

void machine_lack(Host *host, const char *what)
{
    if (!host->error)
        host->lack = what;
    machine_raise(host, LACKING);
}

void machine_warn(Host *host, BasicError error)
{
    if (host->handler != NOWHERE_TO_GO || !host->current)
        machine_raise(host, error);
    if (host->error)
        return;
    print_text(host, host->screen.streams, name_of(error));
    print_text(host, host->screen.streams, "\r\n");
    if (!host->current->warned)
        PUSH(host->arena, host->warnings, fault_in(host, error, host->current->line));
    host->current->warned = true;
}

void machine_handle_error(Host *host)
{
    unsigned line = host->error_line ? host->error_line : host->current->line;
    int failed = (int)(host->current - host->statements.items);
    if (host->error == LACKING) {
        host->fault = (HostFault){0, line, arena_printf(host->arena, "%s in %u", host->lack, line)};
        host->state = HOST_LACKING;
        host->next = failed;
    } else if (host->handler != NOWHERE_TO_GO && host->failed == NOWHERE_TO_GO) {
        host->fault = (HostFault){host->error, line, name_of(host->error)};
        host->failed = failed;
        host->next = host->handler;
    } else {
        host->fault = fault_in(host, host->error, line);
        host->state = HOST_FAILED;
        host->next = failed;
    }
    host->error = NO_ERROR;
    host->error_line = 0;
    host->changes++;
}
