/* The checker is too short to repay the fast loader, so runtime/program/checker.bas POKEs it. */
#include "compiler/program/typein/checker.h"

#include "compiler/assembler/assembler.h"
#include "compiler/program/typein/loader.h"
#include "compiler/targets/scene/scene.h"
#include "listings/tree/print.h"
#include "listings/tree/template.h"
#include "support/runtime.h"

const Listing *checker_listing(Diagnostics *diag, bool french)
{
    Arena *arena = diag->arena;
    const Source *source = runtime_source("runtime/program/checker.asm");
    Assembly z80;
    if (!assemble(diag, source, NULL, &z80))
        return NULL;
    ListingBuilder *builder = listing_new(diag);
    Tree *tree = tree_new(diag, french, scene_plain_text);
    Values *values = values_new(arena);
    values_address(values, "start", z80.start);
    values_address(values, "himem", z80.start - 1);
    values_number(values, "last_address", CHECKER_MEMORY_END - 1);
    template_read(tree, values, "runtime/program/checker.bas");
    tree_print(tree, STYLE_COMPACT, builder);
    define_number(arena, builder, "first_data", listing_next_number(builder));
    data_add_summed((DataBlock){arena, builder, {source, 0, 0}, z80.start, z80.code});
    define_number(arena, builder, "last_data", listing_next_number(builder) - LISTING_STEP);
    /* It is read only if the last line of code is missing, so that it too is named. */
    listing_line(builder, (Origin){source, 0, 0}, "DATA 0,0");
    return listing_finish(builder);
}
