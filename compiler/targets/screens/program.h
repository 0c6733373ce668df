/* The BASIC of a game: the templates of runtime/targets/screens, filled in from its scene and its
 * rules. */
#ifndef TARGETS_SCREENS_PROGRAM_H
#define TARGETS_SCREENS_PROGRAM_H

#include "compiler/rules/ir/rules.h"
#include "compiler/targets/scene/scene.h"
#include "compiler/targets/screens/values.h"
#include "listings/listing.h"

/* The subroutine that the program calls at each moment. */
extern const char *const moment_labels[MOMENT_COUNT];

/* The characters from 32 up lie just below `top`. */
enum { FONT_SIZE = (256 - ' ') * CHARACTER_PIXELS };

typedef struct {
    const Scene *scene;
    const Rules *rules;
    unsigned top; /* the first address that is not BASIC's */
    /* Defines the macros of runtime/targets/screens/engine.bas, with the help of `values`. */
    const Source *engine_template;
    Values *values;
    /* The caller adds the subroutine of each moment that it asks for, after the program. */
    bool moments[MOMENT_COUNT];
    bool reads_board; /* defines FNw(file,rank): the side whose piece stands there */
} ProgramPlan;

/* Adds the program's lines. It never runs past the last, so subroutines can follow. */
void program_add(Diagnostics *diag, ListingBuilder *builder, const ProgramPlan *plan);

#endif
