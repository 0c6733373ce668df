#include "compiler/rules/ir/facts.h"

unsigned facts_single(const Facts *facts, int side)
{
    return facts->present[side] & ~facts->multiple[side] & ~facts->added[side];
}

bool facts_unique(const Facts *facts, unsigned kinds)
{
    unsigned first = kinds & facts->present[FIRST], second = kinds & facts->present[SECOND];
    return !(kinds & (kinds - 1)) && !first != !second &&
           kinds & facts_single(facts, first ? FIRST : SECOND);
}

bool facts_only_fill(const Facts *facts)
{
    return !facts->moving[FIRST] && !facts->moving[SECOND] && !facts->flank_takes &&
           !facts->flank_turns && !facts->sacrifices && !facts->promotes && !facts->phased &&
           !facts->scatters;
}
