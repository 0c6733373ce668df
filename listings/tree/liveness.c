/* Which passing variables can share a name. A variable is live while its value may yet be read, and
 * it conflicts with every other that is set meanwhile.
 *
 * Each block is read backwards. A subroutine is summed up first, by what it reads and by what it
 * may leave untouched, so that a call makes live only what that call needs. */
#include "listings/tree/passes.h"

#include <string.h>

enum { WORDS = 4, WORD_BITS = 64, MOST_SLOTS = WORDS * WORD_BITS };

typedef struct {
    uint64_t bits[WORDS];
} Live;

struct Conflicts {
    int *slots; /* by symbol: from 1, or 0 for one that never shares */
    Live with[MOST_SLOTS];
};

typedef struct {
    Live reads, untouched, after_return;
} Summary;

typedef struct {
    const Tree *tree;
    Conflicts *conflicts;
    Summary *summaries;
    Dictionary parts;  /* to their places in the tree's list */
    Dictionary labels; /* to what is live there */
    Live at_return, reading;
    bool recording, changed;
} Analysis;

static Live either(Live one, Live other)
{
    for (int i = 0; i < WORDS; i++)
        one.bits[i] |= other.bits[i];
    return one;
}

static Live both(Live one, Live other)
{
    for (int i = 0; i < WORDS; i++)
        one.bits[i] &= other.bits[i];
    return one;
}

static void grow(Analysis *a, Live *live, Live more)
{
    more = either(*live, more);
    a->changed |= memcmp(live, &more, sizeof more) != 0;
    *live = more;
}

static int slot_of(const Analysis *a, const Expression *expression)
{
    return expression->symbol ? a->conflicts->slots[expression->symbol->index] : 0;
}

static Live with_slot(Live live, int slot, bool is_live)
{
    uint64_t bit = (uint64_t)1 << slot % WORD_BITS;
    live.bits[slot / WORD_BITS] &= ~bit;
    live.bits[slot / WORD_BITS] |= is_live && slot ? bit : 0;
    return live;
}

static void note_read(void *context, const Expression *expression)
{
    Analysis *a = context;
    a->reading = with_slot(a->reading, slot_of(a, expression), true);
}

static Live reads_of(Analysis *a, const Statement *statement)
{
    a->reading = (Live){0};
    statement_visit_reads(statement, note_read, a);
    return a->reading;
}

/* What is live before the variable is set. */
static Live before_setting(Analysis *a, const Expression *variable, Live live)
{
    int slot = slot_of(a, variable);
    if (a->recording)
        a->conflicts->with[slot] = either(a->conflicts->with[slot], live);
    return with_slot(live, slot, false);
}

static Live before_block(Analysis *a, Block block, Live live);

/* What is live where a round of the loop starts. */
static Live before_round(Analysis *a, const Statement *loop, Live at_next, Live after)
{
    if (loop->kind == STATEMENT_FOR)
        return either(after, before_block(a, loop->body,
                                          with_slot(either(at_next, after),
                                                    slot_of(a, loop->items.items[0]), true)));
    Live in_body = before_block(a, loop->body, at_next);
    return before_block(a, loop->other, either(either(in_body, after), reads_of(a, loop)));
}

static Live before_loop(Analysis *a, const Statement *loop, Live after)
{
    bool recording = a->recording;
    a->recording = false;
    Live live = before_round(a, loop, (Live){0}, after);
    a->recording = recording;
    if (recording)
        before_round(a, loop, live, after);
    if (loop->kind == STATEMENT_WHILE)
        return live;
    Live bounds = reads_of(a, loop);
    return either(before_setting(a, loop->items.items[0], either(live, bounds)), bounds);
}

static Live before_call(Analysis *a, const Statement *call, Live after)
{
    Part *const *called = dictionary_get(&a->parts, call->text);
    if (!called)
        return after;
    Summary *summary = &a->summaries[called - a->tree->parts.items];
    if (a->recording)
        grow(a, &summary->after_return, after);
    return either(summary->reads, both(after, summary->untouched));
}

static Live before_simple(Analysis *a, const Statement *statement, Live live)
{
    Live reads = reads_of(a, statement);
    bool assigns = statement->kind == STATEMENT_LET;
    if (assigns && statement->items.items[0]->symbol->is_function) {
        EACH (parameter, statement->items.items[0]->operands)
            before_setting(a, *parameter, reads);
        return live;
    }
    for (size_t i = statement->items.count; i-- > 0;)
        if (statement_sets(statement, i))
            live =
                before_setting(a, statement->items.items[i], assigns ? live : either(live, reads));
    return either(live, reads);
}

static Live *at_label(Analysis *a, const char *label)
{
    Live *live = (Live *)dictionary_get(&a->labels, label);
    if (!live)
        dictionary_set(&a->labels, label, live = NEW(a->tree->arena, Live));
    return live;
}

static Live before_statement(Analysis *a, const Statement *statement, Live live)
{
    switch (statement->kind) {
    case STATEMENT_IF:
        live =
            either(before_block(a, statement->body, live), before_block(a, statement->other, live));
        return either(live, reads_of(a, statement));
    case STATEMENT_FOR:
    case STATEMENT_WHILE: return before_loop(a, statement, live);
    case STATEMENT_GOSUB: return before_call(a, statement, live);
    case STATEMENT_GOTO: return *at_label(a, statement->text);
    case STATEMENT_LABEL: return *at_label(a, statement->text) = live;
    case STATEMENT_RETURN: return a->at_return;
    case STATEMENT_LET:
    case STATEMENT_COMMAND:
    case STATEMENT_AT:
    case STATEMENT_TITLE:
    case STATEMENT_VERBATIM: break;
    }
    return before_simple(a, statement, live);
}

static Live before_block(Analysis *a, Block block, Live live)
{
    for (size_t i = block.count; i-- > 0;)
        live = before_statement(a, block.items[i], live);
    return live;
}

static Live before_part(Analysis *a, size_t part, Live at_return)
{
    a->at_return = at_return;
    return before_block(a, a->tree->parts.items[part]->body, at_return);
}

const Conflicts *tree_conflicts(const Tree *tree)
{
    Arena *arena = tree->arena;
    Analysis a = {tree, NEW(arena, Conflicts), NEW_ARRAY(arena, Summary, tree->parts.count),
                  .parts.arena = arena, .labels.arena = arena};
    a.conflicts->slots = NEW_ARRAY(arena, int, tree->symbols.count);
    int slots = 0;
    Live all;
    memset(&all, 0xFF, sizeof all);
    EACH (symbol, tree->symbols)
        if ((*symbol)->role == SYMBOL_PASSING && (*symbol)->uses && !(*symbol)->serves_a_function &&
            slots + 1 < MOST_SLOTS)
            a.conflicts->slots[(*symbol)->index] = ++slots;
    EACH (part, tree->parts)
        dictionary_set(&a.parts, (*part)->name, part);
    do {
        a.changed = false;
        for (size_t i = tree->parts.count; i-- > 0;) {
            grow(&a, &a.summaries[i].reads, before_part(&a, i, (Live){0}));
            grow(&a, &a.summaries[i].untouched, before_part(&a, i, all));
        }
    } while (a.changed);
    a.recording = true;
    do {
        a.changed = false;
        for (size_t i = 0; i < tree->parts.count; i++)
            before_part(&a, i, a.summaries[i].after_return);
    } while (a.changed);
    return a.conflicts;
}

bool symbols_conflict(const Conflicts *conflicts, const Symbol *one, const Symbol *other)
{
    int a = conflicts->slots[one->index], b = conflicts->slots[other->index];
    return !a || !b || conflicts->with[a].bits[b / WORD_BITS] >> b % WORD_BITS & 1 ||
           conflicts->with[b].bits[a / WORD_BITS] >> a % WORD_BITS & 1;
}
