/* Prints a tree as numbered lines, in either style. Both do the same things in the same order.
 *
 * The magazine style keeps the tree as it was written: its names, its remarks, its subroutines and
 * its short lines. The compact style is as quick to type as the compiler can make it. */
#ifndef LISTINGS_TREE_PRINT_H
#define LISTINGS_TREE_PRINT_H

#include "listings/listing.h"
#include "listings/tree/tree.h"

/* Drops what is never reached or read, names the symbols, and adds the lines to the listing, with
 * its variables. It changes the tree, so a tree is printed once. */
void tree_print(Tree *tree, ListingStyle style, ListingBuilder *builder);

/* Takes out the REM lines inside subroutines. Banners, headings and a REM that ends a line stay. */
void tree_drop_remarks(Tree *tree);

/* Once it is printed: the bytes that BASIC takes for all its variables and arrays, but not for
 * the text of its strings. */
size_t tree_variable_bytes(const Tree *tree);

#endif
