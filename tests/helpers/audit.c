#include "tests/helpers/audit.h"

static bool moves_as_declared(const Rules *rules, int side)
{
    const Facts *facts = &rules->facts;
    Cells declared = rules_cells(rules, side, facts->moving[side]) |
                     (facts->added[side] ? CELLS(CELL_EMPTY) : 0);
    return !(rules->proved.moves.movers[side] & ~declared);
}

const char *audit_facts(const Rules *rules)
{
    const Facts *facts = &rules->facts;
    const EffectProperties *may = &rules->proved.effects;
    const struct {
        bool happens, declared;
        const char *what;
    } deeds[] = {
        {true, moves_as_declared(rules, FIRST) && moves_as_declared(rules, SECOND),
         "moves or adds a piece"},
        {rules->proved.moves.may_rest, facts->rests, "offers a move that stays put"},
        {may->may_pass, facts->passes, "passes"},
        {may->may_chain, facts->chains, "goes on with a chain"},
        {may->may_trample, facts->lands_on_enemies, "lands on a piece"},
        {may->may_take, facts->flank_takes || facts->hops_take, "takes a piece"},
        {may->may_sacrifice, facts->sacrifices, "sacrifices a piece"},
        {may->may_turn, facts->flank_turns, "turns a piece"},
        {may->may_replace, facts->flank_turns || facts->promotes, "changes a piece"},
    };
    for (size_t i = 0; i < COUNT_OF(deeds); i++)
        if (deeds[i].happens && !deeds[i].declared)
            return deeds[i].what;
    return NULL;
}
