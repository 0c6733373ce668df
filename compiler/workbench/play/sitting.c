/* The engine and the referee play every move side by side: the engine to think, and the referee to
 * list moves and say which sentence ended the game. */
#include "compiler/workbench/play/sitting.h"

#include "compiler/workbench/balance/tally.h"
#include "compiler/workbench/play/diagram.h"
#include "support/spelling.h"
#include "support/unicode.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { LINE_WIDTH = 78, MOST_LISTED = 2000, MOST_SUGGESTED = 16 };

typedef struct {
    const char *text;
    int side, steps;
    uint8_t before[BOARD_CELLS];
} Ply;

typedef LIST(const char *) Words;

struct Sitting {
    SittingPlan plan;
    Arena *arena;
    const Description *game;
    Referee *referee;
    RuleKeeper *keepers[2]; /* the referee's, then the engine's */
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

static void show_board(Sitting *s)
{
    const Referee *referee = s->referee;
    diagram_write(referee->rules, referee->board,
                  s->plies.count ? s->plies.items[s->plies.count - 1].before : referee->board,
                  s->plan.colour, s->out);
    if (!is_over(s))
        return;
    Result result = referee->state.result;
    buffer_printf(s->out, "%s%s (%s).\n", result == RESULT_DRAW ? "A draw" : "A win for ",
                  result == RESULT_DRAW ? "" : side_name(s, (int)result - RESULT_FIRST),
                  tally_ending_text(s->arena, referee->rules, referee->state.ending));
}

static void write_words(Sitting *s, const Words *words, size_t most)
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

/* Adds each way to finish the ply that `start` begins. */
static void list_plies(Sitting *s, const char *start, Words *words)
{
    RuleKeeper *keeper = s->keepers[0];
    Moves moves = {0};
    keeper->moves(keeper, &moves);
    for (size_t i = 0; i < moves.count && words->count <= MOST_LISTED; i++) {
        Buffer text = {.arena = s->arena};
        buffer_text(&text, start);
        keeper_write_step(keeper, moves.items[i], &text);
        keeper->play(keeper, moves.items[i]);
        if (keeper->view(keeper).in_chain)
            list_plies(s, buffer_string(&text), words);
        else
            PUSH(s->arena, *words, buffer_string(&text));
        keeper->undo(keeper);
    }
}

/* By the alphabet, but with a9 before a10. */
static int compare_plies(const void *a, const void *b)
{
    const char *left = *(const char *const *)a, *right = *(const char *const *)b;
    for (; *left || *right; left++, right++) {
        int longer = (int)strspn(left, "0123456789") - (int)strspn(right, "0123456789");
        if (longer || *left != *right)
            return longer ? longer : *left - *right;
    }
    return 0;
}

static Words legal_plies(Sitting *s)
{
    Words words = {0};
    list_plies(s, "", &words);
    if (words.count)
        qsort(words.items, words.count, sizeof *words.items, compare_plies);
    return words;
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
    Words words = legal_plies(s);
    write_words(s, &words, MOST_LISTED);
}

static void give_hint(Sitting *s)
{
    Thought thought;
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

static void refuse(Sitting *s, const char *word)
{
    Spelling spelling = {.typed = word};
    Words all = legal_plies(s), alike = {0};
    Square square;
    size_t length = square_read(word, &square);
    for (size_t i = 0; i < COUNT_OF(orders); i++)
        spelling_consider(&spelling, orders[i].word);
    EACH (ply, all)
        if (length && strncasecmp(*ply, word, length) == 0 && (*ply)[length] == '-')
            PUSH(s->arena, alike, *ply);
    buffer_printf(s->out, "%.40s is not a legal move. ",
                  unicode_printable(s->arena, bytes_of_string(word)));
    if (spelling.best && !length) {
        buffer_printf(s->out, "Did you mean %s?\n", spelling.best);
        return;
    }
    buffer_text(s->out, alike.count ? "That piece can play:\n" : "You can play:\n");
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
    else
        buffer_printf(sitting->out, "%s%s> ", side_name(sitting, state->side),
                      state->variables[VARIABLE_ONLY] == SQUARE_PASS ? " (no move: type pass)"
                                                                     : "");
}

static void introduce(Sitting *s)
{
    Words plies = legal_plies(s);
    const char *title = s->game->title.text ? s->game->title.text : "Untitled";
    buffer_printf(s->out, "%s\n", unicode_printable(s->arena, bytes_of_string(title)));
    if (s->plan.computer != NO_SIDE)
        buffer_printf(s->out, "You play %s. ", side_name(s, !s->plan.computer));
    if (plies.count)
        buffer_printf(s->out, "Type a move, written like %s, or moves, undo, help or quit.",
                      plies.items[plies.count / 2]);
    buffer_byte(s->out, '\n');
}

Sitting *sitting_open(SittingPlan plan, Buffer *out)
{
    RuleKeeper *engine = driver_keeper(plan.driver);
    Referee *referee = referee_new(out->arena, engine->rules);
    Sitting *s = NEW(out->arena, Sitting);
    *s = (Sitting){
        plan,        out->arena, engine->rules->game, referee, {keeper_of_referee(referee), engine},
        {plan.seed}, .out = out};
    referee_start(referee, plan.setup, FIRST);
    introduce(s);
    start_game(s);
    return s;
}
