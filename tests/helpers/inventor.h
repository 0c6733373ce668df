/* What the files that invent descriptions share. Sentences come from templates, in which [a|b] is
 * either, and %x stands for a phrase: see invent_phrases.c. */
#ifndef TESTS_HELPERS_INVENTOR_H
#define TESTS_HELPERS_INVENTOR_H

#include "support/buffer.h"
#include "support/random.h"

#include <stdbool.h>

enum { MOST_KINDS = 6, BOTH = 3, LARGEST = 15 };

typedef enum { LAYOUT_SQUARES, LAYOUT_HEXAGONS, LAYOUT_LINES } BoardLayout;

typedef struct {
    Random random;
    Buffer text;
    const char *phrases[128]; /* by their letter, where they are not the usual ones */
    int width, height;
    BoardLayout layout;
    int kinds, kind;   /* the one that %k names */
    const char *owner; /* and what it puts first */
    int sides[MOST_KINDS];
    int neutrals; /* kinds, beside those */
    bool solo;
    bool missing[LARGEST][LARGEST];
    bool beyond[LARGEST][LARGEST]; /* the outline, so that a picture leaves them out */
    bool has_zone;
    int most_men; /* that a side has in a set-up */
    int oddness;  /* the chance of each uncommon rule, in hundredths */
} Inventor;

/* invent_phrases.c */
extern const char *const side_names[2], *const kind_names[MOST_KINDS];
extern const char kind_letters[2][MOST_KINDS + 1];
int between(Inventor *v, int least, int most);
bool chance(Inventor *v, int hundredths);
void expand(Inventor *v, const char *template);
/* These two end the line. */
bool maybe(Inventor *v, int hundredths, const char *template);
void write_line(Inventor *v, const char *template);

/* invent_rules.c */
void write_moves(Inventor *v);
void write_capture(Inventor *v);
void write_ending(Inventor *v);
void write_promotion(Inventor *v);
void write_opponents(Inventor *v);
void write_stock(Inventor *v);

/* invent_boards.c */
typedef struct {
    int at[LARGEST][LARGEST]; /* a letter, or a number up to 99; 0 for an empty square */
    bool has_numbers;
} Sketch;

/* Each declares the board and the sides, and sets the phrases that suit them. */
void declare_any_board(Inventor *v, int least, int largest);
void declare_plain_board(Inventor *v, int width, int height);
void declare_pieces(Inventor *v);
Sketch sketch_pieces(Inventor *v, int density);
/* Heaps of up to `most`, while they hold no more than `total`. */
Sketch sketch_numbers(Inventor *v, int density, int most, int total);
/* Swaps a square with the next one, so many times. */
void stir_sketch(Inventor *v, Sketch *sketch, int times);
void write_sketch(Inventor *v, const char *opening, const Sketch *sketch);

/* invent_numbers.c */
void invent_sowing(Inventor *v);
void invent_picking(Inventor *v);
void invent_tiles(Inventor *v);

#endif
