/* The parts of a game that it can be played without. Each costs keystrokes, so a description can
 * leave it out, and `--plain` leaves out them all. */
#ifndef LANGUAGE_FRILLS_H
#define LANGUAGE_FRILLS_H

#include "compiler/language/reader.h"

typedef enum {
    FRILL_LARGE_TITLE,
    FRILL_SOUNDS,
    FRILL_JOYSTICK,
    FRILL_LEVELS,
    FRILL_ANIMATION,
    FRILL_TOTALS,
    FRILL_FRAME,
    FRILL_MARKS,
    FRILL_CURSOR,
    FRILL_MENU_KEY,
    FRILL_ACCENTS,
    FRILL_STRATEGY,
    FRILL_RULES,
    FRILL_RESUMING,
    FRILL_UNDO,
    FRILL_HINTS,
    FRILL_COORDINATES,
    FRILL_TYPING,
    FRILL_DESTINATIONS,
    FRILL_REASONS,
    FRILL_LABELS,
    FRILL_DIAGONALS,
    FRILL_PORTRAITS,
    FRILL_COUNT
} Frill;

typedef unsigned Frills; /* a bit for each */
enum { ALL_FRILLS = (1 << FRILL_COUNT) - 1 };

/* As `leave out` names them. */
extern const char *const frill_names[FRILL_COUNT];

bool has_frill(const Description *game, Frill frill);
/* Whether it has none. */
bool is_plain(const Description *game);
/* A copy of the game, as if it had also left these out. */
const Description *description_without(Arena *arena, const Description *game, Frills frills);

/* The grammar's actions. The first gives none after reporting an unknown name. */
Frills frill_named(Reader *reader, Text name);
void leave_out(Reader *reader, Frills frills, Origin origin);
/* Once every sentence has been read: takes out what the description leaves out. */
void frills_settle(Reader *reader);

#endif
