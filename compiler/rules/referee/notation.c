/* Moves as text. A text is read by writing each legal move and comparing, so that the two ways
 * cannot disagree. */
#include "compiler/rules/referee/keeper.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum { SHORT_TEXT = 16 };

static void write_square(const Rules *rules, int index, Buffer *text)
{
    Square square = rules_square(rules, index);
    buffer_printf(text, "%c%d", 'a' + square.file, square.rank + 1);
}

/* The capital of a kind's letter, or 0 if it has no plain one. */
static int initial_of(const Description *game, int kind)
{
    const uint32_t *letters = game->kinds.items[kind].letter;
    uint32_t letter = letters[FIRST] ? letters[FIRST] : letters[SECOND];
    return letter < 0x80 && isalpha((int)letter) ? toupper((int)letter) : 0;
}

static void write_choice(const Description *game, const Phase *phase, int square, Buffer *text)
{
    int kind = phase_choice(phase, square), initial = initial_of(game, kind);
    for (int other = 0; other < MAX_KINDS; other++)
        if (phase->kinds >> other & 1 && other != kind && initial_of(game, other) == initial)
            initial = 0;
    if (initial)
        buffer_printf(text, "=%c", initial);
    else
        buffer_printf(text, "=%s", game->kinds.items[kind].name.text);
}

static void write_move(const Rules *rules, View view, Move move, Buffer *text)
{
    if (view.board[move.from] == CELL_EMPTY && rules->facts.drops[view.side]) {
        buffer_printf(text, "%d", rules_square(rules, move.from).file + 1);
        return;
    }
    if (!view_continues_move(view))
        write_square(rules, move.from, text);
    if (move.to == SQUARE_OUT) {
        buffer_text(text, "-off");
    } else if (move.from != move.to) {
        buffer_byte(text, '-');
        write_square(rules, move.to, text);
    }
}

static void write_step(const Rules *rules, View view, Move move, Buffer *text)
{
    const Phase *phase = view.phase ? &rules->phases.items[view.phase - 1] : NULL;
    if (move.from == SQUARE_PASS) {
        buffer_text(text, "pass");
    } else if (phase && phase->act == ACT_PROMOTE) {
        write_choice(rules->game, phase, move.to, text);
    } else if (!phase && !rules->facts.picks) {
        buffer_text(text, view.only == SQUARE_AGAIN ? "/" : "");
        write_move(rules, view, move, text);
    } else if (move.to != SQUARE_OUT) {
        buffer_text(text, view.in_chain ? "/" : "");
        write_square(rules, move.to, text);
    }
}

void keeper_write_step(RuleKeeper *keeper, Move move, Buffer *text)
{
    write_step(keeper->rules, keeper->view(keeper), move, text);
}

const char *keeper_read_step(RuleKeeper *keeper, const char *text, Move *found)
{
    uint8_t room[SHORT_TEXT];
    Moves *moves = &keeper->spare;
    moves->count = 0;
    keeper->moves(keeper, moves);
    View view = keeper->view(keeper);
    const char *rest = NULL;
    EACH (move, *moves) {
        Buffer step = {.arena = keeper->arena, .data = room, .capacity = sizeof room};
        write_step(keeper->rules, view, *move, &step);
        if (strncasecmp(text, buffer_string(&step), step.size) != 0)
            continue;
        /* Only a step from square to square can have more squares after it. */
        const char *next = text + step.size;
        bool fits = strchr("/=", *next) || (*next == '-' && memchr(step.data, '-', step.size));
        if (fits && (!rest || next > rest)) {
            *found = *move;
            rest = next;
        }
    }
    return rest;
}

int keeper_play_text(RuleKeeper *keeper, const char *text)
{
    int steps = 0;
    Move move;
    for (const char *rest; (rest = keeper_read_step(keeper, text, &move));) {
        keeper->play(keeper, move);
        text = rest;
        steps++;
        if (keeper->view(keeper).in_chain)
            continue;
        if (!*text)
            return steps;
        break;
    }
    while (steps--)
        keeper->undo(keeper);
    return 0;
}

const char *result_name(Result result)
{
    static const char *const names[] = {"unfinished", "first", "second", "draw"};
    return names[result];
}
