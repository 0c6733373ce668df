/* Where an engine's time goes. */
#ifndef WORKBENCH_RUNNER_PROFILE_H
#define WORKBENCH_RUNNER_PROFILE_H

#include "compiler/targets/z80/engine.h"

/* A line for each label that took any time, the costliest first, from Z80.profile. A routine's
 * local labels count with it. */
void profile_write(const Engine *engine, const uint64_t *profile, Buffer *report);

#endif
