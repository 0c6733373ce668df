#include "listings/pages/sketch.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static int rows_per_rank(const Diagram *diagram)
{
    return diagram->ground == GROUND_LINES ? 2 : 1;
}

static int row_of(const Sketch *sketch, int rank)
{
    return sketch->rows - 1 - rank * rows_per_rank(sketch->diagram);
}

int sketch_indent(const Sketch *sketch, int row)
{
    int per_rank = rows_per_rank(sketch->diagram);
    return sketch->diagram->hexagonal ? (sketch->rows - 1 - row) * sketch->pitch / 2 / per_rank : 0;
}

int sketch_rank(const Sketch *sketch, int row)
{
    int above = sketch->rows - 1 - row, per_rank = rows_per_rank(sketch->diagram);
    return above % per_rank ? 0 : above / per_rank + 1;
}

/* Of the last character of a square's sign. */
static int column_of(const Sketch *sketch, int file, int rank)
{
    return sketch_indent(sketch, row_of(sketch, rank)) + file * sketch->pitch + sketch->digits;
}

static void stroke(Sketch *sketch, int row, int column, char sign)
{
    char *at = &sketch->strokes[row * sketch->columns + column];
    bool crosses = (*at == '/' && sign == '\\') || (*at == '\\' && sign == '/') || *at == 'X';
    *at = (char)(crosses ? 'X' : sign);
}

static void draw_line(Sketch *sketch, const Arrow *line)
{
    int row = row_of(sketch, line->from_rank), down = row_of(sketch, line->to_rank) - row;
    int column = column_of(sketch, line->from_file, line->from_rank);
    int across = column_of(sketch, line->to_file, line->to_rank) - column;
    int steps = abs(down ? down : across);
    const char *sign = !down ? "-" : !across ? "|" : down * across > 0 ? "\\" : "/";
    for (int i = 1; i < steps; i++)
        stroke(sketch, row + down * i / steps, column + across * i / steps, *sign);
}

Sketch *sketch_new(Arena *arena, const Diagram *diagram)
{
    Sketch *sketch = NEW(arena, Sketch);
    *sketch = (Sketch){arena, diagram, .digits = diagram->has_numbers ? 2 : 1};
    if (diagram->ground == GROUND_LINES)
        sketch->pitch = 2 + 2 * sketch->digits;
    else
        sketch->pitch = diagram->hexagonal || diagram->has_numbers ? 4 : 3;
    sketch->rows = (diagram->height - 1) * rows_per_rank(diagram) + 1;
    sketch->columns = column_of(sketch, diagram->width - 1, diagram->height - 1) + 2;
    size_t size = (size_t)sketch->rows * (size_t)sketch->columns;
    sketch->strokes = memset(arena_alloc(arena, size), ' ', size);
    sketch->squares = NEW_ARRAY(arena, const char *, size);
    EACH (line, diagram->lines)
        draw_line(sketch, line);
    return sketch;
}

const char *sketch_square(const Sketch *sketch, const char *sign, const char *brackets)
{
    int width = isdigit((unsigned char)*sign) ? (int)strlen(sign) : 1;
    return arena_printf(sketch->arena, "%*c%s%c",
                        sketch->digits > width ? 1 + sketch->digits - width : 1, brackets[0], sign,
                        brackets[1]);
}

void sketch_put(Sketch *sketch, int file, int rank, const char *text)
{
    int column = column_of(sketch, file, rank) - sketch->digits;
    if (diagram_covers(sketch->diagram, file, rank))
        sketch->squares[row_of(sketch, rank) * sketch->columns + column] = text;
}

void sketch_write_row(const Sketch *sketch, int row, Buffer *out)
{
    int column = sketch_indent(sketch, row);
    for (int end = column + column_of(sketch, sketch->diagram->width - 1, 0) + 2; column < end;) {
        const char *square = sketch->squares[row * sketch->columns + column];
        if (square)
            buffer_text(out, square);
        else
            buffer_byte(out, (unsigned char)sketch->strokes[row * sketch->columns + column]);
        column += square ? sketch->digits + 2 : 1;
    }
}

/* Files of hexagons slant, so their names go on the slant too. */
void sketch_write_files(const Sketch *sketch, int rank, bool numbers, Buffer *out)
{
    int slant = !sketch->diagram->hexagonal ? 0 : rank ? 1 : -1;
    for (int file = 0; file < sketch->diagram->width; file++) {
        int width = file ? sketch->pitch : column_of(sketch, 0, rank) + 1 + slant;
        buffer_printf(out, numbers ? "%*d" : "%*c", width, file + (numbers ? 1 : 'a'));
    }
    buffer_byte(out, '\n');
}
