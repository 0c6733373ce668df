/* From a description to its Rules: checks the sentences, lays out the board, has each routine
 * lowered, checks the IR, and proves what can be proved of it. A puzzle is then solved. */
#include "compiler/rules/lower.h"

#include "compiler/rules/ir/check.h"
#include "compiler/rules/opponent/evaluation.h"
#include "compiler/rules/passes/prove.h"
#include "compiler/rules/puzzle/plan.h"
#include "compiler/rules/sentences/sentences.h"

/* The mover twice, a hopped piece, one landed on, a sacrifice, a promotion, and a victim or a mark
 * on every side. A sentence that can change more adds to it. */
enum { USUAL_CHANGES = 7 + WAY_COUNT };

static void check_setups(Diagnostics *diag, const Rules *rules)
{
    const Description *game = rules->game;
    Referee *referee = referee_new(diag->arena, rules);
    EACH (setup, game->setups) {
        referee_start(referee, setup, FIRST);
        if (referee->state.result == RESULT_NONE || setup->shuffled)
            continue;
        diag_error(diag, setup->origin, "the game is over before its first move");
        if (setup->origin.offset == game->board_origin.offset)
            diag_note(diag, NOWHERE, "with no 'setup' sentence, the board starts empty");
        if ((size_t)referee->state.ending < rules->endings.count)
            diag_note(diag, rules->endings.items[referee->state.ending].origin, "this ends it");
        else
            diag_note(diag, NOWHERE, "%s has no move", game->sides[FIRST].text);
    }
}

static void check_levels(Diagnostics *diag, const Rules *rules)
{
    int plies = rules_search_reach(rules).plies;
    EACH (level, rules->game->levels)
        if (level->name.text && level->depth < MAX_DEPTH && level->depth > plies)
            diag_warning(
                diag, level->name.origin,
                "this level looks only %d moves ahead: the CPC has no room to take back more",
                plies);
}

static void check_ir(Diagnostics *diag, const Rules *rules)
{
    IrFault fault = ir_check(rules);
    if (!fault.what)
        return;
    diag_error(diag, fault.ir->origin.source ? fault.ir->origin : rules->game->title.origin,
               "the rules have been lowered wrongly: in %s, %s %s", ir_routines[fault.routine].name,
               ir_instructions[fault.ir->op].name, fault.what);
    diag_note(diag, NOWHERE, "this is a fault of damier, not of the description");
}

const Rules *rules_lower_in_haste(Diagnostics *diag, const Description *game, int haste)
{
    int errors = diag->errors;
    if (!sentences_check(diag, game))
        return NULL;
    Rules *rules = NEW(diag->arena, Rules);
    *rules = (Rules){
        .game = game, .most_changes = USUAL_CHANGES, .facts = sentences_declare(diag, game)};
    rules->solver_haste = haste;
    rules_lay_out(diag->arena, rules, sentences_widest_step(game));
    Builder b = {diag->arena, diag, game, rules, .facts = &rules->facts};
    redundant(&b, "from");
    redundant(&b, "over");
    redundant(&b, "only");

    const Features *features = sentences_offer(&b);
    plan_evaluation(&b, features);
    if (game->solo)
        rules->threats = NULL; /* with no opponent, no position is scored */
    else
        lower_evaluation(&b);
    sentences_lower(&b);
    if (diag->errors == errors)
        check_ir(diag, rules);
    if (diag->errors > errors)
        return NULL;
    prove_properties(diag->arena, rules);
    check_setups(diag, rules);
    if (!game->solo)
        check_levels(diag, rules);
    else if (diag->errors == errors)
        plan_puzzle(diag, rules, features);
    return diag->errors == errors ? rules : NULL;
}

const Rules *rules_lower(Diagnostics *diag, const Description *game)
{
    return rules_lower_in_haste(diag, game, 0);
}
