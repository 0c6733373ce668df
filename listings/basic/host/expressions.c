/* Reading expressions. Each node adds to its statement the time that a CPC takes over it. */
#include "listings/basic/host/parser.h"

#include <string.h>

enum { NOT_LEVEL = 4, MINUS_LEVEL = 10 };

static const struct {
    const char *word;
    Operation operation;
    int level;
} operators[] = {
    {"XOR", OP_XOR, 1},      {"OR", OP_OR, 2},      {"AND", OP_AND, 3},     {"=", OP_EQUAL, 5},
    {"<~>", OP_UNEQUAL, 5},  {"<", OP_LESS, 5},     {"<~=", OP_AT_MOST, 5}, {">", OP_GREATER, 5},
    {">~=", OP_AT_LEAST, 5}, {"+", OP_ADD, 6},      {"-", OP_SUBTRACT, 6},  {"MOD", OP_MOD, 7},
    {"\\", OP_QUOTIENT, 8},  {"*", OP_MULTIPLY, 9}, {"/", OP_DIVIDE, 9},    {"^", OP_POWER, 11}};

static Expression *node(LineParser *parser, unsigned microseconds, Expression value)
{
    Expression *expression = NEW(parser->host->arena, Expression);
    *expression = value;
    parser->statement.microseconds += microseconds;
    return expression;
}

static Expression *constant(LineParser *parser, Value value)
{
    return node(parser, PACE_CONSTANT, (Expression){evaluate_constant, .constant = value});
}

static Expression *operation(LineParser *parser, Operation kind, Expression *left,
                             Expression *right)
{
    return node(parser, PACE_OPERATOR,
                (Expression){evaluate_operation, .operation = kind, .left = left, .right = right});
}

static Expression *parse_above(LineParser *parser, int level)
{
    Expression *left = parse_operand(parser);
    while (parser->at->kind == LEXEME_WORD && !parser->error) {
        size_t i = 0;
        while (i < COUNT_OF(operators) && !parser_sees(parser, operators[i].word))
            i++;
        if (i == COUNT_OF(operators) || operators[i].level <= level)
            break;
        parser->at++;
        left = operation(parser, operators[i].operation, left,
                         parse_above(parser, operators[i].level));
    }
    return left;
}

Expression *parse_expression(LineParser *parser)
{
    return parse_above(parser, 0);
}

Expressions parse_list(LineParser *parser, Expression *(*item)(LineParser *), size_t most)
{
    Expressions list = {0};
    do {
        PUSH(parser->host->arena, list, item(parser));
        parser->statement.microseconds += PACE_ARGUMENT;
    } while (list.count < most && parser_accept(parser, ","));
    return list;
}

Expression *parse_name(LineParser *parser)
{
    const Lexeme *name = parser->at;
    if (name->kind == LEXEME_NAME)
        parser->at++;
    else
        parser_fail(parser, SYNTAX_ERROR);
    return node(parser, PACE_VARIABLE,
                (Expression){evaluate_variable, .name = name->name, .suffix = name->suffix});
}

Expression *parse_variable(LineParser *parser)
{
    Expression *variable = parse_name(parser);
    if (!parser_accept(parser, "(") && !parser_accept(parser, "["))
        return variable;
    variable->evaluate = evaluate_element;
    variable->arguments = parse_list(parser, parse_expression, MOST_DIMENSIONS);
    parser->statement.microseconds += PACE_ELEMENT;
    if (parser_sees(parser, ","))
        parser_lack(parser, "arrays of so many dimensions");
    if (!parser_accept(parser, "]"))
        parser_expect(parser, ")");
    return variable;
}

static Expression *parse_variable_or_parameter(LineParser *parser)
{
    Expression *variable = parse_variable(parser);
    const Expressions *parameters = parser->parameters;
    for (size_t i = 0; parameters && i < parameters->count && !variable->arguments.count; i++)
        if (parameters->items[i]->name == variable->name &&
            parameters->items[i]->suffix == variable->suffix) {
            variable->evaluate = evaluate_parameter;
            variable->constant = integer_value((int)i);
        }
    return variable;
}

static Expression *parse_user_function(LineParser *parser)
{
    Expression *call = parse_name(parser);
    call->evaluate = evaluate_user_function;
    if (parser_accept(parser, "(")) {
        call->arguments = parse_list(parser, parse_expression, MOST_ARGUMENTS);
        parser_expect(parser, ")");
    }
    parser->statement.microseconds += PACE_USER_FUNCTION * (1 + (unsigned)call->arguments.count);
    return call;
}

Expression *parse_stream(LineParser *parser)
{
    if (!parser_accept(parser, "#"))
        return NULL;
    Expression *stream = parse_expression(parser);
    parser->statement.microseconds += PACE_STREAM;
    if (!parser_at_statement_end(parser) && !parser_sees(parser, ")"))
        parser_expect(parser, ",");
    return stream;
}

static void parse_arguments(LineParser *parser, Expression *call)
{
    const char *takes = call->builtin->takes;
    if (*takes == '#') {
        call->left = parse_stream(parser);
        takes++;
    }
    size_t least = strcspn(takes, "[*");
    size_t most = strchr(takes, '*') ? MOST_ARGUMENTS : strlen(takes) - !!strchr(takes, '[');
    if (most && (least || !parser_at_statement_end(parser)))
        call->arguments = parse_list(parser, parse_expression, most);
    if (call->arguments.count < least)
        parser_fail(parser, SYNTAX_ERROR);
}

static const Builtin *find_builtin(const LineParser *parser)
{
    if (parser->at->kind != LEXEME_WORD)
        return NULL;
    Buffer *both = &parser->host->digits;
    both->size = 0;
    buffer_text(both, parser->at[0].word);
    buffer_byte(both, ' ');
    buffer_text(both, parser->at[1].word);
    const Builtin *builtin = dictionary_get(&parser->builtins, buffer_string(both));
    return builtin ? builtin : dictionary_get(&parser->builtins, parser->at->word);
}

Expression *parse_builtin(LineParser *parser, bool is_function)
{
    const Builtin *builtin = find_builtin(parser);
    if (!builtin || is_function != (builtin->function != NULL))
        return NULL;
    parser->at += builtin->second_keyword ? 2 : 1;
    Expression *call = node(parser, is_function ? PACE_FUNCTION : PACE_COMMAND,
                            (Expression){evaluate_builtin, .builtin = builtin});
    if (!is_function) {
        parse_arguments(parser, call);
    } else if (*builtin->takes && (*builtin->takes != '[' || parser_sees(parser, "("))) {
        parser_expect(parser, "(");
        parse_arguments(parser, call);
        parser_expect(parser, ")");
    }
    return call;
}

static Expression *parse_prefixed(LineParser *parser)
{
    if (parser_accept(parser, "(")) {
        Expression *inner = parse_expression(parser);
        parser_expect(parser, ")");
        parser->statement.microseconds += PACE_BRACKETS;
        return inner;
    }
    if (parser_accept(parser, "+"))
        return parse_operand(parser);
    if (parser_accept(parser, "-"))
        return node(parser, PACE_OPERATOR,
                    (Expression){evaluate_negation, .left = parse_above(parser, MINUS_LEVEL)});
    if (parser_accept(parser, "NOT"))
        return operation(parser, OP_XOR, parse_above(parser, NOT_LEVEL),
                         constant(parser, integer_value(-1)));
    if (parser_accept(parser, "@"))
        return node(parser, 0, (Expression){evaluate_address, .left = parse_variable(parser)});
    if (parser_accept(parser, "FN"))
        return parse_user_function(parser);
    return parser->error ? NULL : parse_builtin(parser, true);
}

Expression *parse_operand(LineParser *parser)
{
    const Lexeme *first = parser->at;
    if (first->kind == LEXEME_NAME && !parser->error)
        return parse_variable_or_parameter(parser);
    if (first->kind == LEXEME_CONSTANT)
        return constant(parser, parser->at++->constant);
    if (first->kind == LEXEME_LINE) /* as in ERL=100 */
        return constant(parser, value_whole(parser->host, parser->at++->constant.integer));
    Expression *operand = parse_prefixed(parser);
    if (operand)
        return operand;
    if (parser_sees(parser, "EOF") || parser_sees(parser, "INP"))
        parser_lack(parser, first->word);
    parser_fail(parser, parser_at_statement_end(parser) ? OPERAND_MISSING : SYNTAX_ERROR);
    return constant(parser, integer_value(0));
}
