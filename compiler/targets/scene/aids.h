/* What helps a person to play this game, and which words that takes. docs/playing.md says it as the
 * player sees it. */
#ifndef TARGETS_SCENE_AIDS_H
#define TARGETS_SCENE_AIDS_H

#include "compiler/targets/scene/scene.h"

bool aids_resume(const Description *game);
bool aids_hint(const Description *game);
bool aids_type(const Scene *scene);
/* Whether the squares where a piece in the hand may go are marked. */
bool aids_mark_targets(const Rules *rules);
/* Whether a new piece may go on so few squares that those are worth marking. */
bool aids_mark_places(const Rules *rules);

/* The variable that is not 0 while the side to move must take, or 0 if there is none. */
int aids_duty_variable(const Rules *rules);
/* The one that ROUTINE_GUARD sets, or 0. */
int aids_danger_variable(const Rules *rules);
/* What a move that captures nothing is told: MESSAGE_REFUSED if no one word covers the captures. */
Message aids_duty(const Rules *rules);

/* Whether one of the aids may say this. */
bool aids_say(const Scene *scene, Message message);

#endif
