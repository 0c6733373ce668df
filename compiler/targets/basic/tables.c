/* The values that the templates of runtime/targets/basic ask for: sizes, flags and tables. */
#include "compiler/rules/referee/referee.h"
#include "compiler/targets/basic/backend.h"

#include <string.h>

/* MOST_MOVES bounds a list of moves, where the rules do not. A search follows a chain until it is
 * CHAIN_LEVELS deep, which BASIC's stack of 512 bytes can hold. */
enum { MOST_MOVES = 400, CHAIN_LEVELS = 7, DATA_LENGTH = 100 };

static bool may_chain(const Rules *rules)
{
    return rules->proved.effects.may_chain;
}

/* No fewer than the moves that these instructions can offer, up to MOST_MOVES. */
static int most_offers(const Rules *rules, const Ir *ir)
{
    const Description *game = rules->game;
    int sum = 0;
    for (; ir; ir = ir->next) {
        int turns = ir->op == IR_WALK ? (game->width > game->height ? game->width : game->height)
                    : ir->op == IR_EACH_SQUARE || ir->op == IR_EACH_VICTIM
                        ? game->width * game->height
                    : ir->list.count ? (int)ir->list.count
                                     : 1;
        sum += (ir->op == IR_OFFER) + turns * most_offers(rules, ir_body(rules, ir));
    }
    return sum < MOST_MOVES ? sum : MOST_MOVES;
}

static void add_saved(Values *values, const char *name)
{
    values_text(values_row(values, "saved", NOWHERE), "name", NOWHERE, "%s", name);
}

/* The variables that a move may change, and that taking it back must restore. */
static void describe_saved(Values *values, const Backend *backend)
{
    const Rules *rules = backend->rules;
    uint32_t written = rules->effects[ROUTINE_MAKE].variables_written |
                       rules->effects[ROUTINE_FORESEE].variables_written |
                       rules->effects[ROUTINE_EVALUATE].variables_written;
    /* Finding moves sets its own afresh each time. */
    written &= ~rules->effects[ROUTINE_GENERATE].variables_written;
    values_flag(values, "saved", false, NOWHERE);
    for (int variable = VARIABLE_ONLY; variable < (int)rules->variables.count; variable++) {
        if (written >> variable & 1 && rules->variables.items[variable].kept)
            add_saved(values, phrase_variable(backend, variable));
    }
    if (rules_use(rules, IR_REPEATED))
        add_saved(values, "hs!");
    if (backend->shortcuts.counts_moves)
        add_saved(values, "mc");
    if (backend->shortcuts.stacks)
        add_saved(values, "hg");
}

static int largest_cell(const Rules *rules)
{
    return 31 - __builtin_clz((rules->cells & ~CELLS(CELL_OFF)) | 1);
}

static void describe_sizes(Values *values, const Backend *backend)
{
    const Rules *rules = backend->rules;
    const Description *game = rules->game;
    int levels = may_chain(rules) ? CHAIN_LEVELS + 1 : 1;
    int moves = most_offers(rules, rules->routines[ROUTINE_GENERATE]);
    int in_chain = 1 + (may_chain(rules) ? rules->proved.moves.most_in_chain : 0);
    int a1 = rules_index(rules, (Square){0, 0}) + backend->margin;
    int top = a1 + rules->stride * (game->height - 1);
    const struct {
        const char *name;
        int number;
    } numbers[] = {
        {"margin", backend->margin},
        {"marks", backend->size},
        {"last_cell", backend->size - 1},
        {"last_mark", backend->size * (rules_use(rules, IR_MARK) ? 2 : 1) - 1},
        {"bottom_rank", a1},
        {"top_rank", top},
        {"last_corner", top + game->width - 1},
        {"last_file", game->width - 1},
        {"middle", a1 + rules->stride * (game->height / 2) + game->width / 2},
        {"last_level", levels},
        {"chain_levels", CHAIN_LEVELS},
        {"most_moves", moves},
        {"all_moves", 2 * moves + levels * in_chain + 1},
        {"all_changes", (levels + 2) * rules->most_changes},
        {"most_doomed",
         rules->most_changes * (1 + rules_count(rules, IR_ADD_VICTIM, IR_ANY_NUMBER))},
        /* BASIC's real numbers hold a whole number of 32 bits exactly. */
        {"key_range", INT32_MAX / (game->width * game->height * largest_cell(rules) + 1) / 1000},
    };
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        values_number(values, numbers[i].name, numbers[i].number);
}

/* Whether a draw may be on offer while one side is well ahead. */
static bool draws_early(const Rules *rules)
{
    return rules->proved.endings.may_draw_by_rule && !rules->proved.effects.only_fills;
}

void values_of_engine(Values *values, const Backend *backend)
{
    const Rules *rules = backend->rules;
    const Description *game = rules->game;
    bool worths = rules_use(rules, IR_WORTH);
    const struct {
        const char *name;
        bool holds;
        Origin origin;
    } flags[] = {
        {"hops", ir_writes(rules, rules->routines[ROUTINE_GENERATE], VARIABLE_OVER), NOWHERE},
        {"may_chain", may_chain(rules), rules->display.chains},
        {"repeats", rules_use(rules, IR_REPEATED), rules_origin_of(rules, IR_REPEATED)},
        {"asks_for_move", rules_use(rules, IR_CAN_MOVE) && !backend->shortcuts.stuck_when_full,
         NOWHERE},
        {"foresees", rules->routines[ROUTINE_FORESEE], NOWHERE},
        {"evaluates", rules->routines[ROUTINE_EVALUATE], NOWHERE},
        {"dooms_taken", rules_count(rules, IR_ADD_VICTIM, VICTIMS_TAKEN), NOWHERE},
        {"dooms_turned", rules_count(rules, IR_ADD_VICTIM, VICTIMS_TURNED), NOWHERE},
        {"worths", worths, NOWHERE},
        {"classes", worths && rules->classes > 1, NOWHERE},
        {"weighs_board", worths && draws_early(rules), NOWHERE},
        {"fills", backend->shortcuts.counts_moves, NOWHERE},
        {"near_only", backend->shortcuts.near_only, NOWHERE},
        {"wide_margin", backend->margin > 1, NOWHERE},
        {"several_setups", game->setups.count > 1, NOWHERE},
    };
    for (size_t i = 0; i < COUNT_OF(flags); i++)
        values_flag(values, flags[i].name, flags[i].holds, flags[i].origin);
    values_text(values, "lively", NOWHERE, "%s",
                backend->shortcuts.quiet_replies ? shortcut_lively(backend, "fs(mv)", "p1") : "");
    describe_sizes(values, backend);
    describe_saved(values, backend);
}

/* Tables */

/* Adds an item to the list `data` of lines. */
static void add_datum(Values *values, Buffer *line, const char *datum)
{
    if (line->size && (!datum || line->size + strlen(datum) > DATA_LENGTH)) {
        values_text(values_row(values, "data", NOWHERE), "items", NOWHERE, "%s",
                    buffer_string(line));
        line->size = 0;
    }
    if (datum)
        buffer_printf(line, "%s%s", line->size ? "," : "", datum);
}

/* A number from 0 to CELL_OFF for each square, as a word for each rank from the top. */
static void add_map(Values *values, const Rules *rules, const uint8_t map[BOARD_CELLS])
{
    const Description *game = rules->game;
    Buffer line = {.arena = values->arena};
    for (int rank = game->height - 1; rank >= 0; rank--) {
        char word[BOARD_MAX + 1] = "";
        for (int file = 0; file < game->width; file++)
            word[file] = ".123456789ABCDEFX"[map[rules_index(rules, (Square){file, rank})]];
        add_datum(values, &line, word);
    }
    add_datum(values, &line, NULL);
}

/* Whether the variable names a square, and so must be given the margin. */
static bool names_square(const Rules *rules, int variable)
{
    for (Routine routine = 0; routine < ROUTINE_COUNT; routine++)
        if (ir_reaches(rules, rules->routines[routine], IR_NOTE, variable))
            return true;
    return false;
}

static void add_start(Values *row, const char *name, int value)
{
    Values *start = values_row(row, "starts", NOWHERE);
    values_text(start, "name", NOWHERE, "%s", name);
    values_number(start, "value", value);
}

/* ROUTINE_PREPARE runs on the host, and the listing holds only what it leaves. */
static void describe_setup(Values *row, const Backend *backend, const Referee *referee)
{
    const Rules *rules = backend->rules;
    values_flag(row, "starts", false, NOWHERE);
    for (int variable = VARIABLE_ONLY; variable < (int)rules->variables.count; variable++) {
        int value = referee->state.variables[variable];
        if (value > SQUARE_PASS && names_square(rules, variable))
            value += backend->margin;
        if (value && rules->variables.items[variable].kept)
            add_start(row, phrase_variable(backend, variable), value);
    }
    for (int square = 0; square < BOARD_CELLS; square++)
        if (referee->marks[square])
            add_start(row,
                      arena_printf(row->arena, "b(%d)", square + backend->margin + backend->size),
                      referee->marks[square]);
    add_map(row, rules, referee->board);
}

static void describe_setups(Values *values, const Backend *backend)
{
    const Description *game = backend->rules->game;
    Referee *referee = referee_new(backend->arena, backend->rules);
    bool bare = squares_count(&game->squares) == game->width * game->height;
    EACH (setup, game->setups) {
        Values *row = values_row(values, "positions", setup->origin);
        referee_start(referee, setup, FIRST);
        values_number(row, "number", (int)(setup - game->setups.items));
        describe_setup(row, backend, referee);
        EACH_SQUARE (square, game->width, game->height)
            bare &= !setup->at[square.rank][square.file].present;
    }
    values_flag(values, "bare", bare, NOWHERE);
    values_number(values, "height", game->height);
}

static void describe_regions(Values *values, const Backend *backend)
{
    const Rules *rules = backend->rules;
    values_flag(values, "regions", false, NOWHERE);
    EACH (test, backend->regions) {
        Values *row = values_row(values, "regions", (*test)->origin);
        uint8_t map[BOARD_CELLS] = {0};
        EACH_SQUARE (square, rules->game->width, rules->game->height)
            for (int side = FIRST; side <= SECOND; side++)
                map[rules_index(rules, square)] |= squares_have(&(*test)->region->of[side], square)
                                                   << side;
        values_number(row, "number", (int)(test - backend->regions.items) + 1);
        add_map(row, rules, map);
    }
}

/* Worths are by class of square, then by cell, leaving out the empty one and those of no piece. */
static void describe_style(Values *row, const Rules *rules, const Style *style, bool weights)
{
    Buffer line = {.arena = row->arena};
    for (int group = 0; group < rules->classes && rules_use(rules, IR_WORTH); group++)
        for (int cell = 1; cell <= largest_cell(rules); cell++)
            add_datum(row, &line, arena_printf(row->arena, "%d", style->worth[group][cell]));
    for (size_t i = 0; i < rules->weight_names.count && weights; i++)
        add_datum(row, &line, arena_printf(row->arena, "%d", style->weights[i]));
    add_datum(row, &line, NULL);
}

void values_of_styles(Values *values, const Rules *rules)
{
    const Style *first = rules->styles.items;
    bool weights = false, differ = false;
    EACH (style, rules->styles) {
        weights |= memcmp(style->weights, first->weights, sizeof first->weights) != 0;
        differ |= rules_use(rules, IR_WORTH) &&
                  memcmp(style->worth, first->worth, sizeof first->worth) != 0;
    }
    values_flag(values, "weights", weights, NOWHERE);
    values_flag(values, "styles_differ", weights || differ, NOWHERE);
    values_flag(values, "styles", false, NOWHERE);
    values_number(values, "last_weight", (int)rules->weight_names.count - 1);
    values_number(values, "largest_cell", largest_cell(rules));
    values_number(values, "cells", largest_cell(rules) + 1);
    values_number(values, "last_class", (rules->classes - 1) * (largest_cell(rules) + 1));
    values_number(values, "last_worth", rules->classes * (largest_cell(rules) + 1) - 1);
    size_t count = weights || differ ? rules->styles.count : rules_use(rules, IR_WORTH);
    for (size_t i = 0; i < count; i++)
        describe_style(
            values_row(values, "styles", rules->game->opponents.items[i / 2].name.origin), rules,
            first + i, weights);
    add_map(values_row(values, "class_map", NOWHERE), rules, rules->square_class);
}

void values_of_tables(Values *values, const Backend *backend)
{
    values_flag(values, "numbers", false, NOWHERE);
    if (backend->numbers.count) {
        Values *row = values_row(values, "numbers", NOWHERE);
        Buffer line = {.arena = values->arena};
        values_number(row, "count", (int)backend->numbers.count);
        EACH (number, backend->numbers)
            add_datum(row, &line, arena_printf(row->arena, "%d", *number));
        add_datum(row, &line, NULL);
    }
    describe_setups(values, backend);
    describe_regions(values, backend);
}
