/* Counts the sequences of whole turns. */
#include "compiler/rules/referee/keeper.h"
#include "support/random.h"

#include <string.h>

typedef struct {
    RuleKeeper *keeper;
    Moves moves;
    LIST(uint64_t) turns; /* the keys of those counted so far, at each depth */
} Counter;

/* A turn on its way. Its key leaves out the path of a chain. */
typedef struct {
    size_t first; /* among the turns, the first that began in the same position */
    uint64_t key;
} TurnSoFar;

static uint64_t with_board(uint64_t key, const uint8_t *board)
{
    for (size_t at = 0; at < BOARD_CELLS; at += sizeof key) {
        uint64_t cells;
        memcpy(&cells, board + at, sizeof cells);
        key = random_next(&(Random){key ^ cells});
    }
    return key;
}

static bool is_new(Counter *c, TurnSoFar turn, const uint8_t *board)
{
    uint64_t key = with_board(turn.key, board);
    for (size_t i = turn.first; i < c->turns.count; i++)
        if (c->turns.items[i] == key)
            return false;
    PUSH(c->keeper->arena, c->turns, key);
    return true;
}

static void count_steps(Counter *c, TurnSoFar turn, int depth, uint64_t *counts);

static void count_turns(Counter *c, int depth, uint64_t *counts)
{
    size_t first = c->turns.count;
    count_steps(c, (TurnSoFar){first, 0}, depth, counts);
    c->turns.count = first;
}

static void count_steps(Counter *c, TurnSoFar turn, int depth, uint64_t *counts)
{
    RuleKeeper *keeper = c->keeper;
    bool merges = keeper->rules->facts.merges_chains;
    bool starts_move = merges && !view_continues_move(keeper->view(keeper));
    uint64_t key = starts_move ? with_board(turn.key, keeper->view(keeper).board) : turn.key;
    size_t first = c->moves.count;
    keeper->moves(keeper, &c->moves);
    size_t end = c->moves.count;
    if (depth == 1 && !keeper->rules->proved.effects.may_chain) {
        *counts += end - first;
        end = first;
    }
    for (size_t i = first; i < end; i++) {
        turn.key = key + (starts_move ? c->moves.items[i].from : 0);
        keeper->play(keeper, c->moves.items[i]);
        View view = keeper->view(keeper);
        if (view.in_chain) {
            count_steps(c, turn, depth, counts);
        } else if (!merges || is_new(c, turn, view.board)) {
            ++*counts;
            if (depth > 1)
                count_turns(c, depth - 1, counts + 1);
        }
        keeper->undo(keeper);
    }
    c->moves.count = first;
}

void keeper_perft(RuleKeeper *keeper, int depth, uint64_t *counts)
{
    for (int i = 0; i < depth; i++)
        counts[i] = 0;
    keeper->ignores_repetition = true;
    count_turns(&(Counter){.keeper = keeper}, depth, counts);
    keeper->ignores_repetition = false;
}
