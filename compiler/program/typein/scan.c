/* The items' places count from the start of Scan.text: see listing_blank_references. */
#include "compiler/program/typein/scan.h"

#include "listings/listing.h"
#include "listings/typable.h"

#include <string.h>

void scan_line(Arena *arena, const NumberedLine *line, Scan *scan)
{
    *scan = (Scan){.line = line, .text = listing_blank_references(arena, line->body)};
    basic_tokenise_line(scan->text, BASIC_1_1, &scan->tokens);
}

Origin scan_origin(const Scan *scan, const BasicItem *item)
{
    const char *body = scan->line->body;
    return typable_narrow(scan->line->origin, body, body + item->start - LISTING_BLANKED_BODY,
                          item->end - item->start);
}

bool scan_is_keyword(const BasicItem *item, const char *spelling)
{
    return item->keyword && strcmp(item->keyword->spelling, spelling) == 0;
}
