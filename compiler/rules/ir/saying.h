/* Something to be said of the IR, in no language yet: a phrase's key with its arguments, which are
 * sayings too, or something to be named. prose/ puts it into words when it is asked to. */
#ifndef RULES_IR_SAYING_H
#define RULES_IR_SAYING_H

#include "compiler/rules/ir/builder.h"

typedef enum {
    FORM_BARE,   /* soldier or king */
    FORM_PLURAL, /* soldiers or kings */
    FORM_ONE     /* a soldier or the king */
} Form;

typedef enum {
    SAYING_PHRASE,
    SAYING_NUMBER,
    SAYING_SIDE,
    SAYING_PIECES,
    SAYING_WHERE,
    SAYING_DIRECTIONS
} SayingType;

enum { SAYING_PARTS = 5 };

struct Saying {
    SayingType type;
    const char *key;                   /* in runtime/rules/prose */
    const Saying *parts[SAYING_PARTS]; /* NULL says nothing */
    int number;                        /* or a side, or Directions */
    const RuleNumber *rule_number;
    Pieces pieces;
    Form form;
    bool enemy;
    const Region *region;
};

/* A phrase with arguments, and one with none. */
#define SAYING(b, key, ...) say_phrase(b, key, (const Saying *[SAYING_PARTS]){__VA_ARGS__})
const Saying *say_phrase(const Builder *b, const char *key, const Saying *parts[SAYING_PARTS]);
const Saying *say(const Builder *b, const char *key);
/* Joins two by the phrase `key`. Either may be NULL. */
const Saying *say_both(const Builder *b, const char *key, const Saying *one, const Saying *other);

/* A placeholder for `rule_number`; or `number` itself if that is NULL. */
const Saying *say_number(const Builder *b, int number, const RuleNumber *rule_number);
const Saying *say_side(const Builder *b, int side);
const Saying *say_kinds(const Builder *b, unsigned kinds, Form form);
/* Those of one side. */
const Saying *say_kinds_of(const Builder *b, int side, unsigned kinds, Form form);
/* With the side, if the sentence names one. */
const Saying *say_pieces(const Builder *b, Pieces pieces, Form form);
/* The same, of pieces that are the other side's whatever the sentence says. */
const Saying *say_enemies(const Builder *b, Pieces pieces, Form form);
/* Such as ` on the edge`, with its space; NULL for the whole board. */
const Saying *say_where(const Builder *b, Region region);
/* The same, or else ` on the board`. */
const Saying *say_place(const Builder *b, Region region);
const Saying *say_directions(const Builder *b, Directions directions);

/* Each gives the instruction a caption, and returns it. It may be NULL. A reader has to type
 * captions, so one that the routine already has is left out. */
#define CAPTION(b, ir, key, ...) caption_with(b, ir, SAYING(b, key, __VA_ARGS__))
Ir *caption_with(Builder *b, Ir *ir, const Saying *saying);
Ir *caption(Builder *b, Ir *ir, const char *key);

/* Gives a term to a variable whose name alone does not say what it holds, and returns it. */
int with_term(Builder *b, int variable, const Saying *term);

#endif
