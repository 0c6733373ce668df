/* The blocks are copied into one source, whose messages are then moved back to the description.
 * The code must end where the engine starts, so it is assembled once to learn its size. */
#include "compiler/language/tokens.h"
#include "compiler/program/extras/extras.h"

#include <string.h>

enum { MOST_BYTES = 8192, MOST_TRIES = 4, PAGE = 256 };
/* Every try is kept in memory, and the game's own code is still to come. */
enum { ASSEMBLER_SHARE = 2 * MOST_TRIES };

typedef struct {
    Diagnostics *diag;
    const Description *game;
    ExtraCode *code;
    Buffer text;
    LIST(uint32_t) starts; /* of each line of the text */
    Origin first;          /* the first block's sentence */
} Joiner;

static void add_line(Joiner *j, Origin origin, const char *text)
{
    PUSH(j->diag->arena, j->code->origins, origin);
    PUSH(j->diag->arena, j->starts, (uint32_t)j->text.size);
    buffer_printf(&j->text, "%s\n", text);
}

static const char *entry_name(const Joiner *j, const Extra *extra)
{
    return arena_printf(j->diag->arena, "damier_block_%td", extra - j->game->extras.items + 1);
}

static void add_block(Joiner *j, const Extra *extra)
{
    Arena *arena = j->diag->arena;
    Origin inside = block_inside(extra->block);
    const char *text = inside.source->text;
    add_line(j, extra->origin, arena_printf(arena, "%s:", entry_name(j, extra)));
    for (uint32_t at = inside.offset, end = at + inside.length; at < end;) {
        const char *line_end = memchr(text + at, '\n', end - at);
        Origin line = {inside.source, at, (line_end ? (uint32_t)(line_end - text) : end) - at};
        if (line.length)
            add_line(j, line, origin_text(arena, line));
        at += line.length + 1;
    }
    if (extra->moment != MOMENT_NONE)
        add_line(j, extra->origin, "        ret");
}

static Origin in_description(const Joiner *j, Origin origin)
{
    if (origin.source != j->code->source)
        return origin;
    size_t line = j->starts.count - 1;
    while (j->starts.items[line] > origin.offset)
        line--;
    Origin whole = j->code->origins.items[line];
    uint32_t column = origin.offset - j->starts.items[line];
    bool copied =
        whole.source && strncmp(whole.source->text + whole.offset,
                                origin.source->text + j->starts.items[line], whole.length) == 0;
    if (!copied || column > whole.length)
        return whole.source ? whole : j->first;
    uint32_t rest = whole.length - column;
    return (Origin){whole.source, whole.offset + column,
                    origin.length < rest ? origin.length : rest};
}

static void pass_on(const Joiner *j, const Diagnostics *own)
{
    EACH (each, own->list) {
        Origin origin = in_description(j, each->origin);
        if (each->severity == SEVERITY_ERROR)
            diag_error(j->diag, origin, "%s", each->message);
        else if (each->severity == SEVERITY_WARNING)
            diag_warning(j->diag, origin, "%s", each->message);
        else
            diag_note(j->diag, origin, "%s", each->message);
    }
}

/* Returns the address after the last statement, having reported one that is out of its place. */
static unsigned follow(Diagnostics *own, const Assembly *assembly, unsigned address)
{
    EACH (statement, assembly->statements) {
        if (statement->address != address) {
            diag_error(own, statement->outermost,
                       "this has been moved to &%X, but damier chooses where the code goes: "
                       "leave out org",
                       statement->address);
            break;
        }
        address += statement->size;
    }
    return address;
}

/* Room that is only reserved is filled with zeros, so that one loader serves the engine too. */
static void pad(Arena *arena, Assembly *assembly, unsigned start, unsigned end)
{
    uint8_t *bytes = arena_alloc(arena, end - start);
    EACH (statement, assembly->statements)
        if (statement->bytes)
            memcpy(bytes + statement->address - start, statement->bytes, statement->size);
    assembly->start = start;
    assembly->code = (Bytes){bytes, end - start};
}

static bool place(Joiner *j, const Engine *engine)
{
    Arena *arena = j->diag->arena;
    Assembly *assembly = &j->code->assembly;
    unsigned top = engine->assembly.start, start = top;
    for (int tries = 1;; tries++) {
        Diagnostics own = {.arena = arena};
        AsmOptions options = {.share = ASSEMBLER_SHARE};
        PUSH(arena, options.defines, (AsmDefine){"DAMIER_START", start});
        PUSH(arena, options.defines, (AsmDefine){"BOARD", engine_address(engine, "board")});
        PUSH(arena, options.defines, (AsmDefine){"STRIDE", engine->rules->stride});
        unsigned end = assemble(&own, j->code->source, &options, assembly)
                           ? follow(&own, assembly, start)
                           : start;
        if (!own.errors && end - start > MOST_BYTES)
            diag_error(&own, j->first, "the Z80 blocks take %u bytes, and the limit is %d",
                       end - start, MOST_BYTES);
        else if (!own.errors && end > top && tries == MOST_TRIES)
            diag_error(&own, j->first, "the size of the Z80 blocks changes with their address");
        if (own.errors || end <= top) {
            pass_on(j, &own);
            if (!own.errors)
                pad(arena, assembly, start, top);
            return !own.errors;
        }
        /* A size that has changed comes of `align`, and is the same on any page. */
        start = top - (end - start);
        start -= tries > 1 ? start % PAGE : 0;
    }
}

static bool find_entries(const Joiner *j)
{
    Dictionary symbols = assembly_dictionary(j->diag->arena, &j->code->assembly);
    EACH (extra, j->game->extras) {
        const AsmSymbol *entry = dictionary_get(&symbols, entry_name(j, extra));
        if (extra->is_z80 && !entry) {
            diag_error(j->diag, extra->origin,
                       "this block is never assembled: an earlier one has `end`, or hides it");
            return false;
        }
        j->code->entries[extra - j->game->extras.items] = entry ? (unsigned)entry->value : 0;
    }
    return true;
}

bool extras_assemble(Diagnostics *diag, const Rules *rules, const Engine *engine, ExtraCode *code)
{
    Joiner j = {diag, rules->game, code, .text = {.arena = diag->arena}};
    *code = (ExtraCode){.assembly.start = engine ? engine->assembly.start : 0,
                        .entries = NEW_ARRAY(diag->arena, unsigned, rules->game->extras.count)};
    add_line(&j, NOWHERE, "        org DAMIER_START");
    EACH (extra, rules->game->extras) {
        if (!extra->is_z80)
            continue;
        j.first = j.first.source ? j.first : extra->origin;
        add_block(&j, extra);
    }
    if (!j.first.source)
        return true;
    if (!engine) {
        diag_error(diag, j.first, "the BASIC edition has no machine code, so it cannot hold this");
        diag_note(diag, NOWHERE, "a variant can leave it out: without every Z80");
        return false;
    }
    code->source = source_new(diag->arena, "the Z80 blocks", buffer_bytes(&j.text));
    return place(&j, engine) && find_entries(&j);
}
