/* The operands of the IR as BASIC expressions. One text serves both sides: `sd` is the side to
 * move, 1 or 2, and `en` the other, which are also their bits in a cell. */
#include "compiler/targets/basic/backend.h"
#include "compiler/targets/screens/parts.h"

#include <string.h>

enum { NO_CELL = CELL_VALUES, LARGEST_MASK = 2 * CELL_OFF - 1 };

static Test compare(Arena *arena, const char *left, const char *is, const char *is_not,
                    const char *right)
{
    return (Test){arena_printf(arena, "%s%s%s", left, is, right),
                  arena_printf(arena, "%s%s%s", left, is_not, right)};
}

Test test_equal(Arena *arena, const char *left, const char *right)
{
    if (strcmp(right, "0") == 0)
        return test_reversed(test_nonzero(arena, left));
    return compare(arena, left, "=", "<>", right);
}

Test test_less(Arena *arena, const char *left, const char *right)
{
    return compare(arena, left, "<", ">=", right);
}

Test test_nonzero(Arena *arena, const char *expression)
{
    return (Test){expression,
                  arena_printf(arena, strchr(expression, ' ') ? "(%s)=0" : "%s=0", expression)};
}

const char *phrase_plus(Arena *arena, const char *expression, int number)
{
    return number ? arena_printf(arena, "%s%+d", expression, number) : expression;
}

const char *phrase_by_side(Arena *arena, const int values[2])
{
    return values[FIRST] > values[SECOND]
               ? expression_between(arena, "en", 1, values[SECOND], values[FIRST])
               : expression_between(arena, "sd", 1, values[FIRST], values[SECOND]);
}

const char *phrase_variable(const Backend *backend, int variable)
{
    static const char *const names[][2] = {
        {"from", "fr"},  {"over", "vr"},   {"only", "nx"},     {"count", "ct"},
        {"piece", "pc"}, {"forced", "fc"}, {"may_rest", "mr"}, {"other_count", "cu"},
        {"stuck", "st"}, {"lost", "pr"},   {"behind", "bh"},   {"quiet_moves", "qm"}};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (strcmp(names[i][0], backend->rules->variables.items[variable].name) == 0)
            return names[i][1];
    return arena_printf(backend->arena, "v%d", variable);
}

/* Cells */

typedef enum { FORM_EQUAL, FORM_BITS, FORM_LESS, FORMS } Form;

/* The number with which a test of this form picks out just these cells, or -1. */
static int find_operand(Cells all, Cells wanted, Form form)
{
    for (int operand = 0; operand <= LARGEST_MASK; operand++) {
        Cells picked = 0;
        for (int cell = 0; cell < CELL_VALUES; cell++)
            if (form == FORM_EQUAL  ? cell == operand
                : form == FORM_BITS ? cell & operand
                                    : cell < operand)
                picked |= CELLS(cell);
        if ((picked & all) == wanted)
            return operand;
    }
    return -1;
}

static Test each_cell(Arena *arena, Cells first, Cells second, const char *cell)
{
    Buffer holds = {.arena = arena}, fails = {.arena = arena};
    for (; first || second; first &= first - 1, second &= second - 1) {
        const int cells[2] = {first ? __builtin_ctz(first) : NO_CELL,
                              second ? __builtin_ctz(second) : NO_CELL};
        Test one = compare(arena, cell, "=", "<>", phrase_by_side(arena, cells));
        buffer_printf(&holds, "%s%s", holds.size ? " OR " : "", one.holds);
        buffer_printf(&fails, "%s%s", fails.size ? " AND " : "", one.fails);
    }
    return (Test){buffer_string(&holds), buffer_string(&fails)};
}

Test phrase_cells(const Backend *backend, const Ir *ir, const char *cell)
{
    Arena *arena = backend->arena;
    Cells all = backend->rules->cells;
    for (int way = 0; way < 2 * FORMS; way++) {
        Form form = (Form)(way / 2);
        Cells reversal = way % 2 ? all : 0;
        int operands[2];
        for (int side = FIRST; side <= SECOND; side++)
            operands[side] = find_operand(all, (ir->cells[side] & all) ^ reversal, form);
        if (operands[FIRST] < 0 || operands[SECOND] < 0)
            continue;
        const char *operand = phrase_by_side(arena, operands);
        Test test = form == FORM_EQUAL ? test_equal(arena, cell, operand)
                    : form == FORM_LESS
                        ? test_less(arena, cell, operand)
                        : test_nonzero(arena, arena_printf(arena, "%s AND %s", cell, operand));
        return reversal ? test_reversed(test) : test;
    }
    Cells first = ir->cells[FIRST] & all, second = ir->cells[SECOND] & all;
    if (__builtin_popcount(first) + __builtin_popcount(second) > __builtin_popcount(all))
        return test_reversed(each_cell(arena, first ^ all, second ^ all, cell));
    return each_cell(arena, first, second, cell);
}

Test phrase_beside(Arena *arena, const char *square, const int *steps, size_t count,
                   const char *owner)
{
    Buffer cells = {.arena = arena};
    for (size_t i = 0; i < count; i++)
        buffer_printf(&cells, "%sb(%s%+d)", i ? "OR " : "", square, steps[i]);
    return test_nonzero(arena, arena_printf(arena, "(%s)AND %s", buffer_string(&cells), owner));
}

/* Regions */

/* Whether the squares follow each other, from `*lowest` to `*highest`. */
static bool is_stretch(const Backend *backend, const Squares *squares, int *lowest, int *highest)
{
    const Description *game = backend->rules->game;
    bool whole = true, ended = false;
    *lowest = *highest = 0;
    EACH_SQUARE (square, game->width, game->height) {
        if (squares_have(squares, square)) {
            *highest = rules_index(backend->rules, square) + backend->margin;
            *lowest = *lowest ? *lowest : *highest;
            whole &= !ended;
        } else {
            ended = *lowest;
        }
    }
    return whole;
}

static int region_number(Backend *backend, const Ir *ir)
{
    EACH (known, backend->regions)
        if (region_equal(*(*known)->region, *ir->region))
            return (int)(known - backend->regions.items) + 1;
    PUSH(backend->arena, backend->regions, ir);
    return (int)backend->regions.count;
}

Test phrase_region(Backend *backend, const Ir *ir, const char *square)
{
    Arena *arena = backend->arena;
    const Region *region = ir->region;
    int lowest[2], highest[2];
    if (!is_stretch(backend, &region->of[FIRST], &lowest[FIRST], &highest[FIRST]) ||
        !is_stretch(backend, &region->of[SECOND], &lowest[SECOND], &highest[SECOND])) {
        bool alike = region_equal(*region, region_of(region->of[FIRST]));
        return test_nonzero(arena, arena_printf(arena, "r%d(%s)%s", region_number(backend, ir),
                                                square, alike ? "" : " AND sd"));
    }
    const char *low = phrase_by_side(arena, lowest), *high = phrase_by_side(arena, highest);
    const Description *game = backend->rules->game;
    int last = rules_index(backend->rules, (Square){game->width - 1, game->height - 1});
    if (strcmp(low, high) == 0)
        return test_equal(arena, square, low);
    if (highest[FIRST] == last + backend->margin && highest[SECOND] == highest[FIRST])
        return test_reversed(test_less(arena, square, low));
    return (Test){arena_printf(arena, "%s>=%s AND %s<=%s", square, low, square, high),
                  arena_printf(arena, "%s<%s OR %s>%s", square, low, square, high)};
}

int phrase_numbers(Backend *backend, const int *numbers, size_t count)
{
    size_t at = 0;
    for (; at + count <= backend->numbers.count; at++)
        if (memcmp(backend->numbers.items + at, numbers, count * sizeof *numbers) == 0)
            return (int)at + 1;
    at = backend->numbers.count;
    for (size_t i = 0; i < count; i++)
        PUSH(backend->arena, backend->numbers, numbers[i]);
    return (int)at + 1;
}
