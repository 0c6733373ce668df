#include "compiler/targets/contract.h"

Numbering numbering_of_rules(const Rules *rules)
{
    return (Numbering){rules->stride, rules_index(rules, (Square){0, 0})};
}

int numbering_square(Numbering numbering, Square square)
{
    return numbering.a1 + numbering.stride * square.rank + square.file;
}

int numbering_index(Numbering numbering, const Rules *rules, int index)
{
    return index < rules->stride ? index : numbering_square(numbering, rules_square(rules, index));
}

/* The gap between ranks is as wide as the widest step, so the nearest rank is the right one. */
int numbering_step(Numbering numbering, const Rules *rules, int offset)
{
    if (rules->links)
        return offset;
    int half = offset < 0 ? -rules->stride / 2 : rules->stride / 2;
    int ranks = (offset + half) / rules->stride;
    return offset + ranks * (numbering.stride - rules->stride);
}

int numbering_back(Numbering numbering, const Rules *rules, int square)
{
    int from_a1 = square - numbering.a1;
    return square < numbering.a1 ? square
                                 : rules_index(rules, (Square){from_a1 % numbering.stride,
                                                               from_a1 / numbering.stride});
}
