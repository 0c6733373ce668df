/* What a template may ask for, by name: numbers, texts, flags, symbols, and lists of rows. A row
 * has values of its own, and sees those of the table that holds it. */
#ifndef LISTINGS_TREE_VALUES_H
#define LISTINGS_TREE_VALUES_H

#include "listings/tree/tree.h"

typedef struct Values Values;

typedef struct {
    const char *name;
    const Expression *expression; /* of a list: whether it has a row */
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

void values_set(Values *values, const char *name, const Expression *expression, Origin origin);
void values_number(Values *values, const char *name, long number);
/* A number that is printed in hex. */
void values_address(Values *values, const char *name, unsigned address);
void values_flag(Values *values, const char *name, bool holds, Origin origin);
/* A string. Whatever it holds is text, and never notation. */
void values_text(Values *values, const char *name, const char *text, Origin origin);
void values_symbol(Values *values, const char *name, Symbol *symbol);
/* Numbers that stand as so many items of a statement. There is at least one. */
void values_numbers(Values *values, const char *name, const int *numbers, size_t count);
/* Adds a row. A list that may stay empty is declared beforehand, as a flag that is not set. */
Values *values_row(Values *values, const char *list, Origin origin);

/* NULL if there is none of that name. */
const Value *values_find(const Values *values, const char *name);

#endif
