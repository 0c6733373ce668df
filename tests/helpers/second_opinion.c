#include "tests/helpers/second_opinion.h"

#include "compiler/rules/referee/keeper.h"
#include "support/random.h"
#include "tests/helpers/naive.h"

enum { LONGEST_GAME = 270 };

typedef struct {
    Arena *arena;
    const Rules *rules;
    Referee *referee;
    RuleKeeper *keeper;
    Random random;
    const NaivePosition *position;
    NaiveSteps steps;
    Moves moves;
} Pair;

static const Move *move_for(const Pair *pair, NaiveStep step)
{
    bool passes = step.action == NAIVE_PASS;
    EACH (move, pair->moves)
        if (move->from == (passes ? SQUARE_PASS : rules_index(pair->rules, step.from)) &&
            move->to == (passes ? SQUARE_PASS : rules_index(pair->rules, step.to)))
            return move;
    return NULL;
}

static const char *compare_positions(const Pair *pair)
{
    const NaivePosition *position = pair->position;
    View view = pair->keeper->view(pair->keeper);
    EACH_SQUARE (square, position->game->width, position->game->height) {
        Occupant piece = position->at[square.rank][square.file];
        int cell = piece.present ? pair->rules->cell[piece.side][piece.kind] : CELL_EMPTY;
        if (squares_have(&position->game->squares, square) &&
            view.board[rules_index(pair->rules, square)] != cell)
            return arena_printf(pair->arena, "%s should hold cell %d",
                                square_name(pair->arena, square), cell);
    }
    if (view.result != (Result)(position->winner + 1))
        return arena_printf(pair->arena, "the result should be %s, not %s",
                            result_name((Result)(position->winner + 1)), result_name(view.result));
    return view.side == position->side ? NULL : "the other side should be to move";
}

static const char *compare_moves(Pair *pair)
{
    pair->steps = naive_steps(pair->arena, pair->position);
    pair->moves.count = 0;
    pair->keeper->moves(pair->keeper, &pair->moves);
    EACH (step, pair->steps)
        if (!move_for(pair, *step))
            return arena_printf(pair->arena, "%s-%s should be legal",
                                square_name(pair->arena, step->from),
                                square_name(pair->arena, step->to));
    return pair->moves.count == pair->steps.count ? NULL : "there are too many moves";
}

/* Going back is favoured in some games, or positions would seldom repeat. */
static NaiveStep choose(Pair *pair, bool dawdles)
{
    const NaivePosition *earlier = pair->position->before;
    if (earlier && dawdles && random_below(&pair->random, 3)) {
        Square from = earlier->last.to, to = earlier->last.from;
        EACH (step, pair->steps)
            if (rules_index(pair->rules, step->from) == rules_index(pair->rules, from) &&
                rules_index(pair->rules, step->to) == rules_index(pair->rules, to))
                return *step;
    }
    return pair->steps.items[random_below(&pair->random, (int)pair->steps.count)];
}

static const char *play_game(Pair *pair, const Setup *setup, Buffer *record, int *steps)
{
    RuleKeeper *keeper = pair->keeper;
    bool dawdles = random_below(&pair->random, 3) == 0;
    keeper->start(keeper, setup, FIRST);
    pair->position = naive_start(pair->arena, pair->rules->game, setup);
    for (int played = 0;; played++) {
        const char *difference = compare_positions(pair);
        difference = difference ? difference : compare_moves(pair);
        if (difference || --*steps <= 0 || !pair->steps.count || played == LONGEST_GAME)
            return difference;
        NaiveStep step = choose(pair, dawdles);
        buffer_text(record, pair->position->in_chain ? "" : " ");
        keeper_write_step(keeper, *move_for(pair, step), record);
        size_t changes = pair->referee->changes.count;
        keeper->play(keeper, *move_for(pair, step));
        if (pair->referee->changes.count - changes > (size_t)pair->rules->most_changes)
            return "the move logs more changes than the engines have room for";
        pair->position = naive_play(pair->arena, pair->position, step);
    }
}

const char *second_opinion(Arena *arena, const Rules *rules, uint64_t seed, int steps)
{
    Referee *referee = referee_new(arena, rules);
    Pair pair = {arena, rules, referee, keeper_of_referee(referee), .random = {seed}};
    for (size_t game = 0; steps > 0; game++) {
        size_t setup = game % rules->game->setups.count;
        Buffer record = {.arena = arena};
        const char *difference =
            play_game(&pair, &rules->game->setups.items[setup], &record, &steps);
        if (difference)
            return arena_printf(arena, "%s, from set-up %zu after%s", difference, setup + 1,
                                buffer_string(&record));
    }
    return NULL;
}
