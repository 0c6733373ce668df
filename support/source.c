#include "support/source.h"

#include "support/unicode.h"

const Source *source_new(Arena *arena, const char *name, Bytes text)
{
    Source *source = NEW(arena, Source);
    *source = (Source){name, arena_copy(arena, text.data, text.size), text.size};
    return source;
}

const Source *source_decode(Arena *arena, const char *name, Bytes saved)
{
    return source_new(arena, name, unicode_normalise(arena, saved));
}

Position origin_position(Origin origin)
{
    const char *text = origin.source->text;
    return origin_position_from((Position){1, 1, text, text}, origin);
}

Position origin_position_from(Position earlier, Origin origin)
{
    const char *text = origin.source->text, *end = text + origin.source->size;
    const char *place = origin.offset < origin.source->size ? text + origin.offset : end;
    Position position = earlier;
    for (const char *at = earlier.at; at < place; at++)
        if (*at == '\n' || (*at == '\r' && at[1] != '\n'))
            position = (Position){position.line + 1, 1, at + 1, at + 1};
    for (; position.at < place; position.column++)
        utf8_next(&position.at, end);
    return position;
}

Origin origin_span(Origin first, Origin last)
{
    if (first.source == last.source && last.offset >= first.offset)
        first.length = last.offset + last.length - first.offset;
    return first;
}

const char *origin_text(Arena *arena, Origin origin)
{
    if (!origin.source)
        return "";
    return arena_copy(arena, origin.source->text + origin.offset, origin.length);
}
