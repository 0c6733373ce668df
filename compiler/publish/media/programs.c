#include "compiler/publish/media/programs.h"

#include "cpcimage/image.h"
#include "listings/basic/list.h"
#include "listings/basic/text.h"
#include "support/saved_text.h"

#include <string.h>

/* Some tools give text BASIC's file type, and some loaders keep a program in a binary. */
ProgramForm program_form(Arena *arena, const CpcFile *file)
{
    Bytes content = file->content;
    int kind = amsdos_kind(file);
    if (kind != FILE_BASIC && kind != FILE_TEXT)
        return basic_count_lines(content) && basic_is_whole(content) ? FORM_TOKENS : FORM_NONE;
    if (basic_looks_like_program(arena, content))
        return FORM_TOKENS;
    if (!basic_looks_like_listing(arena, content))
        return kind == FILE_TEXT ? FORM_NONE : FORM_TOKENS;
    if (kind == FILE_TEXT)
        return FORM_TEXT;
    Bytes text = saved_text(arena, content);
    return memchr(text.data, 0, text.size) ? FORM_TOKENS : FORM_TEXT;
}

bool program_may_be_text(Arena *arena, const CpcFile *file)
{
    return program_form(arena, file) != FORM_TOKENS &&
           (amsdos_kind(file) == FILE_TEXT || basic_looks_like_listing(arena, file->content));
}

bool shelf_read(Files *files, const char *path, Shelf *shelf)
{
    Diagnostics *diag = files->diag;
    Bytes bytes;
    if (!files_read_by_kind(files, path, image_size_limit, &bytes))
        return false;
    *shelf = (Shelf){.is_image = image_recognise(bytes)};
    if (shelf->is_image)
        return image_files(path, bytes, diag, &shelf->files);
    PUSH(diag->arena, shelf->files,
         amsdos_has_header(bytes) ? amsdos_read(diag->arena, path, bytes)
                                  : amsdos_text(path, bytes));
    return true;
}
