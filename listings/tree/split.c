/* A list, a PRINT or a long sum can go on in a second statement. */
#include "listings/tree/passes.h"

#include <string.h>

static Statement *sequel_of(const Printer *p, const Statement *statement)
{
    Statement *sequel = statement_new(p->arena, *statement);
    sequel->items = (Expressions){0};
    sequel->remarks = (Remarks){0};
    sequel->joined = false;
    return sequel;
}

static bool has_stream(const Statement *print)
{
    return print->items.items[0]->kind == EXPRESSION_UNARY && *print->items.items[0]->text == '#';
}

/* Cuts the command after so many items. */
static Statement *cut_after(const Printer *p, const Statement *command, size_t count)
{
    Statement *start = statement_new(p->arena, *command);
    char last = statement_is_command(command, "PRINT") ? command->separators[count - 1] : ' ';
    start->items.count = start->items.capacity = count;
    start->separators = arena_printf(p->arena, "%.*s%c", (int)count - 1, command->separators, last);
    start->aside = NULL;
    return start;
}

/* Each returns what is left to do, having added the start; or NULL if it cannot be split. */

static Statement *split_list(const Printer *p, const Statement *command, Block *flat)
{
    size_t stream = has_stream(command), count = stream + 1;
    if (count >= command->items.count)
        return NULL;
    while (count + 1 < command->items.count &&
           size_is_easy(p, statement_size(p, cut_after(p, command, count + 1))))
        count++;
    /* TAB belongs with what follows it. */
    const Expression *last = command->items.items[count - 1];
    count -= count > stream + 1 && last->kind == EXPRESSION_FUNCTION && !strcmp(last->text, "TAB");
    PUSH(p->arena, *flat, cut_after(p, command, count));
    Statement *rest = sequel_of(p, command);
    for (size_t i = 0; i < command->items.count; i++)
        if (i < stream || i >= count)
            PUSH(p->arena, rest->items, command->items.items[i]);
    rest->separators =
        arena_printf(p->arena, "%.*s%s", (int)stream, ",", command->separators + count);
    return rest;
}

typedef struct {
    const Expression *wanted, *replacement;
    bool found;
} Search;

static void find_symbol(void *context, const Expression *expression)
{
    Search *search = context;
    const Symbol *symbol = expression->symbol, *wanted = search->wanted->symbol;
    search->found |= symbol && (symbol->name == wanted->name ||
                                (symbol->is_function && wanted->serves_a_function));
}

static void find_fraction(void *context, const Expression *expression)
{
    ((Search *)context)->found |=
        expression_has_sign(expression, "/") ||
        (expression->symbol && expression->symbol->suffix == '!') ||
        (expression->kind == EXPRESSION_FUNCTION && strcmp(expression->text, "RND") == 0);
}

static const Expression *replace_start(void *context, const Expression *expression)
{
    const Search *search = context;
    return expression == search->wanted ? search->replacement : NULL;
}

static Statement *assignment_of(const Printer *p, const Statement *let, const Expression *value)
{
    Statement *new = sequel_of(p, let);
    PUSH(p->arena, new->items, let->items.items[0]);
    PUSH(p->arena, new->items, value);
    return new;
}

/* `a=b+c+d` becomes `a=b+c`, then `a=a+d`: unless `d` depends on `a`, or `b+c` would be rounded. */
static Statement *split_sum(const Printer *p, const Statement *let, Block *flat)
{
    const Expression *variable = let->items.items[0], *value = let->items.items[1], *start = value;
    Search search = {.wanted = variable};
    while (start->kind == EXPRESSION_BINARY &&
           (start == value || !size_fits(p, statement_size(p, assignment_of(p, let, start))))) {
        expression_visit(start->operands.items[1], find_symbol, &search);
        start = start->operands.items[0];
    }
    EACH (subscript, variable->operands)
        expression_visit(*subscript, find_symbol, &search);
    if (!variable->symbol->suffix)
        expression_visit(start, find_fraction, &search);
    if (start == value || start == variable || search.found || variable->symbol->is_function)
        return NULL;
    Statement *first = assignment_of(p, let, start);
    first->remarks = let->remarks;
    first->aside = NULL;
    PUSH(p->arena, *flat, first);
    return assignment_of(
        p, let,
        expression_replaced(p->arena, value, replace_start, &(Search){start, variable, false}));
}

void statement_split(const Printer *printer, Statement *statement, Block *flat)
{
    bool is_list = statement_is_command(statement, "DATA") ||
                   statement_is_command(statement, "DIM") ||
                   statement_is_command(statement, "PRINT");
    while ((is_list || statement->kind == STATEMENT_LET) &&
           !size_fits(printer, statement_size(printer, statement))) {
        Statement *rest = (is_list ? split_list : split_sum)(printer, statement, flat);
        if (!rest)
            break;
        statement = rest;
    }
    PUSH(printer->arena, *flat, statement);
}
