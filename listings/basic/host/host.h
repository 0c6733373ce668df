/* Runs a tokenised program of Locomotive BASIC 1.0 on this computer, with no ROM: see
 * docs/host-basic.md. The program, its variables, its symbols and the screen lie in 64 KB, where a
 * CPC 464 has them. Machine code is left to a callback (compiler/workbench/runner/host.h has one).
 *
 *     Host *host = host_new(arena, listing->program, (HostOptions){0});
 *     host_run(host, (HostLimit){.microseconds = 60 * HOST_SECOND});      HOST_WAITING
 *     host_type(host, ' ');
 *     if (host_run(host, (HostLimit){.statements = 100000}) == HOST_FAILED)
 *         message = host_fault(host)->message;                "Subscript out of range in 710"
 *
 * A host grows within its arena and shares nothing, so each thread needs its own of both. */
#ifndef BASIC_HOST_HOST_H
#define BASIC_HOST_HOST_H

#include "support/buffer.h"

#include <stdbool.h>

#define HOST_SECOND UINT64_C(1000000)

enum { HOST_MEMORY = 0x10000, HOST_FONT_SIZE = 256 * 8, HOST_HEIGHT = 200, HOST_ROWS = 25 };

/* What some keys type. */
enum { HOST_RETURN = 13, HOST_DELETE = 127, HOST_UP = 240, HOST_DOWN, HOST_LEFT, HOST_RIGHT };

typedef struct Host Host;

/* BASIC's CALL. The callback fills in the last two members. */
typedef struct {
    unsigned address;
    const int *arguments;
    int count;
    uint64_t microseconds;
    uint64_t unclocked; /* the part of that time with interrupts off, which TIME does not count */
} HostCall;

/* A SOUND statement, with BASIC's defaults for what it leaves out. */
typedef struct {
    int channels, period, duration, volume, volume_envelope, tone_envelope, noise;
    uint64_t start, end; /* when it plays, by host_microseconds */
} HostSound;

/* All may be left out. */
typedef struct {
    uint8_t *memory;     /* HOST_MEMORY bytes, to share with a Z80 */
    const uint8_t *font; /* HOST_FONT_SIZE bytes, instead of the project's own letters */
    bool tape_only;      /* no disk drive, and so a higher HIMEM */
    /* Runs machine code. Returns NULL, or what went wrong, which stops the program. */
    const char *(*call)(void *user, HostCall *call);
    void (*sound)(void *user, const HostSound *sound);
    void *user;
} HostOptions;

/* A machine on which RUN has just been entered, with a blank MODE 1 screen. `program` is as it lies
 * from &0170, and may be any bytes. */
Host *host_new(Arena *arena, Bytes program, HostOptions options);

/* ---- Running ---- */

typedef enum {
    HOST_RUNNING,    /* the limit was reached */
    HOST_WAITING,    /* for a key: in INPUT, or in a loop that reads keys and changes nothing */
    HOST_BREAKPOINT, /* a line marked by host_break_at is about to start */
    HOST_RETURNED,   /* from host_gosub */
    HOST_ENDED,      /* by END, STOP or the last line */
    HOST_FAILED,     /* an error that a CPC would give too: see host_fault */
    HOST_LACKING,    /* something that the host cannot do: see host_fault */
} HostState;

/* How much more may run. Zero is no limit. A statement, even a long CALL, is never cut short. */
typedef struct {
    uint64_t statements, microseconds;
} HostLimit;

/* Goes on from where the last run stopped. After the last three states it does nothing, until
 * host_goto or host_gosub. */
HostState host_run(Host *host, HostLimit limit);

/* These three return false if there is no such line. They run nothing: call host_run next. */
bool host_goto(Host *host, unsigned line);
/* Its RETURN gives HOST_RETURNED, and leaves the program where it was before. */
bool host_gosub(Host *host, unsigned line);
bool host_break_at(Host *host, unsigned line, bool on);
/* Does as RETURN would. Returns false outside a subroutine. */
bool host_return(Host *host);

/* The line of the statement that runs next, or 0 at the program's end. */
unsigned host_line(const Host *host);
/* Bytes of BASIC's stack that open GOSUBs and loops hold. About 500 give "Memory full". */
int host_stack_used(const Host *host);
uint64_t host_statements(const Host *host);
/* How long a CPC would have taken so far. */
uint64_t host_microseconds(const Host *host);
/* Lets time go by, as while a person thinks. It changes TIME, and so RANDOMIZE TIME. */
void host_pass_time(Host *host, uint64_t microseconds);

typedef struct {
    int number; /* as ERR gives it; 0 for what is not an error on a CPC */
    unsigned line;
    const char *message; /* "Overflow in 710", "The host lacks OPENIN in 20" */
} HostFault;

/* Why the state is HOST_FAILED or HOST_LACKING. */
const HostFault *host_fault(const Host *host);

typedef LIST(HostFault) HostFaults;
/* "Division by zero" and "Overflow" of real numbers, which a CPC prints before it goes on. One for
 * each statement at most. */
const HostFaults *host_warnings(const Host *host);
/* "x is read before it is set in 710": once for each such variable, arrays apart. */
const HostFaults *host_unset_reads(const Host *host);

/* ---- Variables ---- */

/* `(HostName){"a$"}` or `(HostName){"t", 2, {x, y}}`, in any case. Without a suffix, the name has
 * the type that DEFINT and its like give it now. */
typedef struct {
    const char *name;
    int dimensions;
    int subscripts[3];
} HostName;

/* A variable that was never set is 0 or "". All four return false for the wrong type, for an array
 * that does not exist or a subscript outside it, and for a value that does not fit. */
bool host_get_number(Host *host, HostName name, double *number);
bool host_set_number(Host *host, HostName name, double number);
/* The text is a copy, in the arena. */
bool host_get_text(Host *host, HostName name, Bytes *text);
bool host_set_text(Host *host, HostName name, Bytes text);

uint8_t *host_memory(Host *host);

/* ---- Keys ---- */

/* Adds a character for INKEY$ or INPUT to read. It is lost if 256 are waiting. */
void host_type(Host *host, uint8_t character);
/* Holds or releases a key, by the number that INKEY takes; the joystick is 72 to 77. Going down, it
 * also types its character, once. */
void host_hold(Host *host, int key, bool down);
/* How many characters the program has yet to read. */
int host_typed(const Host *host);

/* ---- The screen ---- */

/* In pixels: 160, 320 or 640, by the mode. */
int host_width(const Host *host);
/* A pen, from (0, 0) at the top left. */
int host_pixel(const Host *host, int x, int y);
/* host_width by HOST_HEIGHT pens, row after row. */
void host_pixels(const Host *host, uint8_t *pens);
/* The colour of a pen, or of the border, from 0 to 26. If it flashes, the first of the two. */
int host_ink(const Host *host, int pen);
int host_border(const Host *host);
/* The character that a cell shows, from (1, 1), in any two pens and as SYMBOL now defines it; a
 * space if it is plain, and -1 if it is no character. */
int host_character(const Host *host, int column, int row);
/* Adds HOST_ROWS lines without their trailing spaces, with `?` for all but printable ASCII. */
void host_screen_text(const Host *host, Buffer *text);

/* ---- For machine code that calls the firmware ---- */

typedef struct {
    unsigned a, bc, de, hl;
    bool carry, zero;
} HostRegisters;

/* Does the work of the routine at this address. Returns false if the host lacks it. */
bool host_firmware(Host *host, unsigned address, HostRegisters *registers);

#endif
