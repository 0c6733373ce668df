/* Reads BASIC in the notation of docs/templates.md into a tree. Conditions on the values are
 * settled as it reads. Each statement keeps its origins: the sentences whose values went into it,
 * and its place in the template. A fault in a template is reported at its own line. */
#ifndef LISTINGS_TREE_TEMPLATE_H
#define LISTINGS_TREE_TEMPLATE_H

#include "listings/tree/values.h"

/* Adds the declarations, sections and subroutines of a file of runtime/. */
void template_read(Tree *tree, const Values *values, const char *path);
void template_read_source(Tree *tree, const Values *values, const Source *source);

/* For code that writes a tree by itself: a line of statements, or one expression, in the same
 * notation. The text must hold nothing that an author wrote. */
Block template_statements(Tree *tree, const char *text);
const Expression *template_expression(Tree *tree, const char *text);
/* The same, where it may use macros that need these values. */
const Expression *template_expression_with(Tree *tree, const Values *values, const char *text);

#endif
