/* The variables and constants that the rules add to those of the templates. */
#include "compiler/targets/basic/backend.h"

#include <string.h>

static Bilingual meanings_of(const Term terms[LANGUAGE_COUNT])
{
    return (Bilingual){{terms[LANGUAGE_ENGLISH].meaning, terms[LANGUAGE_FRENCH].meaning}};
}

static Symbol *declare(const Backend *backend, const char *key, SymbolRole role,
                       const Term terms[LANGUAGE_COUNT])
{
    Language language = backend->tree->french ? LANGUAGE_FRENCH : LANGUAGE_ENGLISH;
    return tree_declare(backend->tree, key, terms[language].name, role, meanings_of(terms));
}

/* It gets its value among the first lines of the listing. */
static void add_constant(const Backend *backend, Symbol *symbol, int value, Origin origin)
{
    Values *row = values_row(backend->values, "constants", origin);
    values_symbol(row, "constant", symbol);
    values_number(row, "value", value);
    values_text(row, "meaning", symbol->meaning.in[backend->tree->french], NOWHERE);
}

void declare_first_side(Backend *backend)
{
    add_constant(backend, tree_symbol(backend->tree, "first"), 1, NOWHERE);
}

const char *key_of_variable(Backend *backend, int variable)
{
    static const char *const fixed[] = {
        [VARIABLE_FROM] = "start", [VARIABLE_OVER] = "over", [VARIABLE_ONLY] = "only"};
    const Variable *its = &backend->rules->variables.items[variable];
    if (variable <= VARIABLE_ONLY)
        return fixed[variable];
    if (strcmp(its->name, "count") == 0)
        return its->name;
    const char *key = TEXT(backend, "rule_%s", its->name);
    if (!tree_symbol(backend->tree, key))
        declare(backend, key, its->kept ? SYMBOL_LASTING : SYMBOL_PASSING,
                (Term[]){prose_variable(backend->prose[0], variable),
                         prose_variable(backend->prose[1], variable)});
    return key;
}

const char *key_of_kept(Backend *backend, const char *key)
{
    const Symbol *symbol = tree_symbol(backend->tree, key);
    const char *kept = TEXT(backend, "kept_%s(", key);
    if (!tree_symbol(backend->tree, kept))
        tree_declare(
            backend->tree, kept, TEXT(backend, "EX%s", symbol->word), SYMBOL_LASTING,
            (Bilingual){{TEXT(backend, "at each depth, %s", symbol->meaning.in[0]),
                         TEXT(backend, "à chaque profondeur, %s", symbol->meaning.in[1])}});
    return kept;
}

const char *key_of_number(Backend *backend, const RuleNumber *number)
{
    size_t index = 0;
    while (backend->rules->numbers.items[index] != number)
        index++;
    const char *key = TEXT(backend, "number_%zu", index);
    if (!tree_symbol(backend->tree, key))
        add_constant(backend,
                     declare(backend, key, SYMBOL_CONSTANT,
                             (Term[]){prose_number(backend->prose[0], number),
                                      prose_number(backend->prose[1], number)}),
                     number->value, number->origin);
    return key;
}

const char *key_of_kind(Backend *backend, int kind)
{
    const Rules *rules = backend->rules;
    const char *key = TEXT(backend, "kind_%d", kind);
    int first = rules->cell[FIRST][kind], second = rules->cell[SECOND][kind];
    if (tree_symbol(backend->tree, key))
        return key;
    Term terms[] = {prose_kind(backend->prose[0], kind), prose_kind(backend->prose[1], kind)};
    bool shared = first && second && first != second;
    if (shared) {
        terms[LANGUAGE_ENGLISH].meaning =
            TEXT(backend, "%s is this plus its side, 1 or 2", terms[LANGUAGE_ENGLISH].meaning);
        terms[LANGUAGE_FRENCH].meaning =
            TEXT(backend, "%s vaut ceci plus son camp, 1 ou 2", terms[LANGUAGE_FRENCH].meaning);
    }
    add_constant(backend, declare(backend, key, SYMBOL_CONSTANT, terms),
                 shared ? first & ~CELL_SIDES : first | second,
                 rules->game->kinds.items[kind].name.origin);
    return key;
}

const char *key_of_region(Backend *backend, const Ir *test)
{
    size_t index = 0;
    while (index < backend->regions.count &&
           !region_equal(*backend->regions.items[index]->region, *test->region))
        index++;
    if (index == backend->regions.count)
        PUSH(backend->arena, backend->regions, test);
    return tree_declare_like(backend->tree, TEXT(backend, "region_%zu(", index),
                             tree_symbol(backend->tree, "region("))
        ->key;
}

const char *key_of_table(Backend *backend, const Ir *look_up)
{
    size_t index = 0;
    while (index < backend->tables.count &&
           memcmp(backend->tables.items[index]->table, look_up->table, BOARD_CELLS) != 0)
        index++;
    if (index == backend->tables.count)
        PUSH(backend->arena, backend->tables, look_up);
    return tree_declare_like(backend->tree, TEXT(backend, "chart_%zu(", index),
                             tree_symbol(backend->tree, "chart("))
        ->key;
}

const char *key_like(Backend *backend, const char *family, Routine routine, int number)
{
    return tree_declare_like(backend->tree,
                             TEXT(backend, "%s_%d_%s", ir_routines[routine].name, number, family),
                             tree_symbol(backend->tree, family))
        ->key;
}
