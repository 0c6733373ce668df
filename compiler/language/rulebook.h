/* The sentences that state a game's rules, with every name resolved. Nothing here says how a rule
 * works: each family of sentences has a file in compiler/rules/sentences for that. */
#ifndef LANGUAGE_RULEBOOK_H
#define LANGUAGE_RULEBOOK_H

#include "compiler/language/description.h"

typedef enum {
    MOTION_PLACE,
    MOTION_DROP,
    MOTION_COPY,
    MOTION_COVER,
    MOTION_STEP,
    MOTION_SLIDE,
    MOTION_LEAP,
    MOTION_HOP,
    MOTION_FLY,
    MOTION_LEAVE
} Motion;

enum { ONTO_EMPTY = 1, ONTO_ENEMY = 2 };

/* What follows a move. ACT_MOVE is another whole move. */
typedef struct {
    Act act;
    Pieces pieces; /* that it takes; or the one kind that it puts down */
    Region where;
    Directions directions; /* of a shot */
    bool spares_rows;      /* it takes no piece that stands in a row... */
    bool unless_all;       /* ...unless they all do */
    bool burns;            /* with ACT_MOVE: the square that the piece has left is removed */
} Action;

/* `when at most 3 men are left`. */
typedef struct {
    Pieces pieces;
    int number;    /* 0 if there is no such condition */
    bool at_least; /* so many; otherwise fewer */
} Tally;

typedef enum { SLIDE_FREELY, SLIDE_FURTHEST, SLIDE_BY_COUNT } SlideLength;
typedef enum { HOP_NEAR, HOP_FROM_AFAR, HOP_ANY_DISTANCE } HopLength;

typedef struct {
    Origin origin;
    Motion motion;
    Pieces pieces;
    Path steps;            /* for the first side: see geometry.h */
    Directions directions; /* the same in words, if `length` is not 0 */
    bool on_page;          /* they were written as the page shows them */
    int length;
    unsigned onto; /* ONTO_ bits */
    unsigned prey; /* the kinds of enemy that it may land on */
    SlideLength slide;
    int range;     /* of a slide; 0 for no limit */
    int passes;    /* how many pieces a slide may pass over */
    Pieces hopped; /* what a hop goes over; or a slide, however many they are */
    HopLength hop;
    bool takes;        /* the hopped piece */
    Region from, into; /* where the move may start and end */
    Tally when;
    Action then; /* ACT_MOVE if nothing follows */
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
    PATTERN_BETWEEN_SOME,
    PATTERN_SURROUNDED,
    PATTERN_GROUP,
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
    int length; /* of a run, or 0 for any; or how many enemies it takes */
} CaptureRule;

typedef struct {
    Origin origin;
    Pieces pieces;
    unsigned kinds; /* that it may become */
    Region where;
} Promotion;

typedef enum { AFTER_ROW, AFTER_TAKE, AFTER_STORE } Trigger;

/* `after making 3 in a row, take an enemy man`. */
typedef struct {
    Origin origin;
    Trigger trigger;
    Pieces pieces; /* these three are the row's */
    int length;
    Directions axes;
    Action action;
} Sequel;

enum { MOST_MOVES_A_TURN = 9 };

typedef struct {
    Origin origin;
    int moves;           /* 0 if it is not said */
    LIST(Pieces) movers; /* for each of them, if it is said */
} Turn;

typedef struct {
    Flag said;
    Region from;
    bool clockwise, skips_start, stores;
} Sowing;

typedef enum { EXTENT_PIT, EXTENT_BEFORE, EXTENT_OPPOSITE, EXTENT_ANY_OPPOSITE } Extent;
enum { LARGEST_HARVEST = 20 };

/* `after making 2 or 3 on last rank, take them`. */
typedef struct {
    Origin origin;
    unsigned counts; /* a bit for each */
    Region where;
    Extent extent;
} Harvest;

/* `take up to 3 matches from a heap`. */
typedef struct {
    Flag said;
    int most; /* 0 for any number */
    Region where;
} Picking;

typedef enum { CHAIN_FREE, CHAIN_STRAIGHT, CHAIN_ONWARD, CHAIN_IDLE } ChainManner;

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
    CONDITION_QUIET_MOVES,
    CONDITION_JOINED,
    CONDITION_UNITED,
    CONDITION_MATED,
    CONDITION_SCORE,
    CONDITION_POSITION
} ConditionType;

typedef struct {
    ConditionType type;
    Pieces pieces; /* of `white is stuck`, only the owner counts */
    Region where;
    int number;
    bool exactly;
    bool counts_hand; /* as well as the board */
    Directions directions;
    LIST(Region) ends;     /* that a group joins */
    const Setup *position; /* that is to be reached */
} Condition;

enum { MOST_ENDS = 6 };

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
    bool chain_is_optional;
    ChainManner chain_manner;
    Flag takes_most;   /* with `must_take` */
    Flag victims_stay; /* until the chain ends */

    LIST(Sequel) sequels;
    Turn turn, first_turn;

    Flag guards;     /* no move may leave one of... */
    Pieces guarded;  /* ...these attacked */
    Flag no_suicide; /* nor the group of the piece played with no empty square beside it... */
    Directions suicide_ways; /* ...in these directions */

    Sowing sowing;
    LIST(Harvest) harvests;
    Flag no_slam, must_feed, sweeps;
    Picking picking;
};

#endif
