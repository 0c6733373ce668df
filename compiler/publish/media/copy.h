/* A BASIC program as somebody keeps it: as text, tokenised, or on a disk or a tape. */
#ifndef PUBLISH_MEDIA_COPY_H
#define PUBLISH_MEDIA_COPY_H

#include "listings/listing.h"
#include "listings/numbered.h"
#include "support/files.h"

typedef struct {
    const char *name; /* the path, or a file's name within the image */
    const Source *text;
    bool listed; /* from a tokenised program: the text has escapes */
} Copy;

/* Of several programs on an image, takes the one that is most like `wanted`; without `wanted` there
 * must be just one. A damaged program gives errors, and what can be read of it. Returns false after
 * reporting that there is nothing to read. */
bool copy_read(Files *files, const char *path, const Listing *wanted, Copy *copy);

#endif
