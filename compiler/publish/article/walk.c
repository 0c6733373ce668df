/* The walk through the program: each section of the listing by its lines, then the variables that
 * first appear there. Both come from the listing itself, which knows what each variable means. */
#include "compiler/publish/article/parts.h"
#include "listings/basic/line.h"

#include <string.h>
#include <strings.h>

/* As the explanations name it: `a$`, `p$()`, or `FNs$` for a function. */
static const char *variable_name(Arena *arena, const char *text, const BasicItem *item,
                                 bool function)
{
    const char *name = arena_copy(arena, text + item->start, (size_t)(item->end - item->start));
    bool array = *basic_skip_blanks(text + item->end) == '(';
    return arena_printf(arena, function ? "FN%s" : array ? "%s()" : "%s", name);
}

static bool is_among(Phrases names, const char *name)
{
    EACH (other, names)
        if (strcasecmp(*other, name) == 0)
            return true;
    return false;
}

static bool is_called(const ListingVariable *variable, const char *name)
{
    size_t length = strlen(variable->name);
    return strncasecmp(variable->name, name, length) == 0 &&
           strcmp(name + length, variable->is_array ? "()" : "") == 0;
}

/* NULL if there is none. In the compact style, one name may serve several meanings in turn. */
static const char *explanation_of(Writer *w, const char *name)
{
    const char *meaning = NULL;
    EACH (variable, w->plan->listing->variables) {
        const char *its = variable->meaning[w->plan->language == LANGUAGE_FRENCH];
        if (!is_called(variable, name))
            continue;
        if (meaning && strcmp(meaning, its) != 0)
            return SAY(w, "walk.shared");
        meaning = its;
    }
    return meaning ? wording_typeset(&w->wording, meaning) : NULL;
}

/* Names that mean the same share an entry, within a section. */
static void add_entry(Writer *w, const char *name, const char *explanation)
{
    enum { LONGEST_TERM = 12 };
    for (size_t i = w->document.passages.count; i-- > 0;) {
        Passage *entry = &w->document.passages.items[i];
        if (entry->type != PASSAGE_ENTRY)
            break;
        if (strcmp(entry->text, explanation) == 0 &&
            strlen(entry->term) + strlen(name) < LONGEST_TERM) {
            entry->term = arena_printf(w->arena, "%s,%s", entry->term, name);
            return;
        }
    }
    write_passage(w, PASSAGE_ENTRY, name, explanation);
}

static void explain_variables(Writer *w, const char *text, Phrases *met)
{
    BasicLine line;
    basic_tokenise_line(text, BASIC_1_0, &line);
    for (size_t i = 0; i < line.item_count; i++) {
        const BasicItem *item = &line.items[i];
        if (item->kind != BASIC_ITEM_VARIABLE)
            continue;
        bool function =
            i && item[-1].kind == BASIC_ITEM_KEYWORD && item[-1].keyword->token == BASIC_FN;
        const char *name = variable_name(w->arena, text, item, function);
        if (is_among(*met, name))
            continue;
        PUSH(w->arena, *met, name);
        const char *explanation = explanation_of(w, name);
        if (explanation)
            add_entry(w, name, explanation);
    }
}

void write_walk(Writer *w)
{
    const Listing *listing = w->plan->listing;
    Phrases met = {0};
    EACH (section, listing->sections) {
        if (!section->count)
            continue;
        const ListingLine *lines = listing->lines.items + section->first;
        const char *key = arena_printf(w->arena, "section.%s", section->key);
        const char *range = SAY(w, section->count == 1 ? "walk.line" : "walk.lines",
                                arena_printf(w->arena, "%u", lines->number),
                                arena_printf(w->arena, "%u", lines[section->count - 1].number));
        const ListingSection *resumed = listing_section_resumed(listing, section);
        const char *text =
            resumed ? SAY(w, "walk.resumed",
                          arena_printf(w->arena, "%u", listing->lines.items[resumed->first].number))
            : wording_has(&w->wording, key)
                ? SAY(w, key)
                : SAY(w, "walk.titled", quoted(w, section->title ? section->title : section->key));
        write_passage(w, PASSAGE_STEP, NULL, SAY(w, "walk.step", range, text));
        for (size_t i = 0; i < section->count; i++)
            explain_variables(w, lines[i].text, &met);
    }
}
