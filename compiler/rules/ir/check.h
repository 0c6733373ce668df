/* Checks that IR is well formed, so that the referee and the back ends need not. */
#ifndef RULES_IR_CHECK_H
#define RULES_IR_CHECK_H

#include "compiler/rules/ir/rules.h"

typedef struct {
    const char *what; /* NULL if nothing is wrong */
    Routine routine;
    const Ir *ir;
} IrFault;

/* The first fault. It is always the compiler's, never the description's. */
IrFault ir_check(const Rules *rules);

#endif
