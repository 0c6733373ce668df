/* Translates the IR's tests and actions. */
#include "compiler/targets/basic/translator.h"

#include <stdlib.h>

char list_letter(int list)
{
    return list == VICTIMS_TAKEN ? 'k' : 'f';
}

/* Takes back what was changed since trial number `trial` began. */
void undo_trial(Translator *t, int trial)
{
    SAY(t, "nu=u%c%d:GOSUB @@take_back", t->letter, trial);
    if (rules_use(t->backend->rules, IR_REPEATED))
        SAY(t, "hs!=u%c%d!", t->letter, trial);
}

/* Jumps to a label outside all but `trials` of the open trials. */
static void leave(Translator *t, const Place *place, int label, int trials)
{
    if (place->trials > trials)
        undo_trial(t, trials + 1);
    lines_jump(&t->lines, label);
}

static Test can_move(Translator *t)
{
    const Backend *backend = t->backend;
    if (backend->shortcuts.stuck_when_full)
        return test_less(t->arena, "mc",
                         TEXT(t, "%d", squares_count(&backend->rules->game->squares)));
    SAY(t, "GOSUB @@can_move");
    return test_nonzero(t->arena, "cm");
}

/* No position has occurred more than `hm` times before, which mostly settles it. */
static Test is_repeated(Translator *t, const char *times)
{
    Test enough = test_reversed(test_less(t->arena, "sn", times));
    int known = lines_new_label(&t->lines);
    SAY(t, "sn=hm+1");
    lines_jump_unless(&t->lines, enough, known);
    SAY(t, "GOSUB @@seen");
    lines_label(&t->lines, known);
    return enough;
}

static const char *mark(const Translator *t, const Place *place)
{
    return phrase_plus(t->arena, cursor_square(t, place), t->backend->size);
}

Test word_test(Translator *t, const Ir *ir, const Place *place)
{
    Backend *backend = t->backend;
    const char *variable = phrase_variable(backend, ir->variable);
    const char *number = TEXT(t, "%d", ir->number);
    switch (ir->op) {
        NEVER_GIVEN(IR_BLOCKS, IR_ACTIONS, IR_EXITS);
    case IR_IS: return phrase_cells(backend, ir, cursor_examine(t, place));
    case IR_IN: return phrase_region(backend, ir, cursor_square(t, place));
    case IR_AT: return test_equal(t->arena, cursor_square(t, place), variable);
    case IR_SIDE: return test_equal(t->arena, "sd", TEXT(t, "%d", ir->number + 1));
    case IR_EQUAL: return test_equal(t->arena, variable, number);
    case IR_LESS: return test_less(t->arena, variable, number);
    case IR_FEWER: return test_less(t->arena, variable, phrase_variable(backend, ir->number));
    case IR_ANY_VICTIM: return test_nonzero(t->arena, TEXT(t, "n%c", list_letter(ir->number)));
    case IR_MARKED:
        return test_nonzero(
            t->arena, TEXT(t, "b(%s) AND %s", mark(t, place), phrase_by_side(t->arena, ir->value)));
    case IR_CAN_MOVE: return can_move(t);
    case IR_REPEATED: return is_repeated(t, number);
    }
    abort();
}

static void score(Translator *t, const Ir *ir)
{
    const Rules *rules = t->backend->rules;
    int weights[2];
    for (int side = FIRST; side <= SECOND; side++) {
        weights[side] = rules->styles.items->weights[ir->value[side]];
        EACH (style, rules->styles) {
            if (style->weights[ir->value[side]] != weights[side]) {
                SAY(t, "sc!=sc!+wg(%s)", phrase_by_side(t->arena, ir->value));
                return;
            }
        }
    }
    const char *sum = phrase_by_side(t->arena, weights);
    SAY(t, "sc!=sc!%s%s", *sum == '-' ? "" : "+", sum);
}

static void score_worth(Translator *t, const Ir *ir, const Place *place)
{
    const char *group =
        t->backend->rules->classes > 1 ? TEXT(t, "cs(%s)+", cursor_square(t, place)) : "";
    SAY(t, "sc!=sc!%cwt(%s%s)", ir->number > 0 ? '+' : '-', group, cursor_cell(t, place));
}

static void change(Translator *t, const char *square, const char *value)
{
    SAY(t, "cq=%s:cv=%s:GOSUB @@change", square, value);
}

static void stop_if_enough(Translator *t)
{
    lines_jump_unless(&t->lines, test_less(t->arena, "nm", "mx"), LABEL_RETURN);
}

static void offer(Translator *t, const Place *place)
{
    const Rules *rules = t->backend->rules;
    bool hops = ir_writes(rules, rules->routines[ROUTINE_GENERATE], VARIABLE_OVER);
    SAY(t, "nm=nm+1:fs(nm)=fr:ts(nm)=%s%s", cursor_square(t, place), hops ? ":vs(nm)=vr" : "");
    stop_if_enough(t);
}

void write_call(Translator *t, const Ir *ir, const Place *place)
{
    const Rules *rules = t->backend->rules;
    const Ir *callee = rules->routines[ir->number];
    if (!callee)
        return;
    SAY(t, "%s=%s:GOSUB @@%s", routine_argument(t->arena, (Routine)ir->number),
        cursor_square(t, place), ir_routines[ir->number].name);
    if (ir_reaches(rules, callee, IR_OFFER, IR_ANY_NUMBER))
        stop_if_enough(t);
}

/* The variable itself serves as the cursor, unless it may change meanwhile. */
static void go(Translator *t, const Ir *ir, Place *place)
{
    const Rules *rules = t->backend->rules;
    place->base = phrase_variable(t->backend, ir->variable);
    place->steps = 0;
    if (ir_writes(rules, ir->next, ir->variable))
        cursor_hold(t, place);
}

void write_action(Translator *t, const Ir *ir, Place *place)
{
    const char *variable = phrase_variable(t->backend, ir->variable), *at = cursor_square(t, place);
    const char *value = phrase_by_side(t->arena, ir->value);
    char list = list_letter(ir->number);
    switch (ir->op) {
        NEVER_GIVEN(IR_BLOCKS, IR_TESTS);
    case IR_STEP: place->steps += ir->number; break;
    case IR_GO: go(t, ir, place); break;
    case IR_NOTE: SAY(t, "%s=%s", variable, at); break;
    case IR_READ: SAY(t, "%s=b(%s)", variable, at); break;
    case IR_LET: SAY(t, "%s=%d", variable, ir->number); break;
    case IR_COUNT: SAY(t, "%s=%s+1", variable, variable); break;
    case IR_SET: change(t, at, value); break;
    case IR_PUT: change(t, at, variable); break;
    case IR_FLIP: change(t, at, TEXT(t, "b(cq)XOR %d", CELL_SIDES)); break;
    case IR_MARK: change(t, mark(t, place), TEXT(t, "b(cq)OR %s", value)); break;
    case IR_ADD_VICTIM: SAY(t, "n%c=n%c+1:q%c(n%c)=%s", list, list, list, list, at); break;
    case IR_CLEAR_VICTIMS: SAY(t, "n%c=0", list); break;
    case IR_SWITCH: SAY(t, "en=sd:sd=3-sd"); break;
    case IR_SCORE: score(t, ir); break;
    case IR_WORTH: score_worth(t, ir, place); break;
    case IR_OFFER: offer(t, place); break;
    case IR_FOUND: leave(t, place, place->found, place->found_trials); break;
    case IR_END:
        SAY(t, "rs=%s", value);
        leave(t, place, LABEL_RETURN, 0);
        break;
    case IR_RETURN: leave(t, place, LABEL_RETURN, 0); break;
    }
}
