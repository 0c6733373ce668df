/* UTF-8, and the other encodings that editors save text in. */
#ifndef SUPPORT_UNICODE_H
#define SUPPORT_UNICODE_H

#include "support/buffer.h"

#include <stdbool.h>

enum { UNICODE_INVALID = 0xFFFD };

/* Reads one character and moves `*at` past it. A stray byte reads as UNICODE_INVALID. */
uint32_t utf8_next(const char **at, const char *end);
void utf8_add(Buffer *buffer, uint32_t character);
bool utf8_is_valid(Bytes text);
bool unicode_is_utf16(Bytes saved);

/* Text as an editor saved it (UTF-8, UTF-16 or Windows-1252, with or without a byte order mark,
 * with any line ends, accents composed or not) as UTF-8 with LF line ends. */
Bytes unicode_normalise(Arena *arena, Bytes saved);

/* `e` for `é`; any other character as it is. */
uint32_t unicode_without_accent(uint32_t character);

/* The text with each control character and stray byte replaced by `?`, safe for a terminal. */
const char *unicode_printable(Arena *arena, Bytes text);

#endif
