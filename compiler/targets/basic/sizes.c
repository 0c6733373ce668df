/* What the templates of runtime/targets/basic ask of the rules: what can happen, and how large the
 * arrays must be. */
#include "compiler/rules/referee/referee.h"
#include "compiler/targets/basic/backend.h"
#include "support/random.h"

#include <string.h>

/* MOST_MOVES bounds a list of moves, where the rules do not. A search follows a chain until it is
 * CHAIN_LEVELS deep, which BASIC's stack of 512 bytes can hold. */
enum { MOST_MOVES = 400, CHAIN_LEVELS = 7, ROOM_FOR_CHAINS = 400, SMALL_BOARD = 25 };
/* The tables come after the search, which is short in a game that only tries rows. */
enum { TABLES_LINE = 16000, EARLY_TABLES_LINE = 9700 };

bool goes_both_ways(const Ir *loop)
{
    size_t paired = 0;
    EACH (one, loop->list)
        EACH (other, loop->list)
            paired += *one == -*other;
    return paired == loop->list.count;
}

static bool may_chain(const Rules *rules)
{
    return rules->proved.effects.may_chain;
}

static bool follows_chains(const Rules *rules)
{
    return may_chain(rules) && !rules->facts.long_turns;
}

/* On how many squares a loop over the board may find a side's pieces. */
static int most_pieces(const Rules *rules)
{
    const Description *game = rules->game;
    int most = 0;
    EACH (setup, game->setups) {
        for (int side = FIRST; side <= SECOND; side++)
            most = setup_count(setup, side, ALL_KINDS) > most ? setup_count(setup, side, ALL_KINDS)
                                                              : most;
    }
    const Properties *proved = &rules->proved;
    return proved->moves.may_add || proved->effects.may_turn || neutral_kinds(game) ||
                   rules->facts.phased
               ? game->width * game->height
               : most;
}

/* How often an instruction's body may run. Walks in opposite directions share one line. */
static int most_rounds(const Rules *rules, const Ir *ir, bool both_ways)
{
    const Description *game = rules->game;
    int line = game->width > game->height ? game->width : game->height;
    EACH (declared, game->lines)
        line = (int)declared->squares.count > line ? (int)declared->squares.count : line;
    if (ir->op == IR_WALK)
        return both_ways ? line / 2 : line;
    if (ir->op == IR_EACH_SQUARE && !((ir->cells[FIRST] | ir->cells[SECOND]) & CELLS(CELL_EMPTY)))
        return most_pieces(rules);
    if (ir->op == IR_EACH_SQUARE || ir->op == IR_EACH_VICTIM || ir->op == IR_EACH_DEFERRED)
        return game->width * game->height;
    return ir->list.count ? (int)ir->list.count : 1;
}

/* No fewer than the moves that these instructions can offer, up to MOST_MOVES. */
static int most_offers(const Rules *rules, const Ir *ir, bool both_ways)
{
    int sum = 0;
    for (; ir; ir = ir->next) {
        bool within = ir->op == IR_EACH_DIRECTION ? goes_both_ways(ir) : both_ways;
        sum += (ir->op == IR_OFFER) +
               most_rounds(rules, ir, both_ways) * most_offers(rules, ir_body(rules, ir), within);
    }
    return sum < MOST_MOVES ? sum : MOST_MOVES;
}

static int most_moves(const Rules *rules)
{
    return most_offers(rules, rules->routines[ROUTINE_GENERATE], false);
}

static bool asks_for_move(const Backend *backend)
{
    return rules_use(backend->rules, IR_CAN_MOVE) && !backend->shortcuts.stuck_when_full;
}

bool list_may_stop(const Backend *backend)
{
    return asks_for_move(backend) || most_moves(backend->rules) == MOST_MOVES ||
           backend->rules->proved.moves.may_carry;
}

bool searches_briefly(const Backend *backend)
{
    enum { FEW_MOVES = 16 };
    const Rules *rules = backend->rules;
    return !has_frill(rules->game, FRILL_STRATEGY) && !may_chain(rules) &&
           most_moves(rules) <= FEW_MOVES;
}

int largest_cell(const Rules *rules)
{
    if (description_has_numbers(rules->game))
        return rules->off;
    return 31 - __builtin_clz((rules->cells & ~CELLS(CELL_OFF)) | 1);
}

typedef LIST(Symbol *) Symbols;

/* A whole number that is saved is also added to `numbers`. */
static void add_state(Backend *backend, Symbols *numbers, const char *key, bool is_saved)
{
    Symbol *symbol = tree_symbol(backend->tree, key);
    values_symbol(values_row(backend->values, "zeroed", NOWHERE), "variable", symbol);
    if (!is_saved)
        return;
    Values *row = values_row(backend->values, "saved", NOWHERE);
    values_symbol(row, "variable", symbol);
    bool is_hash = strcmp(key, "hash!") == 0;
    values_flag(row, "is_hash", is_hash, NOWHERE);
    if (!is_hash)
        PUSH(backend->arena, *numbers, symbol);
    values_symbol(row, "kept", tree_symbol(backend->tree, key_of_kept(backend, key)));
}

/* The journal is full beyond its size, and has room for one more step: the side, the variables, and
 * two lists with their lengths. */
static void describe_journal(const Backend *backend, Symbols numbers)
{
    enum { JOURNAL_SIZE = 1200, MOST_THREATS = 16 };
    const Rules *rules = backend->rules;
    Values *values = backend->values;
    values_flag(values, "restored", false, NOWHERE);
    for (size_t i = numbers.count; i-- > 0;)
        values_symbol(values_row(values, "restored", NOWHERE), "variable", numbers.items[i]);
    values_number(values, "journal_size", JOURNAL_SIZE);
    values_number(values, "journal_room",
                  JOURNAL_SIZE + 3 + (long)numbers.count +
                      2L * (rules->most_changes + rules->spare_changes + MOST_THREATS));
}

/* The variables that a move may change, and that taking it back must restore. */
static void describe_state(Backend *backend)
{
    const Rules *rules = backend->rules;
    uint64_t written = rules->effects[ROUTINE_MAKE].variables_written |
                       rules->effects[ROUTINE_FORESEE].variables_written |
                       rules->effects[ROUTINE_EVALUATE].variables_written;
    /* Finding moves sets its own afresh each time. */
    uint64_t afresh = rules->effects[ROUTINE_GENERATE].variables_written;
    Symbols numbers = {0};
    values_flag(backend->values, "saved", false, NOWHERE);
    values_flag(backend->values, "zeroed", false, NOWHERE);
    for (int variable = VARIABLE_ONLY; variable < (int)rules->variables.count; variable++)
        if (rules->variables.items[variable].kept && !(afresh >> variable & 1))
            add_state(backend, &numbers, key_of_variable(backend, variable),
                      written >> variable & 1);
    if (rules_use(rules, IR_REPEATED))
        add_state(backend, &numbers, "hash!", true);
    if (backend->shortcuts.counts_moves)
        add_state(backend, &numbers, "played", true);
    if (backend->shortcuts.stacks) {
        add_state(backend, &numbers, "height", true);
        if (backend->shortcuts.tries_rows)
            add_state(backend, &numbers, "own", false);
    }
    describe_journal(backend, numbers);
}

/* What the list of moves needs beyond a move and a reply. */
static int moves_in_chains(const Rules *rules)
{
    if (!follows_chains(rules))
        return 1;
    bool any = rules->facts.phased || rules->facts.goes_again;
    return (CHAIN_LEVELS + 1) * (1 + (any ? most_moves(rules) : rules->proved.moves.most_in_chain));
}

/* Whether the search has to see that the list has room, before it goes deeper. */
static bool is_crowded(const Rules *rules)
{
    return moves_in_chains(rules) > ROOM_FOR_CHAINS;
}

/* The bound that the rules give is loose, so it is a game of random moves that is looked at. */
static void warn_of_full_list(const Backend *backend)
{
    enum { STEPS = 100 };
    const Rules *rules = backend->rules;
    Diagnostics *diag = backend->tree->diag;
    Referee *referee = referee_new(diag->arena, rules);
    Random random = {1};
    Moves moves = {0};
    EACH (setup, rules->game->setups) {
        referee_start(referee, setup, FIRST);
        for (int step = 0; step < STEPS && referee->state.result == RESULT_NONE; step++) {
            moves.count = 0;
            referee_moves(referee, &moves);
            if (moves.count > MOST_MOVES) {
                diag_warning(diag, rules->display.moves,
                             "a position can have %zu moves, and the BASIC edition's computer "
                             "considers only the first %d",
                             moves.count, MOST_MOVES);
                return;
            }
            referee_make(referee, moves.items[random_below(&random, (int)moves.count)], true);
        }
    }
}

static void describe_sizes(const Backend *backend)
{
    const Rules *rules = backend->rules;
    const Description *game = rules->game;
    int levels = follows_chains(rules) ? CHAIN_LEVELS + 1 : 1;
    int largest =
        rules->facts.removes && largest_cell(rules) < CELL_OFF ? CELL_OFF : largest_cell(rules);
    const struct {
        const char *name;
        int number;
    } numbers[] = {
        {"last_cell", backend->size - 1},
        {"chain_levels", CHAIN_LEVELS},
        {"most_moves", most_moves(rules)},
        {"all_moves", 2 * most_moves(rules) +
                          (is_crowded(rules) ? ROOM_FOR_CHAINS : moves_in_chains(rules)) + 1},
        {"all_changes", (levels + 2) * rules->most_changes + rules->spare_changes},
        {"most_deferred", rules->most_deferred},
        {"most_doomed",
         rules->most_changes * (1 + rules_count(rules, IR_ADD_VICTIM, IR_ANY_NUMBER)) +
             (rules->seen_cell ? squares_count(&game->squares) : 0)},
        /* BASIC's real numbers hold a whole number of 32 bits exactly. */
        {"key_range", INT32_MAX / (game->width * game->height * largest + 1) / 1000 * 1000},
        {"tables_line", backend->shortcuts.tries_rows ? EARLY_TABLES_LINE : TABLES_LINE},
    };
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        values_number(backend->values, numbers[i].name, numbers[i].number);
}

/* Whether a draw may be on offer while one side is well ahead. */
static bool draws_early(const Rules *rules)
{
    return rules->proved.endings.may_draw_by_rule && !rules->proved.effects.only_fills;
}

void values_of_engine(Backend *backend)
{
    const Rules *rules = backend->rules;
    const Description *game = rules->game;
    bool strategy = has_frill(game, FRILL_STRATEGY),
         large = game->width * game->height > SMALL_BOARD;
    bool worths = strategy && rules_use(rules, IR_WORTH);
    const struct {
        const char *name;
        bool holds;
        Origin origin;
    } flags[] = {
        {"hops", ir_writes(rules, rules->routines[ROUTINE_GENERATE], VARIABLE_OVER), NOWHERE},
        {"may_chain", may_chain(rules), rules->display.chains},
        {"follows_chains", follows_chains(rules), rules->display.chains},
        {"crowded", is_crowded(rules), NOWHERE},
        {"repeats", rules_use(rules, IR_REPEATED), rules_origin_of(rules, IR_REPEATED)},
        {"asks_for_move", asks_for_move(backend), NOWHERE},
        {"foresees", rules->routines[ROUTINE_FORESEE], NOWHERE},
        {"evaluates", rules->routines[ROUTINE_EVALUATE], NOWHERE},
        {"strategy", strategy, NOWHERE},
        {"scores",
         worths || (strategy && (rules_use(rules, IR_SCORE) || rules_use(rules, IR_WEIGH))),
         NOWHERE},
        {"worths", worths, NOWHERE},
        {"weighs_board", worths && draws_early(rules), NOWHERE},
        {"fills", backend->shortcuts.counts_moves, NOWHERE},
        {"stacks", backend->shortcuts.stacks, NOWHERE},
        {"near_only", backend->shortcuts.near_only, NOWHERE},
        {"starts_late", strategy || rules_use(rules, IR_REPEATED), NOWHERE},
        {"lists_moves", !backend->shortcuts.tries_rows, NOWHERE},
        {"checks_finish", !backend->shortcuts.tries_rows, NOWHERE},
        {"large_board", large, NOWHERE},
        {"several_setups", game->setups.count > 1, NOWHERE},
    };
    for (size_t i = 0; i < COUNT_OF(flags); i++)
        values_flag(backend->values, flags[i].name, flags[i].holds, flags[i].origin);
    if (most_moves(rules) == MOST_MOVES)
        warn_of_full_list(backend);
    describe_sizes(backend);
    describe_state(backend);
}
