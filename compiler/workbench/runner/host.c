/* Each of the firmware's entries holds a RET, and the host does the routine's work just before. */
#include "compiler/workbench/runner/host.h"

#include "compiler/workbench/runner/z80.h"
#include "listings/basic/host/pace.h"

enum {
    RET = 0xC9,
    CARRY = 0x01,
    ZERO = 0x40,
    RESTARTS = 0x38,
    KERNEL = 0xB903,
    FIRMWARE_END = 0xBE00
};

typedef struct {
    Arena *arena;
    Host *host;
    Z80 *z80;
    HostOptions callers;
    uint64_t limit;
    const char *lack;
} Joint;

static void serve_firmware(Z80 *z80, unsigned address, void *user)
{
    Joint *joint = user;
    Z80Registers in = z80_registers(z80);
    HostRegisters r = {in.af >> 8, in.bc, in.de, in.hl, in.af & CARRY, in.af & ZERO};
    uint64_t before = host_microseconds(joint->host);
    if (!host_firmware(joint->host, address, &r)) {
        joint->lack = arena_printf(joint->arena, "The host lacks the firmware's &%04X", address);
        z80_abandon(z80);
    }
    z80->microseconds += host_microseconds(joint->host) - before;
    if (z80->microseconds > joint->limit)
        z80_abandon(z80);
    unsigned flags = (in.af & 0xFF & ~(CARRY | ZERO)) | (r.carry ? CARRY : 0) | (r.zero ? ZERO : 0);
    z80_set_registers(z80, (Z80Registers){r.a << 8 | flags, r.bc, r.de, r.hl});
}

static const char *call_z80(void *user, HostCall *call)
{
    Joint *joint = user;
    Z80 *z80 = joint->z80;
    uint64_t before = host_microseconds(joint->host);
    z80->microseconds = z80->firmware_ticks = 0;
    joint->lack = NULL;
    bool returned = z80_call(z80, call->address, call->arguments, call->count, joint->limit);
    /* The host has already counted the firmware's share. */
    call->microseconds = z80->microseconds - (host_microseconds(joint->host) - before);
    uint64_t clocked = (z80->firmware_ticks + 1) * PACE_TICK;
    call->unclocked = call->microseconds > clocked ? call->microseconds - clocked : 0;
    if (returned || joint->lack)
        return joint->lack;
    return arena_printf(joint->arena, "CALL &%04X does not return properly", call->address);
}

static void pass_sound_on(void *user, const HostSound *sound)
{
    const Joint *joint = user;
    if (joint->callers.sound)
        joint->callers.sound(joint->callers.user, sound);
}

static void watch(Z80 *z80, unsigned start, unsigned end)
{
    for (unsigned address = start; address < end; address++) {
        z80->ram[address] = RET;
        z80->watched[address] = true;
    }
}

Host *host_with_z80(Arena *arena, Bytes program, HostOptions options, uint64_t call_limit)
{
    Joint *joint = NEW(arena, Joint);
    *joint = (Joint){arena, .z80 = z80_new(arena), .callers = options, .limit = call_limit};
    joint->z80->on_watched = serve_firmware;
    joint->z80->user = joint;
    watch(joint->z80, 0, RESTARTS);
    watch(joint->z80, KERNEL, FIRMWARE_END);
    options.memory = joint->z80->ram;
    options.call = call_z80;
    options.sound = pass_sound_on;
    options.user = joint;
    return joint->host = host_new(arena, program, options);
}
