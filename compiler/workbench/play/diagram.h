/* A position, drawn for a terminal. */
#ifndef WORKBENCH_PLAY_DIAGRAM_H
#define WORKBENCH_PLAY_DIAGRAM_H

#include "compiler/rules/referee/referee.h"

/* Marks the squares where the board differs from `earlier`. Without colour it writes no escapes. */
void diagram_write(const Referee *referee, const uint8_t *earlier, bool colour, Buffer *out);

#endif
