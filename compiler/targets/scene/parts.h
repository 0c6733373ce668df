/* The steps of scene_build, in order. Each reads what the earlier ones have left in the scene. */
#ifndef TARGETS_SCENE_PARTS_H
#define TARGETS_SCENE_PARTS_H

#include "compiler/targets/scene/scene.h"

void palette_choose(Diagnostics *diag, Scene *scene);
/* The pen whose brightness is furthest from this one's. */
int palette_contrast(const Palette *palette, int pen);
int palette_pen_of(const Palette *palette, int colour);
/* Whether a green monitor shows the two sides' colours alike. */
bool palette_confuses_sides(const Palette *palette);

void words_choose(Diagnostics *diag, Scene *scene);

/* The size of square, in characters, that the description asks for or that suits the board. */
int layout_best_size(Diagnostics *diag, const Scene *scene);
/* Returns false if the pictures need more glyphs than there are; `culprit` is the first too many.
 */
bool artwork_draw(Arena *arena, Scene *scene, int size, Origin *culprit);
void artwork_check_sides(Diagnostics *diag, const Scene *scene);

void layout_arrange(Diagnostics *diag, Scene *scene, int size);

#endif
