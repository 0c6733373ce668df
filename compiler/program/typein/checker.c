/* The checker is too short to repay the fast loader, so runtime/program/checker.bas POKEs it. */
#include "compiler/program/typein/checker.h"

#include "compiler/assembler/assembler.h"
#include "compiler/program/typein/template.h"
#include "listings/data_lines.h"
#include "support/runtime.h"

const Listing *checker_listing(Diagnostics *diag, bool french)
{
    Arena *arena = diag->arena;
    const Source *source = runtime_source("runtime/program/checker.asm");
    Assembly z80;
    if (!assemble(diag, source, NULL, &z80))
        return NULL;
    ListingBuilder *builder = listing_new(diag);
    Template basic = {arena, runtime_source("runtime/program/checker.bas"), french, 0};
    listing_define(builder, "checker start", arena_printf(arena, "&%X", z80.start), NOWHERE);
    listing_define(builder, "checker memory", arena_printf(arena, "&%X", z80.start - 1), NOWHERE);
    template_define(&basic, builder, "checker end", CHECKER_MEMORY_END - 1);
    template_add(&basic, builder);
    template_define(&basic, builder, "checker first", listing_next_number(builder));
    data_add_summed((DataBlock){arena, builder, {source, 0, 0}, z80.start, z80.code});
    template_define(&basic, builder, "checker last", listing_next_number(builder) - LISTING_STEP);
    template_add(&basic, builder);
    return listing_finish(builder);
}
