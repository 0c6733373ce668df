#include "compiler/language/frills.h"

#include "compiler/language/presentation.h"
#include "support/spelling.h"

#include <string.h>

const char *const frill_names[FRILL_COUNT] = {[FRILL_LARGE_TITLE] = "large title",
                                              [FRILL_SOUNDS] = "sounds",
                                              [FRILL_JOYSTICK] = "joystick",
                                              [FRILL_LEVELS] = "levels",
                                              [FRILL_ANIMATION] = "animation",
                                              [FRILL_TOTALS] = "totals",
                                              [FRILL_FRAME] = "frame",
                                              [FRILL_MARKS] = "marks",
                                              [FRILL_CURSOR] = "cursor",
                                              [FRILL_MENU_KEY] = "menu key",
                                              [FRILL_ACCENTS] = "accents",
                                              [FRILL_STRATEGY] = "strategy",
                                              [FRILL_RULES] = "rules page",
                                              [FRILL_RESUMING] = "resuming",
                                              [FRILL_UNDO] = "undo",
                                              [FRILL_HINTS] = "hints",
                                              [FRILL_COORDINATES] = "coordinates",
                                              [FRILL_TYPING] = "typed moves",
                                              [FRILL_DESTINATIONS] = "destinations",
                                              [FRILL_REASONS] = "reasons",
                                              [FRILL_LABELS] = "labels",
                                              [FRILL_DIAGONALS] = "diagonals",
                                              [FRILL_PORTRAITS] = "portraits"};

bool has_frill(const Description *game, Frill frill)
{
    return !game->presentation->left_out[frill].given;
}

bool is_plain(const Description *game)
{
    for (Frill frill = 0; frill < FRILL_COUNT; frill++)
        if (has_frill(game, frill))
            return false;
    return true;
}

Frills frill_named(Reader *reader, Text name)
{
    Spelling spelling = {.typed = name.text};
    Buffer all = {.arena = reader->arena};
    for (Frill frill = 0; frill < FRILL_COUNT; frill++) {
        if (word_names(name.text, frill_names[frill]) || word_names(frill_names[frill], name.text))
            return 1U << frill;
        spelling_consider(&spelling, frill_names[frill]);
        buffer_printf(&all, "%s%s", all.size ? ", " : "", frill_names[frill]);
    }
    diag_error(reader->diag, name.origin, "there is no frill '%.40s'%s", name.text,
               spelling.best ? arena_printf(reader->arena, "; did you mean '%s'?", spelling.best)
                             : "");
    diag_note(reader->diag, NOWHERE, "there are: %s", buffer_string(&all));
    return 0;
}

void leave_out(Reader *reader, Frills frills, Origin origin)
{
    for (Frill frill = 0; frill < FRILL_COUNT; frill++)
        if (frills >> frill & 1)
            reader->game->presentation->left_out[frill] = (Flag){true, origin};
}

static void drop_picture(Arena *arena, Presentation *shown, Subject subject)
{
    Presentation before = *shown;
    memset(&shown->pictures, 0, sizeof shown->pictures);
    EACH (picture, before.pictures)
        if (picture->subject != subject)
            PUSH(arena, shown->pictures, *picture);
}

/* The author's words for a frill go with it, and draw no warning that they are never said. */
static void drop_messages(Presentation *shown, const Message *messages, size_t count)
{
    for (size_t i = 0; i < count; i++)
        shown->messages[messages[i]] = (Text){0};
}

/* The screens ask has_frill about the rest. */
static void take_out(Arena *arena, Description *game)
{
    static const Message of_levels[] = {MESSAGE_LEVEL, MESSAGE_BEGINNER, MESSAGE_AVERAGE,
                                        MESSAGE_GOOD};
    static const Message of_totals[] = {MESSAGE_WINS, MESSAGE_LOSSES};
    static const Message of_page[] = {MESSAGE_HELP, MESSAGE_YOU_PLAY, MESSAGE_IF_FIRST,
                                      MESSAGE_CALL_HAND};
    Presentation *shown = game->presentation;
    if (!has_frill(game, FRILL_LARGE_TITLE))
        drop_picture(arena, shown, SUBJECT_TITLE);
    if (!has_frill(game, FRILL_MARKS))
        drop_picture(arena, shown, SUBJECT_LAST_MOVE);
    if (!has_frill(game, FRILL_CURSOR))
        shown->messages[MESSAGE_CHOOSE] = (Text){0};
    if (!has_frill(game, FRILL_RULES))
        drop_messages(shown, of_page, COUNT_OF(of_page));
    if (!has_frill(game, FRILL_LEVELS)) {
        game->levels.items += game->levels.count - 1;
        game->levels.count = game->levels.capacity = 1;
        drop_messages(shown, of_levels, COUNT_OF(of_levels));
    }
    if (!has_frill(game, FRILL_TOTALS)) {
        shown->totals = (Flag){0};
        drop_messages(shown, of_totals, COUNT_OF(of_totals));
    }
}

/* A variant may well leave out what its parent has. */
static void warn_if_left_out(Reader *reader, Frill frill, Origin origin)
{
    Flag left_out = reader->game->presentation->left_out[frill];
    if (!left_out.given || origin.source != left_out.origin.source)
        return;
    diag_warning(reader->diag, origin, "this has no effect, since the game has no %s",
                 frill_names[frill]);
    diag_note(reader->diag, left_out.origin, "this leaves it out");
}

void frills_settle(Reader *reader)
{
    Description *game = reader->game;
    warn_if_left_out(reader, FRILL_TOTALS, game->presentation->totals.origin);
    EACH (picture, game->presentation->pictures)
        if (picture->subject == SUBJECT_TITLE || picture->subject == SUBJECT_LAST_MOVE)
            warn_if_left_out(reader,
                             picture->subject == SUBJECT_TITLE ? FRILL_LARGE_TITLE : FRILL_MARKS,
                             picture->origin);
    for (size_t i = 0; i + 1 < game->levels.count; i++)
        warn_if_left_out(reader, FRILL_LEVELS, game->levels.items[i].name.origin);
    EACH (paragraph, game->presentation->rules)
        warn_if_left_out(reader, FRILL_RULES, paragraph->origin);
    EACH (paragraph, game->presentation->keys)
        warn_if_left_out(reader, FRILL_RULES, paragraph->origin);
    take_out(reader->arena, game);
}

const Description *description_without(Arena *arena, const Description *game, Frills frills)
{
    Description *copy = NEW(arena, Description);
    *copy = *game;
    copy->presentation = NEW(arena, Presentation);
    *copy->presentation = *game->presentation;
    for (Frill frill = 0; frill < FRILL_COUNT; frill++)
        copy->presentation->left_out[frill].given |= frills >> frill & 1;
    take_out(arena, copy);
    return copy;
}
