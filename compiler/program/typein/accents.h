/* Accented letters in an author's own BASIC. As in a game, each takes the place of a sign that the
 * program's texts do not use, and SYMBOL draws it. In a REM it just loses its accent. */
#ifndef PROGRAM_TYPEIN_ACCENTS_H
#define PROGRAM_TYPEIN_ACCENTS_H

#include "compiler/targets/scene/scene.h"
#include "listings/listing.h"
#include "listings/numbered.h"

/* What the program calls to have the letters drawn. No label of Z80 has a space. */
#define ACCENTS_LABEL "draw letters"

typedef struct {
    Words words;    /* only its letters, which may be none */
    int first_code; /* the lowest that they take */
    bool is_called; /* after the program's own SYMBOL AFTER, so nothing need come before it */
} Accents;

/* Gives the lines their new bodies. Reports a letter that cannot be drawn, and a program whose own
 * SYMBOL AFTER or MEMORY leaves the letters no place. */
Accents accents_write(Diagnostics *diag, NumberedLines lines);

#endif
