/* The article that is printed with a listing: the rules in prose with diagrams, the adaptation, how
 * to type it, and a walk through the program. Its wording is in runtime/publish/article. */
#ifndef PUBLISH_ARTICLE_ARTICLE_H
#define PUBLISH_ARTICLE_ARTICLE_H

#include "compiler/program/link.h"
#include "listings/pages/document.h"

typedef struct {
    const Listing *listing;
    const LinkedGame *linked; /* NULL for an archived listing, which gets only the typing advice */
    const char *title;        /* NULL for the game's own */
    const char *name;         /* to save it under; NULL for the game's own */
    Language language;
    bool listing_only;
    Bytes screenshot; /* a PNG file, in place of the picture that is drawn */
} ArticlePlan;

/* Reports only a fault in the wording's own files. */
Document article_write(Diagnostics *diag, const ArticlePlan *plan);

#endif
