/* Moves worth a diagram, found by the referee: among the description's examples first, and then in
 * games of seeded random moves. So no figure can show what the rules do not allow. */
#ifndef PUBLISH_ARTICLE_EPISODES_H
#define PUBLISH_ARTICLE_EPISODES_H

#include "compiler/rules/referee/keeper.h"
#include "compiler/rules/sentences/teller.h"

typedef struct {
    bool found;
    int merit;
    Setup before, after;
    int side;
    const char *move; /* in the usual notation */
    LIST(Square) path;
    Squares taken, turned; /* the enemy's pieces */
    bool sacrificed;
    Result result;
    Square row[2]; /* the ends of the row that it makes, if it ends the game so */
    bool has_row, shown;
} Episode;

/* Where one piece can go. */
typedef struct {
    bool found;
    int merit;
    Setup position;
    Square from;
    Squares to;
    bool shown;
} Reach;

typedef struct {
    Episode deeds[DEED_COUNT];
    Episode *endings; /* one for each of the description's */
    Reach reaches[MAX_KINDS];
    Moves early; /* the first steps of a game, for the picture of the screen */
} Episodes;

/* After `early`, it is the turn of `player` if that can be. */
void episodes_find(Arena *arena, const Rules *rules, int player, Episodes *episodes);

#endif
