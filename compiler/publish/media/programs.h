/* Finding BASIC in what a user gives: a file alone or the files of an image, as text or as tokens.
 */
#ifndef PUBLISH_MEDIA_PROGRAMS_H
#define PUBLISH_MEDIA_PROGRAMS_H

#include "cpcimage/amsdos.h"
#include "support/files.h"

typedef enum { FORM_NONE, FORM_TEXT, FORM_TOKENS } ProgramForm;

ProgramForm program_form(Arena *arena, const CpcFile *file);
/* For a file that is given as a listing: one that does not look like any is still read as text, so
 * that the messages can say what is wrong with its lines. */
bool program_may_be_text(Arena *arena, const CpcFile *file);

typedef struct {
    CpcFiles files; /* programs or not */
    bool is_image;  /* otherwise there is one file, named by the path */
} Shelf;

/* False after reporting. */
bool shelf_read(Files *files, const char *path, Shelf *shelf);

#endif
