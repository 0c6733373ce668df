/* The built-in pictures, at any size of square, in the notation of a description's own. */
#ifndef TARGETS_SCENE_FIGURES_H
#define TARGETS_SCENE_FIGURES_H

#include "compiler/language/presentation.h"

typedef struct {
    int pixels; /* of a side of the square */
    int span;   /* the same, less the last row and column if they hold the grid's lines */
    int margin; /* between a piece and the edge of the span */
    bool dark;  /* a dark figure has no rim, which would be light and hide its colour */
    bool hexagonal, round; /* its shape, if it is no square */
    int stretch;           /* the rows added in its middle, if it is higher than it is wide */
} Canvas;

/* PIXEL_CLEAR, PIXEL_MAIN or PIXEL_DETAIL. */
char figure_pixel(Figure figure, Canvas canvas, int x, int y);
/* Whether the pixel belongs to the hexagon that fills the canvas. */
bool figure_in_hexagon(Canvas canvas, int x, int y);

/* outlines.c: the figures that are polygons. `x` and `y` run from -1 to 1, from the top left. */
bool outline_holds(Figure figure, double x, double y);

/* portraits.c: animals and small things, in the same measure; and chess men of 7 pixels. */
char portrait_pixel(Figure figure, double x, double y);
char miniature_pixel(Figure figure, int x, int y);

#endif
