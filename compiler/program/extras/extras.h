/* The author's own BASIC and Z80, which a description holds in blocks (see docs/extras.md).
 *
 * Neither sees the generated program's names, which are free to change: the Z80 is assembled on
 * its own, and the BASIC's variables are kept apart from the game's. */
#ifndef PROGRAM_EXTRAS_EXTRAS_H
#define PROGRAM_EXTRAS_EXTRAS_H

#include "compiler/targets/screens/program.h"
#include "compiler/targets/z80/engine.h"

typedef struct {
    const Source *source; /* every block of Z80, end to end; NULL if there is none */
    LIST(Origin) origins; /* for each of its lines */
    Assembly assembly;    /* it ends where the engine starts */
    unsigned *entries;    /* where each block starts, by its index in Description.extras */
} ExtraCode;

/* False after reporting. `engine` is NULL in the BASIC edition, which can have no Z80. */
bool extras_assemble(Diagnostics *diag, const Rules *rules, const Engine *engine, ExtraCode *code);

/* Asks the program for what the blocks need of it. */
void extras_plan(ProgramPlan *plan);
/* Adds a subroutine for each moment that has blocks. */
void extras_add(const ProgramPlan *plan, const ExtraCode *code);

#endif
