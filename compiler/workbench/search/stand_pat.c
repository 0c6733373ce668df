#include "compiler/workbench/search/stand_pat.h"

typedef struct {
    Pruning pruning;
    int near;
} Model;

static int assured(const Pruning *pruning, Referee *referee, int ply, int depth)
{
    RefereeState *state = &referee->state;
    if (ply < 2 || depth > 2)
        return -SCORE_INFINITE;
    state->variables[((const Model *)pruning)->near] = 1;
    if (depth > 1)
        return -SCORE_INFINITE;
    /* After the last ply, it would be the other side's turn. */
    state->side = !state->side;
    int score = referee_evaluate(referee);
    state->side = !state->side;
    return state->side == FIRST ? score : -score;
}

int stand_pat_score(Searcher *searcher, const StandPat *stand_pat, int depth, int opponent)
{
    Model model = {{stand_pat->rules, assured}, stand_pat->near};
    return stand_pat->rules ? searcher_score_pruned(searcher, &model.pruning, depth, opponent)
                            : searcher_score(searcher, depth, opponent);
}
