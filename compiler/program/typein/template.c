/* Each line's origin is its own place in the template. */
#include "compiler/program/typein/template.h"

#include <string.h>

enum { TAG_LENGTH = sizeof "en: " - 1 };

/* Moves to the next line that counts in this language; false at a `...` or at the end. */
static bool next_line(Template *template, Origin *line)
{
    const char *own = template->french ? "fr: " : "en: ";
    const char *other = template->french ? "en: " : "fr: ";
    while (template->next < template->source->size) {
        const char *text = template->source->text + template->next;
        *line = (Origin){template->source, template->next, strcspn(text, "\n")};
        template->next += line->length + 1;
        if (strncmp(text, own, TAG_LENGTH) == 0) {
            line->offset += TAG_LENGTH;
            line->length -= TAG_LENGTH;
        }
        if (line->length && *text != '#' && strncmp(text, other, TAG_LENGTH) != 0)
            return *text != '.';
    }
    return false;
}

void template_add(Template *template, ListingBuilder *builder)
{
    for (Origin line; next_line(template, &line);) {
        const char *text = origin_text(template->arena, line), *close = strstr(text, "] ");
        if (*text == '[' && close)
            listing_section(builder,
                            arena_copy(template->arena, text + 1, (size_t)(close - text - 1)),
                            close + 2, line);
        else if (text[0] == '@' && text[1] != '@')
            listing_label(builder, text + 1, line);
        else
            listing_line(builder, line, "%s", text);
    }
}

void template_add_numbered(Template *template, ListingBuilder *builder, unsigned number)
{
    for (Origin line; next_line(template, &line);) {
        if (builder)
            listing_numbered_line(builder, line, number, origin_text(template->arena, line));
    }
}

void template_define(Template *template, ListingBuilder *builder, const char *name, long value)
{
    listing_define(builder, name, arena_printf(template->arena, "%ld", value), NOWHERE);
}
