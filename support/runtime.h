/* The files of runtime/, which the build embeds in the program. */
#ifndef SUPPORT_RUNTIME_H
#define SUPPORT_RUNTIME_H

#include "support/source.h"

/* By its path in the project, such as "runtime/targets/z80/search.asm"; NULL if there is none. */
const Source *runtime_source(const char *path);

/* Written by scripts/embed.sh. The last has no name. */
extern const Source runtime_sources[];

#endif
