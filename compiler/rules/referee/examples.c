/* Runs the examples that a description holds. A line states all that its move does, so one that
 * names no victim and no result also says that nothing falls and the game goes on. */
#include "compiler/rules/referee/keeper.h"

#include <string.h>
#include <strings.h>

typedef struct {
    RuleKeeper *keeper;
    Diagnostics *diag;
    const Description *game;
} Trial;

/* Where a move written with hyphens starts and ends. */
static bool read_ends(const char *text, Square *from, Square *to)
{
    const char *last = strrchr(text, '-');
    return last && square_read(text, from) && square_read(last + 1, to);
}

/* The square of a new piece that was sacrificed at once shows no change, so it is asked for. */
static int landing_of_new_piece(const Trial *trial, const char *text)
{
    Move move;
    return keeper_read_step(trial->keeper, text, &move) ? move.to : SQUARE_NONE;
}

static void find_victims(const Trial *trial, const uint8_t *before, int from, int to,
                         Expectation *seen)
{
    const Rules *rules = trial->keeper->rules;
    const uint8_t *after = trial->keeper->view(trial->keeper).board;
    EACH_SQUARE (square, trial->game->width, trial->game->height) {
        int at = rules_index(rules, square);
        int was = before[at] & CELL_SIDES, is = after[at] & CELL_SIDES;
        if (at == to ? !is || (was && at != from) : was && !is && at != from)
            squares_add(&seen->taken, square);
        else if (at != to && was && is && was != is)
            squares_add(&seen->turned, square);
    }
}

static bool check_squares(const Trial *trial, const Expectation *line, const char *verb,
                          const Squares *said, const Squares *seen)
{
    Arena *arena = trial->diag->arena;
    if (memcmp(said, seen, sizeof *said) == 0)
        return true;
    diag_error(trial->diag, line->origin, "by the rules %s %s %s, but the example says %s",
               line->move.text, verb, squares_names(arena, seen), squares_names(arena, said));
    return false;
}

static const char *describe(const Trial *trial, Result result)
{
    if (result == RESULT_NONE || result == RESULT_DRAW)
        return result == RESULT_NONE ? "the game goes on" : "the game is drawn";
    return arena_printf(trial->diag->arena, "%s wins", trial->game->sides[result - 1].text);
}

static bool check_result(const Trial *trial, const Expectation *line)
{
    Result seen = trial->keeper->view(trial->keeper).result, said = RESULT_NONE;
    if (line->ends)
        said = line->verdict == VERDICT_DRAW
                   ? RESULT_DRAW
                   : RESULT_FIRST + (line->side ^ (line->verdict == VERDICT_LOSE));
    if (seen != said)
        diag_error(trial->diag, line->origin,
                   "by the rules %s after %s, but the example says that %s", describe(trial, seen),
                   line->move.text, describe(trial, said));
    return seen == said;
}

/* Otherwise a slip of the pen would pass for a move that cannot be played. */
static bool check_notation(const Trial *trial, const Expectation *line)
{
    const Description *game = trial->game;
    const char *text = line->move.text;
    bool is_column =
        !text[strspn(text, "0123456789")] && trial->keeper->rules->facts.drops[line->side];
    if (strcasecmp(text, "pass") == 0 || is_column)
        return true;
    Square square;
    size_t length;
    while ((length = square_read(text, &square)) && square.file < game->width &&
           square.rank < game->height) {
        if (!text[length])
            return true;
        if (text[length] != '-')
            break;
        text += length + 1;
    }
    diag_error(trial->diag, line->move.origin,
               "a move is written as %sa1-a2, b3, a1-c3-e5 or pass, with squares from a1 to %s",
               trial->keeper->rules->facts.drops[line->side] ? "a column's number, " : "",
               square_name(trial->diag->arena, (Square){game->width - 1, game->height - 1}));
    return false;
}

static bool check_line(const Trial *trial, const Expectation *line)
{
    RuleKeeper *keeper = trial->keeper;
    View view = keeper->view(keeper);
    const char *text = line->move.text;
    if (!check_notation(trial, line))
        return false;
    if (view.result != RESULT_NONE || view.side != line->side) {
        diag_error(trial->diag, line->origin, "%s",
                   view.result ? "the game is already over" : "it is the other side's turn");
        return false;
    }
    uint8_t before[BOARD_CELLS];
    memcpy(before, view.board, sizeof before);
    Square start, end;
    bool travels = read_ends(text, &start, &end);
    int to = travels ? rules_index(keeper->rules, end) : landing_of_new_piece(trial, text);
    bool legal = keeper_play_text(keeper, text) > 0;
    if (legal == line->illegal)
        diag_error(trial->diag, line->move.origin, "by the rules %s is %s here", text,
                   legal ? "legal" : "not legal");
    if (!legal || line->illegal)
        return legal != line->illegal;
    Expectation seen = {0};
    find_victims(trial, before, travels ? rules_index(keeper->rules, start) : to, to, &seen);
    return check_squares(trial, line, "takes", &line->taken, &seen.taken) &&
           check_squares(trial, line, "turns", &line->turned, &seen.turned) &&
           check_result(trial, line);
}

bool keeper_run_examples(RuleKeeper *keeper, Diagnostics *diag)
{
    const Description *game = keeper->rules->game;
    Trial trial = {keeper, diag, game};
    int errors = diag->errors;
    EACH (example, game->examples) {
        keeper->start(keeper, example->has_position ? &example->position : game->setups.items,
                      example->has_position ? example->expectations.items->side : FIRST);
        EACH (line, example->expectations)
            if (!check_line(&trial, line))
                break;
    }
    return diag->errors == errors;
}
