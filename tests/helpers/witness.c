#include "tests/helpers/witness.h"

#include "compiler/language/rulebook.h"
#include "compiler/rules/referee/referee.h"
#include "support/random.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const Rules *rules;
    Referee *referee;
    Moves legal;
    uint8_t before[BOARD_CELLS], after[BOARD_CELLS]; /* as Rules.sorts has them */
    const char *belied;
} Witness;

static void expect(Witness *w, bool claimed, bool happened, const char *property)
{
    if (claimed && !happened && !w->belied)
        w->belied = property;
}

#define ALWAYS(property, happened) expect(w, w->rules->proved.property, happened, #property)
#define ONLY_IF(property, happened) expect(w, happened, w->rules->proved.property, #property)

static bool is_legal(const Witness *w, int from, int to)
{
    EACH (move, w->legal)
        if (move->from == from && move->to == to)
            return true;
    return false;
}

static void watch_rook_moves(Witness *w, int from)
{
    const int steps[] = {1, -1, w->rules->stride, -w->rules->stride};
    const Squares *restricted = &w->rules->proved.moves.restricted;
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        for (int to = from + steps[i]; w->referee->board[to] == CELL_EMPTY; to += steps[i]) {
            ALWAYS(moves.rook_moves_always_legal, is_legal(w, from, to));
            expect(w,
                   to == from + steps[i] &&
                       !squares_have(restricted, rules_square(w->rules, from)) &&
                       !squares_have(restricted, rules_square(w->rules, to)),
                   is_legal(w, from, to), "moves.restricted");
        }
    }
}

static void watch_position(Witness *w)
{
    for (int at = 0; at < BOARD_CELLS; at++) {
        int cell = w->before[at];
        if (cell & (w->referee->state.side + 1))
            watch_rook_moves(w, at);
        if (cell == CELL_EMPTY)
            ALWAYS(moves.placing_always_legal, is_legal(w, at, at));
    }
}

static bool is_clear_rook_move(const Witness *w, Move move, Square from, Square to)
{
    int step = (from.rank == to.rank ? 1 : w->rules->stride) * (move.to > move.from ? 1 : -1);
    if (from.rank != to.rank && from.file != to.file)
        return false;
    for (int at = move.to; at != move.from; at -= step)
        if (w->before[at] != CELL_EMPTY)
            return false;
    return true;
}

/* Whether a move from a piece to itself does nothing. Otherwise it is an action, or plays a heap.
 */
static bool stays_put(const Witness *w)
{
    const Rules *rules = w->rules;
    const uint16_t *variables = w->referee->state.variables;
    return variables[VARIABLE_ONLY] == SQUARE_PASS ||
           !(rules->facts.sows || rules->facts.picks || (rules->phase && variables[rules->phase]));
}

static void watch_move(Witness *w, Move move)
{
    bool adds = w->before[move.from] == CELL_EMPTY, carries = !adds && move.from != move.to;
    Square from = rules_square(w->rules, move.from), to = rules_square(w->rules, move.to);
    if (move.to < w->rules->stride && move.from != move.to)
        carries = move.to == SQUARE_OUT && !w->rules->facts.picks;
    ONLY_IF(moves.may_add, adds);
    ONLY_IF(moves.may_carry, carries);
    ONLY_IF(moves.may_rest, move.from == move.to && !adds && stays_put(w));
    ONLY_IF(effects.may_pass, move.from == SQUARE_PASS);
    ONLY_IF(effects.may_trample,
            carries && w->before[move.to] != CELL_EMPTY && w->before[move.to] != CELL_OFF);
    if (adds)
        ALWAYS(moves.always_supported, w->before[move.to - w->rules->stride] != CELL_EMPTY);
    if (!carries)
        return;
    ALWAYS(moves.always_orthogonal, from.file == to.file || from.rank == to.rank);
    ALWAYS(moves.always_diagonal, from.file != to.file && from.rank != to.rank);
    ALWAYS(moves.always_rook_like, is_clear_rook_move(w, move, from, to));
}

static bool has_enemy_beside(const Witness *w, int square, int enemy)
{
    for (int way = 0; way < WAY_COUNT; way++) {
        int next = square + rules_offset(w->rules, way_steps[way]);
        if (w->rules->proved.effects.victim_ways >> way & 1 && rules_has_square(w->rules, next) &&
            w->before[next] & enemy)
            return true;
    }
    return false;
}

/* Returns how many enemies fell or were turned, away from the move's end. */
static int watch_victims(Witness *w, Move move, int enemy)
{
    int victims = 0;
    for (int at = 0; at < BOARD_CELLS; at++) {
        int cell = w->after[at], step = at - move.to;
        if (cell == w->before[at] || at == move.from || at == move.to)
            continue;
        victims++;
        ONLY_IF(effects.may_take, cell == CELL_EMPTY);
        ONLY_IF(effects.may_turn, cell & CELL_SIDES && cell == (w->before[at] ^ CELL_SIDES));
        ALWAYS(effects.only_shifts, cell == CELL_EMPTY);
        ALWAYS(effects.victim_ways, has_enemy_beside(w, move.to, enemy));
        ALWAYS(effects.victims_always_flanked,
               (abs(step) == 1 || abs(step) == w->rules->stride) &&
                   !(rules_has_square(w->rules, at + step) && w->before[at + step] & enemy));
    }
    return victims;
}

static bool has_ended_stuck(const Referee *referee)
{
    const Rulebook *book = referee->rules->game->rulebook;
    if (referee->state.result == RESULT_NONE)
        return false;
    if ((size_t)referee->state.ending >= book->endings.count)
        return true;
    ConditionType type = book->endings.items[referee->state.ending].condition.type;
    return type == CONDITION_STUCK || type == CONDITION_BOTH_STUCK || type == CONDITION_MATED;
}

/* A side that is found stuck cannot be asked again: the tallies may by then be its enemy's. */
static bool could_go_on(Referee *referee)
{
    Result result = referee->state.result;
    Moves moves = {0};
    if (has_ended_stuck(referee))
        return false;
    referee->state.result = RESULT_NONE;
    referee_moves(referee, &moves);
    referee->state.result = result;
    return moves.count > 0;
}

static void watch_outcome(Witness *w, Move move, int side)
{
    Referee *referee = w->referee;
    int mover = w->before[move.from], arrived = w->after[move.to], own = side + 1;
    int victims = watch_victims(w, move, CELL_SIDES - own);
    Result result = referee->state.result;
    bool has_room = memchr(referee->board, CELL_EMPTY, BOARD_CELLS) != NULL;
    ONLY_IF(effects.may_chain, referee_in_chain(referee));
    ONLY_IF(effects.may_sacrifice, arrived == CELL_EMPTY && move.from != move.to);
    ALWAYS(effects.only_fills, mover == CELL_EMPTY && arrived & own && !victims);
    ALWAYS(effects.only_shifts, arrived == mover || arrived == CELL_EMPTY);
    ONLY_IF(endings.mover_may_lose, (int)result == CELL_SIDES - own);
    if (has_room)
        ALWAYS(stuck_only_when_full, could_go_on(referee));
    if ((int)result == own && !victims && has_room && could_go_on(referee))
        expect(w, true, w->rules->proved.endings.quiet_winners & CELLS(mover),
               "endings.quiet_winners");
}

static void read_board(const Witness *w, uint8_t *cells)
{
    for (int at = 0; at < BOARD_CELLS; at++)
        cells[at] = w->rules->sorts[w->referee->board[at]];
}

static void watch_pieces(Witness *w)
{
    const Facts *facts = &w->rules->facts;
    unsigned seen[2] = {0};
    for (int at = 0; at < BOARD_CELLS && !facts->sows; at++) {
        Occupant piece = rules_occupant(w->rules, w->referee->board[at]);
        unsigned kind = (unsigned)piece.present << piece.kind;
        expect(w, piece.present, facts->present[piece.side] & kind, "facts.present");
        expect(w, facts_single(facts, piece.side) & kind, !(seen[piece.side] & kind),
               "facts.multiple");
        seen[piece.side] |= kind;
    }
}

const char *belied_property(Arena *arena, const Rules *rules, uint64_t seed, int steps)
{
    Witness w = {rules, .referee = referee_new(arena, rules)};
    Random random = {seed};
    w.referee->ignores_repetition = true;
    for (int step = 0; step < steps && !w.belied; step++) {
        if (!step || w.referee->state.result != RESULT_NONE)
            referee_start(w.referee, rules->game->setups.items, FIRST);
        w.legal.count = 0;
        referee_moves(w.referee, &w.legal);
        if (!w.legal.count) /* a shuffled set-up is the goal itself */
            break;
        read_board(&w, w.before);
        watch_position(&w);
        EACH (move, w.legal)
            watch_move(&w, *move);
        Move move = w.legal.items[random_below(&random, (int)w.legal.count)];
        int side = w.referee->state.side;
        referee_make(w.referee, move, true);
        read_board(&w, w.after);
        watch_pieces(&w);
        watch_outcome(&w, move, side);
    }
    return w.belied;
}
