/* The author's lines go between those of runtime/program/typein.bas, and the accented letters, the
 * loader and the DATA follow. Each line is first tokenised, with its `@@` names blanked out, to
 * learn what the program does with memory and which numbers in it are lines. */
#include "compiler/program/typein/typein.h"

#include "compiler/program/typein/accents.h"
#include "compiler/program/typein/checker.h"
#include "compiler/program/typein/loader.h"
#include "compiler/program/typein/scan.h"
#include "compiler/program/typein/template.h"
#include "listings/claim.h"
#include "listings/data_lines.h"
#include "listings/numbered.h"
#include "listings/typable.h"
#include "support/runtime.h"

#include <string.h>

enum {
    HIMEM_WITH_DISK = 0xA67B,
    /* Up to here READ and POKE take less typing than the fast loader, and about a second. */
    SHORT_ROUTINE = 6 * PLAIN_LINE_BYTES,
    LINES_ROUND_LETTERS = 3, /* END, a banner and RETURN */
    LINES_AFTER = 16,        /* ample for all but the code's own DATA lines */
    /* For the loader's array and the program's first variables, above the program. */
    VARIABLES_ROOM = 512,
    TAPE_BUFFERS = 4096,
};

/* In the order of runtime/program/typein.bas. */
typedef enum {
    START_PLAIN,
    START_WITH_SYMBOLS,
    START_UNAIDED,
    START_WITH_ACCENTS,
    START_ONLY_ACCENTS,
    START_NONE
} Start;

typedef struct {
    Diagnostics *diag;
    Arena *arena;
    ListingBuilder *builder;
    const Assembly *routine; /* or NULL */
    NumberedLines lines;
    unsigned lines_before; /* how many are added */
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

/* The new number of a line that the program names, or the number as it is. */
static unsigned target_number(TypeIn *t, const Scan *scan, const BasicItem *item)
{
    const NumberedLine *target = numbered_find(t->lines, item->number);
    if (!target)
        diag_warning(t->diag, scan_origin(scan, item), "line %u does not exist", item->number);
    if (!target || !t->renumber)
        return item->number;
    return (unsigned)(target - t->lines.items + 1 + t->lines_before) * LISTING_STEP;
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
            buffer_add(&text, found.start, length);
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

static Start choose_start(const TypeIn *t)
{
    bool draws = t->accents.words.letters.count && !t->accents.is_called;
    if (!t->routine)
        return draws ? START_ONLY_ACCENTS : START_NONE;
    if (draws)
        return START_WITH_ACCENTS;
    return !t->has_symbol_after ? START_PLAIN : t->has_memory ? START_UNAIDED : START_WITH_SYMBOLS;
}

static void add_program(TypeIn *t, Template *frame)
{
    bool by_tens = t->renumber || t->lines.items[0].number > t->lines_before * LISTING_STEP;
    template_add_numbered(frame, t->builder, by_tens ? LISTING_STEP : 1);
    for (Start way = 0; way < START_NONE; way++)
        template_add_numbered(frame, way == choose_start(t) ? t->builder : NULL,
                              by_tens ? 2 * LISTING_STEP : 2);
    listing_label(t->builder, "typein start", NOWHERE);
    EACH (line, t->lines)
        listing_numbered_line(t->builder, line->origin,
                              t->renumber ? listing_next_number(t->builder) : line->number,
                              line->body);
    bool needs_end = !t->ends && (t->routine || t->accents.words.letters.count);
    template_add_numbered(frame, needs_end ? t->builder : NULL, listing_next_number(t->builder));
}

static void add_letters(TypeIn *t, Template *frame)
{
    template_define(frame, t->builder, "first letter", t->accents.first_code);
    template_add(frame, t->builder);
    accents_add_symbols(t->arena, t->builder, &t->accents);
    template_add(frame, t->builder);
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

static void add_routine(TypeIn *t, bool french)
{
    const Assembly *routine = t->routine;
    MachineCode code = {routine->start, routine->code, origin_at(routine, 0), french};
    listing_define(t->builder, "typein claim",
                   claim_memory(t->arena, (unsigned)written_end(routine) - 1, french), NOWHERE);
    listing_define(t->builder, "typein memory",
                   arena_printf(t->arena, "&%X", (routine->start - 1) & 0xFFFF), NOWHERE);
    listing_define(t->builder, "typein types", is_short(routine) ? "" : "DEFINT a-z:", NOWHERE);
    if (is_short(routine))
        loader_add_plain(t->arena, t->builder, code);
    else
        loader_add(t->diag, t->builder, code);
}

static bool needs_renumbering(const TypeIn *t)
{
    size_t letters = t->accents.words.letters.count;
    size_t lines_after = letters ? LINES_ROUND_LETTERS + letters : 0;
    if (t->routine)
        lines_after += LINES_AFTER + data_count_checked(t->routine->code.size);
    return t->lines.items[0].number <= t->lines_before ||
           t->lines.items[t->lines.count - 1].number + lines_after * LISTING_STEP >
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
    t->lines_before = choose_start(t) == START_NONE ? 1 : 2;
    t->renumber = needs_renumbering(t);
    if (t->renumber)
        diag_warning(
            diag, t->lines.items[0].origin,
            "the program is renumbered by tens, to make room for the lines that are added");
    index_symbols(t);
    prepare_lines(t);
    return diag->errors == errors;
}

const Listing *typein_build(Diagnostics *diag, const Source *program, const Assembly *routine,
                            bool french)
{
    int errors = diag->errors;
    TypeIn t = {diag, diag->arena, listing_new(diag), .routine = routine};
    if (!read_program(&t, program))
        return NULL;
    Template frame = {t.arena, runtime_source("runtime/program/typein.bas"), french, 0};
    add_program(&t, &frame);
    if (t.accents.words.letters.count)
        add_letters(&t, &frame);
    if (routine)
        add_routine(&t, french);
    const Listing *listing = diag->errors > errors ? NULL : listing_finish(t.builder);
    return listing && (!routine || check_bottom(diag, routine, listing)) ? listing : NULL;
}
