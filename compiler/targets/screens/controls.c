#include "compiler/targets/screens/controls.h"

#include "compiler/rules/ir/effects.h"

#include <limits.h>
#include <stdlib.h>

/* Steering */

static bool pieces_leave(const Rules *rules)
{
    return rules->facts.leaving[FIRST] || rules->facts.leaving[SECOND];
}

/* Between the points of lines, and round an outline of hexagons, there is nothing to point at. */
static bool hand_skips(const Rules *rules)
{
    return !board_is_grid(rules->game) && !rules_board_is_whole(rules);
}

/* Whether a hand that keeps to ranks and files gets from any square to any other. */
static bool ranks_and_files_join_all(const Description *game)
{
    unsigned files = 0, ranks = 0;
    int reached = 0;
    for (int before = -1; reached > before;) {
        before = reached;
        reached = 0;
        EACH_SQUARE (square, game->width, game->height) {
            if (!squares_have(&game->squares, square) ||
                (files && !(files >> square.file & 1) && !(ranks >> square.rank & 1)))
                continue;
            files |= 1U << square.file;
            ranks |= 1U << square.rank;
            reached++;
        }
    }
    return reached == squares_count(&game->squares);
}

Square controls_first_square(const Rules *rules)
{
    const Description *game = rules->game;
    Square middle = {(game->width - 1) / 2, game->height / 2}, nearest = middle;
    if (rules->facts.sows)
        middle.rank = 0;
    int least = INT_MAX;
    EACH_SQUARE (square, game->width, game->height) {
        int distance = abs(square.file - middle.file) + abs(square.rank - middle.rank);
        if (distance < least && (!hand_skips(rules) || squares_have(&game->squares, square))) {
            least = distance;
            nearest = square;
        }
    }
    return nearest;
}

/* A piece that flies is offered each square of the board. */
static bool moves_may_bend(const Rules *rules)
{
    return rules->display.leaps || board_is_linked(rules->game) ||
           ir_count(rules->routines[ROUTINE_MOVES_FROM], IR_EACH_SQUARE, IR_ANY_NUMBER);
}

static void describe_steering(Values *values, const Scene *scene)
{
    const Rules *rules = scene->rules;
    bool skips = hand_skips(rules);
    values_flag(values, "guided", scene->manner.guided && scene->manner.carries,
                rules->display.moves);
    values_flag(values, "skips", skips, NOWHERE);
    values_flag(values, "wraps",
                skips && (rules->facts.removes || !ranks_and_files_join_all(rules->game)), NOWHERE);
    values_flag(values, "leaps", moves_may_bend(rules), NOWHERE);
    values_flag(values, "jumps", skips && scene->manner.carries, NOWHERE);
}

/* The steps of a turn */

/* A side that lacks the kind never comes to ask for it. */
static void describe_kind(Values *row, const Rules *rules, int kind)
{
    int first = rules->cell[FIRST][kind], second = rules->cell[SECOND][kind];
    values_number(row, "first_cell", first ? first : second);
    values_number(row, "second_cell", second ? second : first);
}

static void describe_phase(Values *values, const Scene *scene, const Phase *phase)
{
    const Rules *rules = scene->rules;
    Values *row = values_row(values, "phases", phase->origin);
    Phrase prompt = scene->words.messages[prompt_of_act(phase->act)];
    bool brings = phase->act == ACT_SHOOT || phase->act == ACT_PLACE;
    int count = phase->act == ACT_PROMOTE ? __builtin_popcount(phase->kinds) : 0;
    values_number(row, "number", phase - rules->phases.items + 1);
    values_text(row, "prompt", prompt.typed, prompt.origin);
    values_flag(row, "brings", brings, NOWHERE);
    if (brings)
        describe_kind(row, rules, __builtin_ctz(phase->kinds));
    values_number(row, "count", count);
    values_flag(row, "choices", false, NOWHERE);
    for (int i = 0; i < count; i++) {
        Values *choice = values_row(row, "choices", NOWHERE);
        values_number(choice, "index", i);
        describe_kind(choice, rules, phase_choice(phase, SQUARE_CHOICE + i));
    }
}

static bool has_act(const Rules *rules, Act act)
{
    EACH (phase, rules->phases)
        if (phase->act == act)
            return true;
    return false;
}

static void describe_sort_of_game(Values *values, const Scene *scene)
{
    const Rules *rules = scene->rules;
    const Description *game = rules->game;
    const Facts *facts = &rules->facts;
    bool picks_more = facts->picks && facts->pins;
    bool several_steps = facts->phased || facts->goes_again || picks_more;
    bool prompts_when_held = facts->covers || pieces_leave(rules);
    bool shoots = has_act(rules, ACT_SHOOT), promotes = has_act(rules, ACT_PROMOTE);
    const struct {
        const char *name;
        bool holds;
    } flags[] = {
        {"solo", game->solo},
        {"numbers", description_has_numbers(game)},
        {"neutrals", neutral_kinds(game)},
        {"keeps_score", rules->scores[FIRST]},
        {"heaps", facts->sows || facts->picks},
        {"sows", facts->sows},
        {"picks", facts->picks},
        {"picks_more", picks_more},
        {"covers", facts->covers},
        {"lifts", scene->manner.carries || facts->covers},
        {"leaves", pieces_leave(rules)},
        {"removes", facts->removes},
        {"chain_marks", facts->marks_chain},
        {"phased", facts->phased},
        {"goes_again", facts->goes_again},
        {"several_steps", several_steps},
        {"long_moves", several_steps || facts->chains},
        {"shoots", shoots},
        {"promotes", promotes},
        {"claims", has_act(rules, ACT_TAKE)},
        {"loads", shoots || promotes || has_act(rules, ACT_PLACE)},
        {"prompts", several_steps || prompts_when_held},
        {"prompts_when_held", prompts_when_held},
    };
    for (size_t i = 0; i < COUNT_OF(flags); i++)
        values_flag(values, flags[i].name, flags[i].holds, NOWHERE);
}

void values_of_controls(Values *values, const Scene *scene)
{
    describe_sort_of_game(values, scene);
    describe_steering(values, scene);
    values_number(values, "sides", scene->game->solo ? 1 : 2);
    values_number(values, "again", SQUARE_AGAIN);
    values_number(values, "out", SQUARE_OUT);
    values_number(values, "choice", SQUARE_CHOICE);
    values_number(values, "chain_mark", scene->rules->mark_cell);
    values_flag(values, "phases", false, NOWHERE);
    EACH (phase, scene->rules->phases)
        describe_phase(values, scene, phase);
}
