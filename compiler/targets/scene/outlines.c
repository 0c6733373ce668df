/* Figures that are polygons, so that they can be drawn at any size. Each has one colour, since six
 * kinds in two would take more characters than there are. */
#include "compiler/targets/scene/figures.h"

#include <math.h>

/* On a grid of 24 by 24: x from its middle, and y from its top. */
enum { HALF_GRID = 12, MOST_CORNERS = 20 };

typedef struct {
    int8_t x, y;
} Corner;

/* Each list ends at its first {0, 0}. Only the right half of a symmetrical figure is given. */
typedef struct {
    bool lopsided;
    Corner edge[MOST_CORNERS], hole[MOST_CORNERS];
} Outline;

/* clang-format off */
static const Outline outlines[FIGURE_COUNT] = {
    [FIGURE_TRIANGLE] = {.edge = {{0, 2}, {11, 21}, {0, 21}}},
    [FIGURE_STAR] = {.edge = {{0, 1}, {3, 8}, {11, 9}, {5, 14}, {7, 22}, {0, 18}}},
    [FIGURE_PAWN] = {.edge = {{0, 5}, {2, 5}, {4, 7}, {4, 9}, {2, 11}, {5, 12}, {5, 14}, {2, 14},
                              {3, 18}, {7, 20}, {7, 22}, {0, 22}}},
    [FIGURE_KNIGHT] = {true,
                       {{-7, 22}, {8, 22}, {8, 14}, {7, 9}, {4, 5}, {0, 3}, {-1, 1}, {-3, 4},
                        {-6, 7}, {-10, 13}, {-9, 15}, {-7, 15}, {-4, 12}, {-1, 11}, {-2, 14},
                        {-6, 18}, {-7, 20}},
                       {{-4, 7}, {-2, 7}, {-2, 9}, {-4, 9}}},
    [FIGURE_BISHOP] = {.edge = {{0, 1}, {2, 2}, {1, 4}, {4, 7}, {6, 10}, {6, 12}, {3, 16}, {5, 17},
                                {2, 18}, {8, 20}, {8, 22}, {0, 22}},
                       .hole = {{0, 7}, {1, 7}, {1, 9}, {3, 9}, {3, 11}, {1, 11}, {1, 14},
                                {0, 14}}},
    [FIGURE_ROOK] = {.edge = {{0, 3}, {2, 3}, {2, 6}, {4, 6}, {4, 3}, {8, 3}, {8, 8}, {5, 10},
                              {5, 17}, {8, 19}, {8, 22}, {0, 22}}},
    [FIGURE_QUEEN] = {.edge = {{0, 1}, {1, 1}, {2, 11}, {4, 3}, {6, 3}, {5, 12}, {9, 5}, {11, 6},
                               {7, 16}, {6, 18}, {8, 20}, {8, 22}, {0, 22}},
                      .hole = {{0, 17}, {4, 17}, {4, 18}, {0, 18}}},
    [FIGURE_KING] = {.edge = {{0, 1}, {1, 1}, {1, 3}, {3, 3}, {3, 5}, {1, 5}, {1, 9}, {4, 7},
                              {8, 7}, {10, 10}, {9, 14}, {6, 18}, {8, 20}, {8, 22}, {0, 22}},
                     .hole = {{2, 12}, {5, 9}, {7, 10}, {7, 12}, {4, 16}, {2, 16}}},
};
/* clang-format on */

/* A ray from a point inside crosses the edge an odd number of times. */
static bool is_inside(const Corner *corners, double x, double y)
{
    int count = 0;
    bool inside = false;
    while (corners[count].x || corners[count].y)
        count++;
    for (int i = 0; i < count; i++) {
        Corner a = corners[i], b = corners[(i + 1) % count];
        if ((a.y > y) != (b.y > y) && x < a.x + (y - a.y) * (b.x - a.x) / (b.y - a.y))
            inside = !inside;
    }
    return inside;
}

bool outline_holds(Figure figure, double x, double y)
{
    const Outline *outline = &outlines[figure];
    x = HALF_GRID * (outline->lopsided ? x : fabs(x));
    y = HALF_GRID * (y + 1);
    return is_inside(outline->edge, x, y) && !is_inside(outline->hole, x, y);
}
