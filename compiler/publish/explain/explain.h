/* The teaching page: one HTML file that shows how a description became a program and a tape.
 *
 * The compiler writes down what it knows as JSON, and the scripts of runtime/publish/explain make
 * the page of it. No text of the author's is ever read as HTML. */
#ifndef PUBLISH_EXPLAIN_EXPLAIN_H
#define PUBLISH_EXPLAIN_EXPLAIN_H

#include "compiler/program/link.h"

/* Empty after reporting that the description is too long to show. */
Bytes explain_page(Diagnostics *diag, const LinkedGame *linked, Language language);

#endif
