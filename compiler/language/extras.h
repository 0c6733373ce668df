/* `run BASIC after each move { ... }`: the author's own code. compiler/program/extras makes sense
 * of it. */
#ifndef LANGUAGE_EXTRAS_H
#define LANGUAGE_EXTRAS_H

#include "compiler/language/reader.h"

/* The grammar's action. `origin` is that of the words before the block. */
void add_extra(Reader *reader, bool is_z80, Moment moment, Origin block, Origin origin);

#endif
