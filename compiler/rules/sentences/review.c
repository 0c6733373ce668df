/* What the checks of all the families share. */
#include "compiler/rules/sentences/family.h"

unsigned kinds_of(const Description *game, Pieces pieces, int side)
{
    return pieces_kinds_of(game, pieces, side, side);
}

unsigned kinds_present(const Review *review, Pieces pieces, int side)
{
    return kinds_of(review->game, pieces, side) & review->facts->present[side];
}

unsigned kinds_arriving(const Review *review, Pieces pieces, int side)
{
    return kinds_present(review, pieces, side) &
           (review->facts->moving[side] | review->facts->added[side]);
}

bool pieces_include(const Review *review, Pieces all, Pieces some)
{
    return !(kinds_present(review, some, FIRST) & ~kinds_present(review, all, FIRST)) &&
           !(kinds_present(review, some, SECOND) & ~kinds_present(review, all, SECOND));
}

bool region_covers(Region all, Region some)
{
    return region_is_empty(region_without(some, all));
}

bool has_errors(const Review *review)
{
    return review->diag->errors > review->earlier_errors;
}

void never_applies(const Review *review, Origin origin, const char *why)
{
    diag_warning(review->diag, origin, "this can never apply: %s", why);
}

void refuse_with(const Review *review, Origin sentence, Origin other, const char *what)
{
    if (!sentence.source || !other.source || has_errors(review))
        return;
    diag_error(review->diag, sentence, "this cannot be said of a game with %s", what);
    if (other.source != sentence.source || other.offset != sentence.offset)
        diag_note(review->diag, other, "that comes from here");
}

void refuse_sentence(const Review *review, Origin origin, int most)
{
    if (origin.source)
        diag_error(review->diag, origin, "a game has at most %d sentences like this one", most);
}
