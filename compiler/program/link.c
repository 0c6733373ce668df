#include "compiler/program/link.h"

#include "compiler/program/glyphs.h"
#include "compiler/program/variable_names.h"
#include "compiler/rules/prose/wording.h"
#include "compiler/rules/puzzle/puzzle.h"
#include "listings/tree/print.h"

#include <string.h>

enum {
    PROGRAM_START = 0x170,
    /* HIMEM with a disk drive, once the font is out of the way. The typing checker lives between
     * the engine and here. */
    MEMORY_END = 0xA6FC,
    LOADER_LINE = 25000,
    CODE_LINE = 26000,
    BUFFER = 0x1000,
    /* For variables, strings, and the buffer that SAVE and LOAD borrow after a RUN. */
    BASIC_WORKSPACE = BUFFER + 0x800
};

static void add_engine(const ProgramPlan *plan, const Engine *engine)
{
    static const char *const symbols[] = {
        "new_game", "check_move", "play_move", "think",   "board",     "turn",   "result",
        "only",     "changes",    "answer",    "move_to", "best_from", "best_to"};
    Values *values = plan->values;
    program_describe(plan);
    for (size_t i = 0; i < COUNT_OF(symbols); i++)
        values_address(values, arena_printf(values->arena, "%s_address", symbols[i]),
                       engine_address(engine, symbols[i]));
    const Rules *rules = plan->rules;
    const int variables[] = {rules->phase,
                             rules->scores[FIRST],
                             rules->scores[SECOND],
                             rules->used[FIRST],
                             rules->used[SECOND],
                             rules->display.tolls[FIRST].taken,
                             rules->display.tolls[SECOND].taken};
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        const char *name = rules->variables.items[variables[i]].name;
        if (variables[i])
            values_address(values, name, engine_address(engine, name));
    }
    if (rules->scores[FIRST])
        values_number(values, "score_step",
                      (long)engine_address(engine, "second_score") -
                          (long)engine_address(engine, "first_score"));
    const Puzzle *puzzle = plan->rules->puzzle;
    values_flag(values, "seeds_set_up", puzzle && puzzle->shuffles, NOWHERE);
    template_read(plan->tree, values, "runtime/targets/z80/calls.bas");
    program_add(plan);
}

/* The author's code and the engine's, end to end, with a caption for each routine. */
static MachineCode machine_code_of(Diagnostics *diag, const LinkedGame *linked)
{
    Arena *arena = diag->arena;
    const Assembly *own = &linked->extras.assembly, *engine = &linked->engine->assembly;
    Language language = linked->game->presentation->language;
    Wording wording = {diag, .language = language};
    wording_load(&wording, "runtime/targets/z80/routines.txt");
    Buffer bytes = {.arena = arena};
    buffer_add(&bytes, own->code.data, own->code.size);
    buffer_add(&bytes, engine->code.data, engine->code.size);
    MachineCode code = {own->start, buffer_bytes(&bytes), linked->game->origin,
                        .french = language == LANGUAGE_FRENCH, .style = linked->style};
    if (own->code.size)
        PUSH(arena, code.routines,
             (CodeRoutine){own->start, wording_say(&wording, (const char *[]){"own", NULL})});
    EACH (symbol, engine->symbols)
        if (symbol->is_label && wording_has(&wording, symbol->name))
            PUSH(arena, code.routines,
                 (CodeRoutine){(unsigned)symbol->value,
                               wording_say(&wording, (const char *[]){symbol->name, NULL})});
    return code;
}

/* Also gives the bytes that its arrays take. */
static const Listing *write_listing(Diagnostics *diag, const LinkedGame *linked,
                                    LinkOptions options, size_t *arrays)
{
    int errors = diag->errors;
    const Description *game = linked->game;
    ListingBuilder *builder = listing_new(diag);
    Tree *tree = tree_new(diag, game->presentation->language == LANGUAGE_FRENCH, scene_plain_text);
    ProgramPlan plan = {linked->scene,
                        linked->rules,
                        tree,
                        values_new(diag->arena),
                        linked->style,
                        linked->numbering,
                        .code_start = linked->extras.assembly.start};
    if (linked->style == STYLE_COMPACT)
        listing_number_by_ones(builder);
    extras_plan(&plan);
    if (linked->engine) {
        add_engine(&plan, linked->engine);
        loader_add(tree, LOADER_LINE);
    } else {
        edition_add(plan, options.engine);
    }
    extras_add(&plan, &linked->extras);
    if (!linked->engine || linked->style == STYLE_MAGAZINE)
        choose_variable_names(tree, game);
    if (diag->errors > errors)
        return NULL;
    MachineCode code = linked->engine ? machine_code_of(diag, linked) : (MachineCode){0};
    if (linked->engine && linked->style == STYLE_COMPACT)
        glyphs_pack(tree, &code, ENGINE_END);
    tree_print(tree, linked->style, builder);
    *arrays = tree_array_bytes(tree);
    if (linked->engine)
        loader_add_code(diag, builder, code, CODE_LINE);
    else
        check_variable_names(tree, game);
    return diag->errors == errors ? listing_finish(builder) : NULL;
}

static bool map_memory(Diagnostics *diag, LinkedGame *linked, size_t arrays)
{
    const Assembly *engine = linked->engine ? &linked->engine->assembly : NULL;
    unsigned program_end = PROGRAM_START + (unsigned)linked->listing->program.size;
    unsigned top = engine ? linked->extras.assembly.start : MEMORY_END;
    unsigned font = top - font_size(linked->scene), end = engine ? ENGINE_END : top;
    unsigned code_end = engine ? engine->start + (unsigned)engine->code.size : top;
    /* With no engine, the program must still have room below the typing checker. */
    unsigned lowest_font = engine ? font : ENGINE_END - font_size(linked->scene);
    /* Large arrays may take the buffer's place, since CLEAR gives it back. */
    unsigned room =
        lowest_font - BASIC_WORKSPACE - (arrays > BUFFER ? (unsigned)arrays - BUFFER : 0);
    const MemoryArea areas[MEMORY_AREAS] = {{"program", PROGRAM_START, program_end},
                                            {"variables", program_end, font},
                                            {"font", font, top},
                                            {"code", top, code_end},
                                            {"workspace", code_end, end},
                                            {"free", end, MEMORY_END}};
    memcpy(linked->memory, areas, sizeof areas);
    if (program_end <= room)
        return true;
    diag_error(diag, linked->game->title.origin,
               "this game is too big for a 464 with a disk drive: its program takes %zu bytes, and "
               "there is room for %u",
               linked->listing->program.size, room - PROGRAM_START);
    if (engine)
        diag_note(diag, NOWHERE,
                  "%zu bytes of machine code take over twice as many in DATA lines; fewer rules, "
                  "set-ups, opponents or pictures would make room",
                  linked->listing->code_size);
    return false;
}

/* In one style, and with the engine in one place. */
static bool try_to_link(Diagnostics *diag, LinkedGame *linked, LinkOptions options)
{
    size_t arrays = 0;
    linked->style = options.style;
    if (!options.basic_edition &&
        !(linked->engine = engine_build(diag, linked->rules, options.engine)))
        return false;
    if (!extras_assemble(diag, linked->rules, linked->engine, &linked->extras))
        return false;
    linked->listing = write_listing(diag, linked, options, &arrays);
    return linked->listing && map_memory(diag, linked, arrays);
}

/* After a failure. Returns false when there is nothing left to try. Moving the engine can only help
 * a listing that was finished. */
static bool make_more_room(const LinkedGame *linked, LinkOptions *options)
{
    if (linked->listing && !options->basic_edition && !options->engine.high) {
        options->engine.high = true;
    } else if (options->style != STYLE_COMPACT) {
        options->style = STYLE_COMPACT;
        options->engine.high = false;
    } else {
        return false;
    }
    return true;
}

/* Only the last attempt is heard of. */
static bool link_to_fit(Diagnostics *diag, LinkedGame *linked, LinkOptions options)
{
    for (;;) {
        Diagnostics own = {.arena = diag->arena};
        linked->listing = NULL;
        bool linked_well = try_to_link(&own, linked, options);
        if (linked_well || !make_more_room(linked, &options)) {
            diag_pass_on(diag, &own);
            return linked_well;
        }
    }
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
    linked->numbering =
        options.basic_edition ? edition_numbering(rules) : numbering_of_rules(rules);
    linked->scene = scene_build(diag, rules);
    if (!linked->scene || !link_to_fit(diag, linked, options))
        return NULL;
    if (linked->style != options.style)
        diag_note(
            diag, linked->game->title.origin,
            "this game fits a 464 with a disk drive only in the compact style, so it is built "
            "in that");
    return linked;
}
