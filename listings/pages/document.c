#include "listings/pages/document.h"

#include "listings/codes.h"

#include <string.h>
#include <strings.h>

PrintedListing printed_listing(Arena *arena, const Listing *listing)
{
    PrintedListing printed = {0};
    /* Where some REMs have stars, only those are banners. */
    const char *banner = "REM ";
    EACH (line, listing->lines)
        banner = strncasecmp(line->body, "REM *", strlen("REM *")) == 0 ? "REM *" : banner;
    EACH (line, listing->lines) {
        CheckCode code = check_code(line->text);
        PUSH(arena, printed.lines,
             (PrintedLine){arena_printf(arena, "%s", code.text), line->text,
                           strncasecmp(line->body, banner, strlen(banner)) == 0});
    }
    return printed;
}

PrintedRows printed_rows(Arena *arena, const char *text)
{
    PrintedRows rows = {0};
    for (size_t start = 0, length = strlen(text); start < length; start += ROW_LENGTH) {
        size_t end = start + ROW_LENGTH < length ? start + ROW_LENGTH : length;
        Buffer row = {.arena = arena};
        for (size_t i = start; i < end; i++) {
            bool unclear = i == start || i + 1 == end || text[i - 1] == ' ' || text[i + 1] == ' ';
            if (text[i] == ' ' && unclear)
                buffer_text(&row, VISIBLE_SPACE);
            else
                buffer_byte(&row, (unsigned char)text[i]);
        }
        PUSH(arena, rows, buffer_string(&row));
    }
    return rows;
}

const char *text_without_faces(Arena *arena, const char *text)
{
    Buffer plain = {.arena = arena};
    for (; *text; text++)
        if (!strchr(FACES, *text))
            buffer_byte(&plain, (unsigned char)*text);
    return buffer_string(&plain);
}
