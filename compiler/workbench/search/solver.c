/* Asks of each side, for more and more plies, whether it can force a win within them. A refusal
 * that never met that limit holds for ever, and two such refusals are a draw.
 *
 * Answers are remembered by a 64-bit key of all that the rules can see of a position. */
#include "compiler/workbench/search/solver.h"

#include "compiler/rules/puzzle/puzzle.h"
#include "compiler/rules/referee/keeper.h"
#include "support/random.h"

#include <stdio.h>
#include <string.h>

enum { MOST_PLIES = 250, NEVER = 255, LARGEST_TABLE = 1 << 21, KILLERS = 2 };
/* With `play again`, a turn may never end. The solver gives up on a line of so many steps. */
enum { LONGEST_LINE = 2000 };

typedef enum { WINS, NOT_YET, NOT_EVER } Answer;

typedef struct {
    uint64_t key;
    uint8_t wins_within, not_within; /* plies; 0 if nothing is known */
    Move decisive;
} Entry;

typedef struct {
    Referee *referee;
    int attacker;
    bool remembers_history;
    Moves moves;
    Entry *table;
    size_t table_size;
    Move killers[2][2][MOST_PLIES + 1][KILLERS]; /* by attacker, side to move and plies left */
    uint32_t history[2][2][BOARD_CELLS][BOARD_CELLS];
    uint64_t nodes, most_nodes;
    bool out_of_depth;
} Solver;

static Answer solve(Solver *s, int plies);

/* The quickest win never passes twice through one position, so a draw by repetition cannot spoil
 * it. That fails if repeating can win, or if a count of moves or pieces tells equal boards apart.
 */
static bool history_matters(const Rules *rules)
{
    const EndingProperties *endings = &rules->proved.endings;
    return rules->effects[ROUTINE_MAKE].reads & THE_HISTORY &&
           (!endings->repetition_only_draws || endings->remembers);
}

static uint64_t mix(uint64_t value)
{
    return random_next(&(Random){value});
}

static uint64_t position_key(const Solver *s)
{
    const Referee *referee = s->referee;
    uint64_t key = mix(referee->state.hash + (uint64_t)s->attacker);
    for (size_t i = VARIABLE_ONLY; i < referee->rules->variables.count; i++)
        if (i == VARIABLE_ONLY || referee->rules->variables.items[i].kept)
            key = mix(key + referee->state.variables[i]);
    for (size_t i = 0; s->remembers_history && i < referee->positions.count; i++)
        key += mix(referee->positions.items[i]);
    return key;
}

static bool is_spent(const Solver *s)
{
    return s->nodes > s->most_nodes || s->out_of_depth;
}

static Answer try_move(Solver *s, Move move, int plies)
{
    Referee *referee = s->referee;
    Answer answer = NOT_YET;
    s->nodes++;
    referee_make(referee, move, false);
    plies -= !referee_in_chain(referee);
    s->out_of_depth |= referee->earlier.count > LONGEST_LINE;
    if (referee->state.result != RESULT_NONE)
        answer = (int)referee->state.result == RESULT_FIRST + s->attacker ? WINS : NOT_EVER;
    else if (plies)
        answer = solve(s, plies);
    referee_unmake(referee);
    return answer;
}

static bool is_same(Move a, Move b)
{
    return a.from == b.from && a.to == b.to;
}

static uint32_t *merit(Solver *s, Move move)
{
    return &s->history[s->attacker][s->referee->state.side][move.from][move.to];
}

/* Brings the most promising of the moves from `at` on to `at`; false if none has any promise. */
static bool bring_forward(Solver *s, size_t at, Move hint, const Move *killers)
{
    Move *moves = s->moves.items;
    size_t best = at;
    uint32_t most = 0;
    for (size_t i = at; i < s->moves.count; i++) {
        uint32_t promise = is_same(moves[i], hint)         ? UINT32_MAX
                           : is_same(moves[i], killers[0]) ? UINT32_MAX - 1
                           : is_same(moves[i], killers[1]) ? UINT32_MAX - 2
                                                           : *merit(s, moves[i]);
        if (promise > most) {
            most = promise;
            best = i;
        }
    }
    Move chosen = moves[best];
    moves[best] = moves[at];
    moves[at] = chosen;
    return most > 0;
}

/* The attacker needs one move that wins, and the defender one that does not. */
static Answer try_moves(Solver *s, int plies, Move *decisive)
{
    int side = s->referee->state.side;
    bool attacks = side == s->attacker, ordering = true;
    Move *killers = s->killers[s->attacker][side][plies];
    Answer answer = attacks ? NOT_EVER : WINS;
    size_t first = s->moves.count;
    referee_moves(s->referee, &s->moves);
    for (size_t i = first; i < s->moves.count && !is_spent(s); i++) {
        ordering =
            ordering && (plies > 2 || i < first + 4) && bring_forward(s, i, *decisive, killers);
        Move move = s->moves.items[i];
        Answer reply = try_move(s, move, plies);
        if (reply != NOT_EVER || !attacks)
            answer = reply;
        if ((reply == WINS) != attacks)
            continue;
        *decisive = move;
        *merit(s, move) += (uint32_t)(plies * plies);
        if (!is_same(move, killers[0])) {
            killers[1] = killers[0];
            killers[0] = move;
        }
        break;
    }
    s->moves.count = first;
    return is_spent(s) ? NOT_YET : answer;
}

/* Fills in `known`, which the table has or had for this position. */
static Answer learn(Solver *s, int plies, Entry *known)
{
    if (known->wins_within && known->wins_within <= plies)
        return WINS;
    if (known->not_within >= plies)
        return known->not_within == NEVER ? NOT_EVER : NOT_YET;
    /* Most defences lose sooner than the best one does, and short wins are cheap to find. */
    if (plies > 2 && s->referee->state.side == s->attacker) {
        Answer sooner = learn(s, plies - 2, known);
        if (sooner != NOT_YET)
            return sooner;
    }
    Answer answer = try_moves(s, plies, &known->decisive);
    if (is_spent(s))
        return NOT_YET;
    if (answer == WINS)
        known->wins_within = (uint8_t)plies;
    else
        known->not_within = answer == NOT_EVER ? NEVER : (uint8_t)plies;
    return answer;
}

static Answer solve(Solver *s, int plies)
{
    uint64_t key = position_key(s);
    Entry *slot = &s->table[key & (s->table_size - 1)];
    Entry known = slot->key == key ? *slot : (Entry){.key = key};
    Answer answer = learn(s, plies, &known);
    *slot = known;
    return answer;
}

/* The first ply of a win that has been proved, every step of it. */
static void write_opening(Solver *s, Proof *proof)
{
    RuleKeeper *keeper = keeper_of_referee(s->referee);
    Buffer text = {.arena = keeper->arena};
    s->most_nodes = UINT64_MAX;
    do {
        const Entry *slot = &s->table[position_key(s) & (s->table_size - 1)];
        Move move = slot->decisive;
        if (try_moves(s, proof->plies, &move) != WINS || text.size >= sizeof proof->opening)
            return;
        keeper_write_step(keeper, move, &text);
        referee_make(s->referee, move, false);
    } while (referee_in_chain(s->referee));
    (void)snprintf(proof->opening, sizeof proof->opening, "%s", buffer_string(&text));
}

/* One side's prospects may cost far more to look into than the other's, so the next ply always
 * goes to the side that has cost less so far. */
static Proof deepen(Solver *s)
{
    int clear[2] = {0}; /* plies within which each side cannot win */
    uint64_t spent[2] = {0}, budget = s->most_nodes;
    bool open[2] = {true, true};
    while (open[FIRST] || open[SECOND]) {
        int side = s->attacker = !open[FIRST] || (open[SECOND] && spent[SECOND] < spent[FIRST]);
        uint64_t before = s->nodes;
        s->most_nodes = open[!side] ? before + budget / 2 - spent[side] : budget;
        Answer answer = solve(s, clear[side] + 1);
        if (answer == WINS)
            return (Proof){.value = RESULT_FIRST + side, .plies = clear[side] + 1};
        spent[side] += s->nodes - before;
        if (!is_spent(s))
            clear[side] = answer == NOT_EVER ? NEVER : clear[side] + 1;
        open[side] = !is_spent(s) && clear[side] < MOST_PLIES;
    }
    int plies = clear[FIRST] < clear[SECOND] ? clear[FIRST] : clear[SECOND];
    return plies == NEVER ? (Proof){.value = RESULT_DRAW} : (Proof){.plies = plies};
}

static const Solution *solution_of(const Rules *rules, const Setup *setup)
{
    return &rules->puzzle->starts[setup - rules->game->setups.items].solution;
}

int solver_write_solution(const Rules *rules, const Setup *setup, Buffer *text)
{
    RuleKeeper *keeper = keeper_of_referee(referee_new(text->arena, rules));
    int turns = 0;
    keeper->start(keeper, setup, FIRST);
    EACH (step, solution_of(rules, setup)->steps) {
        if (!keeper->view(keeper).in_chain)
            buffer_text(text, turns++ ? " " : "");
        keeper_write_step(keeper, *step, text);
        keeper->play(keeper, *step);
    }
    return turns;
}

static Proof proof_of_puzzle(const Rules *rules, const Setup *setup)
{
    static const Result values[] = {[OUTCOME_SOLVED] = RESULT_FIRST,
                                    [OUTCOME_HOPELESS] = RESULT_SECOND,
                                    [OUTCOME_UNKNOWN] = RESULT_NONE};
    const Solution *solution = solution_of(rules, setup);
    Buffer text = {.arena = arena_new()};
    Proof proof = {values[solution->outcome], solver_write_solution(rules, setup, &text),
                   .nodes = solution->nodes};
    /* The fewest steps need not make the fewest turns. */
    proof.shortest = solution->shortest && !rules->proved.effects.may_chain;
    const char *turns = buffer_string(&text);
    (void)snprintf(proof.opening, sizeof proof.opening, "%.*s", (int)strcspn(turns, " "), turns);
    arena_free(text.arena);
    return proof;
}

Proof solver_prove(const Rules *rules, const Setup *setup, uint64_t most_nodes)
{
    if (rules->puzzle)
        return proof_of_puzzle(rules, setup);
    Arena *arena = arena_new();
    Solver *s = NEW(arena, Solver);
    s->referee = referee_new(arena, rules);
    s->remembers_history = history_matters(rules);
    s->referee->ignores_repetition = !s->remembers_history;
    s->most_nodes = most_nodes;
    for (s->table_size = 1; s->table_size < most_nodes / 2 && s->table_size < LARGEST_TABLE;)
        s->table_size *= 2;
    s->table = NEW_ARRAY(arena, Entry, s->table_size);
    referee_start(s->referee, setup, FIRST);
    Result result = s->referee->state.result;
    Proof proof = result == RESULT_NONE ? deepen(s) : (Proof){.value = result};
    if (proof.value == RESULT_FIRST && proof.plies)
        write_opening(s, &proof);
    proof.nodes = s->nodes;
    arena_free(arena);
    return proof;
}
