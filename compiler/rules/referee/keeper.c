#include "compiler/rules/referee/keeper.h"

typedef struct {
    RuleKeeper keeper;
    Referee *referee;
} HostRuleKeeper;

static Referee *referee_of(RuleKeeper *keeper)
{
    return ((HostRuleKeeper *)keeper)->referee;
}

static void start(RuleKeeper *keeper, const Setup *setup, int side)
{
    referee_start(referee_of(keeper), setup, side);
}

static void moves(RuleKeeper *keeper, Moves *list)
{
    referee_moves(referee_of(keeper), list);
}

static void play(RuleKeeper *keeper, Move move)
{
    Referee *referee = referee_of(keeper);
    referee->ignores_repetition = keeper->ignores_repetition;
    referee_make(referee, move, !keeper->ignores_repetition); /* perft needs no threats either */
}

static void undo(RuleKeeper *keeper)
{
    referee_unmake(referee_of(keeper));
}

static View view(RuleKeeper *keeper)
{
    const Referee *referee = referee_of(keeper);
    return (View){referee->board, referee->state.side, referee->state.result,
                  referee_in_chain(referee)};
}

RuleKeeper *keeper_of_referee(Referee *referee)
{
    HostRuleKeeper *host = NEW(referee->arena, HostRuleKeeper);
    *host = (HostRuleKeeper){
        {referee->arena, referee->rules, false, start, moves, play, undo, view, {0}}, referee};
    return &host->keeper;
}

static void perft(RuleKeeper *keeper, Moves *list, int depth, uint64_t *counts)
{
    size_t first = list->count;
    keeper->moves(keeper, list);
    size_t end = list->count;
    if (depth == 1 && !keeper->rules->proved.effects.may_chain) {
        *counts += end - first;
        end = first;
    }
    for (size_t i = first; i < end; i++) {
        keeper->play(keeper, list->items[i]);
        int finished = !keeper->view(keeper).in_chain;
        *counts += (uint64_t)finished;
        if (depth > finished)
            perft(keeper, list, depth - finished, counts + finished);
        keeper->undo(keeper);
    }
    list->count = first;
}

void keeper_perft(RuleKeeper *keeper, int depth, uint64_t *counts)
{
    Moves list = {0};
    for (int i = 0; i < depth; i++)
        counts[i] = 0;
    keeper->ignores_repetition = true;
    perft(keeper, &list, depth, counts);
    keeper->ignores_repetition = false;
}
