#include "listings/archive.h"

#include "listings/codes.h"
#include "listings/numbered.h"
#include "listings/typable.h"

#include <string.h>

/* Games end a REM with "damier" and their code, and other type-ins with "Edition". */
static void check_edition_code(Diagnostics *diag, const Listing *listing, const ListingLine *line)
{
    const char *space = strrchr(line->body, ' '), *code = space ? space + 1 : "";
    if (strncmp(line->body, "REM", strlen("REM")) == 0 &&
        (strstr(line->body, "damier") || strstr(line->body, "dition")) &&
        strspn(code, "0123456789ABCDEF") == EDITION_CODE_LENGTH &&
        strncmp(code, listing->edition_code, EDITION_CODE_LENGTH) != 0)
        diag_warning(diag,
                     typable_narrow(line->origins.items[0], line->body, code, EDITION_CODE_LENGTH),
                     "this text has changed since it was given this edition code");
}

const Listing *listing_read(Diagnostics *diag, const Source *source)
{
    int errors = diag->errors;
    Listing *listing = NEW(diag->arena, Listing);
    NumberedLines lines;
    numbered_lines(diag, source, false, &lines);
    EACH (numbered, lines) {
        ListingLine line = {.number = numbered->number};
        PUSH(diag->arena, line.origins, numbered->origin);
        typable_line(diag, &line, numbered->body, TYPABLE_AS_IT_IS);
        PUSH(diag->arena, listing->lines, line);
    }
    if (!lines.count && diag->errors == errors)
        diag_error(diag, (Origin){source, 0, 0}, "there is no line of BASIC here");
    if (diag->errors > errors || !typable_join(diag, listing))
        return NULL;
    edition_code_of(diag->arena, listing->text, listing->edition_code);
    EACH (line, listing->lines)
        check_edition_code(diag, listing, line);
    return listing;
}

/* What stands between the two stars of a line such as `REM * Reversi *`; or NULL. */
static const char *boxed_text(Arena *arena, const char *body)
{
    size_t start = strlen("REM * "), end = strlen(body);
    if (strncmp(body, "REM * ", start) != 0 || end <= start + 1 || body[--end] != '*')
        return NULL;
    while (end > start && body[end - 1] == ' ')
        end--;
    return arena_copy(arena, body + start, end - start);
}

const char *listing_title(Arena *arena, const Listing *listing)
{
    const char *first = listing->lines.items[0].body;
    if (strncmp(first, "REM ", 4) != 0 || strstr(first, listing->edition_code))
        return NULL;
    Buffer boxed = {.arena = arena};
    for (size_t i = 1; i < listing->lines.count && !first[4 + strspn(first + 4, "*")]; i++) {
        const char *text = boxed_text(arena, listing->lines.items[i].body);
        if (!text)
            break;
        buffer_printf(&boxed, "%s%s", boxed.size ? " " : "", text);
    }
    return boxed.size ? buffer_string(&boxed) : first + 4;
}
