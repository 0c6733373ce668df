/* The loader's Z80 is assembled for each listing, with its line numbers and address built in: the
 * sum that guards its own DATA then guards those too. */
#include "compiler/program/typein/loader.h"

#include "compiler/assembler/assembler.h"
#include "compiler/program/typein/template.h"
#include "listings/data_lines.h"
#include "support/runtime.h"

/* The lines of the loader's own DATA, and the banner between them and the code. */
enum { OWN_LINES = 3, BANNER_LINES = 1 };

Bytes loader_add(Diagnostics *diag, ListingBuilder *builder, MachineCode code)
{
    Arena *arena = diag->arena;
    Template basic = {arena, runtime_source("runtime/program/loader.bas"), code.french, 0};
    const Source *source = runtime_source("runtime/program/loader.asm");
    template_add(&basic, builder);

    long own = listing_next_number(builder);
    long first = own + (OWN_LINES + BANNER_LINES) * LISTING_STEP;
    long end = first + (long)data_count_checked(code.code.size) * LISTING_STEP;
    if (end > LOADER_LAST_LINE) {
        diag_error(diag, code.origin, "the DATA lines would go past line %d", LOADER_LAST_LINE);
        first = end = LOADER_LAST_LINE;
    }
    AsmOptions options = {.without_statements = true};
    PUSH(arena, options.defines, (AsmDefine){"DESTINATION", code.address});
    PUSH(arena, options.defines, (AsmDefine){"FIRST_LINE", first});
    Assembly z80 = {0};
    assemble(diag, source, &options, &z80);

    long sum = data_add_words((DataBlock){arena, builder, {source, 0, 0}, 0, z80.code}, OWN_LINES);
    template_add(&basic, builder);
    data_add_checked((DataBlock){arena, builder, code.origin, code.address, code.code});

    template_define(&basic, builder, "loader first", own);
    template_define(&basic, builder, "loader last", own + (OWN_LINES - 1) * LISTING_STEP);
    template_define(&basic, builder, "loader words", (long)(z80.code.size + 1) / 2);
    template_define(&basic, builder, "loader sum", sum);
    template_define(&basic, builder, "code end", end);
    return z80.code;
}

void loader_add_plain(Arena *arena, ListingBuilder *builder, MachineCode code)
{
    Template basic = {arena, runtime_source("runtime/program/plain_loader.bas"), code.french, 0};
    template_add(&basic, builder);
    listing_define(builder, "code address", arena_printf(arena, "&%X", code.address), NOWHERE);
    template_define(&basic, builder, "code size", (long)code.code.size);
    template_define(&basic, builder, "code first", listing_next_number(builder));
    template_define(&basic, builder, "line bytes", PLAIN_LINE_BYTES);
    data_add_plain((DataBlock){arena, builder, code.origin, code.address, code.code});
}
