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

static bool holds_piece(const Rules *rules, int cell)
{
    return rules_occupant(rules, cell).present;
}

/* The square of a new piece that was sacrificed at once shows no change. */
static bool loses_mover(const Rules *rules, View before, const uint8_t *after, Move step)
{
    bool lands = !before.phase && step.to >= rules->stride;
    return lands && (!holds_piece(rules, after[step.to]) ||
                     (holds_piece(rules, before.board[step.to]) && step.to != step.from));
}

static void find_victims(const Trial *trial, View before, Move step, Expectation *seen)
{
    const Rules *rules = trial->keeper->rules;
    const uint8_t *after = trial->keeper->view(trial->keeper).board;
    EACH_SQUARE (square, trial->game->width, trial->game->height) {
        int at = rules_index(rules, square), was = before.board[at], is = after[at];
        if (!before.phase && (at == step.from || at == step.to)) {
            if (at == step.to && loses_mover(rules, before, after, step))
                squares_add(&seen->taken, square);
        } else if (holds_piece(rules, was) && !holds_piece(rules, is)) {
            squares_add(&seen->taken, square);
        } else if (((was ^ is) & CELL_SIDES) == CELL_SIDES) {
            squares_add(&seen->turned, square);
        }
    }
}

/* Plays a legal turn, and says what it did. What is sown or taken from a heap shows in the score.
 */
static Expectation play_turn(const Trial *trial, const char *text)
{
    RuleKeeper *keeper = trial->keeper;
    View start = keeper->view(keeper);
    Expectation seen = {0};
    do {
        uint8_t board[BOARD_CELLS];
        View before = keeper->view(keeper);
        before.board = memcpy(board, before.board, sizeof board);
        Move step;
        text = keeper_read_step(keeper, text, &step);
        keeper->play(keeper, step);
        if (!description_has_numbers(trial->game))
            find_victims(trial, before, step, &seen);
    } while (keeper->view(keeper).in_chain);
    seen.points = keeper->view(keeper).scores[start.side] - start.scores[start.side];
    return seen;
}

static bool check_points(const Trial *trial, const Expectation *line, int points)
{
    if (points == line->points || (!line->points && !description_has_numbers(trial->game)))
        return true;
    diag_error(trial->diag, line->origin, "by the rules %s scores %d, but the example says %d",
               line->move.text, points, line->points);
    return false;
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
    if (trial->game->solo && result == RESULT_SECOND)
        return "the player loses";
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
static bool is_well_written(const Trial *trial, const char *text, bool drops)
{
    const Description *game = trial->game;
    for (char sign = '/';; sign = *text++) {
        Square square = {0, 0};
        size_t length = strcspn(text, "-/=");
        bool is_square = square_read(text, &square) == length && square.file < game->width &&
                         square.rank < game->height;
        bool is_column = sign == '/' && drops && strspn(text, "0123456789") == length;
        bool is_off =
            sign == '-' && length == strlen("off") && strncasecmp(text, "off", length) == 0;
        if (!length || !(is_square || is_column || is_off || sign == '='))
            return false;
        text += length;
        if (!*text)
            return true;
    }
}

static bool check_notation(const Trial *trial, const Expectation *line)
{
    const Description *game = trial->game;
    const Facts *facts = &trial->keeper->rules->facts;
    bool drops = facts->drops[line->side];
    if (strcasecmp(line->move.text, "pass") == 0 || is_well_written(trial, line->move.text, drops))
        return true;
    diag_error(trial->diag, line->move.origin,
               "a move is written as %sa1-a2, b3, a1-c3-e5%s or pass, with squares from a1 to %s",
               drops ? "a column's number, " : "",
               facts->phased || facts->goes_again ? ", a1-a2/b3" : "",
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
    int steps = keeper_play_text(keeper, text);
    bool legal = steps > 0;
    if (legal == line->illegal)
        diag_error(trial->diag, line->move.origin, "by the rules %s is %s here", text,
                   legal ? "legal" : "not legal");
    if (!legal || line->illegal)
        return legal != line->illegal;
    while (steps--)
        keeper->undo(keeper);
    Expectation seen = play_turn(trial, text);
    return check_squares(trial, line, "takes", &line->taken, &seen.taken) &&
           check_squares(trial, line, "turns", &line->turned, &seen.turned) &&
           check_points(trial, line, seen.points) && check_result(trial, line);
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
