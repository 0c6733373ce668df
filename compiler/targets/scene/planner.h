/* What the parts of layout_arrange share. */
#ifndef TARGETS_SCENE_PLANNER_H
#define TARGETS_SCENE_PLANNER_H

#include "compiler/targets/scene/parts.h"

#include <string.h>

enum { LINE_WIDTH = SCREEN_COLUMNS - 2 };

typedef struct {
    Diagnostics *diag;
    const Scene *scene;
    const Presentation *shown;
    Layout *layout;
} Planner;

static inline int length_of(Phrase phrase)
{
    return phrase.typed ? (int)strlen(phrase.typed) : 0;
}

/* captions.c */
Caption centred(Phrase phrase, Box box, int top);
/* Makes the panel start no higher than this row. */
void lower_panel(Layout *layout, int top);
void place_title_above(const Planner *planner);
void place_title_in_panel(const Planner *planner);
void place_title_page(const Planner *planner, int below_legend);

/* corner.c */
/* Whether a rhombus of such hexagons leaves room for the title and the panel in its corners. */
bool corner_fits(const Scene *scene, int size);
/* Places the board, the title and the panel so. */
void corner_arrange(const Planner *planner);

/* fit.c */
int question_rows(const Question *question, int width);
void fit_menu(const Planner *planner);
void fit_words(const Planner *planner);

#endif
