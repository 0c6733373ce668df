/* A rhombus of hexagons may be too wide for a panel beside it. It leans to the right, so the panel
 * can have the bottom right corner of the screen, and the title the top left. */
#include "compiler/targets/scene/planner.h"

enum {
    BOARD_LEFT = 2,
    BOARD_BOTTOM = SCREEN_ROWS - 2,
    PANEL_LEFT = 27,
    PANEL_WIDTH = SCREEN_COLUMNS + 1 - PANEL_LEFT,
    LEAST_PANEL_ROWS = 6, /* two for each side, a gap, and the key for the menu */
    BELOW_TITLE = 4,
    TITLE_WIDTH = 8,
    TITLE_ROWS = 4
};

/* The panel is beside those ranks that end a character before it. */
static Box panel_of(const Scene *scene, int size)
{
    int spare = PANEL_LEFT - 1 - BOARD_LEFT - size * scene->game->width;
    int rows = spare < 0 ? 0 : size * (1 + spare / (size / 2));
    return (Box){PANEL_LEFT, BOARD_BOTTOM + 1 - rows, PANEL_WIDTH, rows};
}

static int board_top(const Scene *scene, int size)
{
    return BOARD_BOTTOM + 1 - size * scene->game->height;
}

/* How much of the text fills a line of the corner; 0 if its first word is too long. */
static int line_length(const char *text)
{
    int end = least((int)strlen(text), TITLE_WIDTH);
    while (end && text[end] && text[end] != ' ')
        end--;
    return end;
}

static bool title_fits(const char *text)
{
    for (int row = 0; row < TITLE_ROWS; row++) {
        text += line_length(text);
        text += strspn(text, " ");
    }
    return !*text;
}

bool corner_fits(const Scene *scene, int size)
{
    const Description *game = scene->game;
    const Presentation *shown = game->presentation;
    if (scene->surface != SURFACE_HEXAGONS || size != 2 || board_top(scene, size) < 2 ||
        squares_count(&game->outline) < game->width * game->height)
        return false;
    bool fits = !scene->manner.counts && !scene->rules->scores[FIRST] && !shown->captures.given &&
                !shown->hand_rests.given && !shown->totals.given &&
                board_extent(scene, size).width + BOARD_LEFT < SCREEN_COLUMNS;
    int rows = LEAST_PANEL_ROWS;
    for (int ask = 0; ask < ASK_COUNT; ask++)
        rows = most(rows, question_rows(&scene->words.questions[ask], PANEL_WIDTH));
    EACH (picture, shown->pictures)
        fits &= picture->subject != SUBJECT_TITLE;
    return fits && rows <= panel_of(scene, size).height &&
           (board_top(scene, size) >= BELOW_TITLE || title_fits(scene->words.title.typed));
}

static void place_title(const Planner *planner)
{
    Layout *layout = planner->layout;
    Box corner = {1, 2, TITLE_WIDTH, TITLE_ROWS};
    Phrase title = planner->scene->words.title;
    if (length_of(title) <= TITLE_WIDTH && has_frill(planner->scene->game, FRILL_LARGE_TITLE)) {
        layout->large_title = centred(title, corner, corner.top);
        return;
    }
    for (const char *text = title.typed; *text; text += strspn(text, " ")) {
        title.typed = arena_copy(planner->diag->arena, text, (size_t)line_length(text));
        PUSH(planner->diag->arena, layout->small_title, centred(title, corner, corner.top++));
        text += length_of(title);
    }
}

void corner_arrange(const Planner *planner)
{
    Layout *layout = planner->layout;
    layout->cramped = true;
    layout->board = board_extent(planner->scene, layout->size);
    layout->board.left = BOARD_LEFT;
    layout->board.top = board_top(planner->scene, layout->size);
    layout->panel = panel_of(planner->scene, layout->size);
    lower_panel(layout, BELOW_TITLE);
    if (layout->board.top >= BELOW_TITLE)
        place_title_above(planner);
    else
        place_title(planner);
}
