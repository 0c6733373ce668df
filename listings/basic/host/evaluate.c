/* Working out expressions. Each node of a tree holds the function for its kind. */
#include "listings/basic/host/machine.h"

#include <math.h>
#include <string.h>

enum { DEEPEST_FUNCTION = 32, MOST_FUNCTION_CALLS = 10000 };

Value evaluate_constant(Host *host, const Expression *expression)
{
    (void)host;
    return expression->constant;
}

static Value unset_value(Host *host, const Expression *variable, ValueType type)
{
    static const char *const suffixes[] = {
        [INTEGER] = "%", [REAL] = "!", [STRING] = "$", [UNTYPED] = ""};
    Meaning *meaning = &variable->name->as[type];
    unsigned line = host->current->line;
    if (!meaning->reported) {
        const char *message =
            arena_printf(host->arena, "%s%s is read before it is set in %u",
                         variable->name->spelling, suffixes[variable->suffix], line);
        PUSH(host->arena, host->unset_reads, (HostFault){0, line, message});
    }
    meaning->reported = true;
    return type == STRING ? value_string(host, "", 0) : (Value){.type = type};
}

Value evaluate_variable(Host *host, const Expression *expression)
{
    ValueType type = variable_type(host, expression);
    unsigned address = expression->name->as[type].address;
    if (!address)
        return unset_value(host, expression, type);
    if (type == INTEGER)
        return integer_value((int16_t)machine_word(host, address));
    return variable_load(host, (Slot){address, type});
}

Value evaluate_element(Host *host, const Expression *expression)
{
    return variable_load(host, variable_slot(host, expression));
}

Value evaluate_parameter(Host *host, const Expression *expression)
{
    return host->parameters[expression->constant.integer];
}

Value evaluate_address(Host *host, const Expression *expression)
{
    const Expression *variable = expression->left;
    if (!variable->arguments.count && !variable->name->as[variable_type(host, variable)].address)
        machine_raise(host, IMPROPER_ARGUMENT);
    return value_real(host, variable_slot(host, variable).address);
}

/* ---- Operators ---- */

static Value truth(Operation operation, int order)
{
    static const bool holds[][3] = {
        [OP_EQUAL] = {0, 1, 0},   [OP_UNEQUAL] = {1, 0, 1}, [OP_LESS] = {1, 0, 0},
        [OP_AT_MOST] = {1, 1, 0}, [OP_GREATER] = {0, 0, 1}, [OP_AT_LEAST] = {0, 1, 1}};
    return integer_value(-holds[operation][1 + (order > 0) - (order < 0)]);
}

static Value compare(Host *host, Operation operation, Value left, Value right)
{
    if (left.type == INTEGER && right.type == INTEGER)
        return truth(operation, left.integer - right.integer);
    if (left.type == STRING && right.type == STRING) {
        int shorter = left.length < right.length ? left.length : right.length;
        int order = memcmp(left.text, right.text, (size_t)shorter);
        host->now += PACE_STRING;
        return truth(operation, order ? order : left.length - right.length);
    }
    double a = value_number(host, left), b = value_number(host, right);
    return truth(operation, (a > b) - (a < b));
}

static Value join(Host *host, Value left, Value right)
{
    if (left.length + right.length > LONGEST_STRING) {
        machine_raise(host, STRING_TOO_LONG);
        return left;
    }
    uint8_t *text = NULL;
    Value joined = value_new_string(host, left.length + right.length, &text);
    memmove(text, left.text, (size_t)left.length);
    memmove(text + left.length, right.text, (size_t)right.length);
    host->now += (unsigned)(PACE_STRING + PACE_STRING_BYTE * joined.length);
    return joined;
}

static Value add(Host *host, Value left, Value right, int sign)
{
    if (left.type == INTEGER && right.type == INTEGER)
        return value_whole(host, left.integer + sign * right.integer);
    if (left.type == STRING && right.type == STRING && sign > 0)
        return join(host, left, right);
    host->now += PACE_REAL_SUM;
    return value_real(host, value_number(host, left) + sign * value_number(host, right));
}

static Value multiply(Host *host, Value left, Value right)
{
    bool whole = left.type == INTEGER && right.type == INTEGER;
    host->now += whole ? PACE_INTEGER_PRODUCT : PACE_REAL_PRODUCT;
    return whole ? value_whole(host, left.integer * right.integer)
                 : value_real(host, value_number(host, left) * value_number(host, right));
}

static Value infinite(Host *host, double sign)
{
    machine_warn(host, DIVISION_BY_ZERO);
    return value_real(host, copysign(value_unpack((BasicReal){INT32_MAX, UINT8_MAX}), sign));
}

static Value divide(Host *host, Value left, Value right)
{
    double above = value_number(host, left), below = value_number(host, right);
    host->now += PACE_REAL_QUOTIENT;
    return below == 0 ? infinite(host, above) : value_real(host, above / below);
}

static Value power(Host *host, Value left, Value right)
{
    double base = value_number(host, left), exponent = value_number(host, right);
    host->now += exponent == floor(exponent) ? 3 * PACE_REAL_PRODUCT : 2 * PACE_SERIES;
    if (base < 0 && exponent != floor(exponent))
        machine_raise(host, IMPROPER_ARGUMENT);
    if (host->error)
        return left;
    return base == 0 && exponent < 0 ? infinite(host, 1) : value_real(host, pow(base, exponent));
}

static Value divide_whole(Host *host, Value left, Value right, bool remainder)
{
    int above = value_integer(host, left), below = value_integer(host, right);
    host->now += PACE_INTEGER_QUOTIENT;
    if (below)
        return value_whole(host, remainder ? above % below : above / below);
    machine_raise(host, DIVISION_BY_ZERO);
    return left;
}

Value evaluate_operator(Host *host, Operation operation, Value left, Value right)
{
    switch (operation) {
    case OP_ADD: return add(host, left, right, 1);
    case OP_SUBTRACT: return add(host, left, right, -1);
    case OP_MULTIPLY: return multiply(host, left, right);
    case OP_DIVIDE: return divide(host, left, right);
    case OP_POWER: return power(host, left, right);
    case OP_QUOTIENT:
    case OP_MOD: return divide_whole(host, left, right, operation == OP_MOD);
    case OP_AND: return integer_value(value_integer(host, left) & value_integer(host, right));
    case OP_OR: return integer_value(value_integer(host, left) | value_integer(host, right));
    case OP_XOR: return integer_value(value_integer(host, left) ^ value_integer(host, right));
    case OP_EQUAL:
    case OP_UNEQUAL:
    case OP_LESS:
    case OP_AT_MOST:
    case OP_GREATER:
    case OP_AT_LEAST: break;
    }
    return compare(host, operation, left, right);
}

Value evaluate_operation(Host *host, const Expression *expression)
{
    Value left = evaluate(host, expression->left);
    return evaluate_operator(host, expression->operation, left, evaluate(host, expression->right));
}

Value evaluate_negation(Host *host, const Expression *expression)
{
    return add(host, integer_value(0), evaluate(host, expression->left), -1);
}

/* ---- Calls ---- */

TextStream *evaluate_stream(Host *host, const Expression *stream)
{
    int number = stream ? value_integer(host, evaluate(host, stream)) : 0;
    if (number == SCREEN_STREAMS || number == SCREEN_STREAMS + 1)
        machine_lack(host, number == SCREEN_STREAMS ? "The host lacks the printer"
                                                    : "The host lacks files");
    else if (number < 0 || number >= SCREEN_STREAMS)
        machine_raise(host, IMPROPER_ARGUMENT);
    return &host->screen.streams[host->error ? 0 : number];
}

static Value as_taken(Host *host, Value value, char letter)
{
    switch (letter) {
    case 'b':
        value = integer_value(value_integer(host, value));
        if (value.integer < 0 || value.integer > UINT8_MAX)
            machine_raise(host, IMPROPER_ARGUMENT);
        return value;
    case 'i': return value_as(host, value, INTEGER);
    case 'w': return integer_value(value_rounded(host, value, INT16_MIN, UINT16_MAX) & UINT16_MAX);
    case 'n': return value.type == INTEGER ? value : value_as(host, value, REAL);
    case 'r': return value_as(host, value, REAL);
    case 's': return value_as(host, value, STRING);
    }
    return value;
}

Value evaluate_builtin(Host *host, const Expression *expression)
{
    const Builtin *builtin = expression->builtin;
    Given given;
    given.stream = evaluate_stream(host, expression->left);
    given.count = (int)expression->arguments.count;
    const char *letter = builtin->takes + (*builtin->takes == '#');
    for (int i = 0; i < given.count; i++) {
        letter += *letter == '[';
        given.at[i] = as_taken(host, evaluate(host, expression->arguments.items[i]), *letter);
        letter += letter[1] != '*';
    }
    if (!host->error && builtin->function)
        return builtin->function(host, &given);
    if (!host->error)
        builtin->command(host, &given);
    return integer_value(0);
}

Value evaluate_user_function(Host *host, const Expression *expression)
{
    ValueType type = variable_type(host, expression);
    const Statement *definition = expression->name->as[type].definition;
    if (!definition)
        machine_raise(host, UNKNOWN_FUNCTION);
    else if (definition->list.count != expression->arguments.count)
        machine_raise(host, SYNTAX_ERROR);
    else if (host->function_depth == DEEPEST_FUNCTION)
        machine_raise(host, MEMORY_FULL);
    host->function_calls = host->function_depth ? host->function_calls + 1 : 0;
    if (host->function_calls > MOST_FUNCTION_CALLS) /* since a statement cannot be cut short */
        machine_lack(host, "FN calls other functions too often");
    if (!definition || host->error)
        return integer_value(0);
    Value parameters[MOST_ARGUMENTS];
    for (size_t i = 0; i < definition->list.count; i++)
        parameters[i] = value_as(host, evaluate(host, expression->arguments.items[i]),
                                 variable_type(host, definition->list.items[i]));
    const Value *outer = host->parameters;
    host->parameters = parameters;
    host->function_depth++;
    host->now += definition->body_microseconds;
    Value result = value_as(host, evaluate(host, definition->value), type);
    host->function_depth--;
    host->parameters = outer;
    return result;
}
