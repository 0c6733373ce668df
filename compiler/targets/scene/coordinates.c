/* The letters of the files and the numbers of the ranks. They are written on the frame, which
 * widens for them; or beside the board, if it has no frame or has bands on it. Where neither has
 * room, they go in small print inside the squares of the edge. */
#include "compiler/targets/scene/planner.h"

enum { CELL = CHARACTER_PIXELS, BESIDE_BAND = FRAME_PIXELS + 1 };
enum { SMALL_WIDTH = 3, SMALL_HEIGHT = 5 };

/* In pixels; `right` and `bottom` lie just outside. */
typedef struct {
    int left, top, right, bottom;
} Area;

/* Where the labels of one axis would go. */
typedef struct {
    Pixel at[BOARD_MAX];
    bool fit;
} Labels;

static Area area_of(Box box)
{
    int left = CELL * (box.left - 1), top = CELL * (box.top - 1);
    return (Area){left, top, left + CELL * box.width, top + CELL * box.height};
}

static bool overlap(Area a, Area b)
{
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

static bool touches_caption(Area area, Caption caption, int rows)
{
    return caption.phrase.typed && overlap(area, area_of((Box){caption.left, caption.top,
                                                               length_of(caption.phrase), rows}));
}

/* The first row of pixels that belongs to the messages, or to the comment above them. */
static int floor_of(const Scene *scene)
{
    int comment = scene->words.comments.count ? scene->layout.comment_row : 0;
    return CELL * ((comment ? comment : SCREEN_ROWS) - 1);
}

static bool is_free(const Scene *scene, Area area)
{
    const Layout *layout = &scene->layout;
    Area panel = area_of(layout->panel);
    panel.top = layout->cramped ? panel.top - RULE_PIXELS : 0;
    panel.bottom = CELL * SCREEN_ROWS;
    int bar = CELL * (SCREEN_ROWS - 1) - (has_frill(scene->game, FRILL_FRAME) ? RULE_PIXELS : 0);
    bool clear = area.left >= 0 && area.top >= 0 && area.right <= CELL * SCREEN_COLUMNS &&
                 area.bottom <= least(bar, floor_of(scene)) && !overlap(area, panel) &&
                 !touches_caption(area, layout->large_title, 2);
    EACH (caption, layout->small_title)
        clear &= !touches_caption(area, *caption, 1);
    return clear;
}

static int count_of(const Scene *scene, Labelled axis)
{
    return axis == LABELLED_FILES ? scene->game->width : scene->game->height;
}

static int width_of(Labelled axis, int index)
{
    return axis == LABELLED_RANKS && index >= 9 ? 2 * CELL : CELL;
}

/* The first square of a file or of a rank, or its last. */
static Square end_of(const Scene *scene, Labelled axis, int index, bool far)
{
    int length = count_of(scene, axis == LABELLED_FILES ? LABELLED_RANKS : LABELLED_FILES);
    Square square = {0};
    for (int i = 0; i < length; i++) {
        int along = far ? length - 1 - i : i;
        square = axis == LABELLED_FILES ? (Square){index, along} : (Square){along, index};
        if (scene_has_place(scene, square))
            break;
    }
    return square;
}

/* A label is `gap` away from the board: from its box, or from the end of a line of hexagons. */
static Pixel place_of(const Scene *scene, Labelled axis, int index, bool far, int gap)
{
    const Layout *layout = &scene->layout;
    Pixel corner = scene_square_corner(scene, end_of(scene, axis, index, far));
    int wide = CELL * layout->size, high = CELL * layout->rows;
    bool hexagons = scene->surface == SURFACE_HEXAGONS;
    Area edge = hexagons ? (Area){corner.x, corner.y, corner.x + wide, corner.y + high}
                         : area_of(layout->board);
    if (axis == LABELLED_RANKS)
        return (Pixel){far ? edge.right + gap : edge.left - gap - width_of(axis, index),
                       corner.y + (high - CELL) / 2};
    int lean = hexagons ? ((high + CELL) / 2 + gap) / 2 : 0;
    return (Pixel){corner.x + (wide - CELL) / 2 + (far ? lean : -lean),
                   far ? edge.top - gap - CELL : edge.bottom + gap};
}

static Labels labels_of(const Scene *scene, Labelled axis, bool far, int gap)
{
    Labels labels = {.fit = true};
    for (int i = 0; i < count_of(scene, axis); i++) {
        Pixel at = labels.at[i] = place_of(scene, axis, i, far, gap);
        labels.fit &= is_free(scene, (Area){at.x, at.y, at.x + width_of(axis, i), at.y + CELL});
    }
    return labels;
}

/* Labels that are evenly spaced make one ruler. */
static void add_rulers(Arena *arena, Scene *scene, Labelled axis, const Pixel *at)
{
    for (int first = 0, count = count_of(scene, axis); first < count;) {
        Ruler ruler = {axis, first, 1, .at = at[first]};
        for (int i = first + 1; i < count && width_of(axis, i) == width_of(axis, first); i++) {
            Pixel step = {at[i].x - at[i - 1].x, at[i].y - at[i - 1].y};
            if (i > first + 1 && (step.x != ruler.step.x || step.y != ruler.step.y))
                break;
            ruler.step = step;
            ruler.count++;
        }
        PUSH(arena, scene->layout.coordinates.rulers, ruler);
        first += ruler.count;
    }
}

/* A hexagon has lost the corner where the first files would meet the first ranks. */
static bool lacks_a1(const Scene *scene)
{
    return !scene_has_place(scene, (Square){0, 0});
}

static void choose_on_frame(Scene *scene, Labels labels[2])
{
    Coordinates *coordinates = &scene->layout.coordinates;
    Area board = area_of(scene->layout.board);
    int digits = width_of(LABELLED_RANKS, scene->game->height - 1);
    int below = least(CELL + RULE_PIXELS, floor_of(scene) - board.bottom);
    int left = least(digits + FRAME_PIXELS, board.left);
    labels[LABELLED_FILES] = labels_of(scene, LABELLED_FILES, false, below > CELL);
    labels[LABELLED_RANKS] = labels_of(scene, LABELLED_RANKS, false, left > digits ? 2 : 0);
    labels[LABELLED_FILES].fit = below >= CELL && !lacks_a1(scene);
    labels[LABELLED_RANKS].fit = left >= digits;
    coordinates->on_frame = true;
    coordinates->more_below = labels[LABELLED_FILES].fit ? below - FRAME_PIXELS : 0;
    coordinates->more_left = labels[LABELLED_RANKS].fit ? left - FRAME_PIXELS : 0;
}

static void choose_beside(const Scene *scene, Labels labels[2])
{
    bool hexagons = scene->surface == SURFACE_HEXAGONS, bands = scene->layout.bands.count;
    int gap = bands ? BESIDE_BAND : 0, best = -1;
    for (int way = 0; way < (hexagons ? 4 : 1); way++) {
        bool above = way / 2, right = way % 2;
        /* Letters and numbers must not share a slanting edge. */
        if (hexagons && above == right && (above || lacks_a1(scene)))
            continue;
        Labels files = labels_of(scene, LABELLED_FILES, above, gap);
        Labels ranks = labels_of(scene, LABELLED_RANKS, right, gap + 2);
        if (!ranks.fit && !bands)
            ranks = labels_of(scene, LABELLED_RANKS, right, 0);
        files.fit &= hexagons || !lacks_a1(scene);
        if (files.fit + ranks.fit > best) {
            best = files.fit + ranks.fit;
            labels[LABELLED_FILES] = files;
            labels[LABELLED_RANKS] = ranks;
        }
    }
}

/* Small print */

/* Each octal digit is a row of three pixels. */
static const uint16_t small_letters[BOARD_MAX] = {025755, 065656, 034443, 065556, 074647,
                                                  074644, 034553, 055755, 072227, 011152,
                                                  055655, 044447, 057755, 065555, 025552};
static const uint16_t small_digits[10] = {075557, 026227, 071747, 071317, 055711,
                                          074717, 074757, 071122, 075757, 075717};

static void write_small(Glyph *glyph, unsigned shape, int left, int top)
{
    for (int y = 0; y < SMALL_HEIGHT; y++)
        glyph->rows[top + y] |= (uint8_t)((shape >> SMALL_WIDTH * (SMALL_HEIGHT - 1 - y) & 7)
                                          << (CELL - SMALL_WIDTH - left));
}

/* In a corner of a square; or near the middle of a hexagon, which it must not leave. */
static Glyph small_label(const Scene *scene, Labelled axis, int index)
{
    bool hexagon = scene->surface == SURFACE_HEXAGONS;
    Glyph glyph = {.origin = scene->game->board_origin};
    int number = index + 1, margin = scene->grid == GRID_RULED, top = hexagon ? 3 : margin;
    if (axis == LABELLED_FILES) {
        write_small(&glyph, small_letters[index], hexagon ? 0 : 4 - margin,
                    hexagon ? 1 : 2 - margin);
        return glyph;
    }
    if (number > 9)
        write_small(&glyph, 044444, hexagon ? 3 : margin, top);
    write_small(&glyph, small_digits[number % 10], hexagon ? 5 : margin + (number > 9 ? 2 : 0),
                top);
    return glyph;
}

/* No picture shrinks for these. Where the characters run out the ROM's will do, up to rank 9. */
static void add_inset(Arena *arena, Scene *scene, Labelled axis)
{
    Artwork *artwork = &scene->artwork;
    Layout *layout = &scene->layout;
    int count = count_of(scene, axis), first = (int)artwork->glyphs.count, size = layout->size;
    bool hexagon = scene->surface == SURFACE_HEXAGONS, own = first + count <= MAX_GLYPHS;
    if (size == 1 || has_heaps(scene) || (!own && (hexagon || width_of(axis, count - 1) > CELL)))
        return;
    int place = hexagon ? size / 2 + (axis == LABELLED_FILES) : axis == LABELLED_FILES ? size : 1;
    layout->coordinates.insets[axis] = (Inset){place, own ? first : -1};
    if (!own)
        return;
    Drawing *shapes = &artwork->small_print;
    if (!shapes->own_glyphs)
        *shapes = (Drawing){
            scene->game->board_origin, {.pens = NEW(arena, uint8_t)}, .first_glyph = first};
    for (int i = 0; i < count; i++, shapes->own_glyphs++) {
        Glyph glyph = small_label(scene, axis, i);
        glyph.code = FIRST_GLYPH + first + i;
        PUSH(arena, artwork->glyphs, glyph);
    }
}

bool has_coordinates(const Scene *scene)
{
    return has_frill(scene->game, FRILL_COORDINATES) && !scene->manner.by_column;
}

void coordinates_plan(Arena *arena, Scene *scene)
{
    if (!has_coordinates(scene))
        return;
    Labels labels[2] = {0};
    if (has_frill(scene->game, FRILL_FRAME) && scene->surface != SURFACE_HEXAGONS &&
        !scene->layout.bands.count)
        choose_on_frame(scene, labels);
    else
        choose_beside(scene, labels);
    for (Labelled axis = LABELLED_FILES; axis <= LABELLED_RANKS; axis++) {
        if (labels[axis].fit)
            add_rulers(arena, scene, axis, labels[axis].at);
        else
            add_inset(arena, scene, axis);
    }
}

bool scene_has_inset(const Scene *scene, Labelled axis, Square square)
{
    int index = axis == LABELLED_FILES ? square.file : square.rank;
    return scene->layout.coordinates.insets[axis].place &&
           square_equal(square, end_of(scene, axis, index, false));
}
