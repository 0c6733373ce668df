/* Paints on the host what the program draws on the CPC, in the same order. */
#include "compiler/targets/scene/font.h"

#include <string.h>

typedef struct {
    Arena *arena;
    const Scene *scene;
    const int *pens;
    Sprite screen;
} Easel;

static int pixel_of(int character)
{
    return CHARACTER_PIXELS * (character - 1);
}

static void plot(Easel *easel, int x, int y, int pen)
{
    Sprite *screen = &easel->screen;
    if (pen != PEN_CLEAR && x >= 0 && y >= 0 && x < screen->width && y < screen->height)
        screen->pens[y * screen->width + x] = (uint8_t)pen;
}

/* The box, and so many pixels more at each side and at the top and bottom. */
static void fill(Easel *easel, Box box, int wider, int higher, int pen)
{
    for (int y = pixel_of(box.top) - higher; y < pixel_of(box.top + box.height) + higher; y++)
        for (int x = pixel_of(box.left) - wider; x < pixel_of(box.left + box.width) + wider; x++)
            plot(easel, x, y, pen);
}

static void stamp(Easel *easel, const Drawing *drawing, int left, int top)
{
    const Sprite *sprite = &drawing->sprite;
    for (int i = 0; i < sprite->width * sprite->height; i++)
        plot(easel, pixel_of(left) + i % sprite->width, pixel_of(top) + i / sprite->width,
             sprite->pens[i]);
}

static void lay_tile(Easel *easel, int number, int left, int top)
{
    const Tile *tile = &easel->scene->artwork.tiles.items[number];
    int size = easel->scene->layout.size;
    fill(easel, (Box){left, top, size, size}, 0, 0, tile->paper);
    stamp(easel, &tile->drawing, left, top);
}

/* From a pixel. Large letters have their rows doubled, and their lower half in the title's foot. */
static void write_at(Easel *easel, const char *text, int left, int top, int pen, bool large)
{
    for (; *text; text++, left += CHARACTER_PIXELS) {
        Glyph glyph = font_glyph(&easel->scene->words, *text);
        for (int y = 0; y < CHARACTER_PIXELS << large; y++)
            for (int x = 0; x < CHARACTER_PIXELS; x++)
                if (glyph.rows[y >> large] << x & 0x80)
                    plot(easel, left + x, top + y,
                         y < CHARACTER_PIXELS ? pen : easel->pens[ROLE_TITLE_FOOT]);
    }
}

static void write_text(Easel *easel, const char *text, int left, int top)
{
    write_at(easel, text, pixel_of(left), pixel_of(top), PEN_TEXT, false);
}

static void paint_decor(Easel *easel)
{
    const Scene *scene = easel->scene;
    const Layout *layout = &scene->layout;
    const Caption *large = &layout->large_title;
    EACH (caption, layout->small_title)
        write_text(easel, caption->phrase.typed, caption->left, caption->top);
    if (large->phrase.typed)
        write_at(easel, large->phrase.typed, pixel_of(large->left), pixel_of(large->top),
                 easel->pens[ROLE_TITLE], true);
    Box bar = {1, SCREEN_ROWS, SCREEN_COLUMNS, 1}, board = layout->board;
    int frame = easel->pens[ROLE_FRAME], foot = board.top + board.height;
    bool columns = scene->manner.by_column;
    fill(easel, bar, 0, RULE_PIXELS, easel->pens[ROLE_SELECTION_PAPER]);
    fill(easel, layout->panel, 0, RULE_PIXELS, frame);
    fill(easel, layout->panel, 0, 0, PEN_BACKGROUND);
    if (columns)
        fill(easel, (Box){board.left, foot, board.width, 1}, 2 * FRAME_PIXELS, FRAME_PIXELS, frame);
    for (int file = 0; columns && file < scene->game->width; file++)
        write_at(easel, arena_printf(easel->arena, "%X", file + 1),
                 pixel_of(board.left + layout->size * file) + pixel_of(layout->size) / 2,
                 pixel_of(foot) + RULE_PIXELS, scene->palette.numbers, false);
    fill(easel, board, FRAME_PIXELS, columns ? RULE_PIXELS : FRAME_PIXELS, frame);

    const char *message = scene->words.messages[MESSAGE_YOUR_MOVE].typed;
    fill(easel, bar, 0, 0, easel->pens[ROLE_SELECTION_PAPER]);
    write_at(easel, message, pixel_of(1 + SCREEN_COLUMNS / 2 - (int)strlen(message) / 2),
             pixel_of(SCREEN_ROWS), easel->pens[ROLE_SELECTION], false);
}

static void paint_board(Easel *easel, const Setup *position)
{
    const Scene *scene = easel->scene;
    Box board = scene->layout.board;
    int size = scene->layout.size, x = pixel_of(board.left) - 1, y = pixel_of(board.top) - 1;
    for (int i = 0; scene->grid == GRID_RULED && i <= pixel_of(1 + board.width); i++)
        plot(easel, x + i, y, easel->pens[ROLE_LINES]);
    for (int i = 0; scene->grid == GRID_RULED && i <= pixel_of(1 + board.height); i++)
        plot(easel, x, y + i, easel->pens[ROLE_LINES]);
    EACH_SQUARE (square, scene->game->width, scene->game->height) {
        int left = board.left + size * square.file;
        int top = board.top + board.height - size * (square.rank + 1);
        Occupant piece = position->at[square.rank][square.file];
        lay_tile(easel, scene->artwork.tile_at[square.rank][square.file], left, top);
        if (piece.present)
            stamp(easel, &scene->artwork.pieces[piece.side][piece.kind], left, top);
    }
}

static void paint_player(Easel *easel, int side, const Setup *position)
{
    const Scene *scene = easel->scene;
    const Layout *layout = &scene->layout;
    const Words *words = &scene->words;
    int left = layout->panel.left, top = layout->legend_top + side * layout->legend_step, count = 0;
    if (!scene->artwork.tile_covers_all)
        lay_tile(easel, scene->artwork.common_tiles - 1, left, top);
    stamp(easel, &scene->artwork.pieces[side][scene->manner.emblems[side]], left, top);
    left += layout->size + 1;
    Phrase name = side != scene->manner.computer ? words->messages[MESSAGE_YOU]
                  : words->names_opponent        ? words->questions[ASK_OPPONENT].options.items[0]
                                                 : words->messages[MESSAGE_ME];
    write_text(easel, name.typed, left, top++);
    EACH_SQUARE (square, scene->game->width, scene->game->height) {
        Occupant piece = position->at[square.rank][square.file];
        count += piece.present && piece.side == side;
    }
    if (scene->manner.counts)
        write_text(easel, arena_printf(easel->arena, "%d", count), left, top++);
    if (!scene->game->presentation->totals.given)
        write_text(easel, arena_printf(easel->arena, "%s 0", words->messages[MESSAGE_WINS].typed),
                   left, top);
    fill(easel, layout->trays[side].box, 0, 0, easel->pens[ROLE_BOARD]);
}

Sprite scene_picture(Arena *arena, const Scene *scene, const Setup *position)
{
    const Layout *layout = &scene->layout;
    int width = pixel_of(1 + SCREEN_COLUMNS), height = pixel_of(1 + SCREEN_ROWS);
    Easel easel = {arena, scene, scene->palette.pens,
                   (Sprite){width, height, NEW_ARRAY(arena, uint8_t, width * height)}};
    paint_decor(&easel);
    paint_board(&easel, position);
    paint_player(&easel, FIRST, position);
    paint_player(&easel, SECOND, position);
    write_text(&easel, layout->menu_hint.phrase.typed, layout->menu_hint.left,
               layout->menu_hint.top);
    if (layout->hand_rest.width)
        stamp(&easel, &scene->artwork.hand, layout->hand_rest.left, layout->hand_rest.top);
    return easel.screen;
}
