/* What the files of the press share. Lengths are in points, from the trimmed page's top left. */
#ifndef PRESS_PARTS_H
#define PRESS_PARTS_H

#include "listings/press/press.h"

#include <pango/pangocairo.h>

enum { INK_BLACK = 0x000000, INK_WHITE = 0xFFFFFF, INK_TINT = 0xE8E8E8 };

typedef struct {
    Arena *arena;
    const PressJob *job;
    PressResult result;
    Rgb accent;
    PangoFontMap *fonts;
    PangoContext *context;
    LIST(PangoLayout *) layouts; /* freed at the end */
    bool lacks_glyphs;
    cairo_surface_t *picture; /* NULL if there is none */
} Press;

typedef enum {
    MARK_TEXT,
    MARK_BOX,
    MARK_ROUNDED, /* a box whose shorter sides are nearly half circles */
    MARK_DISC,
    MARK_HEXAGON, /* with a corner at the top */
    MARK_DIAMOND,
    MARK_LINE,
    MARK_HEAD,
    MARK_PICTURE
} MarkType;

/* Text starts at x, y on its baseline. A disc, a hexagon or a diamond has its centre there, and
 * `width` for its radius. A line, or an arrow's head, goes from there by `width` and `height`. */
typedef struct {
    MarkType type;
    double x, y, width, height;
    Rgb colour;
    double stroke; /* 0 fills the shape */
    PangoLayoutLine *line;
} Mark;

typedef LIST(Mark) Marks;
typedef LIST(Marks) Pages;

/* type.c */

typedef enum { FONT_TEXT, FONT_ITALIC, FONT_DISPLAY, FONT_LABEL, FONT_CODE, FONT_COUNT } Font;

#define CODE_ADVANCE 0.602 /* of FONT_CODE's characters, at a size of 1 */

typedef struct {
    Font font;
    double size, leading;
    Rgb colour;
    double indent; /* of the first line */
} Setting;

typedef LIST(Mark) TextLines; /* each has its x and its width, and a y of 0 */

void type_open(Press *press);
void type_close(Press *press);
/* A `width` of 0 makes one line, however long. */
TextLines type_break(Press *press, const char *text, Setting setting, double width);
/* Sets a paragraph below `top`, and returns its height. */
double type_paragraph(Press *press, Marks *marks, const char *text, Setting setting, double left,
                      double top, double width);
/* Sets one line, with `anchor` of its width (0, 0.5 or 1) to the left of x. Returns its width. */
double type_line(Press *press, Marks *marks, const char *text, Setting setting, double x,
                 double baseline, double anchor);
/* The setting, made smaller if need be so that one line fits. */
Setting type_fitted(Press *press, const char *text, Setting setting, double width);
void marks_box(Press *press, Marks *marks, double x, double y, double width, double height,
               Rgb colour);

/* diagrams.c: draws from the left edge, and returns the height. */
double diagram_draw(Press *press, Marks *marks, const Diagram *diagram, double top, double width);

/* galley.c */

typedef struct {
    Marks marks;
    double height;
    double space; /* above it, except at the head of a column */
    bool keeps;   /* with the next */
    bool closes;  /* a figure may follow it */
    bool floats;  /* a figure, which the text may overtake */
} Slug;

typedef LIST(Slug) Galley;

#define TEXT_LEADING 1.24 /* the height of a line of the article, at a size of 1 */
Galley galley_of_article(Press *press, double size, double width);
/* A column is LISTING_MEASURE characters wide: a code, a gap and a row. */
Galley galley_of_listing(Press *press, const PrintedListing *listing, double size, double width);
#define LISTING_MEASURE (ROW_LENGTH + 6.3)
/* A listing's galley with its rows further apart. */
Galley galley_spaced_out(Press *press, const Galley *galley, double factor);

/* columns.c */

typedef struct {
    double left, top, bottom;
} Column;

typedef LIST(Column) Columns;

/* How far a galley has been poured. Figures may lag behind the text. */
typedef struct {
    const Galley *galley;
    size_t text, figure;
} Flow;

bool flow_is_over(Flow flow);
/* Fills the columns, or levels them if the galley ends there. Returns the lowest point reached. */
double flow_pour(Press *press, Flow *flow, Columns columns, Marks *page);

/* pages.c: none after setting the result's error. */
Pages pages_make(Press *press);

/* picture.c: returns false after setting the result's error. */
bool picture_load(Press *press);
/* From 0 to 255. */
unsigned rgb_lightness(Rgb colour);

/* paint.c: makes the first failure the result's error. */
void press_check(Press *press, cairo_status_t status);
/* Adds the result's files, or sets its error. */
void pages_paint(Press *press, Pages pages);

/* prepress.c: a PDF of cairo's as a print shop wants it. Empty after setting the result's error. */
Bytes prepress_finish(Press *press, Bytes pdf);

#endif
