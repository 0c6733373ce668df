#include "compiler/program/link.h"

#include "compiler/program/typein/loader.h"
#include "support/runtime.h"

#include <string.h>

enum {
    PROGRAM_START = 0x170,
    /* HIMEM with a disk drive, once the font is out of the way. The typing checker lives between
     * the engine and here. */
    MEMORY_END = 0xA6FC,
    BUFFER = 0x1000,
    /* For variables, strings, and the buffer that SAVE and LOAD borrow after a RUN. */
    BASIC_WORKSPACE = BUFFER + 0x800
};

static Values *engine_values(Arena *arena, const Engine *engine)
{
    static const char *const symbols[] = {
        "new_game", "check_move", "play_move", "think",   "board",     "turn",   "result",
        "only",     "changes",    "answer",    "move_to", "best_from", "best_to"};
    Values *values = values_new(arena);
    for (size_t i = 0; i < COUNT_OF(symbols); i++)
        values_text(values, arena_printf(arena, "%s_address", symbols[i]), NOWHERE, "&%X",
                    engine_address(engine, symbols[i]));
    return values;
}

static const Listing *write_listing(Diagnostics *diag, const LinkedGame *linked)
{
    int errors = diag->errors;
    ListingBuilder *builder = listing_new(diag);
    const Engine *engine = linked->engine;
    const Assembly *own = &linked->extras.assembly;
    ProgramPlan plan = {.scene = linked->scene,
                        .rules = linked->rules,
                        .top = own->start,
                        .engine_template = runtime_source("runtime/targets/screens/engine.bas"),
                        .values = engine_values(diag->arena, engine)};
    extras_plan(diag->arena, &plan);
    program_add(diag, builder, &plan);
    extras_add(diag, builder, linked->rules, &linked->extras);
    Buffer code = {.arena = diag->arena};
    buffer_add(&code, own->code.data, own->code.size);
    buffer_add(&code, engine->assembly.code.data, engine->assembly.code.size);
    loader_add(diag, builder,
               (MachineCode){.address = own->start,
                             .code = buffer_bytes(&code),
                             .origin = linked->game->origin,
                             .french = linked->game->presentation->language == LANGUAGE_FRENCH});
    return diag->errors == errors ? listing_finish(builder) : NULL;
}

static const Listing *write_basic_edition(Diagnostics *diag, LinkedGame *linked,
                                          EngineOptions options, size_t *arrays)
{
    int errors = diag->errors;
    ListingBuilder *builder = listing_new(diag);
    ProgramPlan plan = {.scene = linked->scene, .rules = linked->rules, .top = ENGINE_END};
    extras_plan(diag->arena, &plan);
    *arrays = edition_add(diag, builder, plan, options);
    extras_add(diag, builder, linked->rules, &linked->extras);
    linked->variables = edition_name_variables(diag, builder, linked->scene);
    return diag->errors == errors ? listing_finish(builder) : NULL;
}

static bool map_memory(Diagnostics *diag, LinkedGame *linked, size_t arrays)
{
    unsigned program_end = PROGRAM_START + (unsigned)linked->listing->program.size;
    unsigned top = linked->engine ? linked->extras.assembly.start : ENGINE_END,
             font = top - FONT_SIZE;
    unsigned code_end =
        linked->engine ? ENGINE_START + (unsigned)linked->engine->assembly.code.size : top;
    /* Large arrays may take the buffer's place, since CLEAR gives it back. */
    unsigned room = font - BASIC_WORKSPACE - (arrays > BUFFER ? (unsigned)arrays - BUFFER : 0);
    const MemoryArea areas[MEMORY_AREAS] = {{"program", PROGRAM_START, program_end},
                                            {"variables", program_end, font},
                                            {"font", font, top},
                                            {"code", top, code_end},
                                            {"workspace", code_end, ENGINE_END},
                                            {"free", ENGINE_END, MEMORY_END}};
    memcpy(linked->memory, areas, sizeof areas);
    if (program_end <= room)
        return true;
    diag_error(diag, linked->game->title.origin,
               "this game is too big for a 464 with a disk drive: its program takes %zu bytes, and "
               "there is room for %u",
               linked->listing->program.size, room - PROGRAM_START);
    if (!linked->engine)
        return false;
    diag_note(diag, NOWHERE,
              "%zu bytes of machine code take over twice as many in DATA lines; fewer rules, "
              "set-ups, opponents or pictures would make room",
              linked->listing->code_size);
    return false;
}

static const Rules *without_frills(Arena *arena, const Rules *rules, Frills frills)
{
    Rules *copy = NEW(arena, Rules);
    *copy = *rules;
    copy->game = description_without(arena, rules->game, frills);
    return copy;
}

const LinkedGame *link_game(Diagnostics *diag, const Rules *rules, LinkOptions options)
{
    LinkedGame *linked = NEW(diag->arena, LinkedGame);
    rules = options.left_out ? without_frills(diag->arena, rules, options.left_out) : rules;
    linked->game = rules->game;
    linked->rules = rules;
    linked->scene = scene_build(diag, rules);
    if (!linked->scene)
        return NULL;
    size_t arrays = 0;
    if (!options.basic_edition) {
        linked->engine = engine_build(diag, rules, options.engine);
        if (!linked->engine)
            return NULL;
    }
    if (!extras_assemble(diag, rules, linked->engine, &linked->extras))
        return NULL;
    linked->listing = linked->engine ? write_listing(diag, linked)
                                     : write_basic_edition(diag, linked, options.engine, &arrays);
    return linked->listing && map_memory(diag, linked, arrays) ? linked : NULL;
}
