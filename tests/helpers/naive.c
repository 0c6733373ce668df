/* The naive referee's order of a move, and of a turn. */
#include "tests/helpers/naive_parts.h"

#include <string.h>

static void begin_move(NaivePosition *p)
{
    p->stage = NAIVE_TO_MOVE;
    p->move = (NaiveMove){.step = p->move.step};
}

void naive_begin_turn(NaivePosition *p, int side)
{
    const Rulebook *book = p->game->rulebook;
    int usual = book->turn.moves ? book->turn.moves : 1;
    p->side = side;
    p->amid_turn = p->eventful = false;
    p->moves_left = !p->turns && book->first_turn.moves ? book->first_turn.moves : usual;
    begin_move(p);
}

static void end_move(Arena *arena, NaivePosition *p)
{
    int mover = p->side;
    p->moves_left--;
    begin_move(p);
    if (!p->moves_left || !naive_legal_moves(arena, p).count) {
        p->turns++;
        p->quiet_turns = p->eventful ? 0 : p->quiet_turns + 1;
        naive_begin_turn(p, p->game->solo ? mover : !mover);
    }
    naive_judge_endings(arena, p, mover);
}

/* Returns whether the side now has to carry it out. */
static bool call_for(Arena *arena, NaivePosition *p, const Action *action, const Sequel *cause)
{
    p->stage = NAIVE_ACTING;
    p->move.due = action;
    p->move.cause = cause;
    return action->act != ACT_MOVE && naive_targets(arena, p).count;
}

static void go_through_sequels(Arena *arena, NaivePosition *p)
{
    const Rulebook *book = p->game->rulebook;
    while (p->move.sequels < book->sequels.count) {
        const Sequel *sequel = &book->sequels.items[p->move.sequels++];
        if (naive_is_triggered(p, sequel) && call_for(arena, p, &sequel->action, sequel))
            return;
    }
    bool earns_another = false;
    EACH (sequel, book->sequels)
        earns_another |= sequel->action.act == ACT_MOVE && naive_is_triggered(p, sequel);
    p->moves_left += earns_another;
    end_move(arena, p);
}

static void follow_promotion(Arena *arena, NaivePosition *p)
{
    if (!call_for(arena, p, &p->move.step.rule->then, NULL))
        go_through_sequels(arena, p);
}

static void follow_chain(Arena *arena, NaivePosition *p)
{
    Square square = p->move.step.to;
    unsigned kinds = naive_promotions(p, square);
    p->move.doomed = (Squares){{0}};
    p->stage = NAIVE_CHOOSING;
    if (kinds & (kinds - 1))
        return;
    if (kinds)
        AT(p, square) = naive_piece(p, __builtin_ctz(kinds));
    follow_promotion(arena, p);
}

static void move_piece(Arena *arena, NaivePosition *p, NaiveStep step)
{
    naive_land(p, step);
    naive_sacrifice(p, step.to, naive_capture(p, step.to));
    p->stage = NAIVE_IN_CHAIN;
    if (!naive_hop_starts_chain(p, step) || !naive_legal_moves(arena, p).count)
        follow_chain(arena, p);
}

static void play(Arena *arena, NaivePosition *p, NaiveStep step)
{
    switch (step.action) {
    case NAIVE_PASS:
        p->moves_left = 1;
        end_move(arena, p);
        break;
    case NAIVE_STOP:
        (p->stage == NAIVE_PICKING ? go_through_sequels : follow_chain)(arena, p);
        break;
    case NAIVE_CHOOSE:
        AT(p, step.from) = naive_piece(p, step.kind);
        follow_promotion(arena, p);
        break;
    case NAIVE_ACT:
        naive_act(p, step.to);
        go_through_sequels(arena, p);
        break;
    case NAIVE_SOW:
        naive_sow(p, step.from);
        go_through_sequels(arena, p);
        break;
    case NAIVE_PICK:
        p->stage = NAIVE_PICKING;
        if (!naive_pick(p, step.from))
            go_through_sequels(arena, p);
        break;
    default: move_piece(arena, p, step);
    }
}

const NaivePosition *naive_play(Arena *arena, const NaivePosition *position, NaiveStep step)
{
    NaivePosition *p = NEW(arena, NaivePosition);
    *p = *position;
    p->before = position;
    p->amid_turn = true;
    if (p->stage == NAIVE_TO_MOVE) {
        p->move.start = position;
        p->move.step = step;
    }
    play(arena, p, step);
    return p;
}

static NaiveSteps steps_of_stage(Arena *arena, const NaivePosition *p)
{
    NaiveSteps steps = {0};
    Square square = p->move.step.to;
    switch (p->stage) {
    case NAIVE_ACTING: return naive_targets(arena, p);
    case NAIVE_PICKING: PUSH(arena, steps, p->move.step); return steps;
    case NAIVE_CHOOSING:
        for (int kind = 0; kind < MAX_KINDS; kind++)
            if (naive_promotions(p, square) >> kind & 1)
                PUSH(arena, steps,
                     (NaiveStep){
                         .action = NAIVE_CHOOSE, .from = square, .to = square, .kind = kind});
        return steps;
    default: return naive_legal_moves(arena, p);
    }
}

NaiveSteps naive_steps(Arena *arena, const NaivePosition *position)
{
    if (position->winner != NAIVE_GOES_ON)
        return (NaiveSteps){0};
    NaiveSteps steps = steps_of_stage(arena, position);
    Square square = position->move.step.to;
    if (position->stage == NAIVE_PICKING ||
        (position->stage == NAIVE_IN_CHAIN && position->game->rulebook->chain_is_optional))
        PUSH(arena, steps, (NaiveStep){.action = NAIVE_STOP, .from = square, .to = square});
    if (!steps.count)
        PUSH(arena, steps, (NaiveStep){.action = NAIVE_PASS});
    return steps;
}

const NaivePosition *naive_start(Arena *arena, const Description *game, const Setup *setup)
{
    NaivePosition *p = NEW(arena, NaivePosition);
    p->game = game;
    memcpy(p->at, setup->at, sizeof p->at);
    for (int side = FIRST; side <= SECOND; side++)
        if (game->rulebook->stocks[side].count)
            p->in_hand[side] = game->rulebook->stocks[side].count -
                               naive_count(p, side, game->rulebook->stocks[side].pieces, NULL);
    naive_begin_turn(p, FIRST);
    naive_judge_endings(arena, p, game->solo ? FIRST : SECOND);
    return p;
}
