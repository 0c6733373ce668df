/* Places the title and the credit, breaking them into lines. */
#include "compiler/targets/scene/planner.h"

#include <ctype.h>

/* Each takes BASIC a twentieth of a second, before keys are accepted. */
enum { LARGE_LETTERS = 12, WHOLE_LETTERS = 20 };

typedef LIST(Phrase) Lines;

void lower_panel(Layout *layout, int top)
{
    int drop = most(0, top - layout->panel.top);
    layout->panel.top += drop;
    layout->panel.height -= drop;
}

static Phrase part_of(const Planner *planner, Phrase phrase, int start, int end)
{
    phrase.typed = arena_copy(planner->diag->arena, phrase.typed + start, (size_t)(end - start));
    return phrase;
}

/* Breaks at spaces. Reports a word wider than a line, or more lines than `limit`. */
static Lines wrap(const Planner *planner, Phrase phrase, int width, int limit, const char *what)
{
    Lines lines = {0};
    const char *text = phrase.typed;
    int length = length_of(phrase);
    for (int start = (int)strspn(text, " "); start < length;) {
        int end = least(start + width, length);
        while (end > start && end < length && text[end] != ' ')
            end--;
        if (end == start || (int)lines.count >= limit) {
            diag_error(planner->diag, phrase.origin,
                       "%s does not fit: there is room for %d lines of %d characters", what, limit,
                       width);
            break;
        }
        PUSH(planner->diag->arena, lines, part_of(planner, phrase, start, end));
        start = end + (int)strspn(text + end, " ");
    }
    return lines;
}

Caption centred(Phrase phrase, Box box, int top)
{
    return (Caption){phrase, box.left + (box.width - length_of(phrase)) / 2, top};
}

/* Where the large part of the title starts: it is the last words, as many as may be large. */
static int large_part(Phrase title, int whole)
{
    int length = length_of(title), start = most(0, length - LARGE_LETTERS);
    while (start && start < length && title.typed[start - 1] != ' ')
        start++;
    /* A capital makes a better start than `and` or `of`. */
    for (int at = start; start && at < length; at++)
        if (title.typed[at - 1] == ' ' && isupper((unsigned char)title.typed[at]))
            return at;
    /* Nor does a title break before such a word: all of it is large, or else only its last word. */
    bool joins = start && start < length && islower((unsigned char)title.typed[start]) &&
                 strchr(title.typed + start, ' ');
    if (joins && length <= whole)
        return 0;
    return joins && whole == WHOLE_LETTERS ? (int)(strrchr(title.typed, ' ') + 1 - title.typed)
                                           : start;
}

void place_title_above(const Planner *planner)
{
    Layout *layout = planner->layout;
    Phrase title = planner->scene->words.title;
    Box room = {2, 1, LINE_WIDTH, 2};
    if (layout->hand_rest.width && length_of(title) > LINE_WIDTH - 2 * layout->size - 2)
        room.width -= layout->size + 1;
    int start = large_part(title, WHOLE_LETTERS), length = length_of(title);
    if (length <= room.width && start < length &&
        has_frill(planner->scene->game, FRILL_LARGE_TITLE)) {
        int left = centred(title, room, 1).left;
        layout->large_title = (Caption){part_of(planner, title, start, length), left + start, 1};
        if (start)
            PUSH(planner->diag->arena, layout->small_title,
                 (Caption){part_of(planner, title, 0, start - 1), left, 2});
        return;
    }
    Lines lines = wrap(planner, title, room.width, room.height, "the title");
    int top = 1 + room.height - (int)lines.count;
    EACH (line, lines)
        PUSH(planner->diag->arena, layout->small_title, centred(*line, room, top++));
}

void place_title_in_panel(const Planner *planner)
{
    enum { SMALL_LINES = 3 };
    Layout *layout = planner->layout;
    Phrase title = planner->scene->words.title;
    int start = large_part(title, least(WHOLE_LETTERS, layout->panel.width)),
        length = length_of(title), top = 1 + layout->hand_rest.height;
    Lines lines = wrap(planner, part_of(planner, title, 0, start), layout->panel.width, SMALL_LINES,
                       "the start of the title");
    EACH (line, lines)
        PUSH(planner->diag->arena, layout->small_title, centred(*line, layout->panel, top++));
    Caption last_words = centred(part_of(planner, title, start, length), layout->panel, top);
    if (start < length && has_frill(planner->scene->game, FRILL_LARGE_TITLE))
        layout->large_title = last_words;
    else if (start < length)
        PUSH(planner->diag->arena, layout->small_title, last_words);
    lower_panel(layout, top + 3);
}

void place_title_page(const Planner *planner, int below_legend)
{
    Layout *layout = planner->layout;
    const Drawing *picture = &planner->scene->artwork.title;
    Box panel = layout->panel;
    int end = panel.top + panel.height, top = below_legend;
    int width = picture->sprite.width / CHARACTER_PIXELS;
    int height = picture->sprite.height / CHARACTER_PIXELS;
    Lines lines = wrap(planner, planner->scene->words.credit, panel.width - 1,
                       height ? panel.height - 1 : most(end - top - 1, 2), "the credit");
    int spare = panel.height - height - (int)lines.count - 1;
    if (height && spare >= 2) {
        layout->title_picture =
            (Box){panel.left + (panel.width - width) / 2, panel.top + spare / 2, width, height};
        top = layout->title_picture.top + height + 1;
    } else {
        if (height)
            diag_warning(planner->diag, picture->origin,
                         "this picture is left out: with the credit, it is too high for the panel");
        top = end - 1 - (int)lines.count;
    }
    EACH (line, lines)
        PUSH(planner->diag->arena, layout->credit, centred(*line, panel, top++));
}
