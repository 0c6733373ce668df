/* What the files of the naive referee give each other. */
#ifndef TESTS_HELPERS_NAIVE_PARTS_H
#define TESTS_HELPERS_NAIVE_PARTS_H

#include "tests/helpers/naive.h"

#define AT(p, square) ((p)->at[(square).rank][(square).file])
#define EVERY_SQUARE(square, p) EACH_SQUARE (square, (p)->game->width, (p)->game->height)
#define NO_SQUARE ((Square){-1, -1})

enum { MOST_WAYS = 2 * 10 };

typedef struct {
    NaiveWay items[MOST_WAYS];
    size_t count;
} NaiveWays;

/* naive_board.c */
bool naive_exists(const NaivePosition *p, Square square);
bool naive_is_empty(const NaivePosition *p, Square square);
bool naive_within(const Region *region, int side, Square square);
bool naive_is_neutral(const Description *game, int kind);
/* A piece of that kind, as the side to move would put it down. */
Occupant naive_piece(const NaivePosition *p, int kind);
/* Whether the words name the piece, where `own` means the viewer's. */
bool naive_names(const Description *game, Pieces pieces, Occupant piece, int viewer);
/* Whether the square has one of these pieces that is the side's own, or neutral. */
bool naive_holds(const NaivePosition *p, Square square, int side, Pieces pieces);
/* On the board: anywhere, if `where` is NULL. */
int naive_count(const NaivePosition *p, int side, Pieces pieces, const Region *where);
int naive_count_in_hand(const NaivePosition *p, int side, Pieces pieces);
NaiveWays naive_ways(const NaivePosition *p, Square from, Directions directions, int side);
/* So many steps on, or back. It is NO_SQUARE once a ring has been gone round. */
Square naive_along(Square from, NaiveWay way, int steps);
/* The longest row through the square; or, with `exactly`, that length if there is such a row. */
int naive_row(const NaivePosition *p, Square square, int side, Pieces pieces, Directions axes,
              int exactly);
Squares naive_group(const NaivePosition *p, Square square, int side, Pieces pieces,
                    Directions directions);

/* naive_captures.c */
/* The side to move takes whatever stands there. */
void naive_take(NaivePosition *p, Square square);
/* Puts the piece where it lands, and takes what it lands on or hops. */
void naive_land(NaivePosition *p, NaiveStep step);
/* Carries out each `take` and `turn` of the piece that has landed there, and returns whether it is
 * itself to be sacrificed. naive_sacrifice then sees to that, and to its group. */
bool naive_capture(NaivePosition *p, Square mover);
void naive_sacrifice(NaivePosition *p, Square mover, bool is_lost);
bool naive_is_smothered(const NaivePosition *p, Square square, Pieces pieces, Directions ways);

/* naive_motions.c */
/* The steps that the sentences of moves give, before any duty or ban is applied. */
NaiveSteps naive_motions(Arena *arena, const NaivePosition *p);

/* naive_duties.c */
/* The legal steps of a move, without a pass or the choice to stop. */
NaiveSteps naive_legal_moves(Arena *arena, const NaivePosition *p);
bool naive_is_attacked(Arena *arena, const NaivePosition *p, int side, Pieces pieces);
bool naive_hop_starts_chain(const NaivePosition *p, NaiveStep step);

/* naive_actions.c */
/* The kinds that the piece there may become, or 0. */
unsigned naive_promotions(const NaivePosition *p, Square square);
/* For the action that is due. */
NaiveSteps naive_targets(Arena *arena, const NaivePosition *p);
void naive_act(NaivePosition *p, Square target);
bool naive_is_triggered(const NaivePosition *p, const Sequel *sequel);

/* naive_heaps.c */
NaiveSteps naive_heap_moves(Arena *arena, const NaivePosition *p);
void naive_sow(NaivePosition *p, Square pit);
/* Returns whether another may be taken. */
bool naive_pick(NaivePosition *p, Square heap);
void naive_sweep(NaivePosition *p);

/* naive_endings.c */
/* Sets the winner, once a move of that side is over. */
void naive_judge_endings(Arena *arena, NaivePosition *p, int mover);

/* naive.c */
void naive_begin_turn(NaivePosition *p, int side);

#endif
