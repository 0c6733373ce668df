#include "compiler/workbench/play/turns.h"

#include <stdlib.h>
#include <string.h>

/* A turn that can be played again and again has no longest form. */
enum { MOST_TURNS = 300, MOST_STEPS_LISTED = 100 };

/* Adds each way to go on from `start` for so many steps. False if one was cut short. */
static bool add_turns(Arena *arena, RuleKeeper *keeper, const char *start, int steps, Turns *turns)
{
    Moves moves = {0};
    bool whole = true;
    keeper->moves(keeper, &moves);
    for (size_t i = 0; i < moves.count && (whole || steps == 1); i++) {
        Buffer text = {.arena = arena};
        buffer_text(&text, start);
        keeper_write_step(keeper, moves.items[i], &text);
        keeper->play(keeper, moves.items[i]);
        bool goes_on = keeper->view(keeper).in_chain;
        if (goes_on && steps > 1) {
            whole = add_turns(arena, keeper, buffer_string(&text), steps - 1, turns) &&
                    turns->count <= MOST_TURNS;
        } else {
            buffer_text(&text, goes_on ? "..." : "");
            PUSH(arena, *turns, buffer_string(&text));
            whole &= !goes_on;
        }
        keeper->undo(keeper);
    }
    return whole;
}

/* By the alphabet, but with a9 before a10. */
static int compare_turns(const void *a, const void *b)
{
    const char *left = *(const char *const *)a, *right = *(const char *const *)b;
    for (; *left || *right; left++, right++) {
        int longer = (int)strspn(left, "0123456789") - (int)strspn(right, "0123456789");
        if (longer || *left != *right)
            return longer ? longer : *left - *right;
    }
    return 0;
}

Turns turns_list(Arena *arena, RuleKeeper *keeper, const char *start)
{
    Turns turns = {0};
    if (!add_turns(arena, keeper, start, MOST_STEPS_LISTED, &turns)) {
        turns.count = 0;
        add_turns(arena, keeper, start, 1, &turns);
    }
    if (turns.count)
        qsort(turns.items, turns.count, sizeof *turns.items, compare_turns);
    return turns;
}

const char *turns_example(Arena *arena, RuleKeeper *keeper)
{
    const char *turn = "...";
    for (int i = 0; i < MOST_STEPS_LISTED && strchr(turn, '.'); i++) {
        Buffer start = {.arena = arena};
        int steps = turns_begin(keeper, arena_copy(arena, turn, strcspn(turn, ".")), &start);
        Turns turns = turns_list(arena, keeper, buffer_string(&start));
        turn = turns.count ? turns.items[turns.count / 2] : "";
        while (steps--)
            keeper->undo(keeper);
    }
    return turn;
}

int turns_begin(RuleKeeper *keeper, const char *text, Buffer *start)
{
    int steps = 0;
    Move move;
    for (; *text && (text = keeper_read_step(keeper, text, &move)); steps++) {
        size_t size = start->size;
        keeper_write_step(keeper, move, start);
        keeper->play(keeper, move);
        if (!keeper->view(keeper).in_chain) {
            keeper->undo(keeper);
            start->size = size;
            break;
        }
    }
    return steps;
}

const char *turns_next_task(RuleKeeper *keeper)
{
    static const char *const tasks[] = {[ACT_MOVE] = "play again",
                                        [ACT_PROMOTE] = "choose what the piece becomes",
                                        [ACT_SHOOT] = "choose a square to shoot at",
                                        [ACT_PLACE] = "choose a square for a new piece",
                                        [ACT_REMOVE] = "choose a square to remove",
                                        [ACT_TAKE] = "choose a piece to take"};
    View view = keeper->view(keeper);
    if (view_continues_move(view))
        return NULL;
    return tasks[view.phase ? keeper->rules->phases.items[view.phase - 1].act : ACT_MOVE];
}
