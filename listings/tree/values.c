#include "listings/tree/values.h"

#include <string.h>

Values *values_new(Arena *arena)
{
    Values *values = NEW(arena, Values);
    values->arena = arena;
    return values;
}

static Value *own_value(const Values *values, const char *name)
{
    EACH (value, values->all)
        if (*value->name == *name && strcmp(value->name, name) == 0)
            return value;
    return NULL;
}

static Value *place_for(Values *values, const char *name)
{
    Value *value = own_value(values, name);
    if (value)
        return value;
    PUSH(values->arena, values->all, (Value){.name = name});
    return &values->all.items[values->all.count - 1];
}

void values_set(Values *values, const char *name, const Expression *expression, Origin origin)
{
    *place_for(values, name) = (Value){name, expression, .origin = origin};
}

void values_number(Values *values, const char *name, long number)
{
    values_set(values, name, expression_integer(values->arena, number), NOWHERE);
}

void values_address(Values *values, const char *name, unsigned address)
{
    const char *hex = arena_printf(values->arena, "&%X", address);
    values_set(values, name, expression_text(values->arena, EXPRESSION_NUMBER, hex), NOWHERE);
}

void values_flag(Values *values, const char *name, bool holds, Origin origin)
{
    values_set(values, name, expression_integer(values->arena, holds ? BASIC_TRUE : 0), origin);
}

void values_text(Values *values, const char *name, const char *text, Origin origin)
{
    values_set(values, name, expression_text(values->arena, EXPRESSION_STRING, text), origin);
}

void values_symbol(Values *values, const char *name, Symbol *symbol)
{
    values_set(values, name, expression_symbol(values->arena, symbol), NOWHERE);
}

void values_numbers(Values *values, const char *name, const int *numbers, size_t count)
{
    Arena *arena = values->arena;
    const Expression *list = expression_integer(arena, numbers[0]);
    for (size_t i = 1; i < count; i++)
        list = expression_binary(arena, list, ",", expression_integer(arena, numbers[i]));
    values_set(values, name, list, NOWHERE);
}

Values *values_row(Values *values, const char *list, Origin origin)
{
    Value *value = place_for(values, list);
    Values *row = values_new(values->arena);
    row->outer = values;
    row->origin = origin;
    PUSH(values->arena, value->rows, row);
    value->expression = expression_integer(values->arena, BASIC_TRUE);
    return row;
}

const Value *values_find(const Values *values, const char *name)
{
    for (; values; values = values->outer) {
        const Value *value = own_value(values, name);
        if (value)
            return value;
    }
    return NULL;
}
