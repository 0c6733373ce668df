#include "compiler/publish/article/steps.h"

Tableau position_seen(const Rules *rules, View view)
{
    Tableau position = {.scores = {view.scores[FIRST], view.scores[SECOND]}};
    EACH_SQUARE (square, rules->game->width, rules->game->height) {
        int cell = view.board[rules_index(rules, square)];
        if (cell != rules->off)
            position.pieces.at[square.rank][square.file] = rules_occupant(rules, cell);
        else if (squares_have(&rules->game->squares, square))
            squares_add(&position.removed, square);
    }
    return position;
}

Occupant position_at(const Tableau *position, Square square)
{
    return position->pieces.at[square.rank][square.file];
}

Episode episode_begin(RuleKeeper *keeper)
{
    View view = keeper->view(keeper);
    Tableau position = position_seen(keeper->rules, view);
    return (Episode){
        .before = position, .after = position, .side = view.side, .move = {.arena = keeper->arena}};
}

/* Such a step changes nothing, but ends the turn. */
static bool is_rest(const Rules *rules, View view, Move move)
{
    return move.from == SQUARE_PASS || (rules->facts.picks && move.to == SQUARE_OUT) ||
           (view_continues_move(view) && !rules->facts.picks && move.from == move.to);
}

static int type_of(const Rules *rules, View view, Move move)
{
    if (view.phase)
        return STEP_ACT + (int)rules->phases.items[view.phase - 1].act;
    if (rules->facts.sows || rules->facts.picks)
        return rules->facts.sows ? STEP_SOW : STEP_PICK;
    if (view.board[move.from] != CELL_EMPTY)
        return move.to == SQUARE_OUT       ? STEP_LEAVE
               : view_continues_move(view) ? STEP_HOP_ON
                                           : STEP_CARRY;
    return rules->facts.drops[view.side] ? STEP_DROP
           : move.from != move.to        ? STEP_COVER
                                         : STEP_PLACE;
}

/* What `step` has done to others is put down to the turn's latest step, and to the whole turn. */
static void note_victims(Episode *episode, const Description *game, Step step, const Tableau *was)
{
    Step *latest = &episode->steps.items[episode->steps.count - 1];
    bool carries = step.type <= STEP_HOP_ON;
    EACH_SQUARE (square, game->width, game->height) {
        Occupant old = position_at(was, square), now = position_at(&episode->after, square);
        bool neutral = neutral_kinds(game) >> old.kind & 1;
        bool left = (carries || step.type == STEP_LEAVE) && square_equal(square, step.from);
        if (!old.present || left || (!neutral && old.side == episode->side))
            continue;
        if (!now.present || (carries && square_equal(square, step.to))) {
            squares_add(&latest->taken, square);
            squares_add(&episode->taken, square);
        } else if (now.side != old.side) {
            squares_add(&latest->turned, square);
            squares_add(&episode->turned, square);
        }
    }
    latest->sacrificed |= step.type <= STEP_DROP && !step.piece.present;
    episode->sacrificed |= latest->sacrificed;
}

void episode_play(Episode *episode, RuleKeeper *keeper, Move move)
{
    const Rules *rules = keeper->rules;
    View view = keeper->view(keeper);
    bool rests = is_rest(rules, view, move);
    Step step = {type_of(rules, view, move), .from = rules_square(rules, move.from)};
    step.to = rules_has_square(rules, move.to) ? rules_square(rules, move.to) : step.from;
    keeper_write_step(keeper, move, &episode->move);
    keeper->play(keeper, move);

    Tableau was = episode->after;
    view = keeper->view(keeper);
    episode->after = position_seen(rules, view);
    episode->result = view.result;
    if (move.from == SQUARE_PASS || (rests && !episode->steps.count))
        return;
    step.piece = position_at(&episode->after, step.to);
    step.burns = step.type < STEP_ACT && squares_have(&episode->after.removed, step.from);
    if (!rests)
        PUSH(keeper->arena, episode->steps, step);
    episode->steps.items[episode->steps.count - 1].points +=
        episode->after.scores[episode->side] - was.scores[episode->side];
    if (!description_has_numbers(rules->game))
        note_victims(episode, rules->game, step, &was);
}

int episode_count(const Episode *episode, int type)
{
    int count = 0;
    EACH (step, episode->steps)
        count += step->type == type;
    return count;
}

int episode_moves(const Episode *episode)
{
    int count = 0;
    EACH (step, episode->steps)
        count += step->type < STEP_PICK && step->type != STEP_HOP_ON;
    return count;
}

Square episode_end(const Episode *episode)
{
    Square end = episode->steps.items->to;
    EACH (step, episode->steps)
        end = step->type < STEP_ACT ? step->to : end;
    return end;
}
