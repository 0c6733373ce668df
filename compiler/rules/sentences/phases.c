/* A phase is a step of a turn that follows its move: a choice of promotion, or an action. Phases
 * are numbered in the order in which they may come. */
#include "compiler/rules/sentences/family.h"

void add_phase(Builder *b, Phase phase)
{
    b->rules->phase = redundant(b, "phase");
    PUSH(b->arena, b->rules->phases, phase);
}

int phase_number(const Builder *b, Origin origin)
{
    EACH (phase, b->rules->phases)
        if (phase->origin.source == origin.source && phase->origin.offset == origin.offset)
            return (int)(phase - b->rules->phases.items) + 1;
    abort();
}

Ir *in_phase(Builder *b, int number, const Saying *caption)
{
    Ir *block = caption_with(b, ir(b, IR_BLOCK), caption);
    WITHIN (b, block)
        ir_variable(b, IR_EQUAL, b->rules->phase, number);
    return block;
}

int variable_landed(Builder *b)
{
    return redundant(b, "landed");
}
