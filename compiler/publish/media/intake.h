/* What a user's file becomes on a CPC. One with an AMSDOS header is taken as it is, a listing is
 * tokenised, and anything else is a binary. A digit is also an opcode (&31 is LD SP), so a file is
 * a listing only if it reads as text too. */
#ifndef PUBLISH_MEDIA_INTAKE_H
#define PUBLISH_MEDIA_INTAKE_H

#include "cpcimage/amsdos.h"
#include "listings/basic/tokenise.h"

enum { INTAKE_USUAL_LOAD = 0x4000, INTAKE_NOT_GIVEN = -1 };

typedef struct {
    bool ascii;  /* text stays text, with the CPC's line ends */
    bool binary; /* everything is a binary, whatever it looks like */
    long load, entry;
    BasicOptions basic;
} Intake;

/* The file is named after its path, in a way that may still need name_made_valid. */
bool intake_file(const Intake *intake, const char *path, Bytes saved, Diagnostics *diag,
                 CpcFile *file);

#endif
