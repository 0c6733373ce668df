#include "compiler/targets/screens/template.h"

#include "compiler/targets/scene/scene.h"
#include "support/paths.h"
#include "support/runtime.h"

#include <string.h>

/* `&` joins statements while the line stays within three rows of the screen. */
enum { JOINED_LENGTH = 3 * SCREEN_COLUMNS - 5, MAX_EXPANSIONS = 32 };

typedef struct {
    const char *text;
    Origin origin;
} Line;

typedef struct {
    const char *name, *body;
} Macro;

typedef LIST(Origin) Origins;

/* A line of BASIC, or the part of one that a line of template gives. */
typedef struct {
    Buffer text;
    Origins sentences, templates;
} Draft;

typedef struct {
    Diagnostics *diag;
    Arena *arena;
    ListingBuilder *builder;
    LIST(Macro) macros;
    Draft pending;
    Origin here;
    int depth;
} Filler;

static void add_origin(Arena *arena, Origins *origins, Origin origin)
{
    EACH (known, *origins)
        if (known->source == origin.source && known->offset == origin.offset)
            return;
    if (origin.source)
        PUSH(arena, *origins, origin);
}

static const Value *find(Filler *filler, const Values *values, const char *name)
{
    static const Value nothing = {.text = ""};
    const Value *value = values_find(values, name);
    if (!value)
        diag_error(filler->diag, filler->here, "this template has no value called '%s'", name);
    return value ? value : &nothing;
}

/* Names joined by & and |, each perhaps after a !. */
static bool holds(Filler *filler, const Values *values, const char *condition)
{
    bool any = false, all = true;
    for (const char *at = condition;; at++) {
        bool negated = *at == '!';
        size_t length = strcspn(at += negated, "&|");
        all &= find(filler, values, arena_copy(filler->arena, at, length))->holds != negated;
        at += length;
        if (*at != '&') {
            any |= all;
            all = true;
        }
        if (!*at)
            return any;
    }
}

/* Inline notation */

static void expand(Filler *filler, const Values *values, const char *text, Draft *draft);

static void expand_section(Filler *filler, const Values *values, const char *condition,
                           const char *body, Draft *draft)
{
    const Value *value = values_find(values, condition);
    if (value && value->rows.count) {
        EACH (row, value->rows) {
            add_origin(filler->arena, &draft->sentences, (*row)->origin);
            expand(filler, *row, body, draft);
        }
    } else if (holds(filler, values, condition)) {
        add_origin(filler->arena, &draft->sentences, value ? value->origin : NOWHERE);
        expand(filler, values, body, draft);
    }
}

static void expand_name(Filler *filler, const Values *values, const char *name,
                        const char *argument, Draft *draft)
{
    EACH (macro, filler->macros) {
        if (strcmp(macro->name, name) != 0)
            continue;
        Buffer body = {.arena = filler->arena};
        for (const char *at = macro->body; *at; at++)
            if (*at == '%')
                buffer_text(&body, argument);
            else
                buffer_byte(&body, (unsigned char)*at);
        expand(filler, values, buffer_string(&body), draft);
        return;
    }
    const Value *value = find(filler, values, name);
    buffer_text(&draft->text, value->text ? value->text : "");
    add_origin(filler->arena, &draft->sentences, value->origin);
}

static const char *closing_bracket(const char *at)
{
    for (int depth = 0; *at; at++) {
        depth += (*at == '{' || *at == '[') - (*at == '}' || *at == ']');
        if (!depth)
            return at;
    }
    return NULL;
}

static void expand(Filler *filler, const Values *values, const char *text, Draft *draft)
{
    filler->depth++;
    for (const char *at = text; *at; at++) {
        if (*at != '{' && *at != '[') {
            buffer_byte(&draft->text, (unsigned char)*at);
            continue;
        }
        const char *end = closing_bracket(at);
        if (!end || filler->depth > MAX_EXPANSIONS) {
            diag_error(filler->diag, filler->here, "this line of the template never ends");
            break;
        }
        char *name = arena_copy(filler->arena, at + 1, (size_t)(end - at - 1));
        char *rest = name + strcspn(name, ":");
        if (*rest)
            *rest++ = '\0';
        (*at == '{' ? expand_name : expand_section)(filler, values, name, rest, draft);
        at = end;
    }
    filler->depth--;
}

/* Lines */

static void flush(Filler *filler)
{
    Draft *line = &filler->pending;
    EACH (origin, line->templates)
        add_origin(filler->arena, &line->sentences, *origin);
    EACH (origin, line->sentences) {
        if (origin == line->sentences.items)
            listing_line(filler->builder, *origin, "%s", buffer_string(&line->text));
        else
            listing_origin(filler->builder, *origin);
    }
    *line = (Draft){.text = {.arena = filler->arena}};
}

/* Whatever follows these on a line is part of them. */
static bool takes_the_rest(Buffer *line)
{
    const char *text = buffer_string(line);
    return strstr(text, "THEN") || strncmp(text, "DATA", strlen("DATA")) == 0;
}

static void add_statements(Filler *filler, const Values *values, const char *text)
{
    enum { MARK = 2 };
    Draft part = {.text = {.arena = filler->arena}}, *line = &filler->pending;
    bool glued = *text == ' ', joined = *text == '&';
    expand(filler, values, text + (glued || joined ? MARK : 0), &part);
    if (!part.text.size)
        return;
    if (joined && line->text.size && line->text.size + part.text.size < JOINED_LENGTH &&
        !takes_the_rest(&line->text))
        buffer_byte(&line->text, ':');
    else if (!glued)
        flush(filler);
    buffer_add(&line->text, part.text.data, part.text.size);
    for (; values; values = values->outer)
        add_origin(filler->arena, &line->sentences, values->origin);
    EACH (origin, part.sentences)
        add_origin(filler->arena, &line->sentences, *origin);
    add_origin(filler->arena, &line->templates, filler->here);
}

/* What follows `#word `, or NULL if the line is not that directive. */
static const char *directive(const Line *line, const char *word)
{
    size_t length = strlen(word);
    const char *text = line->text;
    if (*text != '#' || strncmp(text + 1, word, length) != 0)
        return NULL;
    text += 1 + length;
    return *text == ' ' ? text + 1 : *text ? NULL : text;
}

/* The #else or #end that closes the block starting at `line`; `end` if there is none. */
static const Line *block_end(const Line *line, const Line *end)
{
    for (int depth = 0; line < end; line++) {
        if (!depth && (directive(line, "else") || directive(line, "end")))
            break;
        depth += (directive(line, "if") || directive(line, "each")) - !!directive(line, "end");
    }
    return line;
}

static void fill_lines(Filler *filler, const Values *values, const Line *line, const Line *end);
static void fill_source(Filler *filler, const Values *values, const Source *source);

/* Returns the block's last line. */
static const Line *fill_block(Filler *filler, const Values *values, const Line *line,
                              const Line *end)
{
    const Line *middle = block_end(line + 1, end), *last = middle;
    if (middle < end && directive(middle, "else"))
        last = block_end(middle + 1, end);
    if (last == end) {
        diag_error(filler->diag, line->origin, "this block has no #end");
        return end - 1;
    }
    const char *list = directive(line, "each");
    if (!holds(filler, values, list ? list : directive(line, "if")))
        fill_lines(filler, values, middle + 1, last);
    else if (!list)
        fill_lines(filler, values, line + 1, middle);
    else
        EACH (row, find(filler, values, list)->rows)
            fill_lines(filler, *row, line + 1, middle);
    return last;
}

/* `key: English / French` */
static void open_section(Filler *filler, const Values *values, const char *text)
{
    const char *english = strstr(text, ": "), *french = strstr(text, " / ");
    if (!english || !french || french < english + 2) {
        diag_error(filler->diag, filler->here, "write: #section key: English / French");
        return;
    }
    const char *title =
        holds(filler, values, "french")
            ? scene_plain_text(filler->arena, french + 3)
            : arena_copy(filler->arena, english + 2, (size_t)(french - english - 2));
    flush(filler);
    listing_section(filler->builder, arena_copy(filler->arena, text, (size_t)(english - text)),
                    title, filler->here);
}

static void define(Filler *filler, const char *text)
{
    size_t length = strcspn(text, " ");
    PUSH(filler->arena, filler->macros,
         (Macro){arena_copy(filler->arena, text, length), text + length + (text[length] == ' ')});
}

static void include(Filler *filler, const Values *values, const char *name)
{
    const Source *source =
        runtime_source(path_beside(filler->arena, filler->here.source->name, name));
    if (source)
        fill_source(filler, values, source);
    else
        diag_error(filler->diag, filler->here, "there is no template called '%s'", name);
}

static void fill_lines(Filler *filler, const Values *values, const Line *line, const Line *end)
{
    for (; line < end; line++) {
        const char *text = line->text, *rest;
        size_t name = strspn(text, "abcdefghijklmnopqrstuvwxyz_");
        filler->here = line->origin;
        if (directive(line, "if") || directive(line, "each")) {
            line = fill_block(filler, values, line, end);
        } else if ((rest = directive(line, "section"))) {
            open_section(filler, values, rest);
        } else if ((rest = directive(line, "define"))) {
            define(filler, rest);
        } else if ((rest = directive(line, "include"))) {
            include(filler, values, rest);
        } else if (*text == '#') {
            diag_error(filler->diag, line->origin, "this directive is unknown, or out of place");
        } else if (name && strcmp(text + name, ":") == 0) {
            flush(filler);
            listing_label(filler->builder, arena_copy(filler->arena, text, name), line->origin);
        } else {
            add_statements(filler, values, text);
        }
    }
}

static void fill_source(Filler *filler, const Values *values, const Source *source)
{
    LIST(Line) lines = {0};
    for (size_t at = 0, length; at < source->size; at += length + 1) {
        const char *text = source->text + at;
        length = strcspn(text, "\n");
        if (length > 1 && *text != ';')
            PUSH(filler->arena, lines,
                 (Line){arena_copy(filler->arena, text, length),
                        {source, (uint32_t)at, (uint32_t)length}});
    }
    if (lines.count)
        fill_lines(filler, values, lines.items, lines.items + lines.count);
}

void template_fill(Diagnostics *diag, ListingBuilder *builder, const Values *values,
                   const Source *const *templates, size_t count)
{
    Filler filler = {diag, diag->arena, builder, .pending = {.text = {.arena = diag->arena}}};
    for (size_t i = 0; i < count; i++)
        fill_source(&filler, values, templates[i]);
    flush(&filler);
}
