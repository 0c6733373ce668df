/* Shares out the screen. The board is on the left and a panel on the right, which holds in turn the
 * credit, the menu and the players. The last row is for messages. The title runs along the top, or
 * heads the panel if the board needs the whole height.
 *
 * Pictures that do not fit give way with a warning, so that a game still works when only its board
 * has been changed. */
#include "compiler/targets/scene/planner.h"

#include <string.h>

enum {
    PANEL_LEFT = 24,
    PANEL_WIDTH = 16,
    BELOW_TITLE = 4, /* the first row that the title leaves free */
    USUAL_BOTTOM = 21,
    LOW_BOARD = 20, /* the most rows of a board that leaves room for the title above it */
    PLAIN_SQUARE = 2,
    PILE_SQUARE = 2 /* it holds only the hand */
};

/* A game of drops also has the waiting piece and a gap above the board, and numbers below. */
static int rows_above(const Scene *scene, int size)
{
    return scene->manner.by_column ? size + 1 : 0;
}

static int rows_needed(const Scene *scene, int size)
{
    return rows_above(scene, size) + board_extent(scene, size).height + scene->manner.by_column;
}

/* Two digits need two characters. Ranks of hexagons are half a square apart, and only the smallest
 * are drawn at any pixel. */
static bool size_suits(const Scene *scene, int size)
{
    if (scene->surface == SURFACE_PILES)
        return size == PILE_SQUARE;
    if (size == 1 && description_has_numbers(scene->game))
        return false;
    return !scene->game->hexagonal || size % 2 == 0 ||
           (size == 1 && scene->surface == SURFACE_HEXAGONS);
}

static bool size_fits(const Scene *scene, int size, int limit)
{
    /* Hexagons have their bands above and below. They are wider than high, and so are pits. */
    int rows = scene->surface == SURFACE_HEXAGONS ? least(limit, LARGEST_BOARD - 2) : limit;
    int columns = has_heaps(scene) || scene->game->hexagonal ? LARGEST_BOARD : limit;
    return size_suits(scene, size) &&
           ((board_extent(scene, size).width <= columns && rows_needed(scene, size) <= rows) ||
            corner_fits(scene, size));
}

int layout_next_size(const Scene *scene, int size)
{
    do
        size--;
    while (size && !size_fits(scene, size, LARGEST_BOARD));
    return size;
}

static bool size_is_left_to_us(const Scene *scene)
{
    const Presentation *shown = scene->game->presentation;
    bool left_to_us = !shown->square_size && !is_plain(scene->game) && !scene->manner.by_column;
    EACH (picture, shown->pictures)
        left_to_us &= picture->figure != FIGURE_DRAWN;
    return left_to_us && !scene->game->hexagonal && !has_heaps(scene);
}

bool layout_may_grow(const Scene *scene, int size)
{
    return size_is_left_to_us(scene) && size <= LARGEST_SQUARE && size > PLAIN_SQUARE &&
           size_fits(scene, size, LOW_BOARD + 1);
}

bool layout_may_suit_trays(const Scene *scene, int size)
{
    return size_is_left_to_us(scene) && scene->game->presentation->captures.given &&
           size >= PLAIN_SQUARE;
}

static void report_no_room(Diagnostics *diag, const Scene *scene)
{
    Box needed = board_extent(scene, 2);
    diag_error(diag, scene->game->board_origin,
               "this board does not fit the screen: it needs %d by %d characters, and there is "
               "room for %d by %d",
               needed.width, needed.height, LARGEST_BOARD, LARGEST_BOARD);
    diag_note(diag, NOWHERE, "%s need squares of at least 16 pixels",
              description_has_numbers(scene->game) ? "numbers" : "lines between hexagons");
}

int layout_best_size(Diagnostics *diag, const Scene *scene)
{
    const Presentation *shown = scene->game->presentation;
    if (scene->surface == SURFACE_PILES)
        return PILE_SQUARE;
    int asked = shown->square_size;
    Origin origin = shown->size_origin;
    EACH (picture, shown->pictures) {
        if (!shown->square_size && picture->subject != SUBJECT_TITLE &&
            picture->width > asked * CHARACTER_PIXELS) {
            asked = picture->width / CHARACTER_PIXELS;
            origin = picture->origin;
        }
    }
    /* A large square has four times the characters to type. */
    bool numbers = description_has_numbers(scene->game);
    int size = asked ? asked : is_plain(scene->game) ? PLAIN_SQUARE + numbers : LARGEST_SQUARE;
    while (!size_suits(scene, size) && size < PLAIN_SQUARE)
        size++;
    while (size &&
           !size_fits(scene, size, asked || size <= 2 + numbers ? LARGEST_BOARD : LOW_BOARD))
        size--;
    if (!size)
        report_no_room(diag, scene);
    else if (asked == 3 && scene->game->hexagonal)
        diag_warning(diag, origin, "hexagons are 8, 16 or 32 pixels wide, so these have %d",
                     size * CHARACTER_PIXELS);
    else if (size < asked)
        diag_warning(diag, origin, "a board of %d by %d has room for squares of %d pixels, not %d",
                     scene->game->width, scene->game->height, size * CHARACTER_PIXELS,
                     asked * CHARACTER_PIXELS);
    return size;
}

/* Returns whether the title can go above the board. */
static bool place_board(const Scene *scene, Layout *layout)
{
    Box extent = board_extent(scene, layout->size);
    int size = layout->size, width = extent.width, rows = rows_needed(scene, size);
    bool low = rows <= LOW_BOARD;
    int top = low ? BELOW_TITLE + (LOW_BOARD - 1 - rows) / 2 : 1 + (SCREEN_ROWS - 1 - rows) / 2;
    int panel_left = most(PANEL_LEFT, width + 3 + (width < LARGEST_BOARD));
    layout->hover_top = top;
    layout->board = (Box){most(2, 1 + (PANEL_LEFT - 2 - width) / 2), top + rows_above(scene, size),
                          width, extent.height};
    /* The ranks' numbers need a margin. */
    if (has_coordinates(scene))
        layout->board.left =
            most(layout->board.left, least(3 + (scene->game->height > 9), panel_left - 1 - width));
    int bottom = low ? most(USUAL_BOTTOM, top + rows - 1) : SCREEN_ROWS - 2;
    layout->panel =
        (Box){panel_left, BELOW_TITLE, least(PANEL_WIDTH, SCREEN_COLUMNS + 1 - panel_left),
              bottom + 1 - BELOW_TITLE};
    layout->comment_row = bottom == USUAL_BOTTOM ? bottom + 2 : 0;
    return low;
}

/* A piece whose fall ends the game needs no place in a tray. */
static int most_pieces(const Rules *rules, int side)
{
    int greatest = rules->facts.stock[side];
    EACH (setup, rules->game->setups)
        greatest = most(
            greatest, setup_count(setup, rules->game->solo ? !side : side, ~rules->display.vital));
    return greatest;
}

/* The pieces overlap if they must. There is not always any telling how many will fall, so a full
 * tray starts again from its first place. */
static bool place_trays(const Planner *planner, int top)
{
    Layout *layout = planner->layout;
    Box panel = layout->panel;
    int size = layout->size, last_row = layout->menu_hint.top + 1;
    for (int step = size; step > 0; step--) {
        int per_row = (panel.width - size) / step + 1, row = top;
        for (int side = FIRST; side <= SECOND; side++) {
            int height =
                size * most(1, (most_pieces(planner->scene->rules, side) - 1) / per_row + 1);
            layout->trays[side] = (Tray){{panel.left, row, panel.width, height}, step, per_row};
            row += height + 1;
        }
        if (row > last_row)
            continue;
        /* Each label is in the row above its tray, and is set apart if there are rows to spare. */
        for (int side = FIRST; side <= SECOND && has_frill(planner->scene->game, FRILL_LABELS);
             side++)
            layout->trays[side].box.top += most(0, least(side + 1, last_row - row - 1));
        return true;
    }
    memset(layout->trays, 0, sizeof layout->trays);
    return false;
}

static bool wants_trays(const Planner *planner)
{
    const Manner *manner = &planner->scene->manner;
    return planner->shown->captures.given &&
           (manner->takes || manner->tramples || manner->sacrifices);
}

/* Whether each player can have one more line, with this word and a number up to `highest`. Trays
 * and the keys' reminders come first. */
static bool has_room_for(const Planner *planner, int lines, Phrase word, int highest)
{
    const Layout *layout = planner->layout;
    int end = layout->legend_top + 2 * (lines + 2);
    if (!word.typed || length_of(word) + 3 + (highest > 9) > layout->panel.width - layout->size)
        return false;
    return lines < layout->size || (!layout->cramped && end <= layout->menu_hint.top + 1 &&
                                    (!wants_trays(planner) || place_trays(planner, end)));
}

static bool place_stock(const Planner *planner, int lines)
{
    Layout *layout = planner->layout;
    const Scene *scene = planner->scene;
    const int *stock = scene->rules->facts.stock;
    int highest = most(stock[FIRST], stock[SECOND]);
    layout->stock_word = scene->words.messages[MESSAGE_STOCK];
    if (!has_room_for(planner, lines, layout->stock_word, highest) &&
        !planner->shown->messages[MESSAGE_STOCK].text)
        layout->stock_word.typed = "Stock";
    if (has_room_for(planner, lines, layout->stock_word, highest))
        layout->stock_line = layout->wins_line++;
    return layout->stock_line;
}

static void place_tolls(const Planner *planner, int lines)
{
    const Scene *scene = planner->scene;
    bool any = false, fit = true;
    for (int side = FIRST; side <= SECOND; side++) {
        if (!scene_shows_toll(scene, side))
            continue;
        bool taken = scene->rules->display.tolls[side].taken;
        any = true;
        fit &= has_room_for(planner, lines,
                            scene->words.messages[taken ? MESSAGE_TAKEN : MESSAGE_LEFT], 99);
    }
    if (any && fit)
        planner->layout->toll_line = planner->layout->wins_line++;
}

/* Returns the first row below the two players, on the title page. */
static int place_legend(const Planner *planner)
{
    Layout *layout = planner->layout;
    const Scene *scene = planner->scene;
    bool shows_wins = has_frill(scene->game, FRILL_TOTALS) && !planner->shown->totals.given;
    layout->score_line = 1 + scene->manner.counts;
    layout->wins_line = layout->score_line + (scene->rules->scores[FIRST] != 0);
    int lines = layout->wins_line + shows_wins;
    bool tight = layout->cramped && layout->panel.height < 2 * most(layout->size, lines) + 5;
    layout->menu_hint = centred(scene->words.messages[MESSAGE_MENU], layout->panel,
                                layout->panel.top + layout->panel.height - 2 + tight);
    layout->legend_top = layout->panel.top + !tight;
    if (has_frill(scene->game, FRILL_LABELS))
        place_tolls(planner, lines + (has_stock(scene) && place_stock(planner, lines)));
    layout->legend_step = most(layout->size, layout->wins_line + shows_wins) + !tight;
    layout->help_top = layout->menu_hint.top + (tight ? -1 : 1);
    if (layout->help_top < layout->legend_top + 2 * layout->legend_step - !tight)
        layout->help_top = 0;
    /* The title page shows neither stock nor toll, so the credit loses nothing to them. */
    return layout->legend_top + 2 * (most(layout->size, lines) + !tight);
}

static void place_beside_panel(const Planner *planner)
{
    Layout *layout = planner->layout;
    int size = layout->size;
    bool low = place_board(planner->scene, layout);
    if (planner->shown->hand_rests.given && !planner->scene->manner.by_column) {
        layout->hand_rest = (Box){layout->panel.left + layout->panel.width - size, 1, size,
                                  board_square_rows(planner->scene, size)};
        lower_panel(layout, layout->hand_rest.height + 2);
    }
    if (low)
        place_title_above(planner);
    else
        place_title_in_panel(planner);
}

void layout_arrange(Diagnostics *diag, Scene *scene, int size)
{
    Layout *layout = &scene->layout;
    Planner planner = {diag, scene, scene->game->presentation, layout};
    layout->size = size;
    if (board_extent(scene, size).width > LARGEST_BOARD)
        corner_arrange(&planner);
    else
        place_beside_panel(&planner);
    board_arrange(scene, layout);
    int below_legend = place_legend(&planner);
    /* In a corner, the credit takes the place of the players. */
    place_title_page(&planner, layout->cramped ? layout->panel.top : below_legend);
    if (wants_trays(&planner) &&
        !place_trays(&planner, layout->legend_top + 2 * layout->legend_step))
        diag_warning(diag, planner.shown->captures.origin,
                     "the captures are not shown: there is no room for so many pieces");
    fit_menu(&planner);
    fit_words(&planner);
}
