/* What the three files that read a template share: words.c, formulas.c and template.c.
 *
 * There are no tokens, only a place in the text. So a list's rows, and a macro's uses, each read
 * the same text again. A branch that does not apply to this game is read too, to find its end. */
#ifndef LISTINGS_TREE_READER_H
#define LISTINGS_TREE_READER_H

#include "listings/tree/template.h"

typedef struct {
    const char *name;
    const Expression *value;
} Argument;

typedef struct {
    LIST(const char *) parameters;
    const char *body;
    const Source *source;
} Macro;

typedef struct {
    Tree *tree;
    Arena *arena;
    const Source *source; /* NULL for a text that code has written */
    const char *at;
    const Values *values;
    LIST(Argument) arguments; /* of the macro being read */
    bool skipping;            /* nothing is looked up, and nothing is made */
    bool failed;

    Origins sentences; /* of the values met in this statement */
    Remarks remarks;   /* waiting for the next statement */
    bool line_has_statement;
    int depth; /* of macros within macros */
} TemplateReader;

/* words.c */
/* The line that is being read. */
Origin reader_place(const TemplateReader *r);
/* Reports the first fault only, and goes to the end of the text. */
void reader_fault(TemplateReader *r, const char *format, ...) PRINTF_LIKE(2, 3);
/* Skips spaces, and gives the next character. */
char reader_peek(TemplateReader *r);
/* Whether this sign, or this whole word, comes next. The last two go past it. */
bool reader_sees(TemplateReader *r, const char *word);
bool reader_accept(TemplateReader *r, const char *word);
void reader_expect(TemplateReader *r, const char *word);
/* Letters, digits and `_`, with any `$` or `!` after them. */
const char *reader_word(TemplateReader *r);
/* `{name}`. Gives NULL while skipping, or after a fault. */
const Value *reader_value(TemplateReader *r);
/* `' English | French`, up to the end of its line. */
Bilingual reader_comment(TemplateReader *r);
/* The same in the tree's language, with its values filled in. NULL if no comment comes next. */
const char *reader_remark(TemplateReader *r);
/* Calls `read` for each row of the list, from the same place in the text. */
void reader_each_row(TemplateReader *r, const Value *list,
                     void (*read)(TemplateReader *r, void *context), void *context);

/* formulas.c */
const Expression *reader_expression(TemplateReader *r);
/* A variable or an element, as it stands before `=`. */
const Expression *reader_operand(TemplateReader *r);
/* Adds the expression to the items: as several, if it is a list. */
void items_add(Arena *arena, Expressions *items, const Expression *expression);

/* statements.c */
void reader_assignment(TemplateReader *r, Block *block);
/* Up to the word that ends the block, or to the end of the line. */
void reader_block(TemplateReader *r, Block *block, bool one_line);

/* template.c: returns false if no declaration comes next. */
bool reader_declaration(TemplateReader *r, Block *block);

#endif
