/* Letters for pictures of the screen, in the manner of the CPC's but not taken from its ROM. */
#ifndef TARGETS_SCENE_FONT_H
#define TARGETS_SCENE_FONT_H

#include "compiler/targets/scene/scene.h"

/* For a character of a Phrase's `typed`. */
Glyph font_glyph(const Words *words, char code);

#endif
