/* Every expression is built here, and simplified as it is built: `{size}*x+0` becomes `x`, and
 * `{joystick} AND code=8` becomes 0 or `code=8`. */
#include "listings/tree/tree.h"

#include <string.h>

/* Longer signs come before those that they start with. */
static const struct {
    const char *sign;
    Binding binding;
    const char *opposite;
} operators[] = {
    {",", BINDS_AS_LIST, NULL},       {"XOR", BINDS_AS_XOR, NULL},
    {"OR", BINDS_AS_OR, "AND"},       {"AND", BINDS_AS_AND, "OR"},
    {"<>", BINDS_AS_COMPARISON, "="}, {"<=", BINDS_AS_COMPARISON, ">"},
    {">=", BINDS_AS_COMPARISON, "<"}, {"=", BINDS_AS_COMPARISON, "<>"},
    {"<", BINDS_AS_COMPARISON, ">="}, {">", BINDS_AS_COMPARISON, "<="},
    {"+", BINDS_AS_SUM, NULL},        {"-", BINDS_AS_SUM, NULL},
    {"MOD", BINDS_AS_MOD, NULL},      {"\\", BINDS_AS_QUOTIENT, NULL},
    {"*", BINDS_AS_PRODUCT, NULL},    {"/", BINDS_AS_PRODUCT, NULL},
};

/* COUNT_OF(operators) if there is none. */
static size_t find_operator(const char *text)
{
    size_t i = 0;
    while (i < COUNT_OF(operators) &&
           (*text != *operators[i].sign ||
            strncmp(text, operators[i].sign, strlen(operators[i].sign)) != 0))
        i++;
    return i;
}

const char *operator_at(const char *text)
{
    size_t i = find_operator(text);
    return i < COUNT_OF(operators) ? operators[i].sign : NULL;
}

Binding operator_binding(const char *sign)
{
    size_t i = find_operator(sign);
    return i < COUNT_OF(operators) ? operators[i].binding : BINDS_NOT_AT_ALL;
}

static Expression *made(Arena *arena, Expression expression)
{
    Expression *own = NEW(arena, Expression);
    *own = expression;
    return own;
}

const Expression *expression_integer(Arena *arena, long number)
{
    return made(arena, (Expression){EXPRESSION_NUMBER, .number = number});
}

const Expression *expression_text(Arena *arena, ExpressionKind kind, const char *text)
{
    return made(arena, (Expression){kind, .text = text});
}

const Expression *expression_symbol(Arena *arena, Symbol *symbol)
{
    return made(arena, (Expression){EXPRESSION_SYMBOL, .symbol = symbol});
}

/* A number in hex is an address, and is left as it is. */
static bool is_number(const Expression *expression)
{
    return expression->kind == EXPRESSION_NUMBER && !expression->text;
}

bool expression_is(const Expression *expression, long number)
{
    return is_number(expression) && expression->number == number;
}

bool expression_has_sign(const Expression *expression, const char *sign)
{
    return expression->kind == EXPRESSION_BINARY && strcmp(expression->text, sign) == 0;
}

static const Expression *left_of(const Expression *expression)
{
    return expression->operands.items[0];
}

static const Expression *right_of(const Expression *expression)
{
    return expression->operands.items[1];
}

bool expression_is_truth(const Expression *expression)
{
    if (expression_has_sign(expression, "AND") || expression_has_sign(expression, "OR"))
        return expression_is_truth(left_of(expression)) &&
               expression_is_truth(right_of(expression));
    return expression->kind == EXPRESSION_BINARY &&
           operator_binding(expression->text) == BINDS_AS_COMPARISON;
}

static bool is_negation(const Expression *expression)
{
    return expression->kind == EXPRESSION_UNARY && *expression->text == '-';
}

const Expression *expression_unary(Arena *arena, const char *sign, const Expression *operand)
{
    if (strcmp(sign, "NOT") == 0)
        return expression_opposite(arena, operand);
    if (*sign == '-' && is_number(operand))
        return expression_integer(arena, -operand->number);
    if (*sign == '-' && is_negation(operand))
        return left_of(operand);
    Expression *unary = made(arena, (Expression){EXPRESSION_UNARY, .text = sign});
    PUSH(arena, unary->operands, operand);
    return unary;
}

/* `order` is below, at or above 0 as the left side is less than, equal to or more than the right.
 */
static long compared(const char *sign, long order)
{
    return strchr(sign, order < 0 ? '<' : order > 0 ? '>' : '=') ? BASIC_TRUE : 0;
}

static const Expression *worked_out(Arena *arena, long left, const char *sign, long right)
{
    switch (operator_binding(sign)) {
    case BINDS_AS_XOR: return expression_integer(arena, left ^ right);
    case BINDS_AS_OR: return expression_integer(arena, left | right);
    case BINDS_AS_AND: return expression_integer(arena, left & right);
    case BINDS_AS_COMPARISON: return expression_integer(arena, compared(sign, left - right));
    case BINDS_AS_SUM: return expression_integer(arena, *sign == '+' ? left + right : left - right);
    case BINDS_AS_MOD: return right ? expression_integer(arena, left % right) : NULL;
    case BINDS_AS_QUOTIENT: return right ? expression_integer(arena, left / right) : NULL;
    default: break;
    }
    if (*sign == '*')
        return expression_integer(arena, left * right);
    return *sign == '/' && right && left % right == 0 ? expression_integer(arena, left / right)
                                                      : NULL;
}

static bool is_sum(const Expression *expression)
{
    return expression_has_sign(expression, "+") || expression_has_sign(expression, "-");
}

static bool adds_nothing(const Expression *term)
{
    return expression_is(term, 0) || (term->kind == EXPRESSION_STRING && !*term->text);
}

/* The term without its minus sign, or NULL if it has none. */
static const Expression *without_minus(Arena *arena, const Expression *term)
{
    if (is_negation(term) || (is_number(term) && term->number < 0))
        return expression_unary(arena, "-", term);
    const Expression *factor =
        expression_has_sign(term, "*") ? without_minus(arena, left_of(term)) : NULL;
    return factor ? expression_binary(arena, factor, "*", right_of(term)) : NULL;
}

static const Expression *simpler_sum(Arena *arena, const Expression *left, const char *sign,
                                     const Expression *right)
{
    bool plus = *sign == '+';
    const Expression *positive = without_minus(arena, right);
    if (adds_nothing(right))
        return left;
    if (adds_nothing(left))
        return plus ? right : expression_unary(arena, "-", right);
    if (left->kind == EXPRESSION_STRING && right->kind == EXPRESSION_STRING)
        return expression_text(arena, EXPRESSION_STRING,
                               arena_printf(arena, "%s%s", left->text, right->text));
    if (positive)
        return expression_binary(arena, left, plus ? "-" : "+", positive);
    if (plus && is_sum(right))
        return expression_binary(arena, expression_binary(arena, left, "+", left_of(right)),
                                 right->text, right_of(right));
    if (plus && is_number(left) && left->number < 0)
        return expression_binary(arena, right, "+", left);
    if (!is_number(right) || !is_sum(left))
        return NULL;
    long added = plus ? right->number : -right->number;
    if (is_number(left_of(left)))
        return expression_binary(arena, expression_integer(arena, left_of(left)->number + added),
                                 left->text, right_of(left));
    if (!is_number(right_of(left)))
        return NULL;
    added += *left->text == '+' ? right_of(left)->number : -right_of(left)->number;
    return expression_binary(arena, left_of(left), "+", expression_integer(arena, added));
}

/* `a` is the operand that may be a number. */
static const Expression *simpler_either_way(Arena *arena, const Expression *a, const char *sign,
                                            const Expression *b)
{
    Binding binding = operator_binding(sign);
    if (binding == BINDS_AS_AND)
        return expression_is(a, 0) ? a : expression_is(a, BASIC_TRUE) ? b : NULL;
    if (binding == BINDS_AS_OR)
        return expression_is(a, 0) ? b : expression_is(a, BASIC_TRUE) ? a : NULL;
    if (*sign != '*')
        return NULL;
    if (expression_is(a, -1))
        return expression_unary(arena, "-", b);
    return expression_is(a, 0) ? a : expression_is(a, 1) ? b : NULL;
}

static const Expression *simpler(Arena *arena, const Expression *left, const char *sign,
                                 const Expression *right)
{
    Binding binding = operator_binding(sign);
    if (is_number(left) && is_number(right))
        return worked_out(arena, left->number, sign, right->number);
    if (left->kind == EXPRESSION_STRING && right->kind == EXPRESSION_STRING &&
        binding == BINDS_AS_COMPARISON)
        return expression_integer(arena, compared(sign, strcmp(left->text, right->text)));
    if (binding == BINDS_AS_SUM)
        return simpler_sum(arena, left, sign, right);
    /* 2*(a-1) is 2*a-2, to which a further number can be added. */
    if (*sign == '*' && is_number(left) && is_sum(right) && is_number(right_of(right)))
        return expression_binary(arena, expression_binary(arena, left, "*", left_of(right)),
                                 right->text, expression_binary(arena, left, "*", right_of(right)));
    if (binding == BINDS_AS_MOD && expression_is(right, 1))
        return expression_integer(arena, 0);
    const Expression *one = simpler_either_way(arena, left, sign, right);
    return one ? one : simpler_either_way(arena, right, sign, left);
}

const Expression *expression_binary(Arena *arena, const Expression *left, const char *sign,
                                    const Expression *right)
{
    const Expression *simple = simpler(arena, left, sign, right);
    if (simple)
        return simple;
    Expression *binary = made(arena, (Expression){EXPRESSION_BINARY, .text = sign});
    PUSH(arena, binary->operands, left);
    PUSH(arena, binary->operands, right);
    return binary;
}

const Expression *expression_opposite(Arena *arena, const Expression *condition)
{
    if (!expression_is_truth(condition))
        return expression_binary(arena, condition, "=", expression_integer(arena, 0));
    const char *sign = operators[find_operator(condition->text)].opposite;
    const Symbol *symbol = left_of(condition)->symbol;
    if (symbol && symbol->is_flag && expression_has_sign(condition, "=") &&
        expression_is(right_of(condition), 1))
        return expression_binary(arena, left_of(condition), "=", expression_integer(arena, 0));
    if (operator_binding(sign) == BINDS_AS_COMPARISON)
        return expression_binary(arena, left_of(condition), sign, right_of(condition));
    return expression_binary(arena, expression_opposite(arena, left_of(condition)), sign,
                             expression_opposite(arena, right_of(condition)));
}

const Expression *expression_replaced(Arena *arena, const Expression *expression,
                                      const Expression *(*replace)(void *, const Expression *),
                                      void *context)
{
    Expression copy = *expression;
    bool changed = false;
    copy.operands = (Expressions){0};
    EACH (operand, expression->operands) {
        const Expression *new = expression_replaced(arena, *operand, replace, context);
        changed |= new != *operand;
        PUSH(arena, copy.operands, new);
    }
    if (changed && copy.kind == EXPRESSION_BINARY && copy.operands.count == 2)
        expression = expression_binary(arena, left_of(&copy), copy.text, right_of(&copy));
    else if (changed && copy.kind == EXPRESSION_UNARY)
        expression = expression_unary(arena, copy.text, left_of(&copy));
    else if (changed)
        expression = made(arena, copy);
    const Expression *other = replace(context, expression);
    return other ? other : expression;
}
