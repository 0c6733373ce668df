/* A Z80 with 64 KB of RAM, the CPC's instruction timing and its 300 Hz interrupt. libz80ex is
 * behind this file alone. */
#ifndef WORKBENCH_RUNNER_Z80_H
#define WORKBENCH_RUNNER_Z80_H

#include "support/arena.h"

#include <stdbool.h>
#include <stdint.h>

enum { Z80_MEMORY = 0x10000 };

typedef struct Z80 Z80;
struct Z80 {
    uint8_t ram[Z80_MEMORY];
    uint64_t microseconds;
    uint64_t firmware_ticks; /* interrupts that reached the firmware, whose clock counts them */
    /* `on_watched` is called before each instruction whose address is set in `watched`. */
    bool watched[Z80_MEMORY];
    void (*on_watched)(Z80 *z80, unsigned address, void *user);
    void *user;
    uint64_t *profile; /* if not NULL: microseconds by address, added to */
    unsigned lowest_write,
        highest_write; /* between z80_call's start and end, the caller's own memory apart */
    void *core;
    bool abandoned;
};

Z80 *z80_new(Arena *arena);

/* Calls a routine as BASIC's CALL does. Returns false if it has not returned after `limit`
 * microseconds, or returns with interrupts off, or lets the firmware find BC', the carry of AF' or
 * the interrupt mode changed. */
bool z80_call(Z80 *z80, unsigned address, const int *arguments, int count, uint64_t limit);

/* From within `on_watched`. */
unsigned z80_hl(const Z80 *z80);
typedef struct {
    unsigned af, bc, de, hl;
} Z80Registers;
Z80Registers z80_registers(const Z80 *z80);
void z80_set_registers(Z80 *z80, Z80Registers registers);
/* Makes z80_call return false at once. */
void z80_abandon(Z80 *z80);

unsigned z80_word(const Z80 *z80, unsigned address);
void z80_set_word(Z80 *z80, unsigned address, unsigned word);

#endif
