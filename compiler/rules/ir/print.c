#include "compiler/rules/ir/print.h"

#include "compiler/rules/ir/effects.h"
#include "support/unicode.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const Rules *rules;
    Buffer *out;
    Origin quoted; /* the sentence last shown */
} Printer;

/* Writes an operand as it is when that side is to move. */
typedef void WriteOperand(const Rules *rules, const Ir *ir, int side, Buffer *out);

static const char *side_name(const Rules *rules, int side)
{
    return rules->game->sides[side].text;
}

void ir_print_cells(const Rules *rules, Cells cells, Buffer *out)
{
    const char *separator = "";
    buffer_text(out, cells ? "" : "nothing");
    for (int cell = 0; cell < CELL_VALUES; cell++) {
        Occupant piece = rules_occupant(rules, cell);
        if (!(cells & CELLS(cell)))
            continue;
        buffer_text(out, separator);
        separator = " or ";
        if (cell == CELL_EMPTY || cell == CELL_OFF)
            buffer_text(out, cell == CELL_EMPTY ? "empty" : "off the board");
        else if (!piece.present)
            buffer_text(out, cell == rules->mark_cell ? "chain's mark" : "group's mark");
        else if (!(cell & CELL_SIDES))
            buffer_text(out, rules->game->kinds.items[piece.kind].name.text);
        else
            buffer_printf(out, "%s %s", side_name(rules, piece.side),
                          rules->game->kinds.items[piece.kind].name.text);
    }
}

static void write_cells(const Rules *rules, const Ir *ir, int side, Buffer *out)
{
    ir_print_cells(rules, ir->cells[side], out);
}

static void write_cell(const Rules *rules, const Ir *ir, int side, Buffer *out)
{
    ir_print_cells(rules, CELLS(ir->value[side]), out);
}

static bool has_all(const Squares *squares, Square corner, Square opposite)
{
    return region_is_empty(
        region_without(region_of(squares_between(corner, opposite)), region_of(*squares)));
}

/* As rectangles, each as wide and then as high as it can be. */
static void write_region(const Rules *rules, const Ir *ir, int side, Buffer *out)
{
    Squares left = ir->region->of[side];
    buffer_text(out, squares_count(&left) ? "" : "nowhere");
    EACH_SQUARE (corner, rules->game->width, rules->game->height) {
        if (!squares_have(&left, corner))
            continue;
        Square end = corner;
        while (squares_have(&left, (Square){end.file + 1, end.rank}))
            end.file++;
        while (end.rank + 1 < BOARD_MAX && has_all(&left, corner, (Square){end.file, end.rank + 1}))
            end.rank++;
        buffer_printf(out, "%s%s", out->size ? ", " : "", square_name(out->arena, corner));
        if (end.file > corner.file || end.rank > corner.rank)
            buffer_printf(out, " to %s", square_name(out->arena, end));
        left = region_without(region_of(left), region_of(squares_between(corner, end))).of[FIRST];
    }
}

static void write_squares(const Rules *rules, const Ir *ir, int side, Buffer *out)
{
    (void)side;
    EACH (square, ir->list) {
        buffer_text(out, square == ir->list.items ? "" : ", ");
        if (*square >= rules->stride)
            buffer_text(out, square_name(out->arena, rules_square(rules, *square)));
        else if (*square >= SQUARE_CHOICE)
            buffer_printf(out, "choice %d", *square - SQUARE_CHOICE + 1);
        else
            buffer_text(out, "off the board");
    }
}

/* From the top rank, as in a set-up. */
static void write_table(const Rules *rules, const Ir *ir, int side, Buffer *out)
{
    const Description *game = rules->game;
    (void)side;
    EACH_SQUARE (square, game->width, game->height) {
        int at = rules_index(rules, (Square){square.file, game->height - 1 - square.rank});
        buffer_printf(out, "%s%d", square.file ? " " : square.rank ? " / " : "", ir->table[at]);
    }
}

static const char *way_name(const Rules *rules, int offset)
{
    static const char *const names[WAY_COUNT] = {"right", "up",   "up-right",  "up-left",
                                                 "left",  "down", "down-left", "down-right"};
    for (int way = 0; way < WAY_COUNT; way++)
        if (rules_offset(rules, way_steps[way]) == offset)
            return names[way];
    return NULL;
}

/* An offset does not say how far across it goes, so the shortest way is shown. */
static void write_leap(const Rules *rules, int offset, Buffer *out)
{
    int ranks = (offset + (offset < 0 ? -1 : 1) * (rules->stride / 2)) / rules->stride;
    buffer_printf(out, "(%+d %+d)", offset - ranks * rules->stride, ranks);
}

static void write_offsets(const Rules *rules, const Ir *ir, int side, Buffer *out)
{
    EACH (item, ir->list) {
        int offset = ir->relative && side == SECOND ? -*item : *item;
        buffer_text(out, item == ir->list.items ? "" : ", ");
        if (rules->links)
            buffer_printf(out, "%s lines %d", offset > 0 ? "along" : "back along", abs(offset));
        else if (way_name(rules, offset))
            buffer_text(out, way_name(rules, offset));
        else
            write_leap(rules, offset, out);
    }
}

static void write_variable(const Rules *rules, const Ir *ir, int side, Buffer *out)
{
    (void)side;
    buffer_text(out, rules->variables.items[ir->variable].name);
}

static void write_number(const Rules *rules, const Ir *ir, int side, Buffer *out)
{
    unsigned has = ir_instructions[ir->op].operands;
    const char *name = has & HAS_SIDE             ? side_name(rules, ir->number)
                       : has & HAS_LIST           ? ir_victim_lists[ir->number]
                       : has & HAS_ROUTINE        ? ir_routines[ir->number].name
                       : has & HAS_OTHER_VARIABLE ? rules->variables.items[ir->number].name
                                                  : NULL;
    (void)side;
    if (name)
        buffer_text(out, name);
    else
        buffer_printf(out, has & HAS_SIGN ? "%+d" : "%d", ir->number);
}

static void write_mark(const Rules *rules, const Ir *ir, int side, Buffer *out)
{
    buffer_text(out, side_name(rules, ir->value[side] - RESULT_FIRST));
}

static void write_weight(const Rules *rules, const Ir *ir, int side, Buffer *out)
{
    buffer_printf(out, "%s %+d", rules->weight_names.items[ir->value[side]],
                  rules->styles.items->weights[ir->value[side]]);
}

static void write_result(const Rules *rules, const Ir *ir, int side, Buffer *out)
{
    if (ir->value[side] == RESULT_DRAW)
        buffer_text(out, "draw");
    else
        buffer_printf(out, "%s wins", side_name(rules, ir->value[side] - RESULT_FIRST));
}

static const struct {
    unsigned has;
    WriteOperand *write;
} operands[] = {
    {HAS_VARIABLE, write_variable},
    {HAS_NUMBER | HAS_SIGN | HAS_SIDE | HAS_LIST | HAS_ROUTINE | HAS_OTHER_VARIABLE, write_number},
    {HAS_CELLS, write_cells},
    {HAS_REGION, write_region},
    {HAS_SQUARES, write_squares},
    {HAS_TABLE, write_table},
    {HAS_OFFSETS, write_offsets},
    {HAS_CELL, write_cell},
    {HAS_MARK, write_mark},
    {HAS_WEIGHT, write_weight},
    {HAS_RESULT, write_result},
};

static void print_operand(const Printer *p, const Ir *ir, WriteOperand *write)
{
    Buffer first = {.arena = p->out->arena}, second = first;
    write(p->rules, ir, FIRST, &first);
    write(p->rules, ir, SECOND, &second);
    if (strcmp(buffer_string(&first), buffer_string(&second)) == 0)
        buffer_printf(p->out, " %s", buffer_string(&first));
    else
        buffer_printf(p->out, " [%s | %s]", buffer_string(&first), buffer_string(&second));
}

static void quote_sentence(Printer *p, Origin origin, int indent)
{
    if (origin.source == p->quoted.source && origin.offset == p->quoted.offset)
        return;
    p->quoted = origin;
    Arena *arena = p->out->arena;
    if (!origin.source) {
        buffer_printf(p->out, "%*s# (from no single sentence)\n", indent, "");
        return;
    }
    const char *place = arena_printf(arena, "%s:%d: %s", origin.source->name,
                                     origin_position(origin).line, origin_text(arena, origin));
    buffer_printf(p->out, "%*s# %s\n", indent, "",
                  unicode_printable(arena, bytes_of_string(place)));
}

static void print_list(Printer *p, const Ir *list, int indent)
{
    for (const Ir *ir = list; ir; ir = ir->next) {
        quote_sentence(p, ir->origin, indent);
        buffer_printf(p->out, "%*s%s%s", indent, "", ir->negated ? "NOT " : "",
                      ir_instructions[ir->op].name);
        for (size_t i = 0; i < COUNT_OF(operands); i++)
            if (ir_instructions[ir->op].operands & operands[i].has)
                print_operand(p, ir, operands[i].write);
        buffer_byte(p->out, '\n');
        print_list(p, ir->body, indent + 2);
    }
}

static void print_variables(const Rules *rules, bool kept, Buffer *out)
{
    const char *before = kept ? "kept variables: " : "scratch variables: ";
    size_t size = out->size;
    EACH (variable, rules->variables) {
        if (variable->kept != kept)
            continue;
        buffer_printf(out, "%s%s%s", before, variable->name, variable->wide ? " (16 bits)" : "");
        before = ", ";
    }
    buffer_text(out, out->size > size ? "\n" : "");
}

void ir_print(const Rules *rules, Buffer *out)
{
    buffer_printf(
        out, "# [a | b] means a when %s is to move, and b when %s is. SWITCH passes the turn.\n",
        side_name(rules, FIRST), side_name(rules, SECOND));
    print_variables(rules, true, out);
    print_variables(rules, false, out);
    for (Routine routine = 0; routine < ROUTINE_COUNT; routine++) {
        if (!rules->routines[routine])
            continue;
        buffer_printf(out, "\n%s:  # %s\n", ir_routines[routine].name,
                      ir_routines[routine].purpose);
        print_list(&(Printer){rules, out, NOWHERE}, rules->routines[routine], 2);
    }
}
