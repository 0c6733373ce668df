#include "compiler/cli/game.h"
#include "compiler/workbench/balance/contestant.h"
#include "compiler/workbench/balance/report.h"
#include "support/system.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BAR = 24, MILLION = 1000000 };

typedef struct {
    long games, seed, jobs, opening, most_plies;
} Numbers;

static void draw_progress(const char *stage, int done, int total)
{
    char bar[BAR + 1] = {0};
    for (int i = 0; i < BAR; i++)
        bar[i] = i * total < done * BAR ? '#' : '.';
    if (done < total)
        (void)fprintf(stderr, "\r[%s] %d/%d %.36s\033[K", bar, done, total, stage);
    else
        (void)fputs("\r\033[K", stderr);
}

static bool read_numbers(Invocation *call, bool is_match, Numbers *numbers)
{
    *numbers = (Numbers){.games = option_is(call, "--engine", "z80") ? 40 : 200,
                         .seed = 1,
                         .jobs = workers_available(),
                         .opening = is_match ? 0 : 4,
                         .most_plies = 500};
    return option_number(call, "--games", 2, 100000, &numbers->games) &&
           option_number(call, "--seed", 0, INT32_MAX, &numbers->seed) &&
           option_number(call, "--jobs", 1, MOST_THREADS, &numbers->jobs) &&
           option_number(call, "--opening", 0, 100, &numbers->opening) &&
           option_number(call, "--max-plies", 1, 10000, &numbers->most_plies);
}

static bool read_depths(Invocation *call, Study *study)
{
    for (const char *text = option_text(call, "--depths", NULL); text;) {
        size_t length = strcspn(text, ",");
        long depth = 0;
        if (!argument_number(call, "each of --depths", arena_copy(call->arena, text, length), 0,
                             MAX_DEPTH, &depth))
            return false;
        PUSH(call->arena, study->depths, (int)depth);
        text = text[length] ? text + length + 1 : NULL;
    }
    return true;
}

static bool read_work(Invocation *call, Study *study)
{
    const char *text = option_text(call, "--work", "40");
    char *end = NULL;
    double positions = MILLION * strtod(text, &end);
    if (text[strspn(text, "0123456789.")] || *end || positions < 1e3 || positions > 1e11) {
        diag_error(call->diag, NOWHERE, "--work must be from 0.001 to 100000, not '%s'", text);
        return false;
    }
    study->work = (uint64_t)positions;
    return true;
}

static bool suits_the_task(Invocation *call, bool is_match)
{
    static const struct {
        const char *name;
        bool for_match;
    } particular[] = {{"--depths", false}, {"--work", false}, {"--side", true}, {"--record", true}};
    for (size_t i = 0; i < COUNT_OF(particular); i++)
        if (option_given(call, particular[i].name) && particular[i].for_match != is_match)
            diag_error(call->diag, NOWHERE, "%s %s --player or --against", particular[i].name,
                       is_match ? "does not go with" : "needs");
    if (!is_match && option_is(call, "--engine", "z80"))
        diag_error(call->diag, NOWHERE, "--engine z80 needs --player or --against");
    if (is_match && call->operands.count > 1)
        diag_error(call->diag, NOWHERE, "a match between two players takes one GAME");
    return !call->diag->errors;
}

static Status open_model(Invocation *call, size_t operand, const Numbers *numbers, Match *match)
{
    Invocation one = *call;
    OpenGame game;
    one.operands.items += operand;
    Status status = game_open(&one, option_engine(call), &game);
    if (status == STATUS_DONE)
        *match = (Match){game.rules,
                         game.setup,
                         game.engine,
                         .opening = (int)numbers->opening,
                         .most_plies = (int)numbers->most_plies,
                         .seed = (uint64_t)numbers->seed};
    return status;
}

static bool suits_one_player(Invocation *call, const Study *study)
{
    bool solo = study->games->model.rules->game->solo, deep = false;
    EACH (depth, study->depths)
        deep |= *depth > 0;
    if (solo != study->games[study->count - 1].model.rules->game->solo)
        diag_error(call->diag, NOWHERE,
                   "a game for one player cannot be compared with one for two");
    else if (solo && deep)
        diag_error(call->diag, NOWHERE,
                   "a game for one player has no depth but 0, which is random play");
    return !call->diag->errors;
}

static Status run_study(Invocation *call, const Numbers *numbers, Workers workers)
{
    Study study = {.count = (int)call->operands.count, .most_games = (int)numbers->games};
    if (!read_depths(call, &study) || !read_work(call, &study))
        return STATUS_BAD_USAGE;
    for (int i = 0; i < study.count; i++) {
        study.games[i].path = call->operands.items[i];
        Status status = open_model(call, (size_t)i, numbers, &study.games[i].model);
        if (status != STATUS_DONE)
            return status;
    }
    if (!suits_one_player(call, &study))
        return STATUS_BAD_USAGE;
    terminal_flush_diagnostics(call->diag);
    study_run(call->arena, &study, workers);
    (option_given(call, "--json") ? report_study_json : report_study_text)(&study, &call->report);
    return STATUS_DONE;
}

static void record_games(Invocation *call, const Match *match)
{
    Buffer games = {.arena = call->arena};
    EACH (game, match->games)
        buffer_printf(&games, "%s\n", game->moves);
    files_add_output(call->files, option_text(call, "--record", NULL), buffer_bytes(&games));
}

static Status run_match(Invocation *call, const Numbers *numbers, Workers workers)
{
    Match match;
    Status status = open_model(call, 0, numbers, &match);
    if (status != STATUS_DONE)
        return status;
    const Description *game = match.rules->game;
    if (game->solo && (option_given(call, "--against") || option_given(call, "--side"))) {
        diag_error(call->diag, NOWHERE, "%s does not go with a game for one player",
                   option_given(call, "--side") ? "--side" : "--against");
        diag_note(call->diag, NOWHERE, "give --player random or --player hints");
        return STATUS_BAD_USAGE;
    }
    match.player_side = game->solo ? FIRST : BOTH_SIDES;
    match.records_moves = option_given(call, "--record");
    if (!contestant_read(call->diag, game, option_text(call, "--player", NULL),
                         &match.contestants[PLAYER]) ||
        !contestant_read(call->diag, game, option_text(call, "--against", NULL),
                         &match.contestants[RIVAL]) ||
        !option_side(call, game, &match.player_side))
        return STATUS_BAD_USAGE;
    terminal_flush_diagnostics(call->diag);
    match_play(call->arena, &match, (int)numbers->games, workers, "games");
    if (match_fault(&match)) {
        diag_error(call->diag, game->title.origin, "the engine is faulty: %s", match_fault(&match));
        return STATUS_BAD_INPUT;
    }
    if (match.records_moves)
        record_games(call, &match);
    (option_given(call, "--json") ? report_match_json : report_match_text)(call->operands.items[0],
                                                                           &match, &call->report);
    return STATUS_DONE;
}

static Status balance(Invocation *call)
{
    Numbers numbers;
    bool is_match = option_given(call, "--player") || option_given(call, "--against");
    if (!read_numbers(call, is_match, &numbers) || !suits_the_task(call, is_match))
        return STATUS_BAD_USAGE;
    Workers workers = {(int)numbers.jobs, system_is_terminal(stderr) ? draw_progress : NULL};
    return (is_match ? run_match : run_study)(call, &numbers, workers);
}

static const Option options[] = {
    {"--games", "N", "at each depth, or in the match; 200 by default, and 40 on the Z80"},
    {"--depths", "N,N...", "play at these depths, 0 being random, whatever they cost"},
    {"--work", "N", "search about N million positions for each file; 40 by default"},
    {"--player", "WHO",
     "play a match: random, hints, or names, opponent=N, level=N, depth=N with commas"},
    {"--against", "WHO",
     "the other player; either is the first opponent at the top level if not given"},
    {"--side", "SIDE",
     "--player keeps this side (first, second or its name) instead of alternating"},
    {"--engine", "host|z80", "who thinks in a match: the host (the default) or the listing's Z80"},
    {"--record", "FILE", "write the match's games there, one on each line, as replay reads them"},
    {"--opening", "N", "vary the first N plies freely; 4 by default, and 0 in a match"},
    {"--max-plies", "N", "leave a game unfinished after N plies; 500 by default"},
    {"--seed", "N", "for all that is random; 1 by default"},
    {"--jobs", "N", "threads, which change no result; one for each core by default"},
    {"--json", NULL, "write the report for scripts"},
    OPTION_SETUP,
    {0}};

const Command command_balance = {
    "balance",
    "GAME [TWEAKED]",
    1,
    MOST_STUDIED,
    "find by self-play who wins a game and how, and what a tweak changes",
    "damier balance examples/roy.game examples/roy-jump.game",
    options,
    balance};
