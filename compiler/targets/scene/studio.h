/* What the parts of artwork_draw share. */
#ifndef TARGETS_SCENE_STUDIO_H
#define TARGETS_SCENE_STUDIO_H

#include "compiler/targets/scene/figures.h"
#include "compiler/targets/scene/parts.h"

typedef struct {
    Arena *arena;
    Scene *scene;
    const Presentation *shown;
    Canvas canvas;
    int drawn_pixels; /* the size of square that the author's pictures were made for */
    Origin culprit;
} Studio;

/* artwork.c */
Drawing studio_blank(const Studio *studio, int width, int height, Origin origin);
/* A blank one, of the size of a square. */
Drawing studio_square(const Studio *studio, Origin origin);
/* Over what the sprite has, with `pen` for the main colour. */
void studio_paint(const Studio *studio, Sprite *sprite, const Picture *picture, int pen);
Drawing studio_painted(const Studio *studio, const Picture *picture, int pen);
/* Draws a rim round all that has the pen `shape`, in the ink that differs most from it. */
void studio_surround(const Studio *studio, Sprite *sprite, int shape);
/* Gives the drawing its glyphs and layers. */
void studio_cut(Studio *studio, Drawing *drawing);
/* The author's, or NULL. */
const Picture *studio_picture(const Studio *studio, Subject subject);

/* tiles.c */
void draw_tiles(Studio *studio);
/* Once everything is drawn: see Artwork. */
bool tile_covers_all(const Scene *scene);

/* pieces.c */
void draw_pieces(Studio *studio);
/* Whether the game's pieces get a rim, and a hand to carry them. */
bool is_ornate(const Scene *scene);
/* The author's, or NULL. */
const Picture *picture_of_piece(const Description *game, int side, int kind);

/* heaps.c */
void draw_heaps(Studio *studio);

/* numerals.c */
void draw_numerals(Studio *studio);

#endif
