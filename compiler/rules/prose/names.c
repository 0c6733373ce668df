/* What sides and pieces are called: the author's word for it, or else the glossary's, or
 * else the name in the description. */
#include "compiler/rules/prose/names.h"

#include "compiler/language/article.h"
#include "compiler/language/presentation.h"
#include "support/unicode.h"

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

static const char *quoted(const Names *n, const char *text)
{
    return unicode_printable(n->arena, bytes_of_string(text));
}

static const Note *find_note(const Names *n, NoteType type, int subject)
{
    return article_last_note(n->arena, n->game, n->wording->language, type, subject);
}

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

static const char *plural_in(const Names *n, Language language, const char *word)
{
    size_t length = strlen(word);
    for (size_t i = 0; i < COUNT_OF(plurals); i++) {
        size_t cut = strlen(plurals[i].ending);
        if (plurals[i].language == language && cut <= length &&
            strcmp(word + length - cut, plurals[i].ending) == 0)
            return arena_printf(n->arena, "%.*s%s", (int)(length - cut), word, plurals[i].plural);
    }
    return word;
}

/* From such as `une tour`; `plural` may be NULL. */
static Noun noun_from(const Names *n, const char *singular, const char *plural)
{
    const char *traits = "", *unused = "";
    singular = without_article(singular, &traits);
    plural =
        plural ? without_article(plural, &unused) : plural_in(n, n->wording->language, singular);
    return (Noun){arena_printf(n->arena, "%s%s", traits, singular),
                  arena_printf(n->arena, TRAIT_PLURAL "%s%s", traits, plural)};
}

static const char *from_glossary(const Names *n, const char *sort, const char *name)
{
    char *key = arena_printf(n->arena, "%s.%s", sort, name);
    for (char *at = key; *at; at++)
        *at = (char)tolower((unsigned char)*at);
    return wording_has(n->wording, key) ? WORDS(n->wording, key) : NULL;
}

/* A name that is French already has its gender in the glossary, as another's translation. */
static const char *with_gender(const Names *n, const char *name)
{
    EACH (entry, n->wording->entries)
        if (strncmp(entry->key, "piece.", strlen("piece.")) == 0 &&
            strcmp(without_article(entry->text, &(const char *){0}), name) == 0)
            return entry->text;
    return name;
}

static Noun noun_of_kind(const Names *n, int kind)
{
    const Note *note = find_note(n, NOTE_KIND, kind);
    if (note)
        return noun_from(n, quoted(n, note->text.text),
                         note->plural.text ? quoted(n, note->plural.text) : NULL);
    const char *name = quoted(n, n->game->kinds.items[kind].name.text);
    const char *known = from_glossary(n, "piece", name);
    return noun_from(n, known ? known : with_gender(n, name), NULL);
}

static const char *english_plural(const Names *n, const char *word)
{
    return plural_in(n, LANGUAGE_ENGLISH, word);
}

unsigned names_namesake(const Names *n, int side)
{
    const char *own = n->game->sides[side].text;
    for (size_t kind = 0; kind < n->game->kinds.count && own; kind++) {
        const char *name = n->game->kinds.items[kind].name.text;
        if (strcasecmp(own, name) == 0 || strcasecmp(own, english_plural(n, name)) == 0)
            return 1U << kind;
    }
    return 0;
}

static const char *with_the(const Names *n, const char *noun)
{
    return WORDS(n->wording,
                 strchr(noun, *TRAIT_PLURAL) ? "the.plural"
                 : *noun == *TRAIT_FEMININE  ? "the.feminine"
                                             : "the",
                 noun);
}

/* `the fox` for a side that is called `Fox`, if a kind is called so too; or else NULL. */
static const char *name_as_kind(const Names *n, const char *name)
{
    for (int kind = 0; kind < (int)n->game->kinds.count; kind++) {
        Noun noun = noun_of_kind(n, kind);
        if (strcasecmp(name, phrase_without_traits(noun.many)) == 0)
            return with_the(n, noun.many);
        if (strcasecmp(name, phrase_without_traits(noun.one)) == 0)
            return with_the(n, noun.one);
    }
    return NULL;
}

/* `le renard` or `les poules`, for a side whose name the glossary has as a piece's; or else NULL.
 */
static const char *name_from_glossary(const Names *n, const char *name)
{
    EACH (entry, n->wording->entries) {
        if (strncmp(entry->key, "piece.", strlen("piece.")) != 0)
            continue;
        const char *english = entry->key + strlen("piece.");
        Noun noun = noun_from(n, WORDS(n->wording, entry->key), NULL);
        if (!strcasecmp(name, english) || !strcasecmp(name, phrase_without_traits(noun.one)))
            return with_the(n, noun.one);
        if (!strcasecmp(name, english_plural(n, english)) ||
            !strcasecmp(name, phrase_without_traits(noun.many)))
            return with_the(n, noun.many);
    }
    return NULL;
}

/* `the Geese` or `le renard`, for a side that has a namesake. */
static const char *name_after_kind(const Names *n, int side)
{
    int kind = __builtin_ctz(names_namesake(n, side));
    bool many = strcasecmp(n->game->sides[side].text,
                           english_plural(n, n->game->kinds.items[kind].name.text)) == 0;
    Noun noun = noun_of_kind(n, kind);
    const char *name = many ? noun.many : noun.one;
    if (n->wording->language == LANGUAGE_ENGLISH && !n->on_screen)
        name = arena_printf(n->arena, "%s%s", many ? TRAIT_PLURAL : "",
                            phrase_capitalised(n->arena, phrase_without_traits(name)));
    return with_the(n, name);
}

static bool is_irregular_plural(const char *noun)
{
    static const char *const irregular[] = {"men", "geese", "mice", "sheep"};
    size_t length = strlen(noun);
    for (size_t i = 0; i < COUNT_OF(irregular); i++)
        if (length >= strlen(irregular[i]) &&
            strcasecmp(noun + length - strlen(irregular[i]), irregular[i]) == 0)
            return true;
    return false;
}

const char *name_side(const Names *n, int side)
{
    const Presentation *shown = n->game->presentation;
    const Note *note = n->on_screen ? NULL : find_note(n, NOTE_SIDE, side);
    if (n->game->solo && !note)
        return WORDS(n->wording, "the.player");
    const char *name = note                                      ? note->text.text
                       : shown->language == n->wording->language ? shown->side_names[side].text
                                                                 : NULL;
    if (n->on_screen && name && name_as_kind(n, name))
        return name_as_kind(n, name);
    name = name ? quoted(n, name) : from_glossary(n, "side", n->game->sides[side].text);
    if ((!name || !*name) && names_namesake(n, side))
        return name_after_kind(n, side);
    const char *noun_of_side =
        n->on_screen && !name ? name_from_glossary(n, n->game->sides[side].text) : NULL;
    if (noun_of_side)
        return noun_of_side;
    name =
        name && *name ? name : phrase_capitalised(n->arena, quoted(n, n->game->sides[side].text));
    const char *traits = "", *noun = without_article(name, &traits);
    size_t length = strlen(noun);
    bool plural = strncasecmp(name, "les ", strlen("les ")) == 0 ||
                  (n->wording->language == LANGUAGE_ENGLISH && is_irregular_plural(noun)) ||
                  (length > 2 && noun[length - 1] == 's' && !strchr("siu", noun[length - 2]) &&
                   (noun == name || n->wording->language == LANGUAGE_ENGLISH));
    if (noun != name) /* an article has no capital within a sentence */
        name = arena_printf(n->arena, "%c%s", tolower((unsigned char)*name), name + 1);
    else if (plural)
        name = WORDS(n->wording, "the.plural", name);
    return arena_printf(n->arena, "%s%s%s", traits, plural ? TRAIT_PLURAL : "", name);
}

const char *name_side_bare(const Names *n, int side)
{
    static const char elided[] = "l’";
    const char *name = phrase_without_traits(name_side(n, side));
    if (strncmp(name, elided, strlen(elided)) == 0)
        name += strlen(elided);
    return phrase_capitalised(n->arena, without_article(name, &(const char *){0}));
}

static const char *noun_in_form(const Names *n, Noun noun, Form form, bool unique)
{
    if (form != FORM_ONE)
        return form == FORM_PLURAL ? noun.many : noun.one;
    bool feminine = *noun.one == *TRAIT_FEMININE;
    return WORDS(n->wording, !unique ? "a" : feminine ? "the.feminine" : "the", noun.one);
}

static unsigned all_kinds(const Names *n)
{
    return (1U << n->game->kinds.count) - 1;
}

/* The facts count a neutral piece once for each side. */
bool names_one_piece(const Names *n, unsigned kinds)
{
    if (!kinds || kinds & (kinds - 1) || !(kinds & neutral_kinds(n->game)))
        return facts_unique(n->facts, kinds);
    return !description_has_numbers(n->game) &&
           kinds & facts_single(n->facts, FIRST) & facts_single(n->facts, SECOND);
}

const char *name_kinds(const Names *n, unsigned kinds, Form form)
{
    unsigned owned = all_kinds(n) & ~neutral_kinds(n->game);
    kinds &= kinds == ALL_KINDS && owned ? owned : all_kinds(n);
    if ((kinds == all_kinds(n) || kinds == owned) && kinds & (kinds - 1))
        return noun_in_form(n, noun_from(n, WORDS(n->wording, "piece.piece"), NULL), form, false);
    Phrases names = {0};
    for (int kind = 0; kind < (int)n->game->kinds.count; kind++)
        if (kinds >> kind & 1)
            PUSH(n->arena, names,
                 noun_in_form(n, noun_of_kind(n, kind), form, names_one_piece(n, 1U << kind)));
    return wording_list(n->wording, "or", names);
}

const char *name_pieces(const Names *n, Pieces pieces, Form form, bool enemy)
{
    int side = pieces_side(pieces);
    if (side != NO_SIDE_NAMED) {
        /* A kind that only this side has says whose it is. */
        unsigned its = pieces.kinds & n->facts->present[side] & ~neutral_kinds(n->game);
        if (its && !(its & (its - 1)) && !(its & n->facts->present[!side]))
            return name_kinds(n, its, form);
    }
    bool unique = names_one_piece(n, pieces.kinds);
    if (side != NO_SIDE_NAMED && !unique)
        return WORDS(n->wording, "of.side", name_kinds(n, pieces.kinds, form), name_side(n, side));
    if (pieces.owner == OWNER_OWN)
        return WORDS(n->wording, "own", name_kinds(n, pieces.kinds, form));
    if ((!enemy && pieces.owner != OWNER_ENEMY) || (unique && form == FORM_ONE))
        return name_kinds(n, pieces.kinds, form);
    const char *name = WORDS(n->wording, "enemy",
                             name_kinds(n, pieces.kinds, form == FORM_ONE ? FORM_BARE : form));
    return form == FORM_ONE ? WORDS(n->wording, "a", name) : name;
}
