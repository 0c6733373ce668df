#include "compiler/cli/publication.h"

#include "compiler/publish/media/copy.h"
#include "listings/archive.h"
#include "listings/basic/text.h"
#include "support/paths.h"

#include <string.h>

static bool link_rules(Invocation *call, const Rules *rules, Publication *publication)
{
    const LinkedGame *linked = rules ? link_game(call->diag, rules, link_options(call)) : NULL;
    *publication = (Publication){linked ? linked->listing : NULL, linked, rules, false};
    return linked != NULL;
}

bool publication_compile(Invocation *call, const char *path, Publication *publication)
{
    return link_rules(call, rules_load(call->files, path), publication);
}

/* A listing starts with a line number, which no description does. */
bool publication_read(Invocation *call, const char *path, Publication *publication)
{
    if (path_has_extension(path, "game"))
        return publication_compile(call, path, publication);
    Copy copy;
    *publication = (Publication){0};
    if (!copy_read(call->files, path, NULL, &copy))
        return false;
    if (copy.listed) {
        diag_error(call->diag, NOWHERE, "%s is not a description or a listing's .txt", path);
        publication->is_program = true;
        return false;
    }
    Bytes text = {(const uint8_t *)copy.text->text, copy.text->size};
    if (basic_looks_like_listing(call->arena, text)) {
        publication->listing = listing_read(call->diag, copy.text);
        return publication->listing != NULL;
    }
    const Source *source = source_decode(call->arena, path, text);
    return link_rules(call, rules_from_source(call->files, source), publication);
}

Language publication_language(const Invocation *call, const Publication *publication)
{
    if (publication->linked && !option_given(call, "--language"))
        return publication->linked->game->presentation->language;
    return option_is(call, "--language", "fr") ? LANGUAGE_FRENCH : LANGUAGE_ENGLISH;
}

const char *publication_stem(const Invocation *call)
{
    const char *path = call->operands.items[0];
    return strcmp(path, "-") ? path_stem(call->arena, path) : "game";
}

const char *publication_output(const Invocation *call, const char *extension)
{
    const char *edition = link_options(call).basic_edition ? "-basic" : "";
    return option_text(
        call, "-o",
        arena_printf(call->arena, "%s%s.%s", publication_stem(call), edition, extension));
}
