/* Proves what a move does to the board, by exploring ROUTINE_MAKE for each sort of move. */
#include "compiler/rules/passes/proofs.h"

#include <stdlib.h>

typedef struct {
    const Rules *rules;
    EffectProperties *proved;
    int side, mover;
    bool victim_ways_known;
} Survey;

static bool holds_only(const Survey *v, const Situation *s, Place place, Cells cells)
{
    return !(situation_cells(v->rules, s, place) & ~cells);
}

static void note_victim_way(Survey *v, const Situation *s, Cells enemies)
{
    for (int way = 0; way < WAY_COUNT; way++) {
        int step = rules_offset(v->rules, way_steps[way]), distance = s->cursor - PLACE_TO;
        bool leads_there = !places_are_related(s->cursor, PLACE_TO) ||
                           (distance % step == 0 && distance / step > 0);
        if (leads_there && holds_only(v, s, PLACE_TO + step, enemies)) {
            v->proved->victim_ways |= 1U << way;
            return;
        }
    }
    v->victim_ways_known = false;
}

static void note_victim(Survey *v, const Ir *ir, const Situation *s)
{
    EffectProperties *proved = v->proved;
    if (s->cursor == PLACE_TO) {
        proved->may_sacrifice = true;
        return;
    }
    Cells enemies = rules_cells(v->rules, !v->side, ALL_KINDS);
    int step = s->cursor - PLACE_TO;
    bool is_beside = abs(step) == 1 || abs(step) == v->rules->stride;
    Cells flank = is_beside ? situation_cells(v->rules, s, s->cursor + step) : v->rules->cells;
    proved->may_take |= ir->number == VICTIMS_TAKEN;
    proved->may_sacrifice |= v->rules->facts.sacrifices && v->rules->seen_cell;
    proved->victims_always_flanked &= !(flank & enemies) && holds_only(v, s, s->cursor, enemies);
    proved->flank_may_be_empty |= flank & CELLS(CELL_EMPTY);
    proved->flank_may_be_off |= flank & CELLS(CELL_OFF);
    note_victim_way(v, s, enemies);
}

static void note_write(Survey *v, const Ir *ir, const Situation *s)
{
    EffectProperties *proved = v->proved;
    Cells before = situation_cells(v->rules, s, s->cursor),
          after = situation_written(v->rules, s, ir);
    Cells pieces = ~(CELLS(CELL_EMPTY) | CELLS(CELL_OFF));
    bool empties = after == CELLS(CELL_EMPTY);
    bool arrives = s->cursor == PLACE_TO && before == CELLS(CELL_EMPTY);
    bool leaves = s->cursor == PLACE_FROM && empties;
    bool falls = s->cursor == s->victim && empties;
    proved->may_turn |= ir->op == IR_FLIP;
    proved->may_replace |= before & pieces && after & pieces;
    proved->only_fills &= arrives;
    proved->only_shifts &= (arrives && after == CELLS(v->mover)) || leaves || falls;
    if (s->cursor != PLACE_TO && !leaves && s->cursor != s->victim) {
        proved->may_take = true;
        proved->victims_always_flanked = v->victim_ways_known = false;
    }
}

/* The mover must be where it was going, and the turn must have passed. */
static void note_completion(Survey *v, const Situation *s)
{
    EffectProperties *proved = v->proved;
    bool has_passed = s->side != v->side;
    proved->only_fills &= has_passed && v->mover == CELL_EMPTY &&
                          holds_only(v, s, PLACE_TO, rules_cells(v->rules, v->side, ALL_KINDS));
    proved->only_shifts &= has_passed && v->mover != CELL_EMPTY;
}

static bool visit_action(void *survey, const Ir *ir, const Situation *s)
{
    Survey *v = survey;
    if (ir->op == IR_ADD_VICTIM)
        note_victim(v, ir, s);
    else if (ir_instructions[ir->op].writes & THE_BOARD)
        note_write(v, ir, s);
    else if (ir->op == IR_END)
        note_completion(v, s);
    return true;
}

/* VARIABLE_ONLY makes the next move a pass, or goes on with a chain. */
static void note_turn_order(const Ir *list, EffectProperties *proved)
{
    for (const Ir *ir = list; ir; ir = ir->next) {
        note_turn_order(ir->body, proved);
        if (!(ir_instructions[ir->op].writes & THE_VARIABLE) || ir->variable != VARIABLE_ONLY)
            continue;
        proved->may_pass |= ir->op == IR_LET && ir->number == SQUARE_PASS;
        proved->may_chain |= ir->op != IR_LET || ir->number > SQUARE_PASS;
    }
}

EffectProperties prove_effects(const Rules *rules, const MoveCases *cases)
{
    const MoveProperties *moves = &rules->proved.moves;
    Cells targets = moves->targets[FIRST] | moves->targets[SECOND];
    EffectProperties proved = {.may_trample = targets & ~(CELLS(CELL_EMPTY) | CELLS(CELL_OFF)),
                               .only_fills = !moves->may_rest,
                               .only_shifts = !moves->may_rest && !(targets & CELLS(CELL_OFF)),
                               .victims_always_flanked = true};
    for (Routine routine = 0; routine < ROUTINE_COUNT; routine++)
        note_turn_order(rules->routines[routine], &proved);
    Survey v = {.rules = rules, .proved = &proved, .victim_ways_known = !rules->links};
    EACH (move, *cases) {
        v.side = move->start.side;
        v.mover = move->mover;
        Outcomes after =
            explore(rules, ROUTINE_MAKE, &move->start, (Question){visit_action, .survey = &v});
        for (int side = FIRST; side <= SECOND; side++)
            if (after.by_side[side].reached)
                note_completion(&v, &after.by_side[side]);
    }
    proved.victim_ways = v.victim_ways_known ? proved.victim_ways : 0;
    return proved;
}
