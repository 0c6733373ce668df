/* Whatever the medium, the program ends up as text: a tokenised one is listed. */
#include "compiler/publish/media/copy.h"

#include "compiler/publish/media/programs.h"
#include "listings/basic/list.h"
#include "listings/basic/text.h"
#include "listings/proof.h"

static Copy as_text(Diagnostics *diag, const CpcFile *file, const char *name)
{
    if (file->damage)
        diag_error(diag, NOWHERE, "%s is damaged: %s", name, file->damage);
    if (program_form(diag->arena, file) != FORM_TOKENS)
        return (Copy){name, basic_source(diag->arena, name, file->content), false};
    Buffer text = {.arena = diag->arena};
    basic_list(file->content, (BasicListOptions){name, BASIC_1_1, .escapes = true, .full = true},
               diag, &text);
    return (Copy){name, source_new(diag->arena, name, buffer_bytes(&text)), true};
}

/* The lines that are right, less a little for each that is not. */
static long likeness(const CpcFile *file, const Listing *wanted)
{
    Arena *scratch = arena_new();
    Diagnostics unseen = {.arena = scratch};
    Copy copy = as_text(&unseen, file, file->name);
    NumberedLines lines;
    numbered_lines(&unseen, copy.text, copy.listed, &lines);
    Slips slips = proof_find_slips(scratch, wanted, lines);
    long score = 0;
    EACH (slip, slips)
        score -= !slip->printed ? 1 : slip->typed ? 100 : 101;
    arena_free(scratch);
    return score;
}

static const CpcFile *choose(Diagnostics *diag, const char *path, CpcFiles files,
                             const Listing *wanted)
{
    const CpcFile *best = NULL;
    long best_score = 0;
    EACH (file, files) {
        if (program_form(diag->arena, file) == FORM_NONE)
            continue;
        if (best && !wanted) {
            diag_error(diag, NOWHERE, "%s holds several programs: unpack it, and name one", path);
            return NULL;
        }
        long score = wanted ? likeness(file, wanted) : 0;
        if (!best || score >= best_score) { /* on a tape, the later save is the newer */
            best = file;
            best_score = score;
        }
    }
    if (!best)
        diag_error(diag, NOWHERE, "%s holds no BASIC program", path);
    return best;
}

bool copy_read(Files *files, const char *path, const Listing *wanted, Copy *copy)
{
    Diagnostics *diag = files->diag;
    Shelf shelf;
    if (!shelf_read(files, path, &shelf))
        return false;
    if (shelf.is_image) {
        const CpcFile *file = choose(diag, path, shelf.files, wanted);
        if (file)
            *copy = as_text(diag, file, arena_printf(diag->arena, "%s(%s)", path, file->name));
        return file != NULL;
    }
    const CpcFile *file = shelf.files.items;
    if (program_form(diag->arena, file) == FORM_NONE && !program_may_be_text(diag->arena, file)) {
        diag_error(diag, NOWHERE, "%s is not a BASIC program", path);
        return false;
    }
    *copy = as_text(diag, file, path);
    return true;
}
