/* An author's PNG file, made safe for the press. */
#ifndef PAGES_SCREENSHOT_H
#define PAGES_SCREENSHOT_H

#include "support/buffer.h"

/* Leaves a file that holds the pixels and nothing else. Returns what is wrong with the file, in
 * words that follow its name, or NULL. */
const char *screenshot_reduce(Arena *arena, Bytes *png);

#endif
