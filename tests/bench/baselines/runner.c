/* Runs a baseline's Z80 build on damier's own runner, so that one clock times both. The clock
 * starts again once the position is set up. The host must be little-endian. */
#include "compiler/workbench/runner/z80.h"
#include "support/files.h"
#include "tests/bench/baselines/job_text.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { RET = 0xC9 };

static const uint64_t patience = UINT64_C(3600) * 1000000;

static void restart_clock(Z80 *z80, unsigned address, void *user)
{
    (void)address, (void)user;
    memset(z80->profile, 0, Z80_MEMORY * sizeof *z80->profile);
}

static bool run(Diagnostics *diag, const char *path, const Job *request)
{
    Bytes code;
    if (!files_read(&(Files){.diag = diag}, path, JOB_ADDRESS - LOAD_ADDRESS, NOWHERE, &code))
        return false;
    Z80 *z80 = z80_new(diag->arena);
    memcpy(z80->ram + LOAD_ADDRESS, code.data, code.size);
    memcpy(z80->ram + JOB_ADDRESS, request, sizeof *request);
    z80->profile = NEW_ARRAY(diag->arena, uint64_t, Z80_MEMORY);
    z80->ram[CLOCK_RESTART] = RET;
    z80->watched[CLOCK_RESTART] = true;
    z80->on_watched = restart_clock;
    /* The baselines keep none of the firmware's conventions, so the call's verdict is no use. */
    (void)z80_call(z80, LOAD_ADDRESS, NULL, 0, patience);
    if (z80->microseconds > patience) {
        diag_error(diag, NOWHERE, "%s has not returned after an hour of CPC time", path);
        return false;
    }
    uint64_t microseconds = 0;
    for (unsigned address = LOAD_ADDRESS; address < JOB_ADDRESS; address++)
        microseconds += z80->profile[address];
    Job answer;
    memcpy(&answer, z80->ram + JOB_ADDRESS, sizeof answer);
    job_print(&answer);
    printf(" us=%" PRIu64 " bytes=%zu\n", microseconds, code.size);
    return true;
}

int main(int argc, char **argv)
{
    Job request;
    if (argc < 2 || !job_parse(&request, argc - 2, argv + 2)) {
        (void)fprintf(stderr, "usage: %s FILE.bin DEPTH [MOVE...]\n", argv[0]);
        return 2;
    }
    Diagnostics diag = {.arena = arena_new()};
    bool done = run(&diag, argv[1], &request);
    (void)fputs(diag_format(&diag, false), stderr);
    arena_free(diag.arena);
    return !done;
}
