/* `variable CT holds the row length`: gives the program's variables the author's names. */
#ifndef PROGRAM_VARIABLE_NAMES_H
#define PROGRAM_VARIABLE_NAMES_H

#include "compiler/targets/screens/program.h"

/* Before the tree is printed. The author's names win: a variable that had one gets a digit. */
void choose_variable_names(Tree *tree, const Description *game);
/* After it is. Warns of a name for a variable that the program does not have. */
void check_variable_names(const Tree *tree, const Description *game);

#endif
