#include "compiler/targets/screens/values.h"

#include <string.h>

Values *values_new(Arena *arena)
{
    Values *values = NEW(arena, Values);
    values->arena = arena;
    return values;
}

static Value *place_for(Values *values, const char *name)
{
    EACH (value, values->all)
        if (strcmp(value->name, name) == 0)
            return value;
    PUSH(values->arena, values->all, (Value){.name = name});
    return &values->all.items[values->all.count - 1];
}

void values_text(Values *values, const char *name, Origin origin, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_vprintf(values->arena, format, arguments);
    va_end(arguments);
    *place_for(values, name) = (Value){name, text, *text != '\0', .origin = origin};
}

void values_number(Values *values, const char *name, int number)
{
    *place_for(values, name) =
        (Value){name, arena_printf(values->arena, "%d", number), .holds = number != 0};
}

void values_flag(Values *values, const char *name, bool holds, Origin origin)
{
    *place_for(values, name) = (Value){name, .holds = holds, .origin = origin};
}

Values *values_row(Values *values, const char *list, Origin origin)
{
    Value *value = place_for(values, list);
    Values *row = values_new(values->arena);
    row->outer = values;
    row->origin = origin;
    values_flag(row, "first", !value->rows.count, (Origin){0});
    PUSH(values->arena, value->rows, row);
    value->holds = true;
    return row;
}

const Value *values_find(const Values *values, const char *name)
{
    for (; values; values = values->outer)
        EACH (value, values->all)
            if (strcmp(value->name, name) == 0)
                return value;
    return NULL;
}
