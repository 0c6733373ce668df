/* Reads a template's expressions: BASIC's own, with values, macros and lists among them. */
#include "listings/tree/reader.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* Each joins what an expression comes to for every row of a list. */
static const struct {
    const char *name, *sign;
} joiners[] = {{"EACH", ","}, {"SUM", "+"}, {"ALL", "AND"}, {"ANY", "OR"}};

static const Expression *read_above(TemplateReader *r, Binding weakest);

static const Expression *nothing(TemplateReader *r)
{
    return expression_integer(r->arena, 0);
}

const Expression *reader_expression(TemplateReader *r)
{
    return read_above(r, BINDS_AS_LIST);
}

void items_add(Arena *arena, Expressions *items, const Expression *expression)
{
    if (!expression_has_sign(expression, ","))
        PUSH(arena, *items, expression);
    else
        EACH (part, expression->operands)
            items_add(arena, items, *part);
}

static Expressions read_arguments(TemplateReader *r)
{
    Expressions arguments = {0};
    if (*r->at != '(')
        return arguments;
    r->at++;
    while (reader_peek(r) && !reader_accept(r, ")")) {
        if (arguments.count)
            reader_expect(r, ",");
        items_add(r->arena, &arguments, reader_expression(r));
    }
    return arguments;
}

static const Expression *with_arguments(TemplateReader *r, Expression expression)
{
    Expression *own = NEW(r->arena, Expression);
    *own = expression;
    own->operands = read_arguments(r);
    return own;
}

static const Expression *read_macro(TemplateReader *r, const Macro *macro)
{
    enum { DEEPEST = 20 };
    if (r->depth == DEEPEST) {
        reader_fault(r, "this macro never ends");
        return nothing(r);
    }
    Expressions given = read_arguments(r);
    if (given.count != macro->parameters.count) {
        reader_fault(r, "this macro takes %zu arguments", macro->parameters.count);
        return nothing(r);
    }
    TemplateReader inner = {r->tree,
                            r->arena,
                            macro->source,
                            macro->body,
                            r->values,
                            .sentences = r->sentences,
                            .depth = r->depth + 1};
    for (size_t i = 0; i < given.count; i++)
        PUSH(r->arena, inner.arguments, (Argument){macro->parameters.items[i], given.items[i]});
    const Expression *value = reader_expression(&inner);
    r->sentences = inner.sentences;
    return value;
}

static const Expression *read_name(TemplateReader *r, const char *name)
{
    if (r->skipping) {
        read_arguments(r);
        return nothing(r);
    }
    EACH (argument, r->arguments)
        if (strcmp(argument->name, name) == 0)
            return argument->value;
    const Macro *macro = dictionary_get(&r->tree->macros, name);
    if (macro)
        return read_macro(r, macro);
    bool array = *r->at == '(' && islower((unsigned char)*name);
    Symbol *symbol = tree_symbol(r->tree, array ? arena_printf(r->arena, "%s(", name) : name);
    if (symbol)
        return with_arguments(r, (Expression){EXPRESSION_SYMBOL, .symbol = symbol});
    reader_fault(r, "'%s' has not been declared", name);
    return nothing(r);
}

/* EITHER(condition on the game,one,other) */
static const Expression *read_either(TemplateReader *r)
{
    reader_expect(r, "(");
    const Expression *condition = reader_expression(r), *choices[2];
    bool skipping = r->skipping, holds = !expression_is(condition, 0);
    if (condition->kind != EXPRESSION_NUMBER && !skipping)
        reader_fault(r, "EITHER takes a condition on the game");
    for (int i = 0; i < 2; i++) {
        reader_expect(r, ",");
        r->skipping = skipping || holds == i;
        choices[i] = reader_expression(r);
    }
    r->skipping = skipping;
    reader_expect(r, ")");
    return choices[!holds];
}

typedef struct {
    const char *sign;
    const Expression *so_far;
} Joining;

static void join_row(TemplateReader *r, void *context)
{
    Joining *joining = context;
    const Expression *row = read_above(r, BINDS_NOT_AT_ALL);
    if (r->skipping)
        return;
    origins_add(r->arena, &r->sentences, r->values->origin);
    joining->so_far =
        joining->so_far ? expression_binary(r->arena, joining->so_far, joining->sign, row) : row;
}

static const Expression *read_joined(TemplateReader *r, const char *sign)
{
    Joining joining = {sign, NULL};
    reader_expect(r, "(");
    const Value *list = reader_value(r);
    reader_expect(r, ",");
    reader_each_row(r, list, join_row, &joining);
    reader_expect(r, ")");
    if (joining.so_far)
        return joining.so_far;
    return *sign == '+' ? expression_text(r->arena, EXPRESSION_STRING, "")
                        : expression_integer(r->arena, *sign == 'A' ? BASIC_TRUE : 0);
}

static const Expression *read_word(TemplateReader *r)
{
    const char *word = reader_word(r);
    if (!isupper((unsigned char)*word) || strncmp(word, "FN", 2) == 0)
        return read_name(r, word);
    if (strcmp(word, "EITHER") == 0)
        return read_either(r);
    for (size_t i = 0; i < COUNT_OF(joiners); i++)
        if (strcmp(word, joiners[i].name) == 0)
            return read_joined(r, joiners[i].sign);
    return with_arguments(r, (Expression){EXPRESSION_FUNCTION, .text = word});
}

static const char *read_quoted(TemplateReader *r)
{
    reader_expect(r, "\"");
    const char *text = arena_copy(r->arena, r->at, strcspn(r->at, "\"\n"));
    r->at += strlen(text);
    reader_expect(r, "\"");
    return text;
}

static const Expression *read_string(TemplateReader *r)
{
    const char *english = read_quoted(r);
    const char *french = reader_accept(r, "|") ? read_quoted(r) : english;
    return expression_text(r->arena, EXPRESSION_STRING, r->tree->french ? french : english);
}

static const Expression *read_number(TemplateReader *r)
{
    if (reader_accept(r, "&"))
        return expression_text(r->arena, EXPRESSION_NUMBER,
                               arena_printf(r->arena, "&%s", reader_word(r)));
    char *end;
    long number = strtol(r->at, &end, 10);
    r->at = end;
    return expression_integer(r->arena, number);
}

static const Expression *read_value(TemplateReader *r)
{
    const Value *value = reader_value(r);
    const Expression *expression = value ? value->expression : nothing(r);
    return *r->at == '(' ? with_arguments(r, *expression) : expression;
}

const Expression *reader_operand(TemplateReader *r)
{
    char next = reader_peek(r);
    if (next == '{')
        return read_value(r);
    if (next == '"')
        return read_string(r);
    if (next == '&' || isdigit((unsigned char)next))
        return read_number(r);
    if (reader_accept(r, "@@"))
        return expression_text(r->arena, EXPRESSION_REFERENCE, reader_word(r));
    if (reader_accept(r, "@") || reader_accept(r, "#"))
        return expression_unary(r->arena, next == '@' ? "@" : "#", reader_operand(r));
    if (reader_accept(r, "-"))
        return expression_unary(r->arena, "-", reader_operand(r));
    if (reader_accept(r, "NOT"))
        return expression_unary(r->arena, "NOT", read_above(r, BINDS_AS_NOT));
    if (!reader_accept(r, "("))
        return read_word(r);
    const Expression *inner = reader_expression(r);
    reader_expect(r, ")");
    return inner;
}

/* A pupil cannot be expected to know that true is -1. */
static void check_operands(TemplateReader *r, const Expression *left, Binding binding,
                           const Expression *right)
{
    bool logic = binding == BINDS_AS_AND || binding == BINDS_AS_OR;
    bool settled = left->kind == EXPRESSION_NUMBER || right->kind == EXPRESSION_NUMBER;
    int truths = expression_is_truth(left) + expression_is_truth(right);
    if (!r->skipping && (logic ? truths == 1 && !settled : truths > 0))
        reader_fault(r, "a truth value is used as a number");
}

static const Expression *read_above(TemplateReader *r, Binding weakest)
{
    const Expression *left = reader_operand(r);
    for (;;) {
        reader_peek(r);
        const char *sign = operator_at(r->at);
        if (!sign || operator_binding(sign) <= weakest || !reader_accept(r, sign))
            return left;
        const Expression *right = read_above(r, operator_binding(sign));
        check_operands(r, left, operator_binding(sign), right);
        left = r->skipping ? left : expression_binary(r->arena, left, sign, right);
    }
}
