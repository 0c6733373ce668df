/* What the compact style does to the tree itself. Its short names come of naming.c, and its long
 * lines of print.c. */
#include "listings/tree/passes.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    Tree *tree;
    Arena *arena;
    const Expression **constants; /* by symbol */
    Dictionary parts;
    Dictionary called_once, called_again;
} Shortener;

/* Constants */

static const Expression *value_of_constant(void *context, const Expression *expression)
{
    const Shortener *s = context;
    return expression->symbol ? s->constants[expression->symbol->index] : NULL;
}

/* A name of one letter costs its definition, and may still repay it. */
static bool is_worth_a_name(const Symbol *symbol, const Expression *value)
{
    enum { DEFINITION = sizeof "a=:" - 1 };
    int length = value->text ? (int)strlen(value->text) : snprintf(NULL, 0, "%ld", value->number);
    return length > 3 && (symbol->uses - 1) * (length - 1) > DEFINITION + length;
}

static void learn(void *context, Statement *statement)
{
    const Shortener *s = context;
    const Expression *const *items = statement->items.items;
    if (statement->kind == STATEMENT_LET && items[0]->symbol->role == SYMBOL_CONSTANT &&
        items[1]->kind == EXPRESSION_NUMBER && !is_worth_a_name(items[0]->symbol, items[1]))
        s->constants[items[0]->symbol->index] = items[1];
}

static void simplify(void *context, Statement *statement)
{
    const Shortener *s = context;
    statement->remarks.count = 0;
    statement->aside = NULL;
    for (size_t i = 0; i < statement->items.count; i++) {
        const Expression **item = &statement->items.items[i];
        if ((*item)->operands.count || !statement_sets(statement, i))
            *item = expression_replaced(s->arena, *item, value_of_constant, context);
    }
}

/* Blocks */

static void note_anchor(void *found, Statement *statement)
{
    *(bool *)found |= statement->kind == STATEMENT_LABEL || statement_is_command(statement, "DATA");
}

/* Takes out AT. Where the block ends its subroutine, `IF a THEN RETURN` and the rest become
 * `IF NOT a THEN` the rest, which has a RETURN less if it fits a line. */
static void tidy(const Shortener *s, Block *block, bool returns)
{
    Block new = {0};
    for (size_t i = 0; i < block->count; i++) {
        Statement *statement = block->items[i];
        Block rest = {.items = block->items + i + 1, .count = block->count - i - 1};
        bool is_choice = statement->kind == STATEMENT_IF, is_anchored = false;
        bool leaves = returns && is_choice && rest.count && !statement->other.count &&
                      statement->body.count == 1 &&
                      statement->body.items[0]->kind == STATEMENT_RETURN;
        if (leaves)
            block_visit(rest, note_anchor, &is_anchored);
        if (leaves && !is_anchored) {
            statement->items.items[0] = expression_opposite(s->arena, statement->items.items[0]);
            statement->body = rest;
            block->count = i + 1;
        }
        bool is_last = returns && is_choice && i + 1 == block->count;
        tidy(s, &statement->body, is_last);
        tidy(s, &statement->other, is_last);
        if (statement->kind != STATEMENT_AT)
            PUSH(s->arena, new, statement);
    }
    *block = new;
}

/* Subroutines */

static void note_call(Shortener *s, const char *label)
{
    bool again = dictionary_get(&s->called_once, label);
    dictionary_set(again ? &s->called_again : &s->called_once, label, label);
}

static void note_reference(void *context, const Expression *expression)
{
    if (expression->kind == EXPRESSION_REFERENCE)
        dictionary_set(&((Shortener *)context)->called_again, expression->text, expression);
}

static void count_calls(void *context, Statement *statement)
{
    if (statement->kind == STATEMENT_GOSUB)
        note_call(context, statement->text);
    statement_visit_reads(statement, note_reference, context);
}

/* Any other is printed with a jump. */
static bool is_basics_loop(const Statement *statement)
{
    return statement->kind == STATEMENT_FOR ||
           (statement->kind == STATEMENT_WHILE && !statement->other.count);
}

/* A jump out of a loop would leave it on BASIC's stack, which RETURN clears. */
static bool returns_from_loop(Block block, bool in_loop)
{
    EACH (each, block) {
        const Statement *statement = *each;
        bool loops = in_loop || is_basics_loop(statement);
        if ((in_loop &&
             (statement->kind == STATEMENT_RETURN || statement->kind == STATEMENT_GOTO)) ||
            returns_from_loop(statement->body, loops) || returns_from_loop(statement->other, loops))
            return true;
    }
    return false;
}

static bool holds_a_section(const Tree *tree, const Part *part)
{
    enum { TRIFLE = 3 };
    EACH (other, tree->parts)
        if ((*other)->section == part->section)
            return *other == part && part->body.count > TRIFLE;
    return false;
}

/* FOR and WHILE look through the text for their end each time that they start, so the bulk of a
 * section stays out of them. */
static const Part *to_put_in_place(const Shortener *s, const Statement *call, bool in_loop)
{
    const Part *part = call->kind == STATEMENT_GOSUB ? dictionary_get(&s->parts, call->text) : NULL;
    return part && !part->is_entry && !dictionary_get(&s->called_again, part->name) &&
                   !(in_loop && holds_a_section(s->tree, part)) &&
                   !returns_from_loop(part->body, false)
               ? part
               : NULL;
}

static void return_to(void *label, Statement *statement)
{
    if (statement->kind != STATEMENT_RETURN)
        return;
    statement->kind = STATEMENT_GOTO;
    statement->text = ((const Statement *)label)->text;
    ((Statement *)label)->joined = true;
}

static void keep_section(void *part, Statement *statement)
{
    if (!statement->section)
        statement->section = ((const Part *)part)->section;
}

static void put_in_place(Shortener *s, Block *block, bool in_loop)
{
    Block new = {0};
    EACH (each, *block) {
        const Part *part = to_put_in_place(s, *each, in_loop);
        put_in_place(s, &(*each)->body, in_loop || is_basics_loop(*each));
        put_in_place(s, &(*each)->other, in_loop);
        if (!part) {
            PUSH(s->arena, new, *each);
            continue;
        }
        Block body = part->body;
        Statement *end =
            statement_new(s->arena, (Statement){STATEMENT_LABEL, .text = tree_new_label(s->tree)});
        dictionary_set(&s->parts, part->name, NULL);
        block_visit(body, return_to, end);
        put_in_place(s, &body, in_loop);
        if (holds_a_section(s->tree, part))
            block_visit(body, keep_section, (void *)part);
        EACH (statement, body)
            PUSH(s->arena, new, *statement);
        if (end->joined)
            PUSH(s->arena, new, end);
    }
    *block = new;
}

void tree_shorten(Tree *tree)
{
    Arena *arena = tree->arena;
    Shortener s = {tree, arena,
                   .constants = NEW_ARRAY(arena, const Expression *, tree->symbols.count)};
    s.parts = s.called_once = s.called_again = (Dictionary){.arena = arena};
    EACH (part, tree->parts)
        block_visit((*part)->body, learn, &s);
    EACH (part, tree->parts)
        block_visit((*part)->body, simplify, &s);
    EACH (part, tree->parts)
        tidy(&s, &(*part)->body, (*part)->returns);
    tree_prune(tree);
    EACH (part, tree->parts) {
        dictionary_set(&s.parts, (*part)->name, *part);
        block_visit((*part)->body, count_calls, &s);
    }
    EACH (part, tree->parts)
        if (!to_put_in_place(&s, &(Statement){STATEMENT_GOSUB, .text = (*part)->name}, true) &&
            dictionary_get(&s.parts, (*part)->name))
            put_in_place(&s, &(*part)->body, false);
    size_t kept = 0;
    EACH (part, tree->parts)
        if (dictionary_get(&s.parts, (*part)->name))
            tree->parts.items[kept++] = *part;
    tree->parts.count = kept;
}
