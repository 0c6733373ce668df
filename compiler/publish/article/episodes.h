/* Moves worth a diagram, found by the referee: among the description's examples first, and then in
 * games of seeded random moves. So no figure can show what the rules do not allow. */
#ifndef PUBLISH_ARTICLE_EPISODES_H
#define PUBLISH_ARTICLE_EPISODES_H

#include "compiler/publish/article/steps.h"
#include "compiler/rules/sentences/teller.h"

/* Where one piece can go. */
typedef struct {
    bool found;
    int merit;
    Tableau position;
    Square from;
    Squares to;
    bool shown;
} Reach;

typedef struct {
    Episode deeds[DEED_COUNT];
    Episode *endings; /* one for each of the description's */
    Reach reaches[MAX_KINDS];
    Moves early;   /* the first steps of a game, for the picture of the screen */
    bool finished; /* some game came to an end, */
    bool stalled;  /* and some by the rule for a side with no move that no ending speaks of */
} Episodes;

/* After `early`, it is the turn of `player` if that can be. */
void episodes_find(Arena *arena, const Rules *rules, int player, Episodes *episodes);

#endif
