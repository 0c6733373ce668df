/* The host's BASIC joined to the Z80 runner. They share their 64 KB, so a listing loads and calls
 * its machine code as it would on a CPC. */
#ifndef WORKBENCH_RUNNER_HOST_H
#define WORKBENCH_RUNNER_HOST_H

#include "listings/basic/host/host.h"

/* As host_new; the options' `memory` and `call` are filled in here. A CALL gives HOST_LACKING if it
 * has not returned after `call_limit` microseconds, or if it needs firmware that the host lacks. */
Host *host_with_z80(Arena *arena, Bytes program, HostOptions options, uint64_t call_limit);

#endif
