/* Each line of the author's is tokenised, with its `@@` names blanked out, to find its variables
 * and what it may not do. A variable whose name the game already uses gets a digit after it. */
#include "compiler/program/extras/extras.h"
#include "listings/basic/line.h"
#include "listings/typable.h"

#include <string.h>
#include <strings.h>

#define ANY_MOMENT ((1U << MOMENT_COUNT) - 1)
#define IN_PLAY (ANY_MOMENT & ~(1U << MOMENT_START))

/* What `@@name` says of the game, in the variables of runtime/targets/screens. `#` is the board's
 * stride. */
static const struct {
    const char *name, *text;
    unsigned moments;
} facts[] = {
    {"side", "(s+0)", 1U << MOMENT_AFTER_MOVE},
    {"file", "(t MOD #+1)", 1U << MOMENT_AFTER_MOVE},
    {"rank", "(t\\#)", 1U << MOMENT_AFTER_MOVE},
    {"result", "(r+0)", 1U << MOMENT_END},
    {"computer", "(me+0)", IN_PLAY},
    {"side_on", "FNw", IN_PLAY},
};

/* The names that a `run Z80` block is called with. */
static const char *const arguments[MOMENT_COUNT] = {"", ",@@file,@@rank,@@side", ",@@result"};

static const char *const moment_words[MOMENT_COUNT] = {"at the start", "after a move",
                                                       "after a game"};

static const char *const forbidden[] = {"CLEAR", "DEFINT", "DEFREAL", "DEFSTR", "MEMORY"};

typedef struct {
    Diagnostics *diag;
    Arena *arena;
    ListingBuilder *builder;
    const Rules *rules;
    const ExtraCode *code;
    Dictionary symbols;           /* of the Z80 blocks */
    Dictionary taken;             /* every word that the program uses */
    Dictionary variables, labels; /* the author's, each with the name that it is printed under */
    Moment moment;
} Writer;

static size_t name_length(const char *text)
{
    size_t length = 0;
    while (basic_is_name_character(text[length]))
        length++;
    return length;
}

/* Takes every word outside strings and comments: a few too many do no harm. */
static const char *note_words(void *context, const char *line)
{
    Writer *w = context;
    bool quoted = false;
    for (const char *at = line; *at && strncmp(line, "REM", 3) != 0;) {
        size_t length = quoted || !basic_is_letter(*at) ? 0 : name_length(at);
        const char *word = arena_copy(w->arena, at, length);
        word += strncmp(word, "FN", 2) == 0 ? 2 : 0;
        if (length)
            dictionary_set(&w->taken, word, word);
        quoted ^= *at == '"';
        if (!quoted && strncmp(at, "@@", 2) == 0)
            at = listing_next_reference(w->arena, at).end;
        else
            at += length ? length : 1;
    }
    return line;
}

static const char *own_variable(Writer *w, const char *name)
{
    const char *becomes = dictionary_get(&w->variables, name);
    if (becomes)
        return becomes;
    becomes = name;
    for (int number = 2; dictionary_get(&w->taken, becomes); number++)
        becomes = arena_printf(w->arena, "%s%d", name, number);
    dictionary_set(&w->variables, name, becomes);
    dictionary_set(&w->taken, becomes, becomes);
    return becomes;
}

static void check_item(Writer *w, const BasicItem *item, Origin origin)
{
    if (item->kind == BASIC_ITEM_LINE_NUMBER && item->number)
        diag_error(w->diag, origin,
                   "damier numbers the lines: write @@name here, and `@@name:` above the target");
    for (size_t i = 0; item->keyword && i < COUNT_OF(forbidden); i++)
        if (strcmp(item->keyword->spelling, forbidden[i]) == 0)
            diag_error(w->diag, origin, "%s would upset the game's own variables and memory",
                       forbidden[i]);
}

static void write_fact(Writer *w, const char *text, Buffer *out)
{
    for (; *text; text++) {
        if (*text == '#')
            buffer_printf(out, "%d", w->rules->stride);
        else
            buffer_byte(out, (unsigned char)*text);
    }
}

/* The author's labels come first, so a fact that is added later takes no name away. */
static void write_name(Writer *w, const char *name, Origin origin, bool facts_only, Buffer *out)
{
    Spelling spelling = {.typed = name};
    const char *label = facts_only ? NULL : dictionary_get(&w->labels, name);
    const AsmSymbol *symbol = facts_only ? NULL : dictionary_get(&w->symbols, name);
    if (label) {
        buffer_printf(out, "@@{%s}", label);
        return;
    }
    if (symbol) {
        buffer_printf(out, symbol->is_label ? "&%lX" : "(%ld)", symbol->value);
        return;
    }
    for (size_t i = 0; i < COUNT_OF(facts); i++) {
        if (strcasecmp(facts[i].name, name) == 0) {
            if (!(facts[i].moments >> w->moment & 1))
                diag_error(w->diag, origin, "@@%s has no value %s", name, moment_words[w->moment]);
            write_fact(w, facts[i].text, out);
            return;
        }
        spelling_consider(&spelling, facts[i].name);
    }
    if (w->diag->errors < DIAGNOSTICS_KEPT) {
        dictionary_offer_keys(&w->symbols, &spelling);
        dictionary_offer_keys(&w->labels, &spelling);
    }
    diag_error(w->diag, origin, "no label of BASIC or Z80 is called '%s'", name);
    if (spelling.best)
        diag_note(w->diag, NOWHERE, "did you mean '%s'?", spelling.best);
}

static void add_line(Writer *w, const char *body, Origin origin, bool facts_only)
{
    Buffer out = {.arena = w->arena};
    const char *at = body;
    for (ListingReference r; (r = listing_next_reference(w->arena, at)).name; at = r.end) {
        buffer_add(&out, at, (size_t)(r.start - at));
        buffer_fill(&out, ' ', r.start > body && basic_is_name_character(r.start[-1]));
        write_name(w, r.name, typable_narrow(origin, body, r.start, (size_t)(r.end - r.start)),
                   facts_only, &out);
    }
    listing_line(w->builder, origin, "%s%s", buffer_string(&out), at);
}

/* The line with its variables under their own names, after checking it. */
static const char *with_own_variables(Writer *w, const char *body, Origin row)
{
    BasicLine line = {0};
    basic_tokenise_line(listing_blank_references(w->arena, body), BASIC_1_1, &line);
    if (line.fate == BASIC_LINE_TYPED_TOO_LONG) {
        diag_error(w->diag, row, "this line is too long: the editor takes %d characters",
                   BASIC_MAX_TYPED);
        return "";
    }
    Buffer out = {.arena = w->arena};
    const char *done = body;
    for (const BasicItem *item = line.items; item < line.items + line.item_count; item++) {
        const char *at = body + item->start - LISTING_BLANKED_BODY;
        check_item(w, item, typable_narrow(row, body, at, (size_t)(item->end - item->start)));
        if (item->kind != BASIC_ITEM_VARIABLE)
            continue;
        buffer_add(&out, done, (size_t)(at - done));
        buffer_text(&out, own_variable(w, arena_copy(w->arena, at, name_length(at))));
        done = at + name_length(at);
    }
    buffer_text(&out, done);
    return buffer_string(&out);
}

/* The name in a line that is only `@@name:`, or NULL. */
static const char *label_of(Arena *arena, const char *body)
{
    ListingReference first = listing_next_reference(arena, body);
    return first.start == body && first.name && *first.name && strcmp(first.end, ":") == 0
               ? first.name
               : NULL;
}

static void note_label(Writer *w, Origin row)
{
    const char *name = label_of(w->arena, origin_text(w->arena, row));
    if (!name)
        return;
    if (dictionary_get(&w->labels, name) || dictionary_get(&w->symbols, name))
        diag_error(w->diag, row, "there is already a label called '%s'", name);
    else
        dictionary_set(&w->labels, name, arena_printf(w->arena, "own %s", name));
}

static void add_row(Writer *w, Origin row)
{
    const char *body = origin_text(w->arena, row), *label = label_of(w->arena, body);
    if (label)
        listing_label(w->builder, arena_printf(w->arena, "own %s", label), row);
    else if (basic_is_digit(*body))
        diag_error(w->diag, row, "damier numbers the lines: leave this number out");
    else if (strlen(body) != row.length)
        diag_error(w->diag, row, "this line holds a character that has no key");
    else if (*body != '#')
        add_line(w, with_own_variables(w, body, row), row, false);
}

static void add_moment(Writer *w)
{
    const Description *game = w->rules->game;
    Origin last = NOWHERE;
    EACH (extra, game->extras) {
        if (extra->moment != w->moment)
            continue;
        if (!last.source)
            listing_label(w->builder, moment_labels[w->moment], extra->origin);
        last = extra->origin;
        if (extra->is_z80)
            add_line(w,
                     arena_printf(w->arena, "CALL &%X%s",
                                  w->code->entries[extra - game->extras.items],
                                  arguments[w->moment]),
                     extra->origin, true);
        EACH (row, extra->rows)
            add_row(w, *row);
    }
    if (last.source)
        listing_line(w->builder, last, "RETURN");
}

void extras_plan(Arena *arena, ProgramPlan *plan)
{
    EACH (extra, plan->rules->game->extras) {
        if (extra->moment != MOMENT_NONE)
            plan->moments[extra->moment] = true;
        EACH (row, extra->rows)
            for (ListingReference r = {.end = origin_text(arena, *row)};
                 (r = listing_next_reference(arena, r.end)).name;)
                plan->reads_board |= strcasecmp(r.name, "side_on") == 0;
    }
}

void extras_add(Diagnostics *diag, ListingBuilder *builder, const Rules *rules,
                const ExtraCode *code)
{
    const Description *game = rules->game;
    Writer w = {diag, diag->arena, builder, rules, .code = code};
    w.symbols = assembly_dictionary(diag->arena, &code->assembly);
    w.taken = w.variables = w.labels = (Dictionary){.arena = diag->arena, .any_case = true};
    int errors = diag->errors;
    Origin first = NOWHERE;
    EACH (extra, game->extras) {
        first = first.source || extra->moment == MOMENT_NONE ? first : extra->origin;
        EACH (row, extra->rows)
            note_label(&w, *row);
    }
    if (!first.source || diag->errors > errors)
        return;
    listing_rewrite(builder, note_words, &w);
    note_words(&w, "n sum mc"); /* the loader's, which comes later */
    bool french = game->presentation->language == LANGUAGE_FRENCH;
    listing_section(builder, "extras", french ? "Ajouts de l'auteur" : "The author's own", first);
    for (w.moment = 0; w.moment < MOMENT_COUNT; w.moment++)
        add_moment(&w);
}
