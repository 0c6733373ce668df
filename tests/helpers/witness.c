#include "tests/helpers/witness.h"

#include "compiler/rules/referee/referee.h"
#include "support/random.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const Rules *rules;
    Referee *referee;
    Moves legal;
    uint8_t before[BOARD_CELLS];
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
        int cell = w->referee->board[at];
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

static void watch_move(Witness *w, Move move)
{
    bool adds = w->before[move.from] == CELL_EMPTY, carries = !adds && move.from != move.to;
    Square from = rules_square(w->rules, move.from), to = rules_square(w->rules, move.to);
    ONLY_IF(moves.may_add, adds);
    ONLY_IF(moves.may_carry, carries);
    ONLY_IF(moves.may_rest, !adds && !carries);
    ONLY_IF(effects.may_pass, move.from == SQUARE_PASS);
    ONLY_IF(effects.may_trample, carries && w->before[move.to] != CELL_EMPTY);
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
        int cell = w->referee->board[at], step = at - move.to;
        if (cell == w->before[at] || at == move.from || at == move.to)
            continue;
        victims++;
        ONLY_IF(effects.may_take, cell == CELL_EMPTY);
        ONLY_IF(effects.may_turn, cell != CELL_EMPTY);
        ALWAYS(effects.only_shifts, cell == CELL_EMPTY);
        ALWAYS(effects.victim_ways, has_enemy_beside(w, move.to, enemy));
        ALWAYS(effects.victims_always_flanked,
               (abs(step) == 1 || abs(step) == w->rules->stride) &&
                   !(rules_has_square(w->rules, at + step) && w->before[at + step] & enemy));
    }
    return victims;
}

static bool could_go_on(Referee *referee)
{
    Result result = referee->state.result;
    Moves moves = {0};
    referee->state.result = RESULT_NONE;
    referee_moves(referee, &moves);
    referee->state.result = result;
    return moves.count > 0;
}

static void watch_outcome(Witness *w, Move move, int side)
{
    Referee *referee = w->referee;
    int mover = w->before[move.from], arrived = referee->board[move.to], own = side + 1;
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
        memcpy(w.before, w.referee->board, BOARD_CELLS);
        watch_position(&w);
        EACH (move, w.legal)
            watch_move(&w, *move);
        Move move = w.legal.items[random_below(&random, (int)w.legal.count)];
        int side = w.referee->state.side;
        referee_make(w.referee, move, true);
        watch_outcome(&w, move, side);
    }
    return w.belied;
}
