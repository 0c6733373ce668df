/* Messages, the menu's questions, the closing comments and the keys for the columns. */
#include "compiler/targets/screens/parts.h"

#include <string.h>

static void set_phrase(Values *values, const char *name, Phrase phrase)
{
    values_text(values, name, phrase.typed, phrase.origin);
}

/* A message that may name a side gives the texts before and after the name. */
static void describe_message(Values *values, Message message, Phrase phrase)
{
    Message key = message == MESSAGE_TYPE_NUMBER ? MESSAGE_CHOOSE : message;
    char *name = arena_printf(values->arena, "%s", message_words[key].key);
    for (char *dash; (dash = strchr(name, '-'));)
        *dash = '_';
    if (!strstr(message_words[message].text[LANGUAGE_ENGLISH], SIDE_MARK)) {
        set_phrase(values, name, phrase);
        return;
    }
    Arena *arena = values->arena;
    size_t at = phrase.side_at < 0 ? strlen(phrase.typed) : (size_t)phrase.side_at;
    values_flag(values, arena_printf(arena, "%s_names", name), phrase.side_at >= 0, NOWHERE);
    values_text(values, arena_printf(arena, "%s_before", name), arena_copy(arena, phrase.typed, at),
                phrase.origin);
    values_text(values, arena_printf(arena, "%s_after", name), phrase.typed + at, phrase.origin);
}

static void describe_question(Values *values, Ask ask, const Question *question)
{
    Values *row = values_row(values, "questions", NOWHERE);
    values_flag(row, "is_level", ask == ASK_LEVEL, NOWHERE);
    values_flag(row, "is_setup", ask == ASK_SETUP, NOWHERE);
    set_phrase(row, "heading", question->heading);
    values_number(row, "count", (long)question->options.count);
    EACH (option, question->options)
        set_phrase(values_row(row, "options", NOWHERE), "text", *option);
}

static void describe_comments(Values *values, const Scene *scene)
{
    static const char *const outcomes[] = {"won", "lost", "drawn"};
    const Presentation *shown = scene->game->presentation;
    bool tallies = scene->layout.trays[FIRST].box.width;
    values_flag(values, "comments", shown->comments.count, NOWHERE);
    for (size_t outcome = 0; outcome < COUNT_OF(outcomes); outcome++)
        values_flag(values, outcomes[outcome], false, NOWHERE);
    for (size_t i = shown->comments.count; i-- > 0;) {
        const Comment *comment = &shown->comments.items[i];
        Values *row = values_row(values, outcomes[comment->outcome], NOWHERE);
        set_phrase(row, "text", scene->words.comments.items[i]);
        values_flag(row, "bounds", false, NOWHERE);
        EACH (bound, comment->bounds) {
            Values *test = values_row(row, "bounds", NOWHERE);
            values_flag(test, "of_losses", bound->of_losses, NOWHERE);
            values_flag(test, "at_most", bound->at_most, NOWHERE);
            values_number(test, "number", bound->number);
            tallies = true;
        }
    }
    values_flag(values, "tallies", tallies, shown->captures.origin);
}

/* Columns are numbered as HEX$ does. A French keyboard's first three digits give `&`, `{` and a
 * quote without SHIFT, and the template has those. */
static void describe_columns(Values *values, int width, int size)
{
    enum { IN_TEMPLATE = 3 };
    static const char digits[] = "123456789ABCDEF";
    Arena *arena = values->arena;
    Buffer numbers = {.arena = arena};
    for (int file = 0; file < width; file++)
        buffer_printf(&numbers, "%*c", file ? size : 1, digits[file]);
    values_text(values, "column_numbers", buffer_string(&numbers), NOWHERE);
    values_text(values, "column_keys", arena_copy(arena, digits, (size_t)width), NOWHERE);
    values_text(values, "unshifted_keys",
                arena_printf(arena, "%.*s", width - IN_TEMPLATE, "'(]}!\\"), NOWHERE);
}

/* A flag for each message that may have a whole text for each side, and then those texts. */
static void describe_agreeing(Values *values, const Words *words, Message message, const char *name)
{
    const Phrase *whole = words->agreeing[message];
    values_flag(values, arena_printf(values->arena, "%s_agrees", name), whole->text, NOWHERE);
    for (int side = FIRST; side <= SECOND && whole->text; side++)
        set_phrase(values,
                   arena_printf(values->arena, "%s_%s", name, side == FIRST ? "first" : "second"),
                   whole[side]);
}

void values_of_words(Values *values, const Scene *scene)
{
    static const char *const asked[ASK_COUNT] = {"ask_players", "ask_first", "ask_opponent",
                                                 "ask_level", "ask_setup"};
    const Words *words = &scene->words;
    for (int message = 0; message < MESSAGE_COUNT; message++)
        if (words->messages[message].text)
            describe_message(values, (Message)message, words->messages[message]);
    set_phrase(values, "first_side", words->sides[FIRST]);
    set_phrase(values, "second_side", words->sides[SECOND]);
    values_flag(values, "names_opponent", words->names_opponent, NOWHERE);
    values_flag(values, "questions", false, NOWHERE);
    bool all_of_two = true;
    for (int ask = 0; ask < ASK_COUNT; ask++) {
        all_of_two &= words->questions[ask].options.count <= 2;
        values_flag(values, asked[ask], words->questions[ask].options.count, NOWHERE);
        if (words->questions[ask].options.count)
            describe_question(values, (Ask)ask, &words->questions[ask]);
    }
    values_flag(values, "counts_options", !all_of_two, NOWHERE);
    describe_agreeing(values, words, MESSAGE_SIDE_TO_MOVE, "side_to_move");
    describe_agreeing(values, words, MESSAGE_SIDE_WINS, "side_wins");
    describe_agreeing(values, words, MESSAGE_YOU_PLAY, "you_play");
    describe_comments(values, scene);
    describe_columns(values, scene->game->width, scene->layout.size);
}

/* A row for each PRINT. BASIC starts a new line for a string that the old one has no room for, so
 * in the compact style such lines share their PRINT. */
static void describe_lines(Values *values, const char *name, const PhraseList *lines, bool compact)
{
    Values *print = NULL;
    size_t before = 0;
    values_flag(values, name, false, NOWHERE);
    EACH (line, *lines) {
        size_t length = strlen(line->typed);
        if (!compact || before + length <= SCREEN_COLUMNS) {
            print = values_row(values, name, line->origin);
            values_flag(print, "blank", !length, NOWHERE);
        }
        set_phrase(values_row(print, "lines", NOWHERE), "text", *line);
        before = length;
    }
}

void values_of_page(Values *values, const Page *page, bool compact)
{
    describe_lines(values, "rule_prints", &page->rules, compact);
    describe_lines(values, "key_prints", &page->keys, compact);
    values_flag(values, "two_pages", page->turns, NOWHERE);
    values_flag(values, "tells_side", page->sides->text, NOWHERE);
    for (int side = FIRST; side <= SECOND && page->sides->text; side++)
        set_phrase(values, side == FIRST ? "you_have_first" : "you_have_second", page->sides[side]);
}
