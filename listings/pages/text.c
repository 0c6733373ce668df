/* A document as plain text. A paragraph is one line, and so is a line of BASIC, so that both can be
 * poured into columns of any width. */
#include "listings/pages/document.h"

#include <string.h>

static void add_paragraph(Buffer *out, const char *text)
{
    if (text)
        buffer_printf(out, "%s\n\n", text_without_faces(out->arena, text));
}

static void add_heading(Buffer *out, const char *text, char underline)
{
    const char *plain = text_without_faces(out->arena, text);
    buffer_printf(out, "%s\n", plain);
    for (; *plain; plain++)
        if ((*plain & 0xC0) != 0x80)
            buffer_byte(out, (unsigned char)underline);
    buffer_text(out, "\n\n");
}

/* A piece is X or O, or else its letter: a capital if it is dark. */
static const char *sign_of(Arena *arena, const Spot *spot)
{
    static const char *const signs[] = {
        [SPOT_MISSING] = " ", [SPOT_SHADED] = ":", [SPOT_DOT] = "*"};
    if (spot->type != SPOT_PIECE)
        return signs[spot->type];
    if (!spot->letter)
        return spot->dark ? "X" : "O";
    bool lower = !spot->dark && *spot->letter >= 'A' && *spot->letter <= 'Z';
    return lower ? arena_printf(arena, "%c", *spot->letter - 'A' + 'a') : spot->letter;
}

static void add_square(Buffer *out, const Diagram *diagram, int file, int rank)
{
    const char *sign = ".", *brackets = "  ";
    EACH (spot, diagram->spots) {
        if (spot->file != file || spot->rank != rank)
            continue;
        if (spot->type == SPOT_CROSS || spot->type == SPOT_RING)
            brackets = spot->type == SPOT_CROSS ? "><" : "()";
        else
            sign = sign_of(out->arena, spot);
    }
    buffer_printf(out, "%c%s%c", brackets[0], sign, brackets[1]);
}

static void end_row(Buffer *out)
{
    while (out->size && out->data[out->size - 1] == ' ')
        out->size--;
    buffer_byte(out, '\n');
}

static void add_diagram(Buffer *out, const Diagram *diagram)
{
    for (int rank = diagram->height - 1; rank >= 0; rank--) {
        buffer_printf(out, diagram->numbered ? "%6.0d " : "%6d ", diagram->numbered ? 0 : rank + 1);
        for (int file = 0; file < diagram->width; file++)
            add_square(out, diagram, file, rank);
        end_row(out);
    }
    buffer_fill(out, ' ', 6);
    for (int file = 0; file < diagram->width; file++)
        buffer_printf(out, diagram->numbered ? "%3d" : "%3c", file + (diagram->numbered ? 1 : 'a'));
    end_row(out);
    EACH (spot, diagram->legend)
        buffer_printf(out, "%8s%s  %s\n", "", sign_of(out->arena, spot), spot->name);
}

static void add_passages(Buffer *out, const Document *document)
{
    const Passage *end = document->passages.items + document->passages.count;
    EACH (passage, document->passages) {
        if (passage->type == PASSAGE_HEADING) {
            add_heading(out, passage->text, '-');
        } else if (passage->type == PASSAGE_ENTRY) {
            bool more = passage + 1 < end && passage[1].type == PASSAGE_ENTRY;
            buffer_printf(out, "    %-10s %s\n%s", passage->term,
                          text_without_faces(out->arena, passage->text), more ? "" : "\n");
        } else {
            if (passage->type == PASSAGE_FIGURE)
                add_diagram(out, &passage->diagram);
            add_paragraph(out, passage->text);
        }
    }
}

Bytes document_as_text(Arena *arena, const Document *document)
{
    Buffer out = {.arena = arena};
    if (document->passages.count) {
        add_heading(&out, document->title, '=');
        add_paragraph(&out, document->standfirst);
        add_paragraph(&out, document->byline);
        add_paragraph(&out, document->facts);
        add_passages(&out, document);
    }
    EACH (listing, document->listings) {
        add_heading(&out, listing->heading, '-');
        EACH (line, listing->lines)
            buffer_printf(&out, "%-5s %s\n", line->code, line->text);
        buffer_byte(&out, '\n');
        add_paragraph(&out, listing->ending);
    }
    buffer_printf(&out, "%s\n", text_without_faces(arena, document->footer));
    return buffer_bytes(&out);
}
