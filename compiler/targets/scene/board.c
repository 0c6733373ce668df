/* Where each square is, on every kind of board. */
#include "compiler/targets/scene/parts.h"

enum { NUMBER_WIDTH = 2 };

/* Of hexagons: the leftmost and the rightmost, in halves of one. */
typedef struct {
    int left, right;
} Span;

bool scene_has_place(const Scene *scene, Square square)
{
    return !scene->game->hexagonal || squares_have(&scene->game->outline, square);
}

static bool is_skewed(const Scene *scene)
{
    return scene->game->hexagonal && scene->surface != SURFACE_PILES;
}

static Span span_of(const Scene *scene)
{
    Span span = {3 * BOARD_MAX, 0};
    EACH_SQUARE (square, scene->game->width, scene->game->height) {
        int place = 2 * square.file + (is_skewed(scene) ? square.rank : 0);
        if (scene_has_place(scene, square) || !is_skewed(scene))
            span = (Span){least(span.left, place), most(span.right, place)};
    }
    return span;
}

/* A narrow pit is longer than it is wide, to hold more seeds. */
int board_square_rows(const Scene *scene, int size)
{
    return scene->surface == SURFACE_PITS && size == 3 && scene->game->height <= 2 ? 4 : size;
}

/* Two ranks of pits face each other, with their numbers on the outside. */
static bool faces(const Scene *scene)
{
    return scene->surface == SURFACE_PITS && scene->game->height == 2;
}

/* Stores are drawn where that leaves the pits large enough; the panel has the scores anyway. */
static bool has_stores(const Scene *scene)
{
    return scene->rules->display.stores && faces(scene) &&
           3 * (scene->game->width + 2) <= LARGEST_BOARD;
}

Box board_extent(const Scene *scene, int size)
{
    const Description *game = scene->game;
    Span span = span_of(scene);
    int width = (size * (span.right - span.left + 2) + 1) / 2;
    if (scene->surface == SURFACE_PILES)
        return (Box){0, 0, scene->pile.width * game->width, scene->pile.height * game->height};
    if (scene->surface == SURFACE_PITS)
        return (Box){0, 0, width + (has_stores(scene) ? 2 * size : 0),
                     (board_square_rows(scene, size) + 1) * game->height};
    return (Box){0, 0, width, size * game->height};
}

static void place_stores(const Scene *scene, Layout *layout)
{
    const Display *display = &scene->rules->display;
    const Squares *pits = display->pits.of;
    Box board = layout->board;
    int below = pits[FIRST].ranks[0] ? FIRST : SECOND;
    if (has_stores(scene)) {
        Box store = {board.left, board.top + 1, layout->size, 2 * layout->rows};
        layout->stores[FIRST] = layout->stores[SECOND] = store;
        layout->stores[display->clockwise ? !below : below].left += board.width - layout->size;
        layout->a1.x += layout->file_step;
    }
    if (pits[below].ranks[0] && !pits[below].ranks[1] && !scene->game->solo) {
        layout->owners[below] = board.top + board.height + 1 + has_coordinates(scene);
        layout->owners[!below] = board.top - 2;
    }
}

/* A pile's square is where the hand points at it: below it, or to the left of a single file. */
static void place_piles(const Scene *scene, Layout *layout)
{
    const Pile *pile = &scene->pile;
    layout->file_step = CHARACTER_PIXELS * pile->width;
    layout->rank_step = CHARACTER_PIXELS * pile->height;
    if (pile->number_top < 0)
        layout->a1.x += CHARACTER_PIXELS * ((pile->width - layout->size) / 2);
}

void board_arrange(const Scene *scene, Layout *layout)
{
    Box board = layout->board;
    int pixels = CHARACTER_PIXELS * layout->size;
    layout->rows = board_square_rows(scene, layout->size);
    layout->file_step = pixels;
    layout->rank_step = CHARACTER_PIXELS * layout->rows;
    layout->skew = is_skewed(scene) ? pixels / 2 : 0;
    layout->a1 = (Pixel){CHARACTER_PIXELS * (board.left - 1) - span_of(scene).left * pixels / 2,
                         CHARACTER_PIXELS * (board.top - 1 + board.height - layout->rows)};
    if (scene->surface == SURFACE_PILES)
        place_piles(scene, layout);
    if (scene->surface != SURFACE_PITS)
        return;
    layout->a1.y -= CHARACTER_PIXELS;
    if (faces(scene))
        place_stores(scene, layout);
    else
        layout->rank_step += CHARACTER_PIXELS;
}

Pixel scene_square_corner(const Scene *scene, Square square)
{
    const Layout *layout = &scene->layout;
    return (Pixel){layout->a1.x + layout->file_step * square.file + layout->skew * square.rank,
                   layout->a1.y - layout->rank_step * square.rank};
}

Box scene_number_box(const Scene *scene, Square square)
{
    const Layout *layout = &scene->layout;
    Pixel corner = scene_square_corner(scene, square);
    Box box = {1 + corner.x / CHARACTER_PIXELS, 1 + corner.y / CHARACTER_PIXELS, NUMBER_WIDTH, 1};
    if (scene->surface == SURFACE_PILES) {
        box.left += scene->pile.number_left;
        box.top += scene->pile.number_top;
    } else {
        box.left += (layout->size - NUMBER_WIDTH) / 2;
        box.top += faces(scene) && square.rank ? -1 : layout->rows;
    }
    return box;
}
