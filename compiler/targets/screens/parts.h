/* The values that the templates ask for, a file for each subject. */
#ifndef TARGETS_SCREENS_PARTS_H
#define TARGETS_SCREENS_PARTS_H

#include "compiler/targets/screens/program.h"

void values_of_pictures(Values *values, const Scene *scene, const Rules *rules);
/* `font` is where the shape of character 0 would be. */
void values_of_layout(Values *values, const Scene *scene, unsigned font);
void values_of_words(Values *values, const Scene *scene);

/* The shortest expression that is `one` when the variable is `from`, and `other` when it is one
 * more. */
const char *expression_between(Arena *arena, const char *variable, int from, int one, int other);

/* Gives `values` the list `layers`. */
void values_of_drawing(Values *values, const Drawing *drawing);

#endif
