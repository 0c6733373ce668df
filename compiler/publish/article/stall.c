#include "compiler/publish/article/stall.h"

/* The work is the steps made, times the squares of the board. */
enum { MOST_WORK = 500000, MOST_STEPS_MADE = 50000, SLOTS = 1 << 17, DEEPEST = 5000 };

typedef struct {
    Referee *referee;
    uint64_t *seen; /* SLOTS keys, of which 0 is none */
    Moves moves;
    int steps_left;
} Search;

static uint64_t mixed(uint64_t key, unsigned value)
{
    key = (key ^ value) * 0x9E3779B97F4A7C15U;
    return key ^ key >> 29;
}

static uint64_t key_of(const Referee *referee)
{
    const Rules *rules = referee->rules;
    uint64_t key = mixed(1, (unsigned)referee->state.side + 2);
    EACH_SQUARE (square, rules->game->width, rules->game->height)
        key = mixed(key, referee->board[rules_index(rules, square)]);
    for (size_t i = VARIABLE_ONLY; i < rules->variables.count; i++)
        if (rules->variables.items[i].kept)
            key = mixed(key, referee->state.variables[i]);
    return key | 1;
}

static bool is_new(Search *search)
{
    uint64_t key = key_of(search->referee);
    size_t slot = (size_t)(key >> 1) % SLOTS;
    while (search->seen[slot] && search->seen[slot] != key)
        slot = (slot + 1) % SLOTS;
    bool fresh = !search->seen[slot];
    search->seen[slot] = key;
    return fresh;
}

static Stall visit(Search *search, int depth)
{
    Referee *referee = search->referee;
    if (referee->state.result != RESULT_NONE)
        return (size_t)referee->state.ending < referee->rules->endings.count ? STALL_NEVER
                                                                             : STALL_FOUND;
    if (!is_new(search))
        return STALL_NEVER;
    size_t first = search->moves.count;
    referee_moves(referee, &search->moves);
    Stall stall = STALL_NEVER;
    for (size_t i = first; i < search->moves.count && stall == STALL_NEVER; i++) {
        if (--search->steps_left < 0 || depth == DEEPEST)
            return STALL_UNKNOWN;
        referee_make(referee, search->moves.items[i], true);
        stall = visit(search, depth + 1);
        referee_unmake(referee);
    }
    search->moves.count = first;
    return stall;
}

Stall stall_search(Arena *arena, const Rules *rules)
{
    int steps = MOST_WORK / squares_count(&rules->game->squares);
    Search search = {referee_new(arena, rules), NEW_ARRAY(arena, uint64_t, SLOTS),
                     .steps_left = steps < MOST_STEPS_MADE ? steps : MOST_STEPS_MADE};
    search.referee->ignores_repetition = true;
    EACH (setup, rules->game->setups) {
        referee_start(search.referee, setup, FIRST);
        Stall stall = setup->shuffled ? STALL_UNKNOWN : visit(&search, 0);
        if (stall != STALL_NEVER)
            return stall;
    }
    return STALL_NEVER;
}
