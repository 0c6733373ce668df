/* What is drawn with straight lines: the bands along the edges that a side must join, and a board's
 * own lines. Those are cut up at the edges of the squares, so that a square can be drawn alone. */
#include "compiler/targets/scene/parts.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Bands */

int shore_pen(const Scene *scene, const Shore *shore)
{
    EACH (other, scene->rules->display.shores)
        if (other->side != shore->side &&
            memcmp(&other->squares, &shore->squares, sizeof shore->squares) == 0)
            return PEN_CLEAR;
    return scene->palette.pens[ROLE_FIRST + shore->side];
}

/* How far a square lies in that direction. */
static int reach_of(Square square, Square way)
{
    return square.file * way.file + square.rank * way.rank;
}

/* Whether the shore is just those squares that lie furthest that way. */
static bool is_edge(const Scene *scene, const Shore *shore, Square way)
{
    const Description *game = scene->game;
    int furthest = -2 * BOARD_MAX;
    EACH_SQUARE (square, game->width, game->height)
        if (squares_have(&game->squares, square))
            furthest = most(furthest, reach_of(square, way));
    EACH_SQUARE (square, game->width, game->height)
        if (squares_have(&game->squares, square) &&
            squares_have(&shore->squares, square) != (reach_of(square, way) == furthest))
            return false;
    return squares_count(&shore->squares) > 1;
}

Square shore_way_out(const Scene *scene, const Shore *shore)
{
    static const Square ways[] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}, {1, 1}, {-1, -1}};
    size_t count = scene->surface == SURFACE_HEXAGONS  ? COUNT_OF(ways)
                   : scene->surface == SURFACE_SQUARES ? 4
                                                       : 0;
    for (size_t i = 0; i < count; i++)
        if (is_edge(scene, shore, ways[i]))
            return ways[i];
    return (Square){0, 0};
}

static Pixel middle_of(const Scene *scene, Square square)
{
    Pixel corner = scene_square_corner(scene, square);
    int half = scene->layout.file_step / 2;
    return (Pixel){corner.x + half, corner.y + half};
}

/* From the middle of the shore's first square to that of its last, and a little beyond both. */
static Stroke spine_of(const Scene *scene, const Shore *shore)
{
    Stroke spine = {{-1, -1}, {-1, -1}};
    EACH_SQUARE (square, scene->game->width, scene->game->height) {
        if (squares_have(&shore->squares, square) && squares_have(&scene->game->squares, square)) {
            spine.to = middle_of(scene, square);
            spine.from = spine.from.x < 0 ? spine.to : spine.from;
        }
    }
    int wide = spine.to.x - spine.from.x, high = spine.to.y - spine.from.y;
    int length = most(1, most(abs(wide), abs(high)));
    int beyond = scene->layout.file_step / (scene->surface == SURFACE_HEXAGONS ? 4 : 2);
    Pixel more = {wide * beyond / length, high * beyond / length};
    return (Stroke){{spine.from.x - more.x, spine.from.y - more.y},
                    {spine.to.x + more.x, spine.to.y + more.y}};
}

/* On squares it lies on the frame. Large hexagons are drawn over it, and it fills their notches. */
static Band band_of(const Scene *scene, const Shore *shore, Square way, int pen)
{
    int half = scene->layout.file_step / 2, start = half + 1, end = half + FRAME_PIXELS;
    Pixel out = way.file ? (Pixel){way.file, 0} : (Pixel){0, -way.rank};
    if (scene->surface == SURFACE_HEXAGONS && scene->layout.size > 1) {
        start = way.file ? half / 2 : half / 2 - 1;
        end = half + 3;
    } else if (scene->surface == SURFACE_HEXAGONS && way.file) {
        start += 1;
        end += 1;
    }
    Band band = {spine_of(scene, shore), out, end - start, pen, shore->origin};
    int far = start + (out.x + out.y < 0);
    Pixel *ends[] = {&band.stroke.from, &band.stroke.to};
    for (size_t i = 0; i < COUNT_OF(ends); i++)
        *ends[i] = (Pixel){ends[i]->x + far * out.x, ends[i]->y + far * out.y};
    return band;
}

/* An edge that both sides must reach is neither's, and has no band. */
static void plan_bands(Arena *arena, Scene *scene)
{
    Layout *layout = &scene->layout;
    EACH (shore, scene->rules->display.shores) {
        Square way = shore_way_out(scene, shore);
        int pen = shore_pen(scene, shore);
        if (pen == PEN_CLEAR || (!way.file && !way.rank))
            continue;
        Band band = band_of(scene, shore, way, pen);
        bool known = false;
        EACH (other, layout->bands)
            known |= memcmp(&other->stroke, &band.stroke, sizeof band.stroke) == 0;
        if (!known)
            PUSH(arena, layout->bands, band);
    }
}

/* Lines */

/* Returns false if there are too many. */
static bool add_stroke(Arena *arena, Tracery *tracery, Square square, Stroke stroke)
{
    size_t index = 0;
    while (index < tracery->strokes.count &&
           memcmp(&tracery->strokes.items[index], &stroke, sizeof stroke) != 0)
        index++;
    if (index == MOST_STROKES)
        return false;
    if (index == tracery->strokes.count)
        PUSH(arena, tracery->strokes, stroke);
    tracery->at[square.rank][square.file] |= (uint64_t)1 << index;
    return true;
}

/* The part of the line between the middles of two squares that crosses a third, from its corner.
 * A middle lies between four pixels, so that both diagonals go from corner to corner. */
static bool part_within(const Scene *scene, Square from, Square to, Square square, Stroke *part)
{
    Pixel a = scene_square_corner(scene, from), b = scene_square_corner(scene, to);
    Pixel corner = scene_square_corner(scene, square);
    int pixels = scene->layout.file_step, count = 0;
    int length = most(abs(b.x - a.x), abs(b.y - a.y));
    double middle = (pixels - 1) / 2.0;
    for (int i = 0; i < length; i++) {
        double along = (i + 0.5) / length;
        Pixel at = {(int)floor(a.x - corner.x + middle + along * (b.x - a.x) + 0.4),
                    (int)floor(a.y - corner.y + middle + along * (b.y - a.y) + 0.4)};
        if (at.x < 0 || at.y < 0 || at.x >= pixels || at.y >= pixels)
            continue;
        part->from = count++ ? part->from : at;
        part->to = at;
    }
    return count;
}

static bool trace(Arena *arena, Scene *scene, Square from, Square to)
{
    if (to.rank < from.rank || (to.rank == from.rank && to.file < from.file)) {
        Square first = to;
        to = from;
        from = first;
    }
    Stroke part;
    EACH_SQUARE (square, scene->game->width, scene->game->height)
        if (scene_has_place(scene, square) && part_within(scene, from, to, square, &part) &&
            !add_stroke(arena, &scene->layout.tracery, square, part))
            return false;
    return true;
}

static void plan_tracery(Diagnostics *diag, Scene *scene)
{
    EACH (line, scene->lines) {
        for (size_t i = 1; i < line->squares.count; i++) {
            if (trace(diag->arena, scene, line->squares.items[i - 1], line->squares.items[i]))
                continue;
            diag_error(diag, line->origin,
                       "the screen cannot draw this line: the board's lines cross its squares in "
                       "more than %d different ways",
                       MOST_STROKES);
            diag_note(diag, NOWHERE, "keep more of them to the ranks, the files and the diagonals");
            return;
        }
    }
}

void strokes_plan(Diagnostics *diag, Scene *scene)
{
    plan_bands(diag->arena, scene);
    if (scene->surface == SURFACE_LINES)
        plan_tracery(diag, scene);
}
