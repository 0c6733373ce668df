#include "compiler/workbench/verify/hints.h"

#include "compiler/rules/ir/effects.h"
#include "compiler/rules/puzzle/puzzle.h"

#include <string.h>

enum { MOST_HINTS = 2000 };

typedef struct {
    Driver *driver;
    Referee *referee;
    HintPlan plan;
    Random random;
    HintedGame game;
} Player;

static bool goes_on(const Player *player)
{
    return !player->game.fault && player->referee->state.result == RESULT_NONE;
}

static void start(Player *player)
{
    RuleKeeper *keeper = driver_keeper(player->driver);
    const Rules *rules = keeper->rules;
    const Setup *setup = &rules->game->setups.items[player->plan.setup];
    player->driver->shuffle = player->plan.shuffle;
    keeper->start(keeper, setup, FIRST);
    player->game.start = setup_of_board(rules, keeper->view(keeper).board, setup);
    referee_start(player->referee, setup->shuffled ? &player->game.start : setup, FIRST);
    if (!goes_on(player))
        player->game.fault = "its shuffle has ended the game";
}

static void play(Player *player, Move step)
{
    RuleKeeper *keeper = driver_keeper(player->driver);
    if (!make_step(player->referee, step.from, step.to)) {
        player->game.fault = "its hint is not legal";
        return;
    }
    PUSH(keeper->arena, player->game.path, step);
    keeper->play(keeper, step);
    View view = keeper->view(keeper);
    if (view.result != player->referee->state.result ||
        memcmp(view.board, player->referee->board, BOARD_CELLS) != 0)
        player->game.fault = "it has another position";
}

/* Returns false if there is none. */
static bool take_hint(Player *player)
{
    HintedGame *game = &player->game;
    Level level = {.depth = MAX_DEPTH, .milliseconds = player->plan.milliseconds};
    Thought thought =
        driver_think(player->driver, level, 0, random_below(&player->random, UINT8_MAX + 1));
    if (!game->hints)
        game->first_us = thought.microseconds;
    else if (thought.microseconds > game->on_us)
        game->on_us = thought.microseconds;
    if (!thought.choice.move.from)
        return false;
    game->hints++;
    play(player, thought.choice.move);
    return true;
}

/* Returns false if every step would end the game. */
static bool stray(Player *player)
{
    Moves moves = {0};
    referee_moves(player->referee, &moves);
    size_t first = (size_t)random_below(&player->random, (int)moves.count);
    for (size_t i = 0; i < moves.count; i++) {
        Move step = moves.items[(first + i) % moves.count];
        referee_make(player->referee, step, false);
        bool ends = !goes_on(player);
        referee_unmake(player->referee);
        if (!ends) {
            play(player, step);
            return true;
        }
    }
    return false;
}

/* The engines check a route against the positions of the game so far, but not against its own. */
static bool may_lose_its_way(const Rules *rules, int strays)
{
    return strays && rules_use(rules, IR_REPEATED);
}

HintedGame follow_hints(Driver *driver, HintPlan plan)
{
    const Rules *rules = driver->keeper.rules;
    Player player = {driver, referee_new(driver->keeper.arena, rules), plan, .random = {plan.seed}};
    HintedGame *game = &player.game;
    int strays = 0;
    start(&player);
    while (goes_on(&player) && game->hints < plan.followed && take_hint(&player)) {
    }
    while (goes_on(&player) && strays < plan.strays && stray(&player))
        strays++;
    game->hints = 0;
    while (goes_on(&player) && game->hints < MOST_HINTS && take_hint(&player)) {
    }
    game->won = player.referee->state.result == RESULT_FIRST;
    bool owes_hints = rules->puzzle->starts[plan.setup].solution.outcome == OUTCOME_SOLVED &&
                      (!strays || rules->puzzle->forgiving);
    if (!game->fault && !game->won && game->hints &&
        !(goes_on(&player) && may_lose_its_way(rules, strays)))
        game->fault = "its hints do not lead to a win";
    if (!game->fault && !game->won && owes_hints)
        game->fault = "it has no hint";
    if (driver_fault(driver))
        game->fault = driver_fault(driver);
    driver->shuffle = 0;
    return *game;
}
