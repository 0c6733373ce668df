/* Reports the words that are too long for their places on the screen. */
#include "compiler/targets/scene/planner.h"

enum { TOTALS_WIDTH = 9 };  /* of a word in the totals */
enum { COUNTER_WIDTH = 5 }; /* of the number of moves, with its blanks */

static void check_width(const Planner *planner, Phrase phrase, int room)
{
    if (length_of(phrase) > room)
        diag_error(
            planner->diag, phrase.origin.source ? phrase.origin : planner->scene->game->origin,
            "this text has %d characters, and its place has room for %d", length_of(phrase), room);
}

int question_rows(const Question *question, int width)
{
    return 2 + (length_of(question->heading) == width) + (int)question->options.count;
}

void fit_menu(const Planner *planner)
{
    Layout *layout = planner->layout;
    int all_rows = 0;
    for (int ask = 0; ask < ASK_COUNT; ask++) {
        const Question *question = &planner->scene->words.questions[ask];
        if (!question->options.count)
            continue;
        all_rows += question_rows(question, layout->panel.width);
        check_width(planner, question->heading, layout->panel.width);
        EACH (option, question->options)
            check_width(planner, *option, layout->panel.width - 2);
    }
    layout->menu_stacks = all_rows <= layout->panel.height;
}

void fit_words(const Planner *planner)
{
    const Words *words = &planner->scene->words;
    const Layout *layout = planner->layout;
    int name_room = layout->panel.width - layout->size - 1;
    int name = least(name_room, most(length_of(words->sides[0]), length_of(words->sides[1])));
    bool own_stock = planner->shown->messages[MESSAGE_STOCK].text && !layout->cramped &&
                     !planner->shown->captures.given;
    int rooms[MESSAGE_COUNT] = {[MESSAGE_YOU] = name_room,
                                [MESSAGE_ME] = name_room,
                                [MESSAGE_MENU] = layout->panel.width,
                                [MESSAGE_HINT] = layout->panel.width,
                                [MESSAGE_HELP] = layout->panel.width,
                                [MESSAGE_UNFINISHED] = layout->panel.width - 1,
                                [MESSAGE_RESUME] = layout->panel.width - 2,
                                [MESSAGE_NEW_GAME] = layout->panel.width - 2,
                                [MESSAGE_MOVES] = layout->panel.width - COUNTER_WIDTH,
                                [MESSAGE_WINS] = least(TOTALS_WIDTH, name_room - 4),
                                [MESSAGE_STOCK] = own_stock ? name_room - 4 : 0,
                                [MESSAGE_TRAY] = layout->panel.width,
                                [MESSAGE_LOSSES] = TOTALS_WIDTH};
    for (int message = 0; message < MESSAGE_COUNT; message++) {
        Phrase phrase = words->messages[message];
        int line = LINE_WIDTH - (phrase.side_at < 0 ? 0 : name);
        check_width(planner, phrase, rooms[message] ? rooms[message] : line);
    }
    for (int side = FIRST; side <= SECOND && !planner->scene->game->solo; side++) {
        check_width(planner, words->sides[side], name_room);
        if (length_of(words->sides[side]) > name_room && !planner->shown->side_names[side].text)
            diag_note(planner->diag, NOWHERE, "give it a shorter name, as in: call %s \"Home\"",
                      planner->scene->game->sides[side].text);
    }
    EACH (comment, words->comments)
        check_width(planner, *comment, LINE_WIDTH);
    if (words->names_opponent)
        EACH (option, words->questions[ASK_OPPONENT].options)
            if (length_of(*option) <= layout->panel.width - 2)
                check_width(planner, *option, name_room);
}
