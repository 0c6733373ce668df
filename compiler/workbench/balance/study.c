#include "compiler/workbench/balance/study.h"

#include "compiler/workbench/balance/contestant.h"
#include "support/paths.h"

enum {
    PILOT_GAMES = 6,   /* that show what a depth costs */
    FEWEST_GAMES = 40, /* that are worth reporting */
    DEEPEST = 8,
    PROOF_SHARE = 2 /* a proof gets the budget of self-play divided by this */
};

static void begin_depth(Arena *arena, Study *study, int depth, Match *matches)
{
    for (int i = 0; i < study->count; i++) {
        matches[i] = study->games[i].model;
        matches[i].contestants[PLAYER] = contestant_of_depth(arena, depth);
        matches[i].contestants[RIVAL] = matches[i].contestants[PLAYER];
    }
}

/* Returns the work that the matches have cost so far. */
static uint64_t play(Arena *arena, const Study *study, Match *matches, int games, Workers workers)
{
    uint64_t work = 0;
    for (int i = 0; i < study->count; i++) {
        match_play(arena, &matches[i], games, workers,
                   arena_printf(arena, "%s, %s", path_name(study->games[i].path),
                                matches[i].contestants[PLAYER].name));
        EACH (game, matches[i].games)
            work += game->nodes;
    }
    return work;
}

static void keep(Arena *arena, Study *study, const Match *matches)
{
    for (int i = 0; i < study->count; i++)
        PUSH(arena, study->games[i].matches, matches[i]);
}

/* Plays a few games, and returns how many of their kind `work` would pay for. */
static uint64_t pilot(Arena *arena, const Study *study, Match *matches, uint64_t work,
                      Workers workers)
{
    int games = study->most_games < PILOT_GAMES ? study->most_games : PILOT_GAMES;
    uint64_t limit = 2 * work / FEWEST_GAMES + 1;
    for (int i = 0; i < study->count; i++)
        matches[i].most_nodes = limit;
    uint64_t cost = play(arena, study, matches, games, workers) / (uint64_t)games + 1;
    for (int i = 0; i < study->count; i++) {
        matches[i].most_nodes = 0;
        EACH (game, matches[i].games)
            if (game->nodes > limit)
                return 0;
    }
    return work / cost;
}

/* Random play and one ply cost little, and are always there. */
static void play_chosen_depths(Arena *arena, Study *study, Workers workers)
{
    uint64_t left = study->work * (uint64_t)study->count, games = (uint64_t)study->most_games;
    uint64_t fewest = games < FEWEST_GAMES ? games : FEWEST_GAMES;
    for (int depth = 0; depth <= DEEPEST; depth++) {
        Match matches[MOST_STUDIED];
        begin_depth(arena, study, depth, matches);
        uint64_t affordable = depth > 1 ? pilot(arena, study, matches, left, workers) : games;
        if (affordable < fewest)
            return;
        if (affordable < games)
            games = affordable - affordable % FEWEST_GAMES;
        games = games < fewest ? fewest : games;
        uint64_t cost = play(arena, study, matches, (int)games, workers);
        keep(arena, study, matches);
        PUSH(arena, study->depths, depth);
        left -= cost < left ? cost : left;
        if (depth && 2 * cost / games * fewest > left) /* a ply more costs twice as much at least */
            return;
    }
}

static void play_given_depths(Arena *arena, Study *study, Workers workers)
{
    EACH (depth, study->depths) {
        Match matches[MOST_STUDIED];
        begin_depth(arena, study, *depth, matches);
        play(arena, study, matches, study->most_games, workers);
        keep(arena, study, matches);
    }
}

static void prove(void *user, int number)
{
    Study *study = user;
    Studied *game = &study->games[number];
    game->proof = solver_prove(game->model.rules, game->model.setup, study->work / PROOF_SHARE);
}

void study_run(Arena *arena, Study *study, Workers workers)
{
    if (study->games->model.rules->game->solo && !study->depths.count)
        PUSH(arena, study->depths, 0);
    if (study->depths.count)
        play_given_depths(arena, study, workers);
    else
        play_chosen_depths(arena, study, workers);
    workers_run(workers, "looking for a forced win", 0, study->count, prove, study);
}

Shift study_shift(Arena *arena, const Study *study, size_t row)
{
    Tally before = tally_match(arena, &study->games[0].matches.items[row]);
    Tally after = tally_match(arena, &study->games[1].matches.items[row]);
    return (Shift){estimate_change(before.first_score, after.first_score),
                   estimate_change(before.plies, after.plies)};
}
