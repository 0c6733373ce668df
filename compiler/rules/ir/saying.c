#include "compiler/rules/ir/saying.h"

#include <string.h>

static Saying *keep(const Builder *b, Saying saying)
{
    Saying *copy = NEW(b->arena, Saying);
    *copy = saying;
    return copy;
}

const Saying *say_phrase(const Builder *b, const char *key, const Saying *parts[SAYING_PARTS])
{
    Saying *phrase = keep(b, (Saying){SAYING_PHRASE, .key = key});
    for (int i = 0; i < SAYING_PARTS; i++)
        phrase->parts[i] = parts[i];
    return phrase;
}

const Saying *say(const Builder *b, const char *key)
{
    return SAYING(b, key, NULL);
}

const Saying *say_both(const Builder *b, const char *key, const Saying *one, const Saying *other)
{
    if (one && other)
        return SAYING(b, key, one, other);
    return one ? one : other;
}

const Saying *say_number(const Builder *b, int number, const RuleNumber *rule_number)
{
    return keep(b, (Saying){SAYING_NUMBER, .number = number, .rule_number = rule_number});
}

const Saying *say_side(const Builder *b, int side)
{
    return keep(b, (Saying){SAYING_SIDE, .number = side});
}

const Saying *say_kinds(const Builder *b, unsigned kinds, Form form)
{
    return say_pieces(b, (Pieces){.kinds = kinds}, form);
}

const Saying *say_kinds_of(const Builder *b, int side, unsigned kinds, Form form)
{
    Owner owner = side == FIRST ? OWNER_FIRST : OWNER_SECOND;
    return say_pieces(b, (Pieces){.owner = owner, .kinds = kinds}, form);
}

const Saying *say_pieces(const Builder *b, Pieces pieces, Form form)
{
    return keep(b, (Saying){SAYING_PIECES, .pieces = pieces, .form = form});
}

const Saying *say_enemies(const Builder *b, Pieces pieces, Form form)
{
    return keep(b, (Saying){SAYING_PIECES, .pieces = pieces, .form = form, .enemy = true});
}

const Saying *say_where(const Builder *b, Region region)
{
    Region board = description_whole_board(b->game);
    region = region_common(region, board);
    if (region_equal(region, board) || region_is_empty(region))
        return NULL;
    Region *copy = NEW(b->arena, Region);
    *copy = region;
    return keep(b, (Saying){SAYING_WHERE, .region = copy});
}

const Saying *say_place(const Builder *b, Region region)
{
    const Saying *where = say_where(b, region);
    return where ? where : say(b, "where.board");
}

const Saying *say_directions(const Builder *b, Directions directions)
{
    return keep(b, (Saying){SAYING_DIRECTIONS, .number = (int)directions});
}

static bool say_the_same(const Saying *a, const Saying *b)
{
    if (!a || !b || a->type != b->type)
        return a == b;
    for (int i = 0; i < SAYING_PARTS; i++)
        if (!say_the_same(a->parts[i], b->parts[i]))
            return false;
    return (!a->key || strcmp(a->key, b->key) == 0) && a->number == b->number &&
           a->rule_number == b->rule_number && a->pieces.owner == b->pieces.owner &&
           a->pieces.kinds == b->pieces.kinds && a->form == b->form && a->enemy == b->enemy &&
           (!a->region || region_equal(*a->region, *b->region));
}

Ir *caption_with(Builder *b, Ir *ir, const Saying *saying)
{
    if (!ir || !saying)
        return ir;
    EACH (said, b->captions)
        if (say_the_same(*said, saying))
            return ir;
    PUSH(b->arena, b->captions, saying);
    ir->caption = saying;
    return ir;
}

Ir *caption(Builder *b, Ir *ir, const char *key)
{
    return caption_with(b, ir, say(b, key));
}

int with_term(Builder *b, int variable, const Saying *term)
{
    b->rules->variables.items[variable].term = term;
    return variable;
}
