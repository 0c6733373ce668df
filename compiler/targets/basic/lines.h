/* A subroutine as a stream of statements, jumps and labels, and its packing into lines. BASIC has
 * no blocks, so the translator writes a jump for every test; the packer straightens those jumps,
 * and turns one that only skips a few statements into IF ... THEN. */
#ifndef TARGETS_BASIC_LINES_H
#define TARGETS_BASIC_LINES_H

#include "listings/listing.h"

/* A test, worded both ways. */
typedef struct {
    const char *holds, *fails;
} Test;

/* Labels count from 1. A jump to LABEL_RETURN is a RETURN. */
enum { LABEL_RETURN = 0 };

typedef enum { ITEM_STATEMENT, ITEM_OPEN, ITEM_CLOSE, ITEM_JUMP, ITEM_LABEL } ItemType;

typedef struct {
    ItemType type;    /* ITEM_OPEN is a FOR or a WHILE, and ITEM_CLOSE its NEXT or WEND */
    const char *text; /* of a statement */
    Test when;        /* a jump is made if this holds, or always if it has no words */
    int label;
    Origin origin;
} Item;

typedef struct {
    Arena *arena;
    const char *name; /* of the subroutine's label in the listing */
    Origin origin;    /* of the items being added */
    LIST(Item) items;
    int labels;
} Lines;

Test test_reversed(Test test);

void lines_say(Lines *lines, ItemType type, const char *format, ...) PRINTF_LIKE(3, 4);
int lines_new_label(Lines *lines);
void lines_label(Lines *lines, int label);
void lines_jump(Lines *lines, int label);
void lines_jump_unless(Lines *lines, Test test, int label);

/* Ends the subroutine and adds it to the listing. Each line has the origins of its statements,
 * then `home`. */
void lines_write(Lines *lines, ListingBuilder *builder, Origin home);

#endif
