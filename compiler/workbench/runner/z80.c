#include "compiler/workbench/runner/z80.h"

#include <stdlib.h>
#include <z80ex/z80ex.h>

enum {
    INTERRUPT_PERIOD = 52 * 64, /* scan lines, of 64 microseconds each */
    INTERRUPT_COST = 5,
    FIRMWARE_BC = 0x7F8D,
    CARRY = 1,
    /* As on a CPC, the caller's memory is at the two ends: the restarts, and BASIC's stack. */
    RESTARTS_END = 0x40,
    IDLE_INTERRUPT = 0xB900,
    RETURN_ADDRESS = 0xB910,
    STACK = 0xBF00
};

static Z80EX_BYTE read_memory(Z80EX_CONTEXT *core, Z80EX_WORD address, int m1, void *user)
{
    (void)core, (void)m1;
    return ((Z80 *)user)->ram[address];
}

static void write_memory(Z80EX_CONTEXT *core, Z80EX_WORD address, Z80EX_BYTE value, void *user)
{
    (void)core;
    Z80 *z80 = user;
    z80->ram[address] = value;
    if (address < RESTARTS_END || address >= IDLE_INTERRUPT)
        return;
    if (address < z80->lowest_write)
        z80->lowest_write = address;
    if (address > z80->highest_write)
        z80->highest_write = address;
}

static Z80EX_BYTE read_port(Z80EX_CONTEXT *core, Z80EX_WORD port, void *user)
{
    (void)core, (void)port, (void)user;
    return 0xFF;
}

static void write_port(Z80EX_CONTEXT *core, Z80EX_WORD port, Z80EX_BYTE value, void *user)
{
    (void)core, (void)port, (void)value, (void)user;
}

static Z80EX_BYTE read_vector(Z80EX_CONTEXT *core, void *user)
{
    return read_port(core, 0, user);
}

/* The gate array rounds each instruction up to whole microseconds, and holds these for one more.
 * libz80ex steps over a prefix on its own, so `t_states` leaves it out. */
static bool is_stretched(int prefix, int opcode, int t_states)
{
    if (prefix == 0xCB)
        return false;
    if (prefix == 0xED)
        return (opcode & 0xC6) == 0x40 || /* IN r,(C); OUT (C),r */
               (opcode & 0xC7) == 0x43 || /* LD (nn),rr; LD rr,(nn) */
               ((opcode & 0xE4) == 0xA0 && (opcode & 3) != 1 &&
                t_states == 12);                      /* LDI, INI, OUTI */
    if (prefix && (opcode == 0x36 || opcode == 0xCB)) /* LD (IX+d),n; bits of (IX+d) */
        return true;
    return (opcode & 0xCF) == 0xC5 || (opcode & 0xC7) == 0xC7 || /* PUSH; RST */
           ((opcode & 0xC7) == 0xC0 && t_states == 11) ||        /* RET cc, taken */
           (opcode == 0x10 && t_states == 8) ||                  /* DJNZ, not taken */
           opcode == 0x22 || opcode == 0x2A || opcode == 0xE3;   /* (nn) and HL; EX (SP),HL */
}

Z80 *z80_new(Arena *arena)
{
    Z80 *z80 = NEW(arena, Z80);
    z80->ram[0x38] = 0xC3; /* JP to EI, RET */
    z80_set_word(z80, 0x39, IDLE_INTERRUPT);
    z80_set_word(z80, IDLE_INTERRUPT, 0xC9FB);
    return z80;
}

/* What the firmware's interrupt counts on. It takes a carry in AF' to mean that it is already
 * running, and sends BC' to the gate array. */
static bool suits_firmware(Z80EX_CONTEXT *core)
{
    return z80ex_get_reg(core, regBC_) == FIRMWARE_BC && !(z80ex_get_reg(core, regAF_) & CARRY) &&
           z80ex_get_reg(core, regIM) == 1;
}

static bool run(Z80 *z80, Z80EX_CONTEXT *core, uint64_t limit)
{
    uint64_t elapsed = 0, interrupt = INTERRUPT_PERIOD;
    for (int prefix = 0; elapsed <= limit; prefix = z80ex_last_op_type(core)) {
        if (elapsed >= interrupt && z80ex_int(core)) {
            interrupt +=
                (elapsed - interrupt) / INTERRUPT_PERIOD * INTERRUPT_PERIOD + INTERRUPT_PERIOD;
            elapsed += INTERRUPT_COST;
        }
        unsigned address = z80ex_get_reg(core, regPC);
        if (address == RETURN_ADDRESS)
            break;
        if (address == IDLE_INTERRUPT) {
            if (!suits_firmware(core))
                return false;
            z80->firmware_ticks++;
        }
        if (z80->watched[address] && !prefix) {
            z80->on_watched(z80, address, z80->user);
            if (z80->abandoned)
                return false;
        }
        int opcode = z80->ram[address], t_states = z80ex_step(core);
        unsigned cost = (unsigned)(t_states + 3) / 4 + is_stretched(prefix, opcode, t_states);
        elapsed += cost;
        if (z80->profile)
            z80->profile[address] += cost;
    }
    z80->microseconds += elapsed;
    return elapsed <= limit;
}

bool z80_call(Z80 *z80, unsigned address, const int *arguments, int count, uint64_t limit)
{
    Z80EX_CONTEXT *core = z80->core = z80ex_create(read_memory, z80, write_memory, z80, read_port,
                                                   z80, write_port, z80, read_vector, z80);
    if (!core)
        abort(); /* out of memory, as for the arena */
    for (int i = 0; i < count; i++)
        z80_set_word(z80, STACK + 2U * (unsigned)(count - 1 - i), (unsigned)arguments[i]);
    z80_set_word(z80, STACK - 2, RETURN_ADDRESS);
    const struct {
        Z80_REG_T name;
        unsigned value;
    } registers[] = {{regPC, address},
                     {regSP, STACK - 2},
                     {regIX, STACK},
                     {regAF, (unsigned)count << 8},
                     {regDE, count ? (unsigned)arguments[count - 1] : 0},
                     {regBC_, FIRMWARE_BC},
                     {regAF_, 0},
                     {regIM, 1},
                     {regIFF1, 1},
                     {regIFF2, 1}};
    for (size_t i = 0; i < COUNT_OF(registers); i++)
        z80ex_set_reg(core, registers[i].name, (Z80EX_WORD)registers[i].value);
    z80->lowest_write = Z80_MEMORY;
    z80->highest_write = 0;
    z80->abandoned = false;
    bool sound = run(z80, core, limit) && z80ex_get_reg(core, regSP) == STACK &&
                 suits_firmware(core) && z80ex_get_reg(core, regIFF1) &&
                 z80_word(z80, 0x39) == IDLE_INTERRUPT;
    z80ex_destroy(core);
    z80->core = NULL;
    return sound;
}

unsigned z80_hl(const Z80 *z80)
{
    return z80ex_get_reg(z80->core, regHL);
}

Z80Registers z80_registers(const Z80 *z80)
{
    return (Z80Registers){z80ex_get_reg(z80->core, regAF), z80ex_get_reg(z80->core, regBC),
                          z80ex_get_reg(z80->core, regDE), z80_hl(z80)};
}

void z80_set_registers(Z80 *z80, Z80Registers registers)
{
    z80ex_set_reg(z80->core, regAF, (Z80EX_WORD)registers.af);
    z80ex_set_reg(z80->core, regBC, (Z80EX_WORD)registers.bc);
    z80ex_set_reg(z80->core, regDE, (Z80EX_WORD)registers.de);
    z80ex_set_reg(z80->core, regHL, (Z80EX_WORD)registers.hl);
}

void z80_abandon(Z80 *z80)
{
    z80->abandoned = true;
}

unsigned z80_word(const Z80 *z80, unsigned address)
{
    return z80->ram[address] | (unsigned)z80->ram[(address + 1) % Z80_MEMORY] << 8;
}

void z80_set_word(Z80 *z80, unsigned address, unsigned word)
{
    z80->ram[address] = (uint8_t)word;
    z80->ram[(address + 1) % Z80_MEMORY] = (uint8_t)(word >> 8);
}
