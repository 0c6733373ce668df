/* From a picture in several pens to redefined characters of one pen each. */
#ifndef TARGETS_SCENE_GLYPHS_H
#define TARGETS_SCENE_GLYPHS_H

#include "compiler/targets/scene/scene.h"

/* Gives the drawing its layers, adding to the artwork the glyphs that it lacks. */
void glyphs_cut(Arena *arena, Artwork *artwork, Drawing *drawing);

#endif
