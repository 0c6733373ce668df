#include "listings/keystrokes.h"

#include <string.h>

typedef struct {
    size_t lines, keystrokes, bytes;
} Row;

static void add_lines(const Listing *listing, size_t first, size_t count, Row *row)
{
    row->lines += count;
    for (size_t i = first; i < first + count; i++) {
        row->keystrokes += strlen(listing->lines.items[i].text) + 1;
        row->bytes += listing->lines.items[i].code.size;
    }
}

static void write_row(const Listing *listing, const char *name, Row row, Buffer *out)
{
    if (row.lines)
        buffer_printf(out, "%-12s %5zu %10zu %5.1f%% %9zu\n", name, row.lines, row.keystrokes,
                      100.0 * (double)row.keystrokes / (double)listing->keystrokes, row.bytes);
}

void keystrokes_report(const Listing *listing, Buffer *out)
{
    Row head = {0}, total = {0};
    add_lines(listing, 0, listing->sections.count ? listing->sections.items->first : 0, &head);
    add_lines(listing, 0, listing->lines.count, &total);
    buffer_text(out, "\nsection      lines keystrokes  share Z80 bytes\n");
    write_row(listing, "head", head, out);
    EACH (section, listing->sections) {
        Row row = {0};
        if (!section->count || listing_section_resumed(listing, section))
            continue;
        EACH (piece, listing->sections)
            if (strcmp(piece->key, section->key) == 0)
                add_lines(listing, piece->first, piece->count, &row);
        write_row(listing, section->key, row, out);
    }
    write_row(listing, "total", total, out);
}
