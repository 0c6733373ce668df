#include "support/diagnostics.h"

#include "support/unicode.h"

#include <stdlib.h>

/* Of a long line, only this many characters on either side of the caret are shown. */
enum { CONTEXT = 100 };

static void PRINTF_LIKE(4, 0)
    add(Diagnostics *diag, Severity severity, Origin origin, const char *format, va_list arguments)
{
    if (severity != SEVERITY_NOTE) {
        int *count = severity == SEVERITY_ERROR ? &diag->errors : &diag->warnings;
        diag->dropping = ++*count > DIAGNOSTICS_KEPT;
    }
    if (diag->dropping)
        return;
    const char *message = arena_vprintf(diag->arena, format, arguments);
    PUSH(diag->arena, diag->list, (Diagnostic){severity, origin, message});
}

#define DEFINE_REPORT(name, severity)                                    \
    void name(Diagnostics *diag, Origin origin, const char *format, ...) \
    {                                                                    \
        va_list arguments;                                               \
        va_start(arguments, format);                                     \
        add(diag, severity, origin, format, arguments);                  \
        va_end(arguments);                                               \
    }

DEFINE_REPORT(diag_error, SEVERITY_ERROR)
DEFINE_REPORT(diag_warning, SEVERITY_WARNING)
DEFINE_REPORT(diag_note, SEVERITY_NOTE)

void diag_pass_on(Diagnostics *diag, const Diagnostics *other)
{
    int errors = diag->errors + other->errors, warnings = diag->warnings + other->warnings;
    EACH (each, other->list)
        (each->severity == SEVERITY_ERROR     ? diag_error
         : each->severity == SEVERITY_WARNING ? diag_warning
                                              : diag_note)(diag, each->origin, "%s", each->message);
    diag->errors = errors;
    diag->warnings = warnings;
}

static const char *skip_characters(const char *at, const char *end, int count)
{
    while (count-- > 0 && at < end && *at != '\n' && *at != '\r')
        utf8_next(&at, end);
    return at;
}

/* The characters before a place in a line, as many as are shown. */
static int count_back(const char *start, const char *place, const char **first)
{
    enum { WIDEST = 4 * (CONTEXT + 1) };
    int count = 0;
    *first = place - start > WIDEST ? place - WIDEST : start;
    for (const char *at = *first; at < place; count++)
        utf8_next(&at, place);
    *first = skip_characters(*first, place, count - CONTEXT);
    return count < CONTEXT ? count : CONTEXT;
}

static void show_line(Buffer *out, Origin origin, Position position)
{
    const char *end = origin.source->text + origin.source->size, *first = NULL;
    const char *caret = position.at - (position.at > position.start && position.at[-1] == '\r');
    int before = count_back(position.start, caret, &first);
    const char *last = skip_characters(caret, end, CONTEXT);
    Bytes shown = {(const uint8_t *)first, (size_t)(last - first)};
    buffer_printf(out, "  %s\n  %*s^", unicode_printable(out->arena, shown), before, "");
    for (const char *at = skip_characters(caret, last, 1);
         at < last && (size_t)(at - caret) < origin.length; utf8_next(&at, last))
        buffer_byte(out, '~');
    buffer_byte(out, '\n');
}

static void format_one(Buffer *out, const Diagnostic *item, Position position, bool colour)
{
    static const char *const names[] = {"error", "warning", "note"};
    static const char *const colours[] = {"\033[1;31m", "\033[1;35m", "\033[1;36m"};
    const Source *source = item->origin.source;
    if (source) {
        const char *name = unicode_printable(out->arena, bytes_of_string(source->name));
        buffer_printf(out, "%s:%d:%d: ", name, position.line, position.column);
    } else {
        buffer_text(out, item->severity == SEVERITY_NOTE ? "  " : "damier: ");
    }
    buffer_printf(out, "%s%s:%s %s\n", colour ? colours[item->severity] : "", names[item->severity],
                  colour ? "\033[0m" : "",
                  unicode_printable(out->arena, bytes_of_string(item->message)));
    if (source)
        show_line(out, item->origin, position);
}

typedef struct {
    Origin origin;
    size_t index;
} Place;

static int compare_places(const void *one, const void *other)
{
    Origin a = ((const Place *)one)->origin, b = ((const Place *)other)->origin;
    if (a.source != b.source)
        return (uintptr_t)a.source < (uintptr_t)b.source ? -1 : 1;
    return (a.offset > b.offset) - (a.offset < b.offset);
}

/* In the order of the text, so that each source is read once however many messages there are. */
static const Position *find_positions(const Diagnostics *diag)
{
    size_t count = diag->list.count;
    Place *places = NEW_ARRAY(diag->arena, Place, count);
    Position *positions = NEW_ARRAY(diag->arena, Position, count);
    for (size_t i = 0; i < count; i++)
        places[i] = (Place){diag->list.items[i].origin, i};
    qsort(places, count, sizeof *places, compare_places);
    for (const Place *place = places; place < places + count; place++) {
        if (!place->origin.source)
            continue;
        positions[place->index] =
            place > places && place[-1].origin.source == place->origin.source
                ? origin_position_from(positions[place[-1].index], place->origin)
                : origin_position(place->origin);
    }
    return positions;
}

const char *diag_format(const Diagnostics *diag, bool colour)
{
    Buffer out = {.arena = diag->arena};
    const Position *positions = find_positions(diag);
    for (size_t i = 0; i < diag->list.count; i++)
        format_one(&out, &diag->list.items[i], positions[i], colour);
    if (diag->errors > DIAGNOSTICS_KEPT)
        buffer_printf(&out, "damier: only the first %d errors are shown\n", DIAGNOSTICS_KEPT);
    if (diag->warnings > DIAGNOSTICS_KEPT)
        buffer_printf(&out, "damier: only the first %d warnings are shown\n", DIAGNOSTICS_KEPT);
    return buffer_string(&out);
}
