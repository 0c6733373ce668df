/* What a template may ask for, by name: texts, numbers, flags, and lists of rows. A row has values
 * of its own, and sees those of the table that holds it. */
#ifndef TARGETS_SCREENS_VALUES_H
#define TARGETS_SCREENS_VALUES_H

#include "support/source.h"

#include <stdbool.h>

typedef struct Values Values;

typedef struct {
    const char *name;
    const char *text; /* NULL for a flag or a list */
    bool holds;       /* a flag that is set, a number but 0, a text or list that is not empty */
    LIST(Values *) rows;
    Origin origin; /* the sentence behind it, if any */
} Value;

struct Values {
    Arena *arena;
    const Values *outer;
    Origin origin;
    LIST(Value) all;
};

Values *values_new(Arena *arena);

void values_text(Values *values, const char *name, Origin origin, const char *format, ...)
    PRINTF_LIKE(4, 5);
void values_number(Values *values, const char *name, int number);
void values_flag(Values *values, const char *name, bool holds, Origin origin);
/* Adds a row, in which `first` says whether it is the first. A list that may stay empty is
 * declared beforehand as a flag that is not set. */
Values *values_row(Values *values, const char *list, Origin origin);

/* NULL if there is none of that name. */
const Value *values_find(const Values *values, const char *name);

#endif
