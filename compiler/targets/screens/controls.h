/* How a person gives a move: where the hand may go, and what each step of a turn asks for.
 * docs/playing.md says it as the player sees it. */
#ifndef TARGETS_SCREENS_CONTROLS_H
#define TARGETS_SCREENS_CONTROLS_H

#include "compiler/targets/scene/scene.h"
#include "listings/tree/values.h"

/* Where the hand is as a game starts. */
Square controls_first_square(const Rules *rules);

void values_of_controls(Values *values, const Scene *scene);

#endif
