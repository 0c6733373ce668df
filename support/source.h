/* Source text, and places in it. Every token, rule and generated line keeps an Origin. */
#ifndef SUPPORT_SOURCE_H
#define SUPPORT_SOURCE_H

#include "support/buffer.h"

enum { SOURCE_MAX_SIZE = 16 << 20, SOURCE_MAX_NESTING = 256 };

typedef struct {
    const char *name;
    const char *text; /* followed by a NUL, and free to hold others */
    size_t size;
} Source;

/* A stretch of a source. All zeros means nowhere in particular. */
typedef struct {
    const Source *source;
    uint32_t offset, length;
} Origin;

typedef struct {
    int line, column;  /* from 1; the column counts characters */
    const char *start; /* of the line */
    const char *at;
} Position;

/* Takes the bytes as they are. */
const Source *source_new(Arena *arena, const char *name, Bytes text);
/* Takes text in any usual encoding: see unicode_normalise. */
const Source *source_decode(Arena *arena, const char *name, Bytes saved);

/* Reads from the start of the source: meant for messages, not for every token. */
Position origin_position(Origin origin);
/* Reads on from an earlier position in the same source. */
Position origin_position_from(Position earlier, Origin origin);
/* From the start of `first` to the end of `last`. */
Origin origin_span(Origin first, Origin last);
const char *origin_text(Arena *arena, Origin origin);

#endif
