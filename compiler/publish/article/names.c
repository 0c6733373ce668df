/* What the article calls sides and pieces: the author's word for it, or else the glossary's, or
 * else the name in the description. */
#include "compiler/publish/article/parts.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

typedef struct {
    const char *one, *many;
} Noun;

static const struct {
    const char *word, *traits;
} articles[] = {{"a ", ""},
                {"an ", ""},
                {"the ", ""},
                {"un ", ""},
                {"une ", TRAIT_FEMININE},
                {"le ", ""},
                {"des ", ""},
                {"les ", ""},
                {"la ", TRAIT_FEMININE}};

/* The first that fits; the last always does. */
static const struct {
    Language language;
    const char *ending, *plural;
} plurals[] = {{LANGUAGE_FRENCH, "s", "s"},         {LANGUAGE_FRENCH, "x", "x"},
               {LANGUAGE_FRENCH, "au", "aux"},      {LANGUAGE_FRENCH, "eu", "eux"},
               {LANGUAGE_FRENCH, "al", "aux"},      {LANGUAGE_FRENCH, "", "s"},
               {LANGUAGE_ENGLISH, "man", "men"},    {LANGUAGE_ENGLISH, "goose", "geese"},
               {LANGUAGE_ENGLISH, "mouse", "mice"}, {LANGUAGE_ENGLISH, "sheep", "sheep"},
               {LANGUAGE_ENGLISH, "s", "ses"},      {LANGUAGE_ENGLISH, "x", "xes"},
               {LANGUAGE_ENGLISH, "ch", "ches"},    {LANGUAGE_ENGLISH, "sh", "shes"},
               {LANGUAGE_ENGLISH, "lf", "lves"},    {LANGUAGE_ENGLISH, "ey", "eys"},
               {LANGUAGE_ENGLISH, "oy", "oys"},     {LANGUAGE_ENGLISH, "ay", "ays"},
               {LANGUAGE_ENGLISH, "y", "ies"},      {LANGUAGE_ENGLISH, "", "s"}};

static const char *without_article(const char *text, const char **traits)
{
    for (size_t i = 0; i < COUNT_OF(articles); i++) {
        size_t length = strlen(articles[i].word);
        if (strncasecmp(text, articles[i].word, length) == 0 && text[length]) {
            *traits = articles[i].traits;
            return text + length;
        }
    }
    return text;
}

static const char *plural_of(Writer *w, const char *word)
{
    size_t length = strlen(word);
    for (size_t i = 0; i < COUNT_OF(plurals); i++) {
        size_t cut = strlen(plurals[i].ending);
        if (plurals[i].language == w->plan->language && cut <= length &&
            strcmp(word + length - cut, plurals[i].ending) == 0)
            return arena_printf(w->arena, "%.*s%s", (int)(length - cut), word, plurals[i].plural);
    }
    return word;
}

/* From such as `une tour`; `plural` may be NULL. */
static Noun noun_from(Writer *w, const char *singular, const char *plural)
{
    const char *traits = "", *unused = "";
    singular = without_article(singular, &traits);
    plural = plural ? without_article(plural, &unused) : plural_of(w, singular);
    return (Noun){arena_printf(w->arena, "%s%s", traits, singular),
                  arena_printf(w->arena, TRAIT_PLURAL "%s%s", traits, plural)};
}

static const char *from_glossary(Writer *w, const char *sort, const char *name)
{
    char *key = arena_printf(w->arena, "%s.%s", sort, name);
    for (char *at = key; *at; at++)
        *at = (char)tolower((unsigned char)*at);
    return wording_has(&w->wording, key) ? SAY(w, key) : NULL;
}

static Noun noun_of_kind(Writer *w, int kind)
{
    const Note *note = find_note(w, NOTE_KIND, kind);
    if (note)
        return noun_from(w, quoted(w, note->text.text),
                         note->plural.text ? quoted(w, note->plural.text) : NULL);
    const char *name = quoted(w, w->game->kinds.items[kind].name.text);
    const char *known = from_glossary(w, "piece", name);
    return noun_from(w, known ? known : name, NULL);
}

const char *name_side(Writer *w, int side)
{
    const Presentation *shown = w->game->presentation;
    const Note *note = find_note(w, NOTE_SIDE, side);
    const char *name = note                                   ? note->text.text
                       : shown->language == w->plan->language ? shown->side_names[side].text
                                                              : NULL;
    name = name ? quoted(w, name) : from_glossary(w, "side", w->game->sides[side].text);
    name =
        name && *name ? name : phrase_capitalised(w->arena, quoted(w, w->game->sides[side].text));
    const char *traits = "", *noun = without_article(name, &traits);
    size_t length = strlen(noun);
    bool plural = strncasecmp(name, "les ", strlen("les ")) == 0 ||
                  (length > 2 && noun[length - 1] == 's' && !strchr("siu", noun[length - 2]) &&
                   (noun == name || w->plan->language == LANGUAGE_ENGLISH));
    if (noun != name) /* an article has no capital within a sentence */
        name = arena_printf(w->arena, "%c%s", tolower((unsigned char)*name), name + 1);
    else if (plural)
        name = SAY(w, "the.plural", name);
    return arena_printf(w->arena, "%s%s%s", traits, plural ? TRAIT_PLURAL : "", name);
}

bool is_unique(const Writer *w, unsigned kinds)
{
    unsigned first = kinds & w->facts->present[FIRST], second = kinds & w->facts->present[SECOND];
    return !(kinds & (kinds - 1)) && !first != !second &&
           kinds & facts_single(w->facts, first ? FIRST : SECOND);
}

static const char *noun_in_form(Writer *w, Noun noun, Form form, bool unique)
{
    if (form != FORM_ONE)
        return form == FORM_PLURAL ? noun.many : noun.one;
    bool feminine = *noun.one == *TRAIT_FEMININE;
    return SAY(w, !unique ? "a" : feminine ? "the.feminine" : "the", noun.one);
}

static unsigned all_kinds(const Writer *w)
{
    return (1U << w->game->kinds.count) - 1;
}

const char *name_kinds(Writer *w, unsigned kinds, Form form)
{
    kinds &= all_kinds(w);
    if (kinds == all_kinds(w) && w->game->kinds.count > 1)
        return noun_in_form(w, noun_from(w, SAY(w, "piece.piece"), NULL), form, false);
    Phrases names = {0};
    for (int kind = 0; kind < (int)w->game->kinds.count; kind++)
        if (kinds >> kind & 1)
            PUSH(w->arena, names,
                 noun_in_form(w, noun_of_kind(w, kind), form, is_unique(w, 1U << kind)));
    return wording_list(&w->wording, "or", names);
}

const char *name_pieces(Writer *w, Pieces pieces, Form form, bool enemy)
{
    bool unique = is_unique(w, pieces.kinds);
    int side = pieces_side(pieces);
    if (side != NO_SIDE_NAMED && !unique)
        return SAY(w, "of.side", name_kinds(w, pieces.kinds, form), name_side(w, side));
    if (pieces.owner == OWNER_OWN)
        return SAY(w, "own", name_kinds(w, pieces.kinds, form));
    if ((!enemy && pieces.owner != OWNER_ENEMY) || (unique && form == FORM_ONE))
        return name_kinds(w, pieces.kinds, form);
    const char *name =
        SAY(w, "enemy", name_kinds(w, pieces.kinds, form == FORM_ONE ? FORM_BARE : form));
    return form == FORM_ONE ? SAY(w, "a", name) : name;
}
