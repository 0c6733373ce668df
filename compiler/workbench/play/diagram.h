/* A position, drawn for a terminal. */
#ifndef WORKBENCH_PLAY_DIAGRAM_H
#define WORKBENCH_PLAY_DIAGRAM_H

#include "compiler/rules/ir/rules.h"

/* Marks the squares where `board` differs from `earlier`. Without colour it writes no escapes. */
void diagram_write(const Rules *rules, const uint8_t *board, const uint8_t *earlier, bool colour,
                   Buffer *out);

#endif
