/* From a finished listing to the files that hold it, and a summary of them. */
#ifndef PUBLISH_MEDIA_OUTPUTS_H
#define PUBLISH_MEDIA_OUTPUTS_H

#include "listings/listing.h"
#include "support/files.h"

typedef struct {
    const char *folder, *stem; /* "out" and "roy" give out/roy.txt and so on */
    const char *name;          /* on the disk and the tape, such as "ROY"; made valid if need be */
    int baud;                  /* 0 for the usual rate */
    bool wav;
} OutputOptions;

typedef struct {
    const char *name; /* what follows RUN" */
    Bytes bas, dsk, cdt;
} ListingMedia;

ListingMedia listing_media(Arena *arena, const Listing *listing, const char *name, int baud);

const char *output_path(Arena *arena, OutputOptions options, const char *extension);
/* Adds the .txt, .bas, .dsk, .cdt and .wav to `outputs`, and to `summary` their lines,
 * keystrokes, Z80 bytes, tape time, edition code and what to type. */
void listing_add_outputs(NamedFiles *outputs, const Listing *listing, OutputOptions options,
                         Buffer *summary);

#endif
