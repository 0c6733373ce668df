/* The engine and the referee play every move side by side: the engine to think, and the referee to
 * list moves and say which sentence ended the game. */
#include "compiler/workbench/play/sitting.h"

#include "compiler/rules/puzzle/solve.h"
#include "compiler/workbench/balance/tally.h"
#include "compiler/workbench/play/diagram.h"
#include "compiler/workbench/play/turns.h"
#include "support/spelling.h"
#include "support/unicode.h"

#include <string.h>
#include <strings.h>

enum { LINE_WIDTH = 78, MOST_SUGGESTED = 16 };

typedef struct {
    const char *text;
    int side, steps;
    uint8_t before[BOARD_CELLS];
} Ply;

struct Sitting {
    SittingPlan plan;
    Arena *arena;
    const Description *game;
    Referee *referee;
    RuleKeeper *keepers[2]; /* the referee's, then the engine's */
    Hinter *hinter;         /* NULL unless the game is for one player */
    Random random;
    LIST(Ply) plies;
    Buffer *out;
};

static bool is_over(const Sitting *s)
{
    return s->referee->state.result != RESULT_NONE;
}

static const char *side_name(const Sitting *s, int side)
{
    return s->game->sides[side].text;
}

static void show_result(Sitting *s)
{
    const RefereeState *state = &s->referee->state;
    if (s->game->solo)
        buffer_printf(s->out, "%s %zu %s",
                      state->result == RESULT_FIRST ? "Solved in" : "Not solved, after",
                      s->plies.count, s->plies.count == 1 ? "move" : "moves");
    else if (state->result == RESULT_DRAW)
        buffer_text(s->out, "A draw");
    else
        buffer_printf(s->out, "A win for %s", side_name(s, (int)state->result - RESULT_FIRST));
    buffer_printf(s->out, " (%s).\n",
                  tally_ending_text(s->arena, s->referee->rules, state->ending));
}

static void show_board(Sitting *s)
{
    diagram_write(s->referee,
                  s->plies.count ? s->plies.items[s->plies.count - 1].before : s->referee->board,
                  s->plan.colour, s->out);
    if (is_over(s))
        show_result(s);
}

static void write_words(Sitting *s, const Turns *words, size_t most)
{
    size_t line = s->out->size;
    for (size_t i = 0; i < words->count && i < most; i++) {
        if (s->out->size - line + 1 + strlen(words->items[i]) > LINE_WIDTH) {
            buffer_byte(s->out, '\n');
            line = s->out->size;
        }
        buffer_printf(s->out, " %s", words->items[i]);
    }
    buffer_text(s->out, words->count > most ? " ...\n" : "\n");
}

static bool play(Sitting *s, const char *text)
{
    Ply ply = {.text = text, .side = s->referee->state.side};
    memcpy(ply.before, s->referee->board, BOARD_CELLS);
    ply.steps = keeper_play_text(s->keepers[0], text);
    if (!ply.steps)
        return false;
    keeper_play_text(s->keepers[1], text);
    PUSH(s->arena, s->plies, ply);
    return true;
}

/* The engine's choice, which is left unplayed. */
static const char *think(Sitting *s, Thought *thought)
{
    Buffer text = {.arena = s->arena};
    *thought = driver_play_ply(s->plan.driver, s->plan.level, s->plan.opponent,
                               random_below(&s->random, UINT8_MAX + 1), &text);
    for (int steps = keeper_play_text(s->keepers[0], buffer_string(&text)); steps; steps--)
        for (size_t i = 0; i < COUNT_OF(s->keepers); i++)
            s->keepers[i]->undo(s->keepers[i]);
    return buffer_string(&text);
}

static void start_game(Sitting *s)
{
    for (size_t i = 0; i < COUNT_OF(s->keepers); i++)
        s->keepers[i]->start(s->keepers[i], s->plan.setup, FIRST);
    s->plies.count = 0;
    show_board(s);
}

static void take_back(Sitting *s)
{
    size_t kept = s->plies.count;
    while (kept && s->plies.items[kept - 1].side == s->plan.computer)
        kept--;
    if (!kept) {
        buffer_text(s->out, "There is no move of yours to take back.\n");
        return;
    }
    while (s->plies.count >= kept) {
        const Ply *ply = &s->plies.items[--s->plies.count];
        for (int step = 0; step < ply->steps; step++)
            for (size_t i = 0; i < COUNT_OF(s->keepers); i++)
                s->keepers[i]->undo(s->keepers[i]);
        buffer_printf(s->out, "Took back %s.\n", ply->text);
    }
    show_board(s);
}

static void show_moves(Sitting *s)
{
    Turns turns = turns_list(s->arena, s->keepers[0], "");
    write_words(s, &turns, turns.count);
    EACH (turn, turns) {
        if (!strchr(*turn, '.'))
            continue;
        buffer_printf(s->out, "Type the start of a turn, such as %.*s, to see how it can go on.\n",
                      (int)strcspn(*turn, "."), *turn);
        break;
    }
}

/* The host's solver gives these, since it can also tell when there is no solution. */
static void hint_at_solution(Sitting *s)
{
    RuleKeeper *keeper = s->keepers[0];
    Buffer text = {.arena = s->arena};
    SolveOutcome outcome = OUTCOME_SOLVED;
    int steps = 0;
    for (Move step; (!steps || keeper->view(keeper).in_chain) &&
                    (outcome = hinter_next(s->hinter, &step)) == OUTCOME_SOLVED;
         steps++) {
        keeper_write_step(keeper, step, &text);
        keeper->play(keeper, step);
    }
    while (steps--)
        keeper->undo(keeper);
    if (outcome == OUTCOME_SOLVED)
        buffer_printf(s->out, "The computer would play %s.\n", buffer_string(&text));
    else
        buffer_printf(s->out, "%s from here. Try undo, or new.\n",
                      outcome == OUTCOME_HOPELESS ? "There is no solution"
                                                  : "The computer finds no solution");
}

static void give_hint(Sitting *s)
{
    Thought thought;
    if (s->hinter)
        hint_at_solution(s);
    else
        buffer_printf(s->out, "The computer would play %s.\n", think(s, &thought));
}

static void show_history(Sitting *s)
{
    Buffer *out = s->out;
    EACH (ply, s->plies)
        buffer_printf(out, "%s%s", ply == s->plies.items ? "" : " ", ply->text);
    buffer_text(out, s->plies.count ? "\n" : "No move has been played.\n");
}

static void show_help(Sitting *s);

static const struct {
    const char *word, *help;
    void (*obey)(Sitting *s);
    bool needs_game;
} orders[] = {
    {"moves", "list the legal moves", show_moves, true},
    {"hint", "ask what the computer would play", give_hint, true},
    {"undo", "take back your last move, and the reply to it", take_back, false},
    {"board", "draw the board again", show_board, false},
    {"history", "list the moves so far, as replay and think read them", show_history, false},
    {"new", "start again", start_game, false},
    {"help", "show this", show_help, false},
    {"quit", "leave", NULL, false}};

static void show_help(Sitting *s)
{
    for (size_t i = 0; i < COUNT_OF(orders); i++)
        buffer_printf(s->out, "  %-8s %s\n", orders[i].word, orders[i].help);
}

/* If the word starts well, says how the turn can go on from there. */
static bool refuse_ending(Sitting *s, const char *word, const char *shown)
{
    RuleKeeper *keeper = s->keepers[0];
    Buffer start = {.arena = s->arena};
    int steps = turns_begin(keeper, word, &start);
    const char *task = steps ? turns_next_task(keeper) : NULL, *begun = buffer_string(&start);
    if (task) {
        Turns turns = turns_list(s->arena, keeper, begun);
        if (start.size == strlen(word))
            buffer_printf(s->out, "%s is not a whole turn: you must then %s.\n", begun, task);
        else
            buffer_printf(s->out, "%.40s is not a legal move. After %s, %s:\n", shown, begun, task);
        write_words(s, &turns, start.size == strlen(word) ? turns.count : MOST_SUGGESTED);
    } else if (steps) {
        Turns turns = turns_list(s->arena, keeper, begun);
        buffer_printf(s->out, "%.40s is not a legal move. %s can play:\n", shown,
                      keeper->rules->facts.picks ? "From that heap, you" : "That piece");
        write_words(s, &turns, MOST_SUGGESTED);
    }
    for (int step = 0; step < steps; step++)
        keeper->undo(keeper);
    return steps > 0;
}

static void refuse(Sitting *s, const char *word)
{
    const char *shown = unicode_printable(s->arena, bytes_of_string(word));
    if (refuse_ending(s, word, shown))
        return;
    Spelling spelling = {.typed = word};
    Turns all = turns_list(s->arena, s->keepers[0], ""), alike = {0};
    Square square;
    size_t length = square_read(word, &square);
    for (size_t i = 0; i < COUNT_OF(orders); i++)
        spelling_consider(&spelling, orders[i].word);
    EACH (ply, all)
        if (length && strncasecmp(*ply, word, length) == 0 && (*ply)[length] == '-')
            PUSH(s->arena, alike, *ply);
    buffer_printf(s->out, "%.40s is not a legal move. ", shown);
    if (spelling.best && !length) {
        buffer_printf(s->out, "Did you mean %s?\n", spelling.best);
        return;
    }
    buffer_text(s->out, alike.count && !s->referee->rules->facts.covers ? "That piece can play:\n"
                                                                        : "You can play:\n");
    write_words(s, alike.count ? &alike : &all, MOST_SUGGESTED);
}

bool sitting_hear(Sitting *sitting, const char *word)
{
    size_t i = 0;
    while (i < COUNT_OF(orders) && strcasecmp(word, orders[i].word) != 0)
        i++;
    bool is_order = i < COUNT_OF(orders);
    if (is_order && !orders[i].obey)
        return false;
    if (is_over(sitting) && (!is_order || orders[i].needs_game))
        buffer_text(sitting->out, "The game is over.\n");
    else if (is_order)
        orders[i].obey(sitting);
    else if (play(sitting, word))
        show_board(sitting);
    else
        refuse(sitting, word);
    return true;
}

static void reply(Sitting *s)
{
    Thought thought;
    const char *move = think(s, &thought);
    if (!play(s, move))
        return;
    buffer_printf(s->out, "The computer plays %s (depth %d, %.1f s on a CPC).\n", move,
                  thought.choice.depth, (double)thought.microseconds / 1e6);
    show_board(s);
}

void sitting_prompt(Sitting *sitting)
{
    const RefereeState *state = &sitting->referee->state;
    if (!is_over(sitting) && state->side == sitting->plan.computer)
        reply(sitting);
    if (is_over(sitting))
        buffer_text(sitting->out, "new, undo or quit> ");
    else if (sitting->game->solo)
        buffer_printf(sitting->out, "move %zu> ", sitting->plies.count + 1);
    else
        buffer_printf(sitting->out, "%s%s> ", side_name(sitting, state->side),
                      state->variables[VARIABLE_ONLY] == SQUARE_PASS ? " (no move: type pass)"
                                                                     : "");
}

/* The board does not show which regions are to be joined. */
static void recall_shores(Sitting *s)
{
    const char *last = "";
    EACH (shore, s->referee->rules->display.shores) {
        const char *rule = origin_text(s->arena, shore->origin);
        if (strcmp(rule, last) != 0)
            buffer_printf(s->out, "  %s\n", rule);
        last = rule;
    }
}

static void introduce(Sitting *s)
{
    const char *title = s->game->title.text ? s->game->title.text : "Untitled";
    buffer_printf(s->out, "%s\n", unicode_printable(s->arena, bytes_of_string(title)));
    recall_shores(s);
    if (s->plan.computer != NO_SIDE)
        buffer_printf(s->out, "You play %s. ", side_name(s, !s->plan.computer));
    if (!is_over(s))
        buffer_printf(s->out, "Type a move, written like %s, or moves, %sundo, help or quit.",
                      turns_example(s->arena, s->keepers[0]), s->game->solo ? "hint, " : "");
    buffer_byte(s->out, '\n');
}

Sitting *sitting_open(SittingPlan plan, Buffer *out)
{
    RuleKeeper *engine = driver_keeper(plan.driver);
    Referee *referee = referee_new(out->arena, engine->rules);
    Sitting *s = NEW(out->arena, Sitting);
    *s = (Sitting){plan,
                   out->arena,
                   engine->rules->game,
                   referee,
                   {keeper_of_referee(referee), engine},
                   .random = {plan.seed},
                   .out = out};
    referee_start(referee, plan.setup, FIRST);
    s->hinter = s->game->solo ? hinter_new(referee) : NULL;
    introduce(s);
    start_game(s);
    return s;
}
