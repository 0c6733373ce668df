/* Messages, the menu's questions, the closing comments and the keys for the columns. */
#include "compiler/targets/screens/parts.h"

#include <string.h>

static void set_phrase(Values *values, const char *name, Phrase phrase)
{
    values_text(values, name, phrase.origin, "%s", phrase.typed);
}

/* A message that may name a side is a row, with the texts `before` and `after` the name. */
static void describe_message(Values *values, Message message, Phrase phrase)
{
    char *name = arena_printf(values->arena, "%s", message_words[message].key);
    for (char *dash; (dash = strchr(name, '-'));)
        *dash = '_';
    if (!strstr(message_words[message].text[LANGUAGE_ENGLISH], SIDE_MARK)) {
        set_phrase(values, name, phrase);
        return;
    }
    Values *row = values_row(values, name, phrase.origin);
    int at = phrase.side_at < 0 ? (int)strlen(phrase.typed) : phrase.side_at;
    values_flag(row, "names_side", phrase.side_at >= 0, NOWHERE);
    values_text(row, "before", NOWHERE, "%.*s", at, phrase.typed);
    values_text(row, "after", NOWHERE, "%s", phrase.typed + at);
}

static void describe_question(Values *values, Ask ask, const Question *question)
{
    Values *row = values_row(values, "questions", NOWHERE);
    values_flag(row, "is_level", ask == ASK_LEVEL, NOWHERE);
    values_flag(row, "is_setup", ask == ASK_SETUP, NOWHERE);
    set_phrase(row, "heading", question->heading);
    values_number(row, "last", (int)question->options.count - 1);
    EACH (option, question->options)
        set_phrase(values_row(row, "options", NOWHERE), "text", *option);
}

static void describe_comments(Values *values, const Scene *scene)
{
    static const char *const outcomes[] = {"won", "lost", "drawn"};
    const Presentation *shown = scene->game->presentation;
    bool tallies = scene->layout.trays[FIRST].box.width;
    values_flag(values, "comments", false, NOWHERE);
    for (size_t i = shown->comments.count; i-- > 0;) {
        const Comment *comment = &shown->comments.items[i];
        Values *row = values_row(values, "comments", NOWHERE);
        set_phrase(row, "text", scene->words.comments.items[i]);
        for (size_t outcome = 0; outcome < COUNT_OF(outcomes); outcome++)
            values_flag(row, outcomes[outcome], comment->outcome == outcome, NOWHERE);
        values_flag(row, "bounds", false, NOWHERE);
        EACH (bound, comment->bounds) {
            Values *test = values_row(row, "bounds", NOWHERE);
            values_flag(test, "of_losses", bound->of_losses, NOWHERE);
            values_flag(test, "at_most", bound->at_most, NOWHERE);
            values_number(test, "beyond", bound->number + (bound->at_most ? 1 : -1));
            tallies = true;
        }
    }
    values_flag(values, "tallies", tallies, shown->captures.origin);
}

/* Columns are numbered as HEX$ does. `unshifted` is what a French keyboard's digits give without
 * SHIFT, cut at the quote, which no string can hold. */
static void describe_column_keys(Values *values, int width)
{
    static const char *const unshifted[] = {"&{", "'(]}!\\"};
    int before_quote = (int)strlen(unshifted[0]);
    values_text(values, "column_keys", NOWHERE, "%.*s", width, "123456789ABCDEF");
    values_flag(values, "letter_keys", width > 9, NOWHERE);
    values_text(values_row(values, "azerty", NOWHERE), "keys", NOWHERE, "%s", unshifted[0]);
    values_text(values_row(values, "azerty", NOWHERE), "keys", NOWHERE, "%.*s",
                width - before_quote - 1, unshifted[1]);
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
    for (int ask = 0; ask < ASK_COUNT; ask++) {
        values_flag(values, asked[ask], words->questions[ask].options.count, NOWHERE);
        if (words->questions[ask].options.count)
            describe_question(values, (Ask)ask, &words->questions[ask]);
    }
    describe_comments(values, scene);
    describe_column_keys(values, scene->game->width);
}
