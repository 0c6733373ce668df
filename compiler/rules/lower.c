/* From a description to its Rules: lays out the board, then runs each lowering. */
#include "compiler/rules/builder.h"
#include "compiler/rules/checks.h"
#include "compiler/rules/referee/referee.h"

#include <stdlib.h>

/* The gap between ranks is as wide as the widest leap, where the page has room for that. */
static int choose_stride(const Description *game)
{
    int gap = 1, most = BOARD_CELLS / (game->height + 1);
    EACH (rule, game->moves)
        EACH (step, rule->steps)
            if (abs(step->file) > gap && abs(step->file) < game->width)
                gap = abs(step->file);
    return game->width + gap < most ? game->width + gap : most;
}

/* Kinds that both sides have come first, so that turning a piece changes only its side's bits. */
static void number_cells(Rules *rules)
{
    const Description *game = rules->game;
    int numbers[2] = {0};
    rules->cells = CELLS(CELL_EMPTY) | CELLS(CELL_OFF);
    for (int shared = 1; shared >= 0; shared--) {
        for (size_t kind = 0; kind < game->kinds.count; kind++) {
            unsigned sides = game->kinds.items[kind].sides;
            for (int side = FIRST; side <= SECOND && (sides == BOTH_SIDES) == shared; side++) {
                if (!(sides >> side & 1))
                    continue;
                rules->cell[side][kind] = (uint8_t)(4 * numbers[side]++ + side + 1);
                rules->cells |= CELLS(rules->cell[side][kind]);
            }
        }
    }
}

static int most_changes(const Description *game)
{
    /* The mover twice, a hopped piece, one landed on, a sacrifice, a promotion, and marks. */
    int changes = 7 + WAY_COUNT;
    EACH (rule, game->captures)
        if (rule->pattern == PATTERN_RUN)
            return changes + 2 * (game->width + game->height);
    return changes;
}

static void check_setups(Diagnostics *diag, const Rules *rules)
{
    const Description *game = rules->game;
    Referee *referee = referee_new(diag->arena, rules);
    EACH (setup, game->setups) {
        referee_start(referee, setup, FIRST);
        if (referee->state.result == RESULT_NONE)
            continue;
        diag_error(diag, setup->origin, "the game is over before its first move");
        if (setup->origin.offset == game->board_origin.offset)
            diag_note(diag, NOWHERE, "with no 'setup' sentence, the board starts empty");
        if ((size_t)referee->state.ending < game->endings.count)
            diag_note(diag, game->endings.items[referee->state.ending].origin, "this ends it");
        else
            diag_note(diag, NOWHERE, "%s has no move", game->sides[FIRST].text);
    }
}

const Rules *rules_lower(Diagnostics *diag, const Description *game)
{
    int errors = diag->errors;
    if (!check_conflicts(diag, game))
        return NULL;
    Rules *rules = NEW(diag->arena, Rules);
    *rules =
        (Rules){.game = game, .stride = choose_stride(game), .most_changes = most_changes(game)};
    number_cells(rules);
    Builder b = {
        .arena = diag->arena, .diag = diag, .game = game, .rules = rules, .facts = facts_of(game)};
    check_idle_rules(diag, game, &b.facts);
    kept(&b, "from");
    kept(&b, "over");
    kept(&b, "only");

    plan_evaluation(&b);
    lower_evaluation(&b);
    lower_judge(&b);
    lower_generation(&b);
    lower_make(&b);
    if (diag->errors == errors)
        check_setups(diag, rules);
    return diag->errors == errors ? rules : NULL;
}
