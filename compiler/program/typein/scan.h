/* A line of an author's BASIC, tokenised where it stands, to see what it holds. */
#ifndef PROGRAM_TYPEIN_SCAN_H
#define PROGRAM_TYPEIN_SCAN_H

#include "listings/basic/line.h"
#include "listings/numbered.h"

typedef struct {
    const NumberedLine *line;
    const char *text; /* with a number before it, and its names blanked out */
    BasicLine tokens;
} Scan;

void scan_line(Arena *arena, const NumberedLine *line, Scan *scan);
Origin scan_origin(const Scan *scan, const BasicItem *item);
bool scan_is_keyword(const BasicItem *item, const char *spelling);

#endif
