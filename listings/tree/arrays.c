/* How much memory a program's large arrays take. */
#include "listings/tree/print.h"

enum { WHOLE_BYTES = 2, STRING_BYTES = 3, REAL_BYTES = 5 };

/* An array that is erased and made again counts once. */
static void note_sizes(void *sizes, Statement *statement)
{
    for (size_t i = 0; i < statement->items.count && statement_is_command(statement, "DIM"); i++) {
        const Expression *array = statement->items.items[i];
        char suffix = array->symbol->suffix;
        size_t bytes = suffix == '!' ? REAL_BYTES : suffix ? STRING_BYTES : WHOLE_BYTES;
        EACH (highest, array->operands)
            bytes *= (size_t)(*highest)->number + 1;
        ((size_t *)sizes)[array->symbol->index] = bytes;
    }
}

size_t tree_array_bytes(const Tree *tree)
{
    size_t *sizes = NEW_ARRAY(tree->arena, size_t, tree->symbols.count), sum = 0;
    EACH (part, tree->parts)
        block_visit((*part)->body, note_sizes, sizes);
    for (size_t i = 0; i < tree->symbols.count; i++)
        sum += sizes[i];
    return sum;
}
