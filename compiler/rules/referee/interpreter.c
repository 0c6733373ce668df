#include "compiler/rules/referee/interpreter.h"

#include "support/random.h"

/* How a stretch of IR ended. The last three leave every block up to the one that they concern. */
typedef enum { WENT_ON, FAILED, FOUND, RETURNED, OFFERED } Flow;

static Flow run(Referee *r, const Ir *ir, int at, int direction);

uint64_t cell_hash(int square, int cell)
{
    Random random = {(uint64_t)square << 8 | (uint64_t)cell};
    return cell == CELL_EMPTY ? 0 : random_next(&random);
}

static void change(Referee *r, uint8_t *cell, int value)
{
    PUSH(r->arena, r->changes, (Change){cell, *cell});
    *cell = (uint8_t)value;
}

static void set_cell(Referee *r, int at, int value)
{
    r->state.hash ^= cell_hash(at, r->board[at]) ^ cell_hash(at, value);
    change(r, &r->board[at], value);
}

void undo_changes(Referee *r, size_t length)
{
    while (r->changes.count > length) {
        const Change *last = &r->changes.items[--r->changes.count];
        *last->cell = last->was;
    }
}

static bool holds_one_of(const Referee *r, const Ir *ir, int at)
{
    return ir->cells[r->state.side] >> r->board[at] & 1;
}

static bool is_repeated(const Referee *r, int times)
{
    int seen = 1;
    EACH (position, r->positions)
        seen += *position == r->state.hash;
    return seen >= times && !r->ignores_repetition;
}

static bool can_move(Referee *r)
{
    Moves *offered = r->offered;
    r->offered = NULL;
    Flow flow = run(r, r->rules->routines[ROUTINE_GENERATE], 0, 0);
    r->offered = offered;
    return flow == OFFERED;
}

static bool test(Referee *r, const Ir *ir, int at)
{
    const uint16_t *variables = r->state.variables;
    int side = r->state.side;
    switch (ir->op) {
    case IR_IN: return squares_have(&ir->region->of[side], rules_square(r->rules, at));
    case IR_AT: return at == variables[ir->variable];
    case IR_SIDE: return side == ir->number;
    case IR_EQUAL: return variables[ir->variable] == ir->number;
    case IR_LESS: return variables[ir->variable] < ir->number;
    case IR_FEWER: return variables[ir->variable] < variables[ir->number];
    case IR_DOOMED: return r->doomed_count[ir->number] > 0;
    case IR_MARKED: return r->marks[at] & ir->value[side];
    case IR_CAN_MOVE: return can_move(r);
    default: return is_repeated(r, ir->number);
    }
}

static void act(Referee *r, const Ir *ir, int at)
{
    RefereeState *state = &r->state;
    uint16_t *variable = &state->variables[ir->variable];
    int value = ir->value[state->side];
    switch (ir->op) {
    case IR_NOTE: *variable = (uint16_t)at; break;
    case IR_READ: *variable = r->board[at]; break;
    case IR_LET: *variable = (uint16_t)ir->number; break;
    case IR_COUNT: ++*variable; break;
    case IR_SET: set_cell(r, at, value); break;
    case IR_PUT: set_cell(r, at, *variable); break;
    case IR_FLIP: set_cell(r, at, r->board[at] ^ CELL_SIDES); break;
    case IR_MARK: change(r, &r->marks[at], r->marks[at] | value); break;
    case IR_DOOM: r->doomed[ir->number][r->doomed_count[ir->number]++] = (uint8_t)at; break;
    case IR_SPARE: r->doomed_count[ir->number] = 0; break;
    case IR_SCORE: state->score += r->style->weights[value]; break;
    case IR_WORTH:
        state->score += ir->number * r->style->worth[r->rules->square_class[at]][r->board[at]];
        break;
    default: state->side = !state->side; state->hash ^= SECOND_TO_MOVE;
    }
}

static Flow run_loop(Referee *r, const Ir *ir, int at, int direction)
{
    Flow flow = WENT_ON;
    if (ir->op == IR_EACH_SQUARE) {
        const Rules *rules = r->rules;
        for (at = rules->stride * (rules->game->height + 1) - 1; at && flow < FOUND; at--)
            if (holds_one_of(r, ir, at))
                flow = run(r, ir->body, at, direction);
    } else if (ir->op == IR_EACH_DOOMED) {
        for (int *count = &r->doomed_count[ir->number]; *count && flow < FOUND;)
            flow = run(r, ir->body, r->doomed[ir->number][--*count], direction);
    } else {
        int sign = ir->relative && r->state.side == SECOND ? -1 : 1;
        for (size_t i = 0; i < ir->list.count && flow < FOUND; i++)
            flow = ir->op == IR_EACH_LISTED ? run(r, ir->body, ir->list.items[i], direction)
                                            : run(r, ir->body, at, sign * ir->list.items[i]);
    }
    return flow;
}

static Flow run_trial(Referee *r, const Ir *ir, int at, int direction)
{
    size_t length = r->changes.count;
    uint64_t hash = r->state.hash;
    Flow flow = run(r, ir->body, at, direction);
    undo_changes(r, length);
    r->state.hash = hash;
    return flow;
}

static Flow offer(Referee *r, int at)
{
    const uint16_t *variables = r->state.variables;
    if (!r->offered)
        return OFFERED;
    PUSH(r->arena, *r->offered,
         (Move){(uint8_t)variables[VARIABLE_FROM], (uint8_t)at, (uint8_t)variables[VARIABLE_OVER]});
    return WENT_ON;
}

static Flow run(Referee *r, const Ir *ir, int at, int direction)
{
    for (; ir; ir = ir->next) {
        Flow flow = WENT_ON;
        switch (ir->op) {
        case IR_IS:
            if (holds_one_of(r, ir, at) == ir->negated)
                return FAILED;
            break;
        case IR_STEP: at += ir->number * direction; break;
        case IR_GO: at = r->state.variables[ir->variable]; break;
        case IR_BLOCK: flow = run(r, ir->body, at, direction); break;
        case IR_TRIAL: flow = run_trial(r, ir, at, direction); break;
        case IR_OFFER: flow = offer(r, at); break;
        case IR_WALK:
            while (flow < FOUND && holds_one_of(r, ir, at += ir->number * direction))
                flow = run(r, ir->body, at, direction);
            break;
        case IR_FIND:
            flow = run(r, ir->body, at, direction);
            if (flow <= FOUND && (flow == FOUND) == ir->negated)
                return FAILED;
            flow = flow == FOUND ? WENT_ON : flow;
            break;
        case IR_CALL:
            flow = run(r, r->rules->routines[ir->number], at, direction);
            flow = flow == RETURNED ? WENT_ON : flow;
            break;
        case IR_FOUND: return FOUND;
        case IR_RETURN: return RETURNED;
        case IR_END:
            r->state.result = (Result)ir->value[r->state.side];
            r->state.ending = ir->number;
            return RETURNED;
        default:
            if (ir->op < IR_FIND)
                flow = run_loop(r, ir, at, direction);
            else if (ir->op > IR_REPEATED)
                act(r, ir, at);
            else if (test(r, ir, at) == ir->negated)
                return FAILED;
        }
        if (flow >= FOUND)
            return flow;
    }
    return WENT_ON;
}

void interpret(Referee *referee, Routine routine, int cursor)
{
    run(referee, referee->rules->routines[routine], cursor, 0);
}
