/* damier tokenize: a listing's text to the file that SAVE would write. */
#include "compiler/cli/command.h"

#include "compiler/publish/media/programs.h"
#include "listings/basic/list.h"
#include "listings/basic/text.h"
#include "listings/basic/tokenise.h"
#include "support/paths.h"

static bool check_output(Invocation *call, const char *path)
{
    static const char *const images[] = {"dsk", "cdt", "wav"};
    if (!path) {
        diag_error(call->diag, NOWHERE, "tokenize needs -o and the name of the file to write");
        return false;
    }
    for (size_t i = 0; i < COUNT_OF(images); i++) {
        if (path_has_extension(path, images[i])) {
            diag_error(call->diag, NOWHERE, "'damier pack' makes a .%s from a listing", images[i]);
            return false;
        }
    }
    if (option_given(call, "--raw") && option_given(call, "--protect")) {
        diag_error(call->diag, NOWHERE, "--protect needs the header, which --raw leaves out");
        return false;
    }
    return true;
}

static const Source *read_listing(Invocation *call, const char *path)
{
    Shelf shelf;
    if (!shelf_read(call->files, path, &shelf))
        return NULL;
    const CpcFile *file = shelf.is_image ? NULL : shelf.files.items;
    if (file && file->damage) {
        diag_error(call->diag, NOWHERE, "%s is damaged: %s", path, file->damage);
        return NULL;
    }
    if (file && program_may_be_text(call->arena, file))
        return basic_source(call->arena, path, file->content);
    diag_error(call->diag, NOWHERE, "%s is not text, but a tokenised program or a binary", path);
    diag_note(call->diag, NOWHERE, "'damier list' gives a program's text");
    return NULL;
}

static Status run(Invocation *call)
{
    const char *output = option_text(call, "-o", NULL);
    if (!check_output(call, output))
        return STATUS_BAD_USAGE;
    BasicOptions options = {option_is(call, "--basic", "1.0") ? BASIC_1_0 : BASIC_1_1,
                            .escapes = !option_given(call, "--no-escapes")};
    const Source *text = read_listing(call, call->operands.items[0]);
    Bytes program = {0};
    if (!text || !basic_tokenise(text, options, call->diag, &program))
        return STATUS_BAD_INPUT;
    if (!basic_count_lines(program))
        diag_warning(call->diag, NOWHERE, "%s has no lines", text->name);
    CpcFile file = amsdos_basic(path_name(output), program);
    if (option_given(call, "--protect"))
        file.type |= FILE_PROTECTED;
    files_add_output(call->files, output,
                     option_given(call, "--raw") ? program
                                                 : amsdos_with_header(call->arena, &file));
    return STATUS_DONE;
}

static const Option options[] = {
    {"-o", "FILE", "the program to write"},
    {"--basic", "1.0|1.1", "1.0 is the CPC 464's; the default is 1.1"},
    {"--protect", NULL, "as SAVE\"name\",P: a CPC will RUN it, but not LIST it"},
    {"--raw", NULL, "the bytes from &0170 alone, with no AMSDOS header"},
    {"--no-escapes", NULL, "take {&1A} as five characters, not as one byte"},
    {0},
};

const Command command_tokenize = {
    .name = "tokenize",
    .operands = "TEXT -o FILE",
    .least = 1,
    .most = 1,
    .summary = "turn a BASIC listing into a tokenised program",
    .example = "damier tokenize hello.txt -o hello.bas",
    .options = options,
    .run = run,
};
