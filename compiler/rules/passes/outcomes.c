/* Proves how a game can end, by exploring ROUTINE_MAKE twice for each sort of move: as it is, and
 * supposing that the move is a quiet one. */
#include "compiler/rules/passes/proofs.h"

typedef struct {
    const Rules *rules;
    EndingProperties *proved;
    int side, mover;
    unsigned *results;    /* by ending: a bit for each Result that it may give */
    const RowTest *first; /* see first_row_test */
    bool only_first_wins, only_first_ends_quietly;
} Survey;

static bool is_row_test(const Survey *v, const Ir *end)
{
    EACH (row, v->proved->row_tests)
        if (row->end == end)
            return true;
    return false;
}

static bool visit_ending(void *survey, const Ir *ir, const Situation *s)
{
    Survey *v = survey;
    if (ir->op != IR_END)
        return true;
    Result result = (Result)ir->value[s->side];
    bool wins = (int)result == RESULT_FIRST + v->side, draws = result == RESULT_DRAW;
    v->results[ir->number] |= 1U << result;
    v->proved->mover_may_lose |= !wins && !draws;
    v->proved->only_rows_win &= draws || (wins && is_row_test(v, ir));
    v->only_first_wins &= v->first && ir == v->first->end ? wins : draws;
    return true;
}

/* A victim that is not known to be an enemy may be the mover, or of its sacrificed group. */
static bool is_on_enemy(const Survey *v, const Situation *s)
{
    Cells enemies = rules_cells(v->rules, !v->side, ALL_KINDS);
    return s->cursor != PLACE_TO && !(situation_cells(v->rules, s, s->cursor) & ~enemies);
}

static bool visit_quietly(void *survey, const Ir *ir, const Situation *s)
{
    Survey *v = survey;
    if (ir->op == IR_END) {
        v->proved->quiet_enders |= CELLS(v->mover);
        if (ir->value[s->side] == RESULT_FIRST + v->side)
            v->proved->quiet_winners |= CELLS(v->mover);
        v->only_first_ends_quietly &= v->first && ir == v->first->end;
    }
    return ir->op != IR_ADD_VICTIM || !is_on_enemy(v, s);
}

static bool repetition_only_draws(const Ir *list)
{
    for (const Ir *ir = list; ir; ir = ir->next) {
        const Ir *end = ir->next;
        bool draws = end && end->op == IR_END && end->value[FIRST] == RESULT_DRAW &&
                     end->value[SECOND] == RESULT_DRAW;
        if ((ir_instructions[ir->op].reads & THE_HISTORY &&
             (ir->op != IR_REPEATED || ir->negated || !draws)) ||
            !repetition_only_draws(ir->body))
            return false;
    }
    return true;
}

static bool remembers(const Rules *rules, const MoveCases *cases)
{
    EACH (move, *cases) {
        for (size_t i = 0; i < rules->variables.count; i++) {
            const Variable *variable = &rules->variables.items[i];
            Range range = move->start.variables[i];
            if (variable->kept && !variable->redundant && range.least != range.most)
                return true;
        }
    }
    return false;
}

EndingProperties prove_endings(Arena *arena, const Rules *rules, const MoveCases *cases)
{
    EndingProperties proved = {
        .repetition_only_draws = true, .remembers = remembers(rules, cases), .only_rows_win = true};
    for (Routine routine = 0; routine < ROUTINE_COUNT; routine++)
        proved.repetition_only_draws &= repetition_only_draws(rules->routines[routine]);
    if (!rules->links)
        find_row_tests(arena, rules->routines[ROUTINE_MAKE], &proved);
    Survey v = {rules,
                &proved,
                .results = NEW_ARRAY(arena, unsigned, rules->endings.count + 1),
                .first = first_row_test(rules, &proved),
                .only_first_wins = true,
                .only_first_ends_quietly = true};
    EACH (move, *cases) {
        v.side = move->start.side;
        v.mover = move->mover;
        explore(rules, ROUTINE_MAKE, &move->start, (Question){visit_ending, .survey = &v});
        explore(rules, ROUTINE_MAKE, &move->start,
                (Question){visit_quietly, &v, .play_goes_on = true});
    }
    for (size_t ending = 0; ending < rules->endings.count; ending++)
        proved.may_draw_by_rule |= v.results[ending] == 1U << RESULT_DRAW;
    if (v.first && !v.first->exactly && v.only_first_wins && v.only_first_ends_quietly &&
        rules->proved.effects.only_fills && !rules_use(rules, IR_REPEATED))
        proved.plain_row = v.first->length;
    return proved;
}
