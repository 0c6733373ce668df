/* A listing that is already in print, read back from its archived text. */
#ifndef LISTINGS_ARCHIVE_H
#define LISTINGS_ARCHIVE_H

#include "listings/listing.h"

/* It has no sections or labels, and its origins are the text's own lines. NULL after reporting. */
const Listing *listing_read(Diagnostics *diag, const Source *source);

/* The title in its first line, or NULL. A game's listing has one, and that of `typein` does not. */
const char *listing_title(Arena *arena, const Listing *listing);

#endif
