/* Paints what a square should look like, from the scene's pictures and the board's own lines, and
 * compares that with the host's screen. */
#ifndef TESTS_HELPERS_PAINTER_H
#define TESTS_HELPERS_PAINTER_H

#include "compiler/targets/scene/scene.h"
#include "listings/basic/host/host.h"

typedef struct {
    const Scene *scene;
    const Host *host;    /* for the numbers of heaps, which go unchecked if it is NULL */
    const uint8_t *pens; /* of the whole screen */
} Viewer;

/* What is on a square, from the bottom up. */
typedef struct {
    bool marked;         /* the mark lies under a piece that can be carried, and over any other */
    int cell;            /* what the board holds there, or CELL_EMPTY once it is lifted */
    bool dotted;         /* as a square where the move may end */
    int carried;         /* the cell in the hand, or CELL_EMPTY */
    const Drawing *over; /* a hand, or the mark of a winning row; or NULL */
} Sight;

bool viewer_sees_square(Viewer viewer, Square square, Sight sight);
/* The seeds and the number in a side's store. True if the stores are not drawn. */
bool viewer_sees_store(Viewer viewer, int side, int score);

#endif
