#include "compiler/rules/ir/facts.h"

unsigned facts_single(const Facts *facts, int side)
{
    return facts->present[side] & ~facts->multiple[side] & ~facts->added[side];
}

bool facts_only_fill(const Facts *facts)
{
    return !facts->moving[FIRST] && !facts->moving[SECOND] && !facts->flank_takes &&
           !facts->flank_turns && !facts->sacrifices && !facts->promotes;
}
