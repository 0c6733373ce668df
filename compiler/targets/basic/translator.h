/* What the translation of a routine shares. Each routine has variables of its own, named after its
 * letter, and none is recursive. */
#ifndef TARGETS_BASIC_TRANSLATOR_H
#define TARGETS_BASIC_TRANSLATOR_H

#include "compiler/targets/basic/backend.h"

/* Where the translation stands. A block works on a copy. */
typedef struct {
    const char *base;      /* the cursor is this variable... */
    int steps;             /* ...plus so many times the direction */
    const char *direction; /* a variable; or NULL, and then it is `offset` */
    int offset;
    int cursors, loops;       /* how many variables of each sort the enclosing blocks hold */
    int failed, found;        /* labels */
    int trials, found_trials; /* how many are open: here, and where `found` is */
} Place;

/* A loop's body that is called instead, and written after its routine. */
typedef struct {
    const char *label;
    const Ir *body;
    Place place;
} Outline;

typedef struct {
    Backend *backend;
    Arena *arena;
    Routine routine;
    char letter;
    Lines lines;
    LIST(Outline) outlines;
} Translator;

#define SAY(t, ...) lines_say(&(t)->lines, ITEM_STATEMENT, __VA_ARGS__)
#define TEXT(t, ...) arena_printf((t)->arena, __VA_ARGS__)

/* cursor.c */
/* Expressions for the cursor's square, and for what is on it. */
const char *cursor_square(const Translator *t, const Place *place);
const char *cursor_cell(const Translator *t, const Place *place);
/* The cell, for a test that is about to be made. */
const char *cursor_examine(Translator *t, const Place *place);
/* The cursor gets a new variable: unset, or set to where it is. */
void cursor_renew(const Translator *t, Place *place);
void cursor_hold(Translator *t, Place *place);

/* instructions.c */
Test word_test(Translator *t, const Ir *ir, const Place *place);
void write_action(Translator *t, const Ir *ir, Place *place);
void write_call(Translator *t, const Ir *ir, const Place *place);
char list_letter(int list);
void undo_trial(Translator *t, int trial);

#endif
