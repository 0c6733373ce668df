/* damier proof: a reader's mistakes, or the erratum between two editions. */
#include "listings/proof.h"
#include "compiler/cli/publication.h"
#include "compiler/publish/media/copy.h"
#include "support/unicode.h"

static const Listing *read_listing(Invocation *call, const char *path)
{
    Publication publication;
    if (!publication_read(call, path, &publication) && publication.is_program)
        diag_note(call->diag, NOWHERE, "the reader's copy comes second");
    return publication.listing;
}

static Status write_erratum(Invocation *call, const Listing *listing, const char *old_path)
{
    const Listing *old = read_listing(call, old_path);
    if (!old)
        return STATUS_BAD_INPUT;
    if (proof_write_erratum(&call->report, old, listing, option_is(call, "--language", "fr")))
        return STATUS_BAD_INPUT;
    buffer_printf(&call->report, "Both are edition %s\n", listing->edition_code);
    return STATUS_DONE;
}

static Status write_slips(Invocation *call, const Listing *listing, const char *path)
{
    Copy copy;
    NumberedLines typed;
    if (!copy_read(call->files, path, listing, &copy) ||
        !numbered_lines(call->diag, copy.text, copy.listed, &typed))
        return STATUS_BAD_INPUT;
    Slips slips = proof_find_slips(call->arena, listing, typed);
    const char *name = unicode_printable(call->arena, bytes_of_string(copy.name));
    proof_write_slips(&call->report, slips);
    if (slips.count)
        buffer_printf(&call->report, "%s: %zu %s from edition %s\n", name, slips.count,
                      slips.count == 1 ? "line differs" : "lines differ", listing->edition_code);
    else if (!call->diag->errors)
        buffer_printf(&call->report, "%s: all %zu lines match edition %s\n", name,
                      listing->lines.count, listing->edition_code);
    return slips.count || call->diag->errors ? STATUS_BAD_INPUT : STATUS_DONE;
}

static Status run(Invocation *call)
{
    const Listing *listing = read_listing(call, call->operands.items[0]);
    if (!listing)
        return STATUS_BAD_INPUT;
    const char *other = call->operands.items[1];
    return option_given(call, "--erratum") ? write_erratum(call, listing, other)
                                           : write_slips(call, listing, other);
}

static const Option options[] = {
    OPTION_EDITION,
    OPTION_PLAIN,
    {"--erratum", NULL, "TYPED is an earlier edition: print what its readers must change"},
    {"--language", "en|fr", "of the erratum; en by default"},
    {0},
};

const Command command_proof = {
    .name = "proof",
    .operands = "GAME TYPED",
    .least = 2,
    .most = 2,
    .summary = "find the mistakes in what a reader typed",
    .example = "damier proof examples/roy.game reader.dsk",
    .options = options,
    .run = run,
};
