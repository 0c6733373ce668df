/* The IR as text, for `damier ir`. */
#ifndef RULES_IR_PRINT_H
#define RULES_IR_PRINT_H

#include "compiler/rules/ir/rules.h"

/* The variables, then each routine, with the sentence behind each of its parts. */
void ir_print(const Rules *rules, Buffer *out);
/* As `white soldier or black king`, or `nothing`. */
void ir_print_cells(const Rules *rules, Cells cells, Buffer *out);

#endif
