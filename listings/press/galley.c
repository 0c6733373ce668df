/* Sets the article and the listings as long strips, one column wide. In the article every height is
 * a whole number of lines, so that columns come out nearly level. */
#include "listings/press/parts.h"

#include <math.h>
#include <string.h>

#define LISTING_LEADING 1.17
#define CAPITAL_HEIGHT 0.71
#define CODE_GUTTER 5.6 /* characters: the tinted strip that holds the check codes */

typedef struct {
    Press *press;
    Galley galley;
    Setting text;
    double width;
} Compositor;

static double in_lines(const Compositor *c, double height)
{
    return ceil(height / c->text.leading - 0.01) * c->text.leading;
}

static Slug *last_slug(Compositor *c)
{
    return &c->galley.items[c->galley.count - 1];
}

/* No column starts with a paragraph's last line, or ends with its first. */
static void add_lines(Compositor *c, Marks lines, double space)
{
    for (size_t i = 0; i < lines.count; i++) {
        size_t left = lines.count - 1 - i;
        Slug slug = {.height = c->text.leading,
                     .space = i ? 0 : space,
                     .keeps = left && (!i || left == 1),
                     .closes = !left};
        lines.items[i].y -= (double)i * c->text.leading;
        PUSH(c->press->arena, slug.marks, lines.items[i]);
        PUSH(c->press->arena, c->galley, slug);
    }
}

static void add_paragraph(Compositor *c, const char *text, double indent, double space)
{
    Setting setting = c->text;
    setting.indent = indent;
    Marks lines = {0};
    type_paragraph(c->press, &lines, text, setting, 0, 0, c->width);
    add_lines(c, lines, space);
}

/* With a capital as tall as its first lines, if it starts with a letter and is longer than those.
 */
static void add_first_paragraph(Compositor *c, const char *text)
{
    enum { DEPTH = 3 };
    Press *press = c->press;
    double tall = (DEPTH - 1) * c->text.leading + CAPITAL_HEIGHT * c->text.size;
    Setting capital = {FONT_DISPLAY, tall / CAPITAL_HEIGHT, .colour = press->accent};
    Slug slug = {.height = DEPTH * c->text.leading, .keeps = true};
    Marks lines = {0};
    if (*text >= 'A' && *text <= 'Z' && !strchr("JQ", *text) && !strpbrk(text, FACES)) {
        const char *letter = arena_copy(press->arena, text, 1);
        double inset = 3 + type_line(press, &slug.marks, letter, capital, 0, 0, 0);
        type_paragraph(press, &lines, text + 1, c->text, inset, 0, c->width - inset);
    }
    if (lines.count <= DEPTH) {
        add_paragraph(c, text, 0, 0);
        return;
    }
    slug.marks.items->y = lines.items[DEPTH - 1].y;
    for (int i = 0; i < DEPTH; i++)
        PUSH(press->arena, slug.marks, lines.items[i]);
    PUSH(press->arena, c->galley, slug);
    add_paragraph(c, text + 1 + lines.items[DEPTH].line->start_index, 0, 0);
}

static void add_heading(Compositor *c, const char *text)
{
    Setting setting = {FONT_DISPLAY, c->text.size * 1.2, c->text.leading, c->press->accent, 0};
    Slug slug = {.space = c->text.leading, .keeps = true};
    slug.height = type_paragraph(c->press, &slug.marks, text, setting, 0, -1, c->width);
    PUSH(c->press->arena, c->galley, slug);
}

/* The first and the last of a list stay with what comes before them. */
static void add_entry(Compositor *c, const Passage *entry)
{
    Setting text = c->text, term = c->text;
    text.size *= 0.92;
    term.font = FONT_CODE;
    term.size *= 0.84;
    double hang = 7.4 * CODE_ADVANCE * term.size;
    Slug slug = {.closes = true};
    const Document *document = &c->press->job->document;
    bool last = entry + 1 == document->passages.items + document->passages.count ||
                entry[1].type != PASSAGE_ENTRY;
    if (c->galley.count && (last || entry[-1].type != PASSAGE_ENTRY))
        last_slug(c)->keeps = true;
    const char *name = arena_printf(c->press->arena, FACE_BOLD "%s", entry->term);
    double length =
        type_line(c->press, &slug.marks, name, term, 0, text.leading / 2 + 0.3 * text.size, 0);
    text.indent = fmax(0, length + 4 - hang);
    slug.height =
        type_paragraph(c->press, &slug.marks, entry->text, text, hang, 0, c->width - hang);
    PUSH(c->press->arena, c->galley, slug);
}

static void add_figure(Compositor *c, const Passage *figure)
{
    Setting caption = {FONT_LABEL, c->text.size * 0.82, c->text.size * 1.04, INK_BLACK, 0};
    Slug slug = {.space = c->text.leading, .floats = true};
    double height = 0;
    EACH (diagram, figure->diagrams)
        height += diagram_draw(c->press, &slug.marks, diagram, height, c->width);
    height += type_paragraph(c->press, &slug.marks, figure->text, caption, 0, height, c->width);
    slug.height = in_lines(c, height + 0.4 * c->text.leading);
    PUSH(c->press->arena, c->galley, slug);
}

Galley galley_of_article(Press *press, double size, double width)
{
    Compositor c = {press, .text = {FONT_TEXT, size, size * TEXT_LEADING, INK_BLACK, 0}, width};
    bool follows = false;
    EACH (passage, press->job->document.passages) {
        switch (passage->type) {
        case PASSAGE_HEADING: add_heading(&c, passage->text); break;
        case PASSAGE_PARAGRAPH:
            if (c.galley.count)
                add_paragraph(&c, passage->text, follows ? size : 0, 0);
            else
                add_first_paragraph(&c, passage->text);
            break;
        case PASSAGE_STEP: add_paragraph(&c, passage->text, 0, c.text.leading); break;
        case PASSAGE_ENTRY: add_entry(&c, passage); break;
        case PASSAGE_FIGURE: add_figure(&c, passage); break;
        }
        follows = passage->type != PASSAGE_HEADING;
    }
    return c.galley;
}

/* A line of BASIC is never split between columns, nor a banner left at the foot of one. */
static void add_listing_line(Compositor *c, const PrintedLine *line)
{
    Press *press = c->press;
    double advance = CODE_ADVANCE * c->text.size, leading = c->text.leading;
    PrintedRows rows = printed_rows(press->arena, line->text);
    Slug slug = {.height = (double)rows.count * leading, .keeps = line->banner};
    /* The overlap hides the seams that a viewer would show between the tints. */
    marks_box(press, &slug.marks, 0, 0, CODE_GUTTER * advance, slug.height + 0.5, INK_TINT);
    double y = 0.79 * leading;
    type_line(press, &slug.marks, line->code, c->text, (CODE_GUTTER - 4) / 2 * advance, y, 0);
    for (size_t i = 0; i < rows.count; i++) {
        const char *row = rows.items[i];
        int bold = (int)(line->banner ? strlen(row) : i ? 0 : strspn(row, "0123456789"));
        row = arena_printf(press->arena, FACE_BOLD "%.*s" FACE_PLAIN "%s", bold, row, row + bold);
        type_line(press, &slug.marks, row, c->text, (LISTING_MEASURE - ROW_LENGTH) * advance,
                  y + (double)i * leading, 0);
    }
    PUSH(press->arena, c->galley, slug);
}

static void add_listing_end(Compositor *c, const char *text)
{
    Setting note = {FONT_LABEL, 7.2, 9, INK_BLACK, 0};
    Slug slug = {0};
    last_slug(c)->keeps = true;
    marks_box(c->press, &slug.marks, 0, 0.5, c->width, 0.5, INK_BLACK);
    slug.height = 3 + type_paragraph(c->press, &slug.marks, text, note, 0, 3, c->width);
    PUSH(c->press->arena, c->galley, slug);
}

Galley galley_of_listing(Press *press, const PrintedListing *listing, double size, double width)
{
    Compositor c = {press, .text = {FONT_CODE, size, size * LISTING_LEADING, INK_BLACK, 0}, width};
    EACH (line, listing->lines)
        add_listing_line(&c, line);
    if (c.galley.count)
        add_listing_end(&c, listing->ending);
    return c.galley;
}

Galley galley_spaced_out(Press *press, const Galley *galley, double factor)
{
    Galley spaced = {0};
    EACH (slug, *galley) {
        Slug copy = {.height = slug->height * factor, .keeps = slug->keeps};
        EACH (mark, slug->marks) {
            Mark moved = *mark;
            moved.y *= factor;
            moved.height *= factor;
            PUSH(press->arena, copy.marks, moved);
        }
        PUSH(press->arena, spaced, copy);
    }
    return spaced;
}
