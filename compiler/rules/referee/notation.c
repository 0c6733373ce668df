/* Moves as text. A text is read by writing each legal move and comparing, so that the two ways
 * cannot disagree. */
#include "compiler/rules/referee/keeper.h"

#include <string.h>
#include <strings.h>

enum { SHORT_TEXT = 12 };

static void write_square(const Rules *rules, int index, Buffer *text)
{
    Square square = rules_square(rules, index);
    buffer_printf(text, "%c%d", 'a' + square.file, square.rank + 1);
}

static void write_step(const Rules *rules, View view, Move move, Buffer *text)
{
    bool adds = view.board[move.from] == CELL_EMPTY;
    if (move.from == SQUARE_PASS)
        buffer_text(text, "pass");
    else if (adds && rules->facts.drops[view.side])
        buffer_printf(text, "%d", rules_square(rules, move.from).file + 1);
    else if (!view.in_chain)
        write_square(rules, move.from, text);
    if (!adds && move.from != move.to) {
        buffer_byte(text, '-');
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
    EACH (move, *moves) {
        Buffer step = {.arena = keeper->arena, .data = room, .capacity = sizeof room};
        write_step(keeper->rules, view, *move, &step);
        if (strncasecmp(text, buffer_string(&step), step.size) != 0)
            continue;
        /* Only a step from square to square can have more after it. */
        char next = text[step.size];
        if (next == '\0' || (next == '-' && memchr(step.data, '-', step.size))) {
            *found = *move;
            return text + step.size;
        }
    }
    return NULL;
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
