/* Where an engine's time goes. */
#ifndef WORKBENCH_RUNNER_PROFILE_H
#define WORKBENCH_RUNNER_PROFILE_H

#include "compiler/targets/z80/engine.h"
#include "listings/listing.h"

/* A line for each label that took any time, the costliest first, from Z80.profile. A routine's
 * local labels count with it. */
void profile_write(const Engine *engine, const uint64_t *profile, Buffer *report);
/* The same for the sections of a listing, from the microseconds of each of its lines. */
void profile_write_sections(const Listing *listing, const uint64_t *profile, Buffer *report);

#endif
