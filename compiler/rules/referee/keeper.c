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
    const Rules *rules = referee->rules;
    const uint16_t *variables = referee->state.variables;
    View seen = {referee->board,           referee->state.side,
                 referee->state.result,    referee_in_chain(referee),
                 variables[VARIABLE_ONLY], .phase = rules->phase ? variables[rules->phase] : 0};
    for (int side = FIRST; side <= SECOND && rules->scores[side]; side++)
        seen.scores[side] = variables[rules->scores[side]];
    return seen;
}

RuleKeeper *keeper_of_referee(Referee *referee)
{
    HostRuleKeeper *host = NEW(referee->arena, HostRuleKeeper);
    *host = (HostRuleKeeper){
        {referee->arena, referee->rules, false, start, moves, play, undo, view, {0}}, referee};
    return &host->keeper;
}

bool view_continues_move(View view)
{
    return view.only > SQUARE_AGAIN && !view.phase;
}
