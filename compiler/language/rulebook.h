/* The sentences that state a game's rules, with every name resolved. Nothing here says how a rule
 * works: each family of sentences has a file in compiler/rules/sentences for that. */
#ifndef LANGUAGE_RULEBOOK_H
#define LANGUAGE_RULEBOOK_H

#include "compiler/language/description.h"

typedef enum {
    MOTION_PLACE,
    MOTION_DROP,
    MOTION_COPY,
    MOTION_STEP,
    MOTION_SLIDE,
    MOTION_LEAP,
    MOTION_HOP
} Motion;

enum { ONTO_EMPTY = 1, ONTO_ENEMY = 2 };

typedef struct {
    Origin origin;
    Motion motion;
    Pieces pieces;
    LIST(Square) steps; /* the files and ranks of one step or leap, for the first side */
    unsigned onto;      /* ONTO_ bits */
    unsigned prey;      /* the kinds of enemy that it may land on */
    int range;          /* of a slide; 0 for no limit */
    int passes;         /* how many pieces a slide may pass over */
    Pieces hopped;      /* what a hop goes over */
    bool takes;         /* the hopped piece */
    Region from, into;  /* where the move may start and end */
} MoveRule;

/* `each side has 4 men`: those that are not on the board at the start are in hand. */
typedef struct {
    Origin origin;
    Pieces pieces;
    int count; /* 0 if the side never runs out */
} Stock;

typedef enum { EFFECT_TAKE, EFFECT_TURN, EFFECT_SACRIFICE } Effect;
typedef enum {
    PATTERN_BETWEEN_2,
    PATTERN_BETWEEN_4,
    PATTERN_SURROUNDED,
    PATTERN_RUN,
    PATTERN_NEIGHBOUR
} Pattern;

typedef struct {
    Origin origin;
    Effect effect;
    Pattern pattern;
    Pieces victims;
    Region where;    /* the victim stands, as its own side sees the board */
    Pieces flankers; /* the mover is one of them; always the victim's enemies */
    Directions directions;
    int length; /* of a run; 0 for any */
} CaptureRule;

typedef struct {
    Origin origin;
    Pieces pieces;
    int kind;
    Region where;
} Promotion;

/* `only king may stop on throne`: the other pieces are barred from it. */
typedef struct {
    Origin origin;
    Pieces allowed;
    Region where;
    bool blocks; /* they may not slide through it either */
} Reservation;

/* These squares count as enemies that flank the victims. */
typedef struct {
    Origin origin;
    Pieces victims;
    Region where;
    bool while_empty; /* otherwise whatever stands on them */
} Hostility;

typedef enum {
    CONDITION_LINE,
    CONDITION_SQUARE,
    CONDITION_ON,
    CONDITION_ALL_ON,
    CONDITION_TAKEN,
    CONDITION_FEWER,
    CONDITION_AT_LEAST,
    CONDITION_STUCK,
    CONDITION_BOTH_STUCK,
    CONDITION_FULL,
    CONDITION_REPEATED,
    CONDITION_MOVES,
    CONDITION_QUIET_MOVES
} ConditionType;

typedef struct {
    ConditionType type;
    Pieces pieces; /* of `white is stuck`, only the owner counts */
    Region where;
    int number;
    bool exactly;
    bool counts_hand; /* as well as the board */
    Directions directions;
} Condition;

typedef struct {
    Origin origin;
    Verdict verdict;
    unsigned sides;   /* a bit for each side that it speaks of */
    unsigned counted; /* the kinds of which a side has most or fewest */
    Condition condition;
} Ending;

struct Rulebook {
    LIST(MoveRule) moves;
    LIST(CaptureRule) captures;
    LIST(Promotion) promotions;
    LIST(Reservation) reservations;
    LIST(Hostility) hostilities;
    LIST(Ending) endings;
    Stock stocks[2];
    Flag places_first;     /* a side moves no piece while it has one in hand */
    Flag must_take;        /* when it can */
    Flag every_move_takes; /* or turns */
    Flag pass_when_stuck;
    Flag chain;
    bool chain_is_optional, chain_is_straight;
};

#endif
