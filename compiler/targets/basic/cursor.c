/* The cursor is known while translating, as a variable plus so many steps. So a step costs nothing,
 * and neither does putting the cursor back: a block that walks just takes another variable. */
#include "compiler/targets/basic/translator.h"

#include <stdlib.h>

/* The array link() has a row for each direction, and the middle one is for none. */
static const char *along_lines(const Translator *t, const Place *place)
{
    const char *square = place->base;
    const char *direction = place->direction ? place->direction : TEXT(t, "%d", place->offset);
    for (int left = abs(place->steps); left; left--)
        square = TEXT(t, "link(%d+%d*%s,%s)", t->backend->rules->game->axis_count,
                      place->steps > 0 ? 1 : -1, direction, square);
    return square;
}

const char *cursor_square(const Translator *t, const Place *place)
{
    if (t->backend->rules->links)
        return along_lines(t, place);
    if (!place->steps)
        return place->base;
    if (!place->direction)
        return TEXT(t, "(%s+%d)", place->base, place->steps * place->offset);
    return TEXT(t, "(%s+%d*%s)", place->base, place->steps, place->direction);
}

const char *cursor_cell(const Translator *t, const Place *place)
{
    return TEXT(t, "board(%s)", cursor_square(t, place));
}

void cursor_renew(const Translator *t, Place *place)
{
    place->base = key_like(t->backend, "square", t->routine, ++place->cursors);
    place->steps = 0;
}

void cursor_hold(Translator *t, Place *place)
{
    const char *square = cursor_square(t, place);
    cursor_renew(t, place);
    emit(t, place, "%s=%s", place->base, square);
}

/* An author who names the variable for a square's content wants to see it at work. It costs time,
 * so it is kept to the routine that judges a move. */
bool cursor_shows_content(const Translator *t)
{
    return t->routine == ROUTINE_MAKE &&
           t->backend->rules->game->variable_names[HOLDS_CONTENT].text;
}

const char *cursor_examine(Translator *t, const Place *place)
{
    if (!cursor_shows_content(t))
        return cursor_cell(t, place);
    emit(t, place, "content=%s", cursor_cell(t, place));
    return "content";
}
