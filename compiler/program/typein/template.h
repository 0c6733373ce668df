/* The BASIC of the loader, the checker and `typein`, added to a listing line by line.
 *
 *     # text         a comment
 *     [key] Title    opens a section
 *     @name          labels the next line
 *     ...            a place for lines that the caller makes
 *     en: or fr:     before any of these, or before a line of BASIC: for that language only */
#ifndef PROGRAM_TYPEIN_TEMPLATE_H
#define PROGRAM_TYPEIN_TEMPLATE_H

#include "listings/listing.h"

/* Start with the first three fields. */
typedef struct {
    Arena *arena;
    const Source *source;
    bool french;
    size_t next;
} Template;

/* Adds the lines up to the next `...`, or to the end. */
void template_add(Template *template, ListingBuilder *builder);
/* The same for a single line of BASIC, with this number; skips it if `builder` is NULL. */
void template_add_numbered(Template *template, ListingBuilder *builder, unsigned number);

/* Makes `@@{name}` stand for a number in decimal. */
void template_define(Template *template, ListingBuilder *builder, const char *name, long value);

#endif
