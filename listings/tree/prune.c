#include "listings/tree/passes.h"

#include <string.h>

typedef struct {
    Tree *tree;
    Dictionary parts; /* by their own names and by their labels */
    Dictionary reached;
    const Part *part;
    bool *needed; /* by symbol */
    bool changed;
} Pruner;

/* Parts */

static void note_label(void *context, Statement *statement)
{
    Pruner *p = context;
    if (statement->kind == STATEMENT_LABEL)
        dictionary_set(&p->parts, statement->text, p->part);
}

static void reach(Pruner *p, const char *label);

static void reach_reference(void *context, const Expression *expression)
{
    if (expression->kind == EXPRESSION_REFERENCE)
        reach(context, expression->text);
}

static void reach_from(void *context, Statement *statement)
{
    if (statement->kind == STATEMENT_GOSUB)
        reach(context, statement->text);
    statement_visit_reads(statement, reach_reference, context);
}

static void reach(Pruner *p, const char *label)
{
    const Part *part = dictionary_get(&p->parts, label);
    if (!part || dictionary_get(&p->reached, part->name))
        return;
    dictionary_set(&p->reached, part->name, part);
    block_visit(part->body, reach_from, p);
}

static void drop_unreached(Pruner *p)
{
    Tree *tree = p->tree;
    p->reached = (Dictionary){.arena = tree->arena};
    EACH (part, tree->parts)
        if ((*part)->is_entry)
            reach(p, (*part)->name);
    size_t kept = 0;
    EACH (part, tree->parts)
        if (dictionary_get(&p->reached, (*part)->name))
            tree->parts.items[kept++] = *part;
    tree->parts.count = kept;
}

/* Variables */

static void note_effect(void *found, const Expression *expression)
{
    if (expression->kind == EXPRESSION_FUNCTION && strcmp(expression->text, "INKEY$") == 0)
        *(bool *)found = true;
}

static bool makes_arrays(const Statement *statement)
{
    return statement_is_command(statement, "DIM") || statement_is_command(statement, "ERASE");
}

static bool is_needless_assignment(const Pruner *p, const Statement *statement)
{
    if (statement->kind != STATEMENT_LET || p->needed[statement->items.items[0]->symbol->index])
        return false;
    bool takes_a_key = false;
    statement_visit_reads(statement, note_effect, &takes_a_key);
    return !takes_a_key;
}

static void need(void *context, const Expression *expression)
{
    Pruner *p = context;
    if (expression->symbol && !p->needed[expression->symbol->index])
        p->needed[expression->symbol->index] = p->changed = true;
}

static void find_needs(void *context, Statement *statement)
{
    if (is_needless_assignment(context, statement))
        return;
    statement_visit_reads(statement, need, context);
    for (size_t i = 0; i < statement->items.count && statement_is_command(statement, "READ"); i++)
        need(context, statement->items.items[i]);
}

/* BASIC makes an array with subscripts up to 10 by itself. */
static bool needs_dim(const Expression *array)
{
    enum { UNDIMENSIONED = 10 };
    bool large = !array->operands.count;
    EACH (size, array->operands)
        large |= (*size)->kind != EXPRESSION_NUMBER || (*size)->number > UNDIMENSIONED;
    return large;
}

static void drop_needless_arrays(const Pruner *p, Statement *statement)
{
    size_t kept = 0;
    EACH (array, statement->items)
        if (p->needed[(*array)->symbol->index] && needs_dim(*array))
            statement->items.items[kept++] = *array;
    statement->separators += statement->items.count - kept;
    statement->items.count = kept;
}

/* Statements */

static bool does_nothing(Block block)
{
    EACH (statement, block)
        if ((*statement)->kind != STATEMENT_AT && (*statement)->kind != STATEMENT_RETURN)
            return false;
    return true;
}

static void prune_block(Pruner *p, Block *block);

/* Returns whether it is still wanted. A loop that was written empty is a pause. */
static bool prune_statement(Pruner *p, Statement *statement)
{
    bool was_empty = !statement->body.count;
    prune_block(p, &statement->body);
    prune_block(p, &statement->other);
    if (statement->kind == STATEMENT_IF)
        return statement->body.count || statement->other.count;
    if (statement->kind == STATEMENT_FOR)
        return statement->body.count || was_empty;
    if (statement->kind == STATEMENT_GOSUB) {
        const Part *called = dictionary_get(&p->parts, statement->text);
        return !called || !does_nothing(called->body);
    }
    if (!makes_arrays(statement))
        return !is_needless_assignment(p, statement);
    drop_needless_arrays(p, statement);
    return statement->items.count;
}

static void prune_block(Pruner *p, Block *block)
{
    size_t kept = 0;
    for (size_t i = 0; i < block->count; i++) {
        Statement *statement = block->items[i];
        if (prune_statement(p, statement)) {
            block->items[kept++] = statement;
            continue;
        }
        p->changed = true;
        if (i + 1 < block->count && block->items[i + 1]->joined)
            statement_inherit(block->items[i + 1], statement);
    }
    block->count = kept;
}

static void count_use(void *unused, const Expression *expression)
{
    (void)unused;
    if (expression->symbol)
        expression->symbol->uses++;
    if (expression->kind == EXPRESSION_UNARY && *expression->text == '@')
        expression->operands.items[0]->symbol->is_flag = false;
}

static void note_read_by_function(void *definition, const Expression *expression)
{
    EACH (parameter, ((const Statement *)definition)->items.items[0]->operands)
        if ((*parameter)->symbol == expression->symbol)
            return;
    if (expression->symbol)
        expression->symbol->serves_a_function = true;
}

static void count_uses(void *unused, Statement *statement)
{
    const Expression *const *items = statement->items.items;
    if (statement->kind == STATEMENT_LET && items[0]->symbol->is_function)
        expression_visit(items[1], note_read_by_function, statement);
    for (size_t i = 0; i < statement->items.count; i++) {
        expression_visit(items[i], count_use, unused);
        if (statement_sets(statement, i) && !makes_arrays(statement))
            items[i]->symbol->is_flag &= statement->kind == STATEMENT_LET &&
                                         (expression_is(items[1], 0) || expression_is(items[1], 1));
    }
}

static const Expression *as_unset_flag(void *arena, const Expression *test)
{
    const Expression *flag = expression_has_sign(test, "<>") ? test->operands.items[0] : NULL;
    if (!flag || !flag->symbol || !flag->symbol->is_flag ||
        !expression_is(test->operands.items[1], 1))
        return NULL;
    return expression_binary(arena, flag, "=", expression_integer(arena, 0));
}

static void word_flags(void *arena, Statement *statement)
{
    if (statement->kind == STATEMENT_IF || statement->kind == STATEMENT_WHILE)
        statement->items.items[0] =
            expression_replaced(arena, statement->items.items[0], as_unset_flag, arena);
}

void tree_prune(Tree *tree)
{
    Pruner p = {tree, .parts.arena = tree->arena};
    EACH (part, tree->parts) {
        p.part = *part;
        dictionary_set(&p.parts, (*part)->name, *part);
        block_visit((*part)->body, note_label, &p);
    }
    do {
        drop_unreached(&p);
        p.needed = NEW_ARRAY(tree->arena, bool, tree->symbols.count);
        do {
            p.changed = false;
            EACH (part, tree->parts)
                block_visit((*part)->body, find_needs, &p);
        } while (p.changed);
        EACH (part, tree->parts)
            prune_block(&p, &(*part)->body);
    } while (p.changed);
    EACH (symbol, tree->symbols) {
        (*symbol)->uses = 0;
        (*symbol)->is_flag = (*symbol)->role != SYMBOL_CONSTANT;
    }
    EACH (part, tree->parts)
        block_visit((*part)->body, count_uses, NULL);
    EACH (part, tree->parts)
        block_visit((*part)->body, word_flags, tree->arena);
}
