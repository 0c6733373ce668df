/* Whether a game can end by the rule of last resort, for a side that has no move. The article does
 * not tell a rule that can never apply. */
#ifndef PUBLISH_ARTICLE_STALL_H
#define PUBLISH_ARTICLE_STALL_H

#include "compiler/rules/referee/referee.h"

typedef enum { STALL_NEVER, STALL_FOUND, STALL_UNKNOWN } Stall;

/* Visits every position that play can reach, unless there are too many. */
Stall stall_search(Arena *arena, const Rules *rules);

#endif
