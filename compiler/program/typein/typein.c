/* Two lines go before the author's, and runtime/program/typein.bas, the accented letters, the
 * loader and the DATA follow. Each line is first tokenised, with its `@@` names blanked out, to
 * learn what the program does with memory and which numbers in it are lines. */
#include "compiler/program/typein/typein.h"

#include "compiler/program/typein/accents.h"
#include "compiler/program/typein/checker.h"
#include "compiler/program/typein/loader.h"
#include "compiler/program/typein/scan.h"
#include "compiler/targets/screens/program.h"
#include "listings/numbered.h"
#include "listings/tree/print.h"
#include "listings/typable.h"

#include <string.h>

enum {
    HIMEM_WITH_DISK = 0xA67B,
    /* Up to here READ and POKE take less typing than the fast loader, and about a second. */
    SHORT_ROUTINE = 6 * PLAIN_LINE_BYTES,
    /* Ample, with their round numbers, for all but the SYMBOL lines and the code's own DATA. */
    LINES_ROUND_LETTERS = 40,
    LINES_ROUND_CODE = 100,
    /* For the loader's array and the program's first variables, above the program. */
    VARIABLES_ROOM = 512,
    TAPE_BUFFERS = 4096,
};

typedef struct {
    Diagnostics *diag;
    Arena *arena;
    ListingBuilder *builder;
    const Assembly *routine; /* or NULL */
    bool french;
    ListingStyle style;
    NumberedLines lines;
    unsigned lines_before; /* how many are added */
    unsigned step;         /* of the new numbers, if it is renumbered */
    Accents accents;
    Dictionary symbols, similar; /* by their exact names; without case or a first dot */
    Dictionary defined;
    bool renumber, has_memory, has_symbol_after, has_small_data, ends;
} TypeIn;

/* In `similar`, for a name that several symbols could mean. */
static const AsmSymbol ambiguous;

static void index_symbols(TypeIn *t)
{
    const Assembly *routine = t->routine ? t->routine : &(const Assembly){0};
    t->symbols = assembly_dictionary(t->arena, routine);
    t->similar = (Dictionary){.arena = t->arena, .any_case = true};
    t->defined = (Dictionary){.arena = t->arena};
    EACH (symbol, routine->symbols) {
        const char *plain = symbol->name + (*symbol->name == '.');
        dictionary_set(&t->similar, plain,
                       dictionary_get(&t->similar, plain) ? &ambiguous : symbol);
    }
}

/* Letter case counts only where it tells two symbols apart. */
static const AsmSymbol *find_symbol(const TypeIn *t, const char *name)
{
    const AsmSymbol *symbol = dictionary_get(&t->symbols, name);
    symbol = symbol ? symbol : dictionary_get(&t->similar, name);
    return symbol == &ambiguous ? NULL : symbol;
}

static void define_symbol(TypeIn *t, const char *name, Origin origin)
{
    if (dictionary_get(&t->defined, name))
        return;
    dictionary_set(&t->defined, name, name);
    const AsmSymbol *symbol = find_symbol(t, name);
    if (!t->routine) {
        diag_error(t->diag, origin, "'%s' would be a label of the routine, but none was given",
                   name);
        return;
    }
    if (!symbol) {
        Spelling spelling = {.typed = name};
        dictionary_offer_keys(&t->symbols, &spelling);
        diag_error(t->diag, origin, "the routine has no label '%s'", name);
        if (spelling.best)
            diag_note(t->diag, NOWHERE, "did you mean '%s'?", spelling.best);
        return;
    }
    const char *text = symbol->value < 0  ? arena_printf(t->arena, "(%ld)", symbol->value)
                       : symbol->is_label ? arena_printf(t->arena, "&%lX", symbol->value)
                                          : arena_printf(t->arena, "%ld", symbol->value);
    listing_define(t->builder, arena_printf(t->arena, "z80 %s", name), text, symbol->origin);
}

static unsigned new_number(const TypeIn *t, const NumberedLine *line)
{
    unsigned place = (unsigned)(line - t->lines.items) + 1 + t->lines_before;
    return t->renumber ? place * t->step : line->number;
}

/* The new number of a line that the program names, or the number as it is. */
static unsigned target_number(TypeIn *t, const Scan *scan, const BasicItem *item)
{
    const NumberedLine *target = numbered_find(t->lines, item->number);
    if (!target)
        diag_warning(t->diag, scan_origin(scan, item), "line %u does not exist", item->number);
    return target ? new_number(t, target) : item->number;
}

/* The body with its symbols kept apart from the listing's own names. */
static const char *with_symbols(TypeIn *t, const char *body, Origin origin)
{
    Buffer text = {.arena = t->arena};
    for (const char *at = body;;) {
        ListingReference found = listing_next_reference(t->arena, at);
        buffer_add(&text, at, (size_t)(found.start - at));
        if (!found.name)
            return buffer_string(&text);
        size_t length = (size_t)(found.end - found.start);
        if (t->accents.is_called && strcmp(found.name, ACCENTS_LABEL) == 0) {
            buffer_text(&text, "@@{draw_letters}");
        } else {
            define_symbol(t, found.name, typable_narrow(origin, body, found.start, length));
            buffer_printf(&text, "@@{z80 %s}", found.name);
        }
        at = found.end;
    }
}

static const char *with_line_numbers(TypeIn *t, const Scan *scan)
{
    Buffer text = {.arena = t->arena};
    const char *body = scan->line->body;
    size_t done = 0;
    for (size_t i = 0; i < scan->tokens.item_count; i++) {
        const BasicItem *item = &scan->tokens.items[i];
        if (item->kind != BASIC_ITEM_LINE_NUMBER || (!item->number && !numbered_find(t->lines, 0)))
            continue;
        buffer_add(&text, body + done, item->start - LISTING_BLANKED_BODY - done);
        buffer_printf(&text, "%u", target_number(t, scan, item));
        done = item->end - LISTING_BLANKED_BODY;
    }
    buffer_text(&text, body + done);
    return buffer_string(&text);
}

static void check_call(TypeIn *t, const Scan *scan, const BasicItem *item)
{
    const char *name = arena_copy(t->arena, scan->text + item->start, item->end - item->start);
    if (find_symbol(t, name))
        diag_warning(t->diag, scan_origin(scan, item),
                     "this is a BASIC variable: for the routine's label, write @@%s", name);
}

/* Hex may be typed in either case; other letters in DATA are probably text. */
static void check_data(TypeIn *t, const Scan *scan, const BasicItem *item)
{
    bool quoted = false;
    for (const char *at = scan->text + item->end; *at && (quoted || *at != ':'); at++) {
        quoted ^= *at == '"';
        if (!quoted && *at > 'f' && *at <= 'z' && !t->has_small_data) {
            t->has_small_data = true;
            diag_warning(t->diag, scan_origin(scan, item),
                         "check codes ignore letter case outside quotes: quote text in DATA");
        }
    }
}

static void survey_line(TypeIn *t, const Scan *scan)
{
    bool conditional = false;
    for (size_t i = 0; i < scan->tokens.item_count; i++) {
        const BasicItem *item = &scan->tokens.items[i];
        const BasicItem *next = i + 1 < scan->tokens.item_count ? item + 1 : item;
        t->has_memory |= scan_is_keyword(item, "MEMORY");
        t->has_symbol_after |= scan_is_keyword(item, "SYMBOL") && scan_is_keyword(next, "AFTER");
        conditional |= scan_is_keyword(item, "IF");
        t->ends = !conditional && (scan_is_keyword(item, "END") || scan_is_keyword(item, "RETURN"));
        if (scan_is_keyword(item, "CALL") && next->kind == BASIC_ITEM_VARIABLE)
            check_call(t, scan, next);
        if (scan_is_keyword(item, "DATA"))
            check_data(t, scan, item);
    }
}

/* Looks at every line, and gives it its new body. */
static void prepare_lines(TypeIn *t)
{
    EACH (line, t->lines) {
        if (t->diag->errors > DIAGNOSTICS_KEPT)
            return;
        Scan scan;
        scan_line(t->arena, line, &scan);
        if (scan.tokens.fate == BASIC_LINE_TYPED_TOO_LONG && strstr(line->body, "@@")) {
            diag_error(t->diag, line->origin, "line %u is too long: the editor takes %d characters",
                       line->number, BASIC_MAX_TYPED);
            continue;
        }
        survey_line(t, &scan);
        line->body = with_symbols(t, with_line_numbers(t, &scan), line->origin);
    }
}

static bool draws_letters(const TypeIn *t)
{
    return t->accents.words.letters.count && !t->accents.is_called;
}

static bool needs_preparing(const TypeIn *t)
{
    return t->routine || draws_letters(t);
}

static void add_program(TypeIn *t)
{
    bool has_room = t->lines.items[0].number > t->lines_before * LISTING_STEP;
    unsigned step = t->renumber ? t->step : has_room ? LISTING_STEP : 1;
    Origin first = t->lines.items[0].origin;
    listing_numbered_line(t->builder, first, step, "REM Edition @@edition");
    if (needs_preparing(t))
        listing_numbered_line(t->builder, first, 2 * step,
                              t->routine ? "GOSUB @@prepare:RUN @@start" : "GOSUB @@prepare");
    listing_label(t->builder, "start", NOWHERE);
    EACH (line, t->lines)
        listing_numbered_line(t->builder, line->origin, new_number(t, line), line->body);
    if (!t->ends && (t->routine || t->accents.words.letters.count))
        listing_line(t->builder, first, "END");
}

/* The first statement that stores a byte at or above an address. */
static Origin origin_at(const Assembly *routine, unsigned address)
{
    EACH (statement, routine->statements) {
        if (statement->size && statement->address + statement->size > address)
            return statement->outermost;
    }
    return NOWHERE;
}

static bool is_short(const Assembly *routine)
{
    return routine->code.size <= SHORT_ROUTINE;
}

/* The address after the last that the routine's loader writes. */
static size_t written_end(const Assembly *routine)
{
    return routine->start + routine->code.size + (is_short(routine) ? 0 : LOADER_SLACK);
}

static bool check_top(Diagnostics *diag, const Assembly *routine)
{
    size_t end = written_end(routine);
    unsigned slack = is_short(routine) ? 0 : LOADER_SLACK;
    if (!routine->code.size)
        diag_error(diag, NOWHERE, "the routine has no code");
    else if (end > HIMEM_WITH_DISK + 1)
        diag_error(diag, origin_at(routine, HIMEM_WITH_DISK + 1 - slack),
                   "the routine goes up to &%zX, and must end by &%X: give it a lower org",
                   end - slack - 1, HIMEM_WITH_DISK - slack);
    else if (end > CHECKER_MEMORY)
        diag_warning(diag, origin_at(routine, CHECKER_MEMORY - slack),
                     "memory from &%X up is kept for the typing checker: readers who use it must "
                     "SAVE and reset before they RUN",
                     CHECKER_MEMORY);
    return routine->code.size && end <= HIMEM_WITH_DISK + 1;
}

static bool check_bottom(Diagnostics *diag, const Assembly *routine, const Listing *listing)
{
    size_t top = BASIC_START + listing->program.size + VARIABLES_ROOM;
    if (routine->start < top)
        diag_error(diag, origin_at(routine, 0),
                   "the routine starts at &%X, and BASIC needs the memory up to &%zX: give it an "
                   "org such as &8000",
                   routine->start, top);
    else if (routine->start < top + TAPE_BUFFERS)
        diag_warning(diag, origin_at(routine, 0),
                     "this leaves BASIC under 4 KB, too little to SAVE after a RUN");
    return routine->start >= top;
}

/* A routine starts at a label that the one before cannot run into. */
static void find_routines(Arena *arena, const Assembly *assembly, MachineCode *code)
{
    enum { RET = 0xC9, JP = 0xC3, JR = 0x18, JP_HL = 0xE9, LONGEST_NAME = 60 };
    const AsmStatement *before = NULL;
    EACH (statement, assembly->statements) {
        const char *name =
            statement->kind == ASM_LABEL ? origin_text(arena, statement->origin) : "";
        int first = before && before->bytes && before->size ? before->bytes[0] : 0;
        bool is_cut_off =
            !before || (before->kind == ASM_INSTRUCTION &&
                        (first == RET || first == JP || first == JR || first == JP_HL));
        if (basic_is_letter(*name) && is_cut_off)
            PUSH(arena, code->routines,
                 (CodeRoutine){statement->address,
                               arena_printf(arena, "%.*s",
                                            (int)strcspn(name, ":") < LONGEST_NAME
                                                ? (int)strcspn(name, ":")
                                                : LONGEST_NAME,
                                            name)});
        before = statement->kind == ASM_LABEL ? before : statement;
    }
}

static MachineCode machine_code_of(const TypeIn *t)
{
    const Assembly *routine = t->routine;
    MachineCode code = {routine->start, routine->code, origin_at(routine, 0), t->french,
                        .style = t->style};
    find_routines(t->arena, routine, &code);
    return code;
}

static Values *values_of_start(const TypeIn *t)
{
    enum { USUAL_FIRST_CHARACTER = 240 };
    const Assembly *routine = t->routine;
    Values *values = values_new(t->arena);
    bool draws = draws_letters(t), is_unaided = t->has_symbol_after && t->has_memory;
    values_flag(values, "has_routine", routine, NOWHERE);
    values_flag(values, "sets_memory", routine && !is_unaided, NOWHERE);
    values_flag(values, "needs_symbols", draws || (t->has_symbol_after && !is_unaided), NOWHERE);
    values_flag(values, "draws_letters", draws, NOWHERE);
    values_number(values, "first_character", draws ? t->accents.first_code : USUAL_FIRST_CHARACTER);
    EACH (glyph, t->accents.words.letters)
        values_of_glyph(values, "letters", glyph, glyph->code);
    if (routine) {
        values_flag(values, "fast_loader", !is_short(routine), NOWHERE);
        values_address(values, "himem", (routine->start - 1) & 0xFFFF);
        values_number(values, "last_address", (long)written_end(routine) - 1);
    }
    return values;
}

/* All that follows the author's lines. Line 0 stands for the next round number. */
static void add_subroutines(TypeIn *t)
{
    Tree *tree = tree_new(t->diag, t->french, scene_plain_text);
    Values *values = values_of_start(t);
    bool is_fast = t->routine && !is_short(t->routine);
    if (needs_preparing(t))
        template_read(tree, values, "runtime/program/typein.bas");
    if (t->accents.words.letters.count)
        template_read(tree, values, "runtime/program/letters.bas");
    if (is_fast)
        loader_add(tree, 0);
    else if (t->routine)
        loader_add_plain(tree, machine_code_of(t), 0);
    tree_print(tree, t->style, t->builder);
    if (is_fast)
        loader_add_code(t->diag, t->builder, machine_code_of(t), 0);
    else if (t->routine)
        loader_add_plain_code(t->arena, t->builder, machine_code_of(t));
}

static bool has_room_after(const TypeIn *t, size_t last_number)
{
    size_t letters = t->accents.words.letters.count;
    size_t lines_after = letters ? LINES_ROUND_LETTERS + letters : 0;
    if (t->routine)
        lines_after += LINES_ROUND_CODE + machine_code_of(t).routines.count +
                       data_count_checked(t->routine->code.size, t->style, HEX_AIRY);
    return last_number + lines_after * LISTING_STEP <=
           (t->routine ? LOADER_LAST_LINE : BASIC_MAX_LINE_NUMBER);
}

/* Returns false after reporting. */
static bool read_program(TypeIn *t, const Source *program)
{
    Diagnostics *diag = t->diag;
    int errors = diag->errors;
    numbered_lines_from_zero(diag, program, &t->lines);
    if (!t->lines.count && diag->errors == errors)
        diag_error(diag, (Origin){program, 0, 0}, "there is no line of BASIC here");
    if ((t->routine && !check_top(diag, t->routine)) || diag->errors > errors)
        return false;
    t->accents = accents_write(diag, t->lines);
    t->lines_before = needs_preparing(t) ? 2 : 1;
    t->renumber = t->lines.items[0].number <= t->lines_before ||
                  !has_room_after(t, t->lines.items[t->lines.count - 1].number);
    t->step =
        has_room_after(t, (t->lines_before + t->lines.count) * LISTING_STEP) ? LISTING_STEP : 1;
    if (t->renumber)
        diag_warning(diag, t->lines.items[0].origin,
                     "the program is renumbered by %s, to make room for the lines that are added",
                     t->step == 1 ? "ones" : "tens");
    index_symbols(t);
    prepare_lines(t);
    return diag->errors == errors;
}

static const Listing *write_listing(TypeIn *t)
{
    add_program(t);
    add_subroutines(t);
    const Listing *listing = t->diag->errors ? NULL : listing_finish(t->builder);
    return listing && (!t->routine || check_bottom(t->diag, t->routine, listing)) ? listing : NULL;
}

/* Only the last attempt is heard of. */
const Listing *typein_build(Diagnostics *diag, const Source *program, const Assembly *routine,
                            bool french, ListingStyle style)
{
    for (ListingStyle tried = style;; tried = STYLE_COMPACT) {
        Diagnostics own = {.arena = diag->arena};
        TypeIn t = {
            &own,          own.arena, listing_new(&own), .routine = routine, .french = french,
            .style = tried};
        bool is_sound = read_program(&t, program);
        const Listing *listing = is_sound ? write_listing(&t) : NULL;
        if (!listing && is_sound && routine && tried != STYLE_COMPACT)
            continue;
        diag_pass_on(diag, &own);
        if (listing && tried != style)
            diag_note(diag, origin_at(routine, 0),
                      "the program fits below this routine only in the compact style, so it is "
                      "built in that");
        return listing;
    }
}
