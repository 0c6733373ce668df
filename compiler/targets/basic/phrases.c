/* The operands of the IR as BASIC expressions. A side is 1 or 2, which is also its bit in a cell.
 */
#include "compiler/targets/basic/backend.h"

#include <string.h>

const Sides plain_sides = {"side", "other", "sign"};
const Sides switched_sides = {"other", "side", "(-sign)"};

const char *phrase_by_side(Arena *arena, Sides sides, const int values[2])
{
    int first = values[FIRST], second = values[SECOND];
    if (first == -second)
        return arena_printf(arena, "(%d*%s)", first, sides.sign);
    if (first > second)
        return arena_printf(arena, "(%d*%s+%d)", first - second, sides.other, 2 * second - first);
    return arena_printf(arena, "(%d*%s+%d)", second - first, sides.to_move, 2 * first - second);
}

const char *phrase_number(Backend *backend, const Ir *ir)
{
    if (!ir->rule_number)
        return TEXT(backend, "%d", ir->number);
    return TEXT(backend, "(%s+%d)", key_of_number(backend, ir->rule_number),
                ir->number - ir->rule_number->value);
}

/* Cells */

/* A piece of a side that is given as an expression, or else as the number that it must be. */
static const char *piece_of(Backend *backend, const char *side, int cell)
{
    const Rules *rules = backend->rules;
    int kind = rules_occupant(rules, cell).kind;
    if (!rules_occupant(rules, cell).present)
        return TEXT(backend, "%d", cell);
    if (!(cell & CELL_SIDES))
        return key_of_kind(backend, kind);
    if (rules->game->kinds.count == 1)
        return side;
    const char *key = key_of_kind(backend, kind);
    return rules->cell[FIRST][kind] && rules->cell[SECOND][kind]
               ? TEXT(backend, "(%s+%s)", key, side)
               : key;
}

static const char *fixed_cell(Backend *backend, int cell)
{
    if (cell == CELL_EMPTY || cell == CELL_OFF)
        return cell ? "wall" : "0";
    return piece_of(backend, TEXT(backend, "%d", cell & CELL_SIDES), cell);
}

const char *phrase_cell(Backend *backend, Sides sides, const int cells[2])
{
    const Rules *rules = backend->rules;
    if (cells[FIRST] == cells[SECOND])
        return fixed_cell(backend, cells[FIRST]);
    Occupant one = rules_occupant(rules, cells[FIRST]), two = rules_occupant(rules, cells[SECOND]);
    if (one.present && two.present && one.kind == two.kind)
        return piece_of(backend, one.side == FIRST ? sides.to_move : sides.other, cells[FIRST]);
    return phrase_by_side(backend->arena, sides, cells);
}

/* A test as a choice of terms. */
typedef struct {
    Backend *backend;
    const char *cell;
    Cells left[2]; /* what no term has covered yet, for each side to move */
    Buffer text;
    int cost;
} Terms;

static void add_term(Terms *terms, int cost, const char *term)
{
    buffer_printf(&terms->text, " OR %s", term);
    terms->cost += cost;
}

/* Whether both sets are still wanted. If so, they no longer are. */
static bool cover(Terms *terms, Cells first, Cells second)
{
    if (!(first | second) || (terms->left[FIRST] & first) != first ||
        (terms->left[SECOND] & second) != second)
        return false;
    terms->left[FIRST] &= ~first;
    terms->left[SECOND] &= ~second;
    return true;
}

/* All the pieces of one owner, if it has several sorts. */
static void cover_owner(Terms *terms, Cells first, Cells second, const char *owner)
{
    bool several = first & (first - 1) || second & (second - 1);
    if (several && cover(terms, first, second))
        add_term(terms, 1, TEXT(terms->backend, "(%s AND %s)<>0", terms->cell, owner));
}

static void cover_cells(Terms *terms, Sides sides, int first, int second)
{
    if (!cover(terms, CELLS(first), CELLS(second)))
        return;
    if (first == CELL_NUMBER && description_has_numbers(terms->backend->rules->game))
        add_term(terms, 1, TEXT(terms->backend, "%s MOD wall<>0", terms->cell));
    else
        add_term(terms, 1,
                 TEXT(terms->backend, "%s=%s", terms->cell,
                      phrase_cell(terms->backend, sides, (int[]){first, second})));
}

/* What is left concerns one side alone. */
static void cover_for_side(Terms *terms, Sides sides, int side)
{
    const Rules *rules = terms->backend->rules;
    Cells left = terms->left[side];
    Terms own = {terms->backend, terms->cell, {left, left}, {.arena = terms->text.arena}, 0};
    for (int owner = FIRST; owner <= SECOND; owner++) {
        Cells pieces = rules_cells(rules, owner, ALL_KINDS);
        cover_owner(&own, pieces, pieces, owner == FIRST ? "1" : "2");
    }
    for (int cell = 0; cell < CELL_VALUES; cell++)
        cover_cells(&own, sides, cell, cell);
    if (left)
        add_term(terms, own.cost + 1,
                 TEXT(terms->backend, "%s=%d AND (0%s)", sides.to_move, side + 1,
                      buffer_string(&own.text)));
}

static Terms terms_for(Backend *backend, Sides sides, Cells first, Cells second, const char *cell)
{
    const Rules *rules = backend->rules;
    Terms terms = {backend, cell, {first, second}, {.arena = backend->arena}, 0};
    Cells ones = rules_cells(rules, FIRST, ALL_KINDS), twos = rules_cells(rules, SECOND, ALL_KINDS);
    cover_owner(&terms, ones | twos, ones | twos, "3");
    cover_owner(&terms, ones, twos, sides.to_move);
    cover_owner(&terms, twos, ones, sides.other);
    cover_owner(&terms, ones, ones, "1");
    cover_owner(&terms, twos, twos, "2");
    for (int value = 0; value < CELL_VALUES; value++)
        cover_cells(&terms, sides, value, value);
    for (int value = 0; value < CELL_VALUES; value++)
        if (value & CELL_SIDES && (value & CELL_SIDES) != CELL_SIDES)
            cover_cells(&terms, sides, value, value ^ CELL_SIDES);
    cover_for_side(&terms, sides, FIRST);
    cover_for_side(&terms, sides, SECOND);
    return terms;
}

const char *phrase_cells(Backend *backend, Sides sides, const Cells cells[2], const char *cell)
{
    Cells all = backend->rules->cells, first = cells[FIRST] & all, second = cells[SECOND] & all;
    Terms among = terms_for(backend, sides, first, second, cell);
    Terms others = terms_for(backend, sides, first ^ all, second ^ all, cell);
    return others.cost < among.cost ? TEXT(backend, "(NOT (0%s))", buffer_string(&others.text))
                                    : TEXT(backend, "(0%s)", buffer_string(&among.text));
}

/* Regions */

/* A test for squares that follow each other; NULL if they do not. */
static const char *stretch_of(const Backend *backend, const Squares *squares, const char *square)
{
    const Description *game = backend->rules->game;
    int lowest = 0, highest = 0;
    bool ended = false;
    EACH_SQUARE (at, game->width, game->height) {
        if (squares_have(squares, at) && ended)
            return NULL;
        if (squares_have(squares, at))
            highest = numbering_square(backend->numbering, at);
        else
            ended = lowest;
        lowest = lowest ? lowest : highest;
    }
    if (lowest == highest)
        return lowest ? TEXT(backend, "%s=%d", square, lowest) : "0";
    if (!ended)
        return TEXT(backend, "%s>=%d", square, lowest);
    if (lowest == backend->numbering.a1)
        return TEXT(backend, "%s<=%d", square, highest);
    return TEXT(backend, "%s>=%d AND %s<=%d", square, lowest, square, highest);
}

const char *phrase_region(Backend *backend, Sides sides, const Ir *ir, const char *square)
{
    const Region *region = ir->region;
    const char *first = stretch_of(backend, &region->of[FIRST], square);
    const char *second = stretch_of(backend, &region->of[SECOND], square);
    bool alike = region_equal(*region, region_of(region->of[FIRST]));
    if (first && second)
        return alike ? first
                     : TEXT(backend, "%s=1 AND %s OR %s=2 AND %s", sides.to_move, first,
                            sides.to_move, second);
    return TEXT(backend, "(%s%s) AND %s)<>0", key_of_region(backend, ir), square,
                alike ? "-1" : sides.to_move);
}

int phrase_steps(Backend *backend, const int *numbers, size_t count)
{
    for (size_t at = 0; at + count <= backend->steps.count; at++)
        if (memcmp(backend->steps.items + at, numbers, count * sizeof *numbers) == 0)
            return (int)at + 1;
    for (size_t i = 0; i < count; i++)
        PUSH(backend->arena, backend->steps, numbers[i]);
    PUSH(backend->arena, backend->step_lists, backend->steps.count);
    return (int)(backend->steps.count - count) + 1;
}
