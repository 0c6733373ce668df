/* Fills in the BASIC templates of runtime/targets/screens, whose notation docs/templates.md
 * describes. Each line keeps its origins: the sentences whose values went into it, then its lines
 * of template. A value is copied as it is, so nothing in an author's text is ever taken for
 * notation. */
#ifndef TARGETS_SCREENS_TEMPLATE_H
#define TARGETS_SCREENS_TEMPLATE_H

#include "compiler/targets/screens/values.h"
#include "listings/listing.h"

/* Adds the lines of these templates, in order; a macro of one serves the next. Banners are in
 * French if the flag `french` is set. A faulty template is reported at its own line. */
void template_fill(Diagnostics *diag, ListingBuilder *builder, const Values *values,
                   const Source *const *templates, size_t count);

#endif
