/* What emulator.h does when the emulator is MAME. */
#ifndef WORKBENCH_LAUNCH_MAME_H
#define WORKBENCH_LAUNCH_MAME_H

#include "compiler/workbench/launch/emulator.h"

bool mame_find(Diagnostics *diag, Launch *launch);
bool mame_run(Diagnostics *diag, const Launch *launch);

#endif
