/* The page of rules and keys, in UTF-8. */
#ifndef TARGETS_SCENE_PAGE_H
#define TARGETS_SCENE_PAGE_H

#include "compiler/rules/prose/names.h"
#include "compiler/targets/scene/scene.h"

/* A line that filled the row would be followed by an empty one. The last row is for a message. */
enum { PAGE_COLUMNS = SCREEN_COLUMNS - 1, PAGE_ROWS = SCREEN_ROWS - 2 };
enum { SIDE_ROWS = 3 }; /* for the side that you have, and a gap */

typedef LIST(Text) PageLines; /* an empty one parts two paragraphs */

/* page.c */

/* In the game's language, with the phrases of runtime/targets/scene/page.txt. */
Names *page_names(Diagnostics *diag, const Rules *rules);
/* Breaks a paragraph at spaces, and adds its lines. Returns false if it had to cut a word. */
bool page_wrap(Arena *arena, Text paragraph, PageLines *lines);
/* The author's, or else damier's. Each reports a text that is too long. */
PageLines page_rules(Diagnostics *diag, const Scene *scene, const Names *names);
PageLines page_keys(Diagnostics *diag, const Scene *scene, const Names *names);

/* summary.c */

/* The rules in a few short sentences, and in at most PAGE_ROWS lines. */
PageLines summary_of_rules(const Scene *scene, const Names *names);

#endif
