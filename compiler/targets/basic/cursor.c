/* The cursor is known while translating, as a variable plus so many steps. So a step costs nothing,
 * and neither does putting the cursor back: a block that walks just takes another variable. */
#include "compiler/targets/basic/translator.h"

#include <stdlib.h>

const char *cursor_square(const Translator *t, const Place *place)
{
    if (!place->direction || !place->steps)
        return phrase_plus(t->arena, place->base, place->steps * place->offset);
    if (abs(place->steps) > 1)
        return TEXT(t, "%s%+d*%s", place->base, place->steps, place->direction);
    return TEXT(t, "%s%c%s", place->base, place->steps > 0 ? '+' : '-', place->direction);
}

const char *cursor_cell(const Translator *t, const Place *place)
{
    return TEXT(t, "b(%s)", cursor_square(t, place));
}

void cursor_renew(const Translator *t, Place *place)
{
    place->base = TEXT(t, "%c%d", t->letter, ++place->cursors);
    place->steps = 0;
}

void cursor_hold(Translator *t, Place *place)
{
    const char *square = cursor_square(t, place);
    cursor_renew(t, place);
    SAY(t, "%s=%s", place->base, square);
}

/* An author who names the variable for a square's content wants to see it at work. It costs time,
 * so it is kept to the routine that judges a move. */
const char *cursor_examine(Translator *t, const Place *place)
{
    if (t->routine != ROUTINE_MAKE || !t->backend->rules->game->variable_names[HOLDS_CONTENT].text)
        return cursor_cell(t, place);
    SAY(t, "xp=%s", cursor_cell(t, place));
    return "xp";
}
