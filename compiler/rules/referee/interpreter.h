/* Runs IR routines for the referee. */
#ifndef RULES_REFEREE_INTERPRETER_H
#define RULES_REFEREE_INTERPRETER_H

#include "compiler/rules/referee/referee.h"

void interpret(Referee *referee, Routine routine, int cursor);
/* Puts back the cells that changed since the list of changes had this length. */
void undo_changes(Referee *referee, size_t length);

/* A position's hash is the XOR of these over its squares, and of SECOND_TO_MOVE if that is so. */
uint64_t cell_hash(int square, int cell);
#define SECOND_TO_MOVE 0x9E3779B97F4A7C15U

#endif
