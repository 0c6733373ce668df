#include "compiler/rules/referee/keeper.h"
#include "compiler/workbench/balance/report.h"
#include "support/json.h"

static void put_estimate(Buffer *out, const char *key, Estimate estimate)
{
    json_open(out, key, '{');
    json_real(out, "value", estimate.value);
    json_real(out, "low", estimate.low);
    json_real(out, "high", estimate.high);
    json_close(out, '}');
}

static void put_game(Buffer *out, const char *path, const Match *match)
{
    const Description *game = match->rules->game;
    json_text(out, "file", path);
    json_text(out, "title", game->title.text);
    json_open(out, "sides", '[');
    json_text(out, NULL, game->sides[FIRST].text);
    if (!game->solo)
        json_text(out, NULL, game->sides[SECOND].text);
    json_close(out, ']');
    json_text(out, "engine", match->engine ? "z80" : "host");
    json_count(out, "seed", match->seed);
}

static void put_endings(Buffer *out, const Rules *rules, const Tally *tally)
{
    json_open(out, "endings", '[');
    for (int ending = 0; ending < tally_ending_count(rules); ending++) {
        for (Result result = 0; result < RESULT_COUNT; result++) {
            if (!tally->endings[ending][result])
                continue;
            json_open(out, NULL, '{');
            json_text(out, "rule", tally_ending_text(out->arena, rules, ending));
            json_text(out, "result", result_name(result));
            json_count(out, "games", (uint64_t)tally->endings[ending][result]);
            json_close(out, '}');
        }
    }
    json_close(out, ']');
}

static void put_tally(Buffer *out, const Match *match)
{
    Tally tally = tally_match(out->arena, match);
    json_count(out, "games", (uint64_t)tally.games);
    json_count(out, "different", (uint64_t)tally.different);
    for (Result result = 0; result < RESULT_COUNT; result++)
        put_estimate(out, result_name(result), estimate_share(tally.results[result], tally.games));
    put_estimate(out, "first_score", tally.first_score);
    put_estimate(out, "plies", tally.plies);
    json_real(out, "branching", tally.branching);
    put_endings(out, match->rules, &tally);
}

static void put_studied(Buffer *out, const Studied *studied)
{
    const Proof *proof = &studied->proof;
    json_open(out, NULL, '{');
    put_game(out, studied->path, &studied->model);
    json_open(out, "depths", '[');
    EACH (match, studied->matches) {
        json_open(out, NULL, '{');
        json_count(out, "depth", (uint64_t)match->contestants[PLAYER].level.depth);
        put_tally(out, match);
        json_close(out, '}');
    }
    json_close(out, ']');
    json_open(out, "proof", '{');
    json_text(out, "value", proof->value == RESULT_NONE ? "unknown" : result_name(proof->value));
    json_count(out, "plies", (uint64_t)proof->plies);
    json_text(out, "opening", proof->opening);
    json_count(out, "positions", proof->nodes);
    if (studied->model.rules->game->solo) {
        Buffer solution = {.arena = out->arena};
        solver_write_solution(studied->model.rules, studied->model.setup, &solution);
        json_text(out, "solution", buffer_string(&solution));
        json_text(out, "length", proof->shortest ? "least" : "found");
    }
    buffer_text(out, "}}");
}

void report_study_json(const Study *study, Buffer *out)
{
    json_open(out, NULL, '{');
    json_open(out, "files", '[');
    for (int i = 0; i < study->count; i++)
        put_studied(out, &study->games[i]);
    json_close(out, ']');
    json_open(out, "changes", '[');
    for (size_t row = 0; study->count > 1 && row < study->depths.count; row++) {
        Shift shift = study_shift(out->arena, study, row);
        json_open(out, NULL, '{');
        json_count(out, "depth", (uint64_t)study->depths.items[row]);
        put_estimate(out, "first_score", shift.first_score);
        put_estimate(out, "plies", shift.plies);
        json_close(out, '}');
    }
    buffer_text(out, "]}\n");
}

static void put_standing(Buffer *out, const char *key, const Match *match, int contestant, int side)
{
    Standing standing = tally_standing(match, contestant, side);
    if (!standing.games)
        return;
    json_open(out, key, '{');
    json_count(out, "games", (uint64_t)standing.games);
    json_count(out, "won", (uint64_t)standing.wins);
    json_count(out, "drawn", (uint64_t)standing.draws);
    json_count(out, "lost", (uint64_t)standing.defeats);
    json_count(out, "unfinished", (uint64_t)standing.unfinished);
    put_estimate(out, "score", standing.score);
    put_estimate(out, "captures", standing.captures);
    put_estimate(out, "losses", standing.losses);
    if (match->engine) {
        json_real(out, "mean_reply", standing.mean_reply);
        json_real(out, "longest_reply", standing.longest_reply);
    }
    json_close(out, '}');
}

void report_match_json(const char *path, const Match *match, Buffer *out)
{
    json_open(out, NULL, '{');
    put_game(out, path, match);
    put_tally(out, match);
    for (int contestant = PLAYER; contestant <= RIVAL - match->rules->game->solo; contestant++) {
        json_open(out, contestant == PLAYER ? "player" : "against", '{');
        json_text(out, "name", match->contestants[contestant].name);
        put_standing(out, "overall", match, contestant, BOTH_SIDES);
        put_standing(out, "as_first", match, contestant, FIRST);
        put_standing(out, "as_second", match, contestant, SECOND);
        json_close(out, '}');
    }
    buffer_text(out, "}\n");
}
