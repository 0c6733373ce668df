#include "compiler/rules/sentences/actions.h"

#include "compiler/rules/sentences/endings.h"

bool actions_equal(const Action *a, const Action *b)
{
    return a->act == b->act && a->pieces.kinds == b->pieces.kinds &&
           a->pieces.owner == b->pieces.owner && region_equal(a->where, b->where) &&
           a->directions == b->directions;
}

Contents action_targets(const Builder *b, const Action *action)
{
    return action->act == ACT_TAKE ? contents_enemy(b, action->pieces) : EMPTY_SQUARE;
}

int variable_spared(Builder *b)
{
    return redundant(b, "spared");
}

static void test_not_in_row(Builder *b, const Followup *followup)
{
    const Sequel *row = followup->sequel;
    Contents pieces = contents_enemy(b, (Pieces){.kinds = row->pieces.kinds});
    WITHIN (b, caption(b, ir_not(ir(b, IR_FIND)), "action.spares")) {
        if (followup->action->unless_all)
            ir_not(ir_variable(b, IR_EQUAL, variable_spared(b), 0));
        ir_cells(b, IR_IS, pieces);
        WITHIN (b, ir_axes(b, row->axes)) {
            ir_not(ir_variable(b, IR_LESS, count_row(b, pieces), row->length));
            ir(b, IR_FOUND);
        }
    }
}

/* A region is seen from the side of the piece that stands there; if it has none, the mover's. */
static void test_place(Builder *b, const Action *action)
{
    Region own = action->where, theirs = region_swapped(own);
    unsigned neutral = neutral_kinds(b->game);
    unsigned kinds =
        kinds_of(b->game, action->pieces, FIRST) | kinds_of(b->game, action->pieces, SECOND);
    if (action->act != ACT_TAKE || !(kinds & ~neutral) || region_equal(own, theirs)) {
        test_region(b, own, BOTH_SIDES);
    } else if (!(kinds & neutral)) {
        test_region(b, theirs, BOTH_SIDES);
    } else {
        WITHIN (b, ir(b, IR_FIND)) {
            for (int sided = 0; sided < 2; sided++) {
                WITHIN (b, ir(b, IR_BLOCK)) {
                    ir_cells(b, IR_IS, contents_enemy(b, ANY_PIECES))->negated = !sided;
                    test_region(b, sided ? theirs : own, BOTH_SIDES);
                    ir(b, IR_FOUND);
                }
            }
        }
    }
}

void offer_action(Builder *b, const Followup *followup)
{
    const Action *action = followup->action;
    if (action->act == ACT_SHOOT) {
        WITHIN (b, ir_directions(b, action->directions))
            WITHIN (b, ir_walk(b, 1, EMPTY_SQUARE))
                ir(b, IR_OFFER);
        return;
    }
    WITHIN (b, ir(b, IR_BLOCK)) {
        ir_cells(b, IR_IS, action_targets(b, action));
        test_place(b, action);
        if (action->spares_rows)
            test_not_in_row(b, followup);
        ir(b, IR_OFFER);
    }
}

void carry_out_action(Builder *b, const Action *action)
{
    if (action->act == ACT_TAKE) {
        ir_number(b, IR_CALL, ROUTINE_TAKE);
        return;
    }
    if (action->act == ACT_REMOVE) {
        ir_values(b, IR_SET, CELL_OFF, CELL_OFF);
        return;
    }
    int kind = __builtin_ctz(action->pieces.kinds);
    int first = b->rules->cell[FIRST][kind], second = b->rules->cell[SECOND][kind];
    ir_values(b, IR_SET, first ? first : second, second ? second : first);
    if (!b->game->kinds.items[kind].nature)
        lower_worth(b, 1);
}

static void found_if_room_for_shot(Builder *b, const Movement *move)
{
    WITHIN (b, ir_directions(b, move->rule->then.directions)) {
        ir_number(b, IR_STEP, 1);
        WITHIN (b, ir(b, IR_BLOCK)) {
            ir_cells(b, IR_IS, EMPTY_SQUARE);
            ir(b, IR_FOUND);
        }
        ir_variable(b, IR_AT, VARIABLE_FROM, 0);
        ir(b, IR_FOUND);
    }
}

static void found_if_other_square(Builder *b, const Movement *move)
{
    Region where = move->rule->then.where;
    int end = scratch(b, "move_end");
    if (!adds_piece(move->rule)) {
        WITHIN (b, ir(b, IR_BLOCK)) {
            ir_variable(b, IR_GO, VARIABLE_FROM, 0);
            test_region(b, where, BOTH_SIDES);
            ir(b, IR_FOUND);
        }
    }
    ir_variable(b, IR_NOTE, end, 0);
    WITHIN (b, ir_cells(b, IR_EACH_SQUARE, EMPTY_SQUARE)) {
        test_region(b, where, BOTH_SIDES);
        ir_not(ir_variable(b, IR_AT, end, 0));
        ir(b, IR_FOUND);
    }
}

/* The square that a piece leaves is empty, and so is the way back to it. */
static bool always_has_room(const Builder *b, const MoveRule *rule)
{
    const Action *then = &rule->then;
    if (then->act != ACT_SHOOT)
        return !adds_piece(rule) && region_equal(then->where, description_whole_board(b->game));
    bool goes_clear = rule->motion == MOTION_STEP ||
                      (rule->motion == MOTION_SLIDE && !rule->passes && !rule->hopped.kinds);
    return goes_clear && !(directions_reversed(rule->directions) & ~then->directions);
}

void test_action_possible(Builder *b, const Movement *move)
{
    Act act = move->rule->then.act;
    if (act == ACT_MOVE || act == ACT_TAKE || always_has_room(b, move->rule))
        return;
    WITHIN (b, caption(b, ir(b, IR_FIND), "action.possible"))
        (act == ACT_SHOOT ? found_if_room_for_shot : found_if_other_square)(b, move);
}

static const char *const keys[] = {[ACT_MOVE] = "action.again",
                                   [ACT_SHOOT] = "action.shoot",
                                   [ACT_PLACE] = "action.place",
                                   [ACT_REMOVE] = "action.remove",
                                   [ACT_TAKE] = "action.take"};

const Saying *say_action(Builder *b, const Action *action)
{
    if (action->act == ACT_MOVE)
        return say(b, keys[ACT_MOVE]);
    const Saying *piece = action->act == ACT_TAKE     ? say_victim(b, action->pieces)
                          : action->act == ACT_REMOVE ? NULL
                                                      : say_pieces(b, action->pieces, FORM_ONE);
    return SAYING(b, keys[action->act], piece,
                  action->act == ACT_SHOOT ? say_directions(b, action->directions)
                                           : say_where(b, action->where));
}

const char *name_action(Teller *t, const Action *action)
{
    if (action->act == ACT_MOVE)
        return PHRASE(t, keys[ACT_MOVE]);
    bool enemy = action->act == ACT_TAKE && action->pieces.kinds & ~neutral_kinds(t->game);
    const char *piece = action->pieces.kinds ? t->pieces(t, action->pieces, FORM_ONE, enemy) : "";
    return PHRASE(t, keys[action->act], piece,
                  action->act == ACT_SHOOT ? t->directions(t, action->directions)
                                           : t->where(t, action->where));
}
