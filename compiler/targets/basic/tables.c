/* The DATA of runtime/targets/basic/tables.bas: set-ups, regions, lists of steps, and weights. */
#include "compiler/rules/referee/referee.h"
#include "compiler/targets/basic/backend.h"

#include <string.h>

/* A dot stands for 0, and X for CELL_OFF. */
static const char map_digits[] = ".123456789ABCDEFXGHIJKLMNOPQR";

/* A number for each square, rank after rank from the top. */
static void add_numbers(Values *values, const Rules *rules, const uint8_t map[BOARD_CELLS])
{
    const Description *game = rules->game;
    for (int rank = game->height - 1; rank >= 0; rank--) {
        int *numbers = NEW_ARRAY(values->arena, int, (size_t)game->width);
        for (int file = 0; file < game->width; file++)
            numbers[file] = map[rules_index(rules, (Square){file, rank})];
        values_numbers(values_row(values, "ranks", NOWHERE), "numbers", numbers,
                       (size_t)game->width);
    }
}

/* A cell, or a smaller number, for each square, as a word for each rank from the top. */
static void add_map(Values *values, const Rules *rules, const uint8_t map[BOARD_CELLS])
{
    const Description *game = rules->game;
    int largest = 1;
    for (int rank = game->height - 1; rank >= 0; rank--) {
        char *word = arena_alloc(values->arena, BOARD_MAX + 1);
        for (int file = 0; file < game->width; file++) {
            int number = map[rules_index(rules, (Square){file, rank})];
            word[file] = map_digits[number];
            largest = number > largest ? number : largest;
        }
        values_set(values_row(values, "ranks", NOWHERE), "word",
                   expression_text(values->arena, EXPRESSION_WORDS, word), NOWHERE);
    }
    values_text(values, "digits", arena_copy(values->arena, map_digits + 1, (size_t)largest),
                NOWHERE);
}

/* Whether the variable names a square, and so must be numbered as this edition does. */
static bool names_square(const Rules *rules, int variable)
{
    for (Routine routine = 0; routine < ROUTINE_COUNT; routine++)
        if (ir_reaches(rules, rules->routines[routine], IR_NOTE, variable))
            return true;
    return false;
}

static void add_start(const Backend *backend, Values *row, const char *variable, int value)
{
    Values *start = values_row(row, "starts", NOWHERE);
    values_set(start, "variable", template_expression(backend->tree, variable), NOWHERE);
    values_number(start, "value", value);
}

/* ROUTINE_PREPARE runs on the host, and the listing holds only what it leaves. */
static void describe_setup(Backend *backend, Values *row, const Referee *referee)
{
    const Rules *rules = backend->rules;
    values_flag(row, "starts", false, NOWHERE);
    for (int variable = VARIABLE_ONLY; variable < (int)rules->variables.count; variable++) {
        int value = referee->state.variables[variable];
        if (names_square(rules, variable))
            value = numbering_index(backend->numbering, rules, value);
        if (value && rules->variables.items[variable].kept)
            add_start(backend, row, key_of_variable(backend, variable), value);
    }
    for (int square = 0; square < BOARD_CELLS; square++)
        if (referee->marks[square])
            add_start(
                backend, row,
                TEXT(backend, "threat(%d)", numbering_index(backend->numbering, rules, square)),
                referee->marks[square]);
    (description_has_numbers(rules->game) ? add_numbers : add_map)(row, rules, referee->board);
}

static void describe_setups(Backend *backend)
{
    const Rules *rules = backend->rules;
    const Description *game = rules->game;
    Values *values = backend->values;
    Referee *referee = referee_new(backend->arena, rules);
    bool whole = rules_board_is_whole(rules), bare = whole;
    EACH (setup, game->setups) {
        Values *row = values_row(values, "positions", setup->origin);
        referee_start(referee, setup, FIRST);
        values_number(row, "number", setup - game->setups.items);
        describe_setup(backend, row, referee);
        EACH_SQUARE (square, game->width, game->height)
            bare &= !setup->at[square.rank][square.file].present;
    }
    values_flag(values, "bare", bare, NOWHERE);
    values_flag(values, "in_numbers", description_has_numbers(game), NOWHERE);
    int last = description_has_numbers(game) ? 0 : largest_cell(rules);
    values_number(values, "height", game->height);
    int shift = backend->numbering.a1 - backend->numbering.stride - 1;
    values_text(values, "shift", shift ? TEXT(backend, "+%d", shift) : "", NOWHERE);
    /* Every piece has its digit, so that a reader can put any in a set-up. */
    values_text(values, "digits",
                arena_copy(backend->arena, map_digits + 1,
                           (size_t)(whole || last > CELL_OFF ? last : CELL_OFF)),
                NOWHERE);
}

static void describe_regions(Backend *backend)
{
    const Rules *rules = backend->rules;
    values_flag(backend->values, "regions", false, NOWHERE);
    for (size_t i = 0; i < backend->regions.count; i++) {
        const Ir *test = backend->regions.items[i];
        Values *row = values_row(backend->values, "regions", test->origin);
        uint8_t map[BOARD_CELLS] = {0};
        bool alike = region_equal(*test->region, region_of(test->region->of[FIRST]));
        EACH_SQUARE (square, rules->game->width, rules->game->height)
            for (int side = FIRST; side <= (alike ? FIRST : SECOND); side++)
                map[rules_index(rules, square)] |= squares_have(&test->region->of[side], square)
                                                   << side;
        values_symbol(row, "region", tree_symbol(backend->tree, key_of_region(backend, test)));
        add_map(row, rules, map);
    }
}

static void describe_charts(Backend *backend)
{
    values_flag(backend->values, "charts", false, NOWHERE);
    for (size_t i = 0; i < backend->tables.count; i++) {
        const Ir *look_up = backend->tables.items[i];
        Values *row = values_row(backend->values, "charts", look_up->origin);
        values_symbol(row, "chart", tree_symbol(backend->tree, key_of_table(backend, look_up)));
        add_numbers(row, backend->rules, look_up->table);
    }
}

static void describe_lines(const Backend *backend)
{
    const Description *game = backend->rules->game;
    Values *values = backend->values;
    values_flag(values, "links", false, NOWHERE);
    values_number(values, "axes", game->axis_count);
    values_number(values, "link_count", (long)game->lines.count);
    EACH (line, game->lines) {
        LIST(int) numbers = {0};
        PUSH(backend->arena, numbers, line->axis + 1);
        EACH (square, line->squares)
            PUSH(backend->arena, numbers, numbering_square(backend->numbering, *square));
        PUSH(backend->arena, numbers, SQUARE_NONE);
        values_numbers(values_row(values, "links", line->origin), "numbers", numbers.items,
                       numbers.count);
    }
}

/* Worths are by class of square, then by cell, leaving out the empty one. */
static void describe_style(Values *row, const Rules *rules, const Style *style, bool worths,
                           bool weights)
{
    LIST(int) numbers = {0};
    for (int group = 0; group < rules->classes && worths; group++)
        for (int cell = 1; cell <= largest_cell(rules); cell++)
            PUSH(row->arena, numbers, style->worth[group][cell]);
    for (size_t i = 0; i < rules->weight_names.count && weights; i++)
        PUSH(row->arena, numbers, style->weights[i]);
    values_numbers(row, "numbers", numbers.items, numbers.count);
}

static void describe_styles(const Backend *backend)
{
    const Rules *rules = backend->rules;
    Values *values = backend->values;
    const Style *first = rules->styles.items;
    bool worths = has_frill(rules->game, FRILL_STRATEGY) && rules_use(rules, IR_WORTH);
    bool weights = false, differ = false;
    EACH (style, rules->styles) {
        weights |= memcmp(style->weights, first->weights, sizeof first->weights) != 0;
        differ |= worths && memcmp(style->worth, first->worth, sizeof first->worth) != 0;
    }
    values_flag(values, "weights", weights, NOWHERE);
    values_flag(values, "styles_differ", weights || differ, NOWHERE);
    values_flag(values, "styles", false, NOWHERE);
    values_number(values, "last_weight", (int)rules->weight_names.count - 1);
    values_number(values, "largest_cell", largest_cell(rules));
    values_number(values, "last_class", rules->classes - 1);
    size_t count = weights || differ ? rules->styles.count : worths;
    for (size_t i = 0; i < count; i++)
        describe_style(
            values_row(values, "styles", rules->game->opponents.items[i / 2].name.origin), rules,
            first + i, worths, weights);
    values_flag(values, "classes", false, NOWHERE);
    if (worths && rules->classes > 1)
        add_map(values_row(values, "classes", NOWHERE), rules, rules->square_class);
}

void values_of_tables(Backend *backend)
{
    Values *values = backend->values;
    values_flag(values, "steps", false, NOWHERE);
    values_number(values, "step_count", (long)backend->steps.count);
    size_t start = 0;
    EACH (end, backend->step_lists) {
        values_numbers(values_row(values, "steps", NOWHERE), "numbers",
                       backend->steps.items + start, *end - start);
        start = *end;
    }
    describe_setups(backend);
    describe_regions(backend);
    describe_charts(backend);
    describe_lines(backend);
    describe_styles(backend);
}
