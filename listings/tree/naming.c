/* Symbols are gathered into groups, and each group gets one name. In the magazine style a group has
 * one meaning. In the compact style it has as many symbols as are never live together.
 *
 * Names go by the order of declaration, so a small change to a game renames little. */
#include "listings/basic/keywords.h"
#include "listings/tree/passes.h"

#include <ctype.h>
#include <string.h>

/* Without `l` and `o`, which print too much like 1 and 0. */
static const char letters[] = "abcdefghijkmnpqrstuvwxyz";
enum { LETTERS = sizeof letters - 1 };

typedef struct {
    LIST(Symbol *) symbols;
    const Symbol *first;
    int uses;
} Group;

typedef struct {
    Arena *arena;
    ListingStyle style;
    LIST(Group) groups;
    Dictionary taken; /* each name with its suffix and bracket; and bare, after a space */
} Namer;

/* BASIC tells `a`, `a$`, `a(1)` and FNa apart. */
static bool are_of_one_sort(const Symbol *one, const Symbol *other)
{
    return one->suffix == other->suffix && one->is_array == other->is_array &&
           one->is_function == other->is_function;
}

static bool may_join(const Namer *n, const Conflicts *conflicts, const Group *group,
                     const Symbol *symbol)
{
    const Symbol *family = group->first->family;
    bool by_meaning =
        n->style == STYLE_MAGAZINE || family->chosen.source || symbol->family->chosen.source;
    if (by_meaning ? family != symbol->family : !are_of_one_sort(family, symbol))
        return false;
    EACH (member, group->symbols)
        if (symbols_conflict(conflicts, *member, symbol))
            return false;
    return true;
}

static void gather(Namer *n, const Conflicts *conflicts, Symbol *symbol)
{
    size_t i = symbol->role == SYMBOL_PASSING ? 0 : n->groups.count;
    while (i < n->groups.count && !may_join(n, conflicts, &n->groups.items[i], symbol))
        i++;
    if (i == n->groups.count)
        PUSH(n->arena, n->groups, (Group){.first = symbol});
    PUSH(n->arena, n->groups.items[i].symbols, symbol);
    n->groups.items[i].uses += symbol->uses;
}

/* Returns whether the group now has a name. An author's variable may have any suffix. */
static bool try_name(Namer *n, const Group *group, const char *word)
{
    const Symbol *first = group->first;
    const char *name = arena_printf(n->arena, "%s%.1s", word, &first->suffix);
    const char *bare = arena_printf(n->arena, " %s", word);
    bool is_keyword = !first->yields && basic_is_keyword(name, BASIC_1_1);
    name = first->is_function ? arena_printf(n->arena, "FN%s", name) : name;
    const char *key = first->is_array ? arena_printf(n->arena, "%s(", name) : name;
    if (is_keyword || dictionary_get(&n->taken, first->yields ? bare : key))
        return false;
    dictionary_set(&n->taken, key, key);
    dictionary_set(&n->taken, bare, bare);
    EACH (symbol, group->symbols)
        (*symbol)->name = name;
    return true;
}

static void name_after_word(Namer *n, const Group *group)
{
    const Symbol *family = group->first->family;
    bool reads_as_function = toupper(family->word[0]) == 'F' && toupper(family->word[1]) == 'N';
    char *word = arena_printf(n->arena, "%s%s", reads_as_function && !family->yields ? "V" : "",
                              family->word);
    for (char *at = word; *at && !family->yields && !family->chosen.source; at++)
        *at = (char)toupper(*at);
    for (int number = 1;
         !try_name(n, group, number > 1 ? arena_printf(n->arena, "%s%d", word, number) : word);)
        number++;
}

/* The letters of its own word come first, so that the name may still recall it. */
static bool name_after_letters(Namer *n, const Group *group, const char *before, const char *among)
{
    for (; *among; among++)
        if (strchr(letters, tolower(*among)) &&
            try_name(n, group, arena_printf(n->arena, "%s%c", before, tolower(*among))))
            return true;
    return false;
}

/* Whether it is used often enough for a name of one letter. */
static bool deserves_a_letter(const Namer *n, const Group *group)
{
    int ahead = 0;
    EACH (other, n->groups)
        ahead += are_of_one_sort(other->first, group->first) && !other->first->yields &&
                 (other->uses > group->uses || (other->uses == group->uses && other < group));
    return ahead < LETTERS;
}

static void name_briefly(Namer *n, const Group *group)
{
    const char *among = arena_printf(n->arena, "%s%s", group->first->word, letters);
    if (deserves_a_letter(n, group) && name_after_letters(n, group, "", among))
        return;
    for (const char *at = among; *at; at++)
        if (strchr(letters, tolower(*at)) &&
            name_after_letters(n, group, arena_printf(n->arena, "%c", tolower(*at)), at + 1))
            return;
}

void tree_name(Tree *tree, ListingStyle style)
{
    Namer n = {tree->arena, style, .taken = {.arena = tree->arena, .any_case = true}};
    const Conflicts *conflicts = tree_conflicts(tree);
    EACH (symbol, tree->symbols)
        if ((*symbol)->uses)
            gather(&n, conflicts, *symbol);
    EACH (group, n.groups)
        if (group->first->family->chosen.source)
            name_after_word(&n, group);
    EACH (group, n.groups)
        if (!group->first->name && !group->first->yields)
            (style == STYLE_MAGAZINE ? name_after_word : name_briefly)(&n, group);
    EACH (group, n.groups)
        if (!group->first->name)
            name_after_word(&n, group);
}
