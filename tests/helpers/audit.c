#include "tests/helpers/audit.h"

static bool moves_as_declared(const Rules *rules, int side)
{
    const Facts *facts = &rules->facts;
    Cells declared = rules_cells(rules, side, facts->moving[side]) |
                     (facts->added[side] ? CELLS(CELL_EMPTY) : 0);
    return facts->phased || facts->sows || facts->picks ||
           !(rules->proved.moves.movers[side] & ~declared);
}

const char *audit_facts(const Rules *rules)
{
    const Facts *facts = &rules->facts;
    const EffectProperties *may = &rules->proved.effects;
    /* The proofs cannot tell an action, a mark or a heap from a piece that is taken or changed. */
    bool reaches_far = facts->phased || facts->marks_chain || facts->floods || facts->covers ||
                       description_has_numbers(rules->game);
    const struct {
        bool happens, declared;
        const char *what;
    } deeds[] = {
        {true, moves_as_declared(rules, FIRST) && moves_as_declared(rules, SECOND),
         "moves or adds a piece"},
        {rules->proved.moves.may_rest, facts->rests || facts->phased || facts->sows || facts->picks,
         "offers a move that stays put"},
        {may->may_pass, facts->passes, "passes"},
        {may->may_chain, facts->chains || facts->phased || facts->goes_again || facts->picks,
         "goes on with a turn"},
        {may->may_trample, facts->lands_on_enemies || reaches_far, "lands on a piece"},
        {may->may_take, facts->flank_takes || facts->hops_take || facts->removes || reaches_far,
         "takes a piece"},
        {may->may_sacrifice, facts->sacrifices || facts->phased, "sacrifices a piece"},
        {may->may_turn, facts->flank_turns, "turns a piece"},
        {may->may_replace, facts->flank_turns || facts->promotes || reaches_far, "changes a piece"},
    };
    for (size_t i = 0; i < COUNT_OF(deeds); i++)
        if (deeds[i].happens && !deeds[i].declared)
            return deeds[i].what;
    return NULL;
}
