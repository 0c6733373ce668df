/* A name is checked here as far as BASIC and the other names go. Whether the game has such a
 * variable is known only to compiler/targets/basic. */
#include "compiler/language/variable_names.h"

#include "listings/basic/keywords.h"
#include "support/spelling.h"

#include <string.h>
#include <strings.h>

/* Longer names would push lines past what the editor takes. */
enum { LONGEST_NAME = 8 };

const char *const holding_words[HOLDINGS] = {
    [HOLDS_BOARD] = "board",
    [HOLDS_TURN] = "turn",
    [HOLDS_PAGE] = "page",
    [HOLDS_COLUMN] = "column",
    [HOLDS_COLOUR] = "colour",
    [HOLDS_ROW_LENGTH] = "row length",
    [HOLDS_WINNER] = "winner",
    [HOLDS_CONTENT] = "square content",
    [HOLDS_WINNING_SQUARE] = "winning square",
    [HOLDS_MOVE_COUNT] = "move count",
    [HOLDS_PIECE_COUNT] = "piece count",
    [HOLDS_HEIGHT] = "greatest height",
};

Text words_joined(Reader *reader, Text first, Text second)
{
    return (Text){arena_printf(reader->arena, "%s %s", first.text, second.text),
                  origin_span(first.origin, second.origin)};
}

static Holding find_holding(Reader *reader, Text words)
{
    Spelling spelling = {.typed = words.text};
    Buffer all = {.arena = reader->arena};
    for (Holding holding = 0; holding < HOLDINGS; holding++) {
        if (strcasecmp(words.text, holding_words[holding]) == 0)
            return holding;
        spelling_consider(&spelling, holding_words[holding]);
        buffer_printf(&all, "%s%s", all.size ? ", " : "", holding_words[holding]);
    }
    diag_error(reader->diag, words.origin, "no variable holds the %.40s%s", words.text,
               spelling.best ? arena_printf(reader->arena, "; did you mean '%s'?", spelling.best)
                             : "");
    diag_note(reader->diag, NOWHERE, "there are: %s", buffer_string(&all));
    return HOLDINGS;
}

static bool is_basic_name(Reader *reader, Text name)
{
    size_t length = 0;
    while (basic_is_letter(name.text[length]) || (length && basic_is_digit(name.text[length])))
        length++;
    if (name.text[length] || length > LONGEST_NAME)
        diag_error(reader->diag, name.origin,
                   "a variable's name is a letter from A to Z, then up to %d letters or digits",
                   LONGEST_NAME - 1);
    else if (basic_is_keyword(name.text, BASIC_1_1))
        diag_error(reader->diag, name.origin, "BASIC would read a keyword in '%s'", name.text);
    else
        return true;
    return false;
}

void name_variable(Reader *reader, Text name, Text holding)
{
    Text *names = reader->game->variable_names;
    Holding which = find_holding(reader, holding);
    if (!is_basic_name(reader, name) || which == HOLDINGS ||
        !reader_once(reader, names[which].origin, name.origin, "this variable's name"))
        return;
    for (Holding other = 0; other < HOLDINGS; other++) {
        if (other == which || !names[other].text || strcasecmp(names[other].text, name.text) != 0)
            continue;
        diag_error(reader->diag, name.origin, "the variable %s already holds the %s",
                   names[other].text, holding_words[other]);
        diag_note(reader->diag, names[other].origin, "it is named here");
        return;
    }
    names[which] = name;
}
