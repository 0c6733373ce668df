/* The driver of the BASIC edition: its own subroutines keep the rules and think, on the host. */
#ifndef WORKBENCH_RUNNER_BASIC_DRIVER_H
#define WORKBENCH_RUNNER_BASIC_DRIVER_H

#include "compiler/workbench/runner/driver.h"
#include "compiler/workbench/runner/insides.h"

/* It starts only from the description's set-ups, as the program does. */
Driver *basic_driver_new(Arena *arena, const LinkedGame *game);
/* Of a driver made by basic_driver_new. */
Insides *basic_driver_insides(Driver *driver);

#endif
