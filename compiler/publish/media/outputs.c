/* Every medium holds the same tokenised program: the one that typing the .txt gives. */
#include "compiler/publish/media/outputs.h"

#include "cpcimage/media.h"
#include "cpcimage/names.h"
#include "support/paths.h"
#include "support/unicode.h"

ListingMedia listing_media(Arena *arena, const Listing *listing, const char *name, int baud)
{
    const char *stored = name_made_valid(arena, arena_printf(arena, "%s.BAS", name));
    CpcFile file = amsdos_basic(stored, listing->program);
    return (ListingMedia){.name = name_to_type(arena, stored),
                          .bas = amsdos_with_header(arena, &file),
                          .dsk = media_disk(arena, &file),
                          .cdt = media_tape(arena, &file, baud ? baud : BAUD_USUAL)};
}

const char *output_path(Arena *arena, OutputOptions options, const char *extension)
{
    return path_join(arena, options.folder, arena_printf(arena, "%s.%s", options.stem, extension));
}

/* Returns the path, fit to show. */
static const char *add(Arena *arena, NamedFiles *outputs, OutputOptions options,
                       const char *extension, Bytes content)
{
    const char *path = output_path(arena, options, extension);
    PUSH(arena, *outputs, (NamedFile){path, content});
    return unicode_printable(arena, bytes_of_string(path));
}

void listing_add_outputs(NamedFiles *outputs, const Listing *listing, OutputOptions options,
                         Buffer *summary)
{
    Arena *arena = summary->arena;
    ListingMedia media = listing_media(arena, listing, options.name, options.baud);
    buffer_printf(summary, "%s  %zu lines, %zu keystrokes, %zu Z80 bytes, edition %s\n",
                  add(arena, outputs, options, "txt", listing->text), listing->lines.count,
                  listing->keystrokes, listing->code_size, listing->edition_code);
    buffer_printf(summary, "%s  %zu bytes of BASIC\n",
                  add(arena, outputs, options, "bas", media.bas), listing->program.size);
    buffer_printf(summary, "%s  type RUN\"%s\"\n", add(arena, outputs, options, "dsk", media.dsk),
                  media.name);
    buffer_printf(summary, "%s  type RUN\"%s\" (after |TAPE on a CPC with disks); %s at %d baud\n",
                  add(arena, outputs, options, "cdt", media.cdt), media.name,
                  media_duration(arena, media_seconds(arena, media.cdt)),
                  options.baud ? options.baud : BAUD_USUAL);
    if (options.wav)
        buffer_printf(summary, "%s  the tape as sound\n",
                      add(arena, outputs, options, "wav", media_sound(arena, media.cdt)));
}
