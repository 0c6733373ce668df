/* `one player`: what such a game cannot say. The turn never passes, and every piece is neutral. */
#include "compiler/rules/sentences/endings.h"

static void check(const Review *review)
{
    const Rulebook *book = review->book;
    Origin alone = review->game->solo ? review->game->sides[FIRST].origin : NOWHERE;
    refuse_with(review, book->pass_when_stuck.origin, alone, "one player");
    refuse_with(review, first_repeat(book), alone, "one player");
    refuse_with(review, book->sweeps.origin, alone, "one player");
    refuse_with(review, book->must_feed.origin, alone, "one player");
    refuse_with(review, book->no_slam.origin, alone, "one player");
    EACH (ending, book->endings)
        if (ending->verdict > VERDICT_DRAW || ending->condition.type == CONDITION_BOTH_STUCK)
            refuse_with(review, ending->origin, alone, "one player");
}

const Family family_solo = {.check = check};
