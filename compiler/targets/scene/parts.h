/* The steps of scene_build, in order. Each reads what the earlier ones have left in the scene. */
#ifndef TARGETS_SCENE_PARTS_H
#define TARGETS_SCENE_PARTS_H

#include "compiler/targets/scene/scene.h"

/* The most characters that a board may have each way, if the panel is beside it. */
enum { LARGEST_BOARD = 24 };

enum { DISTINCT = 5 /* the least difference of brightness that tells two colours apart */ };

/* Returns false if the game's heaps are too large or too many to be laid out as piles. */
bool piles_plan(Scene *scene);
/* Gives the scene its lines, if it is a board of crossings with diagonals. */
bool diagonals_plan(Arena *arena, Scene *scene);

void palette_choose(Diagnostics *diag, Scene *scene);
int palette_pen_of(const Palette *palette, int colour);
/* Whether a green monitor shows the two sides' colours alike. */
bool palette_confuses_sides(const Palette *palette);

void words_choose(Diagnostics *diag, Scene *scene);

/* The size of square, in characters, that the description asks for or that suits the board.
 * Returns 0 after reporting that none fits. */
int layout_best_size(Diagnostics *diag, const Scene *scene);
/* Whether a small board whose size is left to us may have such squares, though its title may then
 * have to head the panel. */
bool layout_may_grow(const Scene *scene, int size);
/* Whether squares may be as small as this for the sake of the trays. */
bool layout_may_suit_trays(const Scene *scene, int size);
/* The next smaller one that fits, or 0. */
int layout_next_size(const Scene *scene, int size);
/* Returns false if the pictures need more glyphs than there are; `culprit` is the first too many.
 */
bool artwork_draw(Arena *arena, Scene *scene, int size, Origin *culprit);
void artwork_check_sides(Diagnostics *diag, const Scene *scene);

void layout_arrange(Diagnostics *diag, Scene *scene, int size);

/* strokes.c */
void strokes_plan(Diagnostics *diag, Scene *scene);
/* The way out of the board across a shore that is one of its edges, or else {0, 0}. */
Square shore_way_out(const Scene *scene, const Shore *shore);
/* Its side's, or PEN_CLEAR if both sides have that shore. */
int shore_pen(const Scene *scene, const Shore *shore);

/* namesakes.c */
/* FIGURE_DRAWN if the name is that of no figure. */
Figure namesake_of(const Kind *kind);
/* The same, if the game is to draw the kind so. */
Figure portrait_of(const Scene *scene, int kind);
/* Whether several of its kinds are chess men. */
bool has_chess_men(const Scene *scene);

/* schemes.c */
/* Colours by their names. Any may be NULL, for the usual one. */
typedef struct {
    const char *board, *accent;  /* the accent is for the frame, the hand and light squares */
    const char *neutral, *lines; /* in a game whose pieces are all neutral */
    const char *sides[2];
} Scheme;
Scheme scheme_of(const Scene *scene);

/* coordinates.c */
bool has_coordinates(const Scene *scene);
/* Once the layout has all else. */
void coordinates_plan(Arena *arena, Scene *scene);

/* board.c */
/* The height of a square of this width. */
int board_square_rows(const Scene *scene, int size);
/* The room that the board takes, with `left` and `top` at 0. */
Box board_extent(const Scene *scene, int size);
/* Once the layout has the board's box, this places all that is in it. */
void board_arrange(const Scene *scene, Layout *layout);

static inline bool has_heaps(const Scene *scene)
{
    return scene->surface == SURFACE_PITS || scene->surface == SURFACE_PILES;
}

static inline bool has_stock(const Scene *scene)
{
    return scene->rules->used[FIRST] || scene->rules->used[SECOND];
}

static inline bool has_tiles(const Scene *scene)
{
    return scene->game->kinds.items->nature == NATURE_NUMBERED;
}

/* Whether they are sure to be 8 pixels wide, before any picture is drawn. */
static inline bool has_tiny_squares(const Description *game)
{
    return game->presentation->square_size == 1 || 2 * game->width > LARGEST_BOARD ||
           2 * game->height > LARGEST_BOARD;
}

static inline int least(int a, int b)
{
    return a < b ? a : b;
}

static inline int most(int a, int b)
{
    return a > b ? a : b;
}

#endif
