/* What a description says of its looks, words and controls. All of it is optional:
 * compiler/targets/scene supplies the rest, and finds out whether it fits the screen. */
#ifndef LANGUAGE_PRESENTATION_H
#define LANGUAGE_PRESENTATION_H

#include "compiler/language/frills.h"
#include "compiler/language/messages.h"
#include "compiler/language/reader.h"

enum { CHARACTER_PIXELS = 8, LARGEST_SQUARE = 4 /* in characters */ };

/* What a colour can be given to. */
typedef enum {
    ROLE_FIRST,
    ROLE_SECOND,
    ROLE_BACKGROUND,
    ROLE_BOARD,
    ROLE_LIGHT_SQUARES,
    ROLE_LINES,
    ROLE_FRAME,
    ROLE_TEXT,
    ROLE_TITLE,
    ROLE_TITLE_FOOT,
    ROLE_SELECTION,
    ROLE_SELECTION_PAPER,
    ROLE_HAND,
    ROLE_LAST_MOVE,
    ROLE_NEUTRAL,
    ROLE_COUNT
} Role;

/* Not given if it has no origin. */
typedef struct {
    int colour;
    Origin origin;
} Paint;

typedef struct {
    char letter;
    Paint paint;
} InkLetter;

typedef enum {
    SUBJECT_PIECES,
    SUBJECT_SQUARE,
    SUBJECT_SQUARES_IN_REGION,
    SUBJECT_HAND,
    SUBJECT_CLOSED_HAND,
    SUBJECT_LAST_MOVE,
    SUBJECT_TITLE
} Subject;

typedef enum {
    FIGURE_DRAWN, /* by the author */
    FIGURE_DISC,
    FIGURE_COUNTER,
    FIGURE_CROWN,
    FIGURE_RING,
    FIGURE_CROSS,
    FIGURE_DIAMOND,
    FIGURE_BLOCK,
    FIGURE_DOT,
    FIGURE_CORNERS,
    FIGURE_HAND,
    FIGURE_FIST,
    FIGURE_FRAME,
    FIGURE_TRIANGLE,
    FIGURE_STAR,
    FIGURE_TILE,
    FIGURE_DOMINO,
    FIGURE_FOX, /* the portraits start here */
    FIGURE_HOUND,
    FIGURE_HEN,
    FIGURE_GOOSE,
    FIGURE_GOAT,
    FIGURE_TIGER,
    FIGURE_HARE,
    FIGURE_SHEEP,
    FIGURE_FROG,
    FIGURE_TOAD,
    FIGURE_SEED,
    FIGURE_PEG,
    FIGURE_PAWN, /* the chess men come last */
    FIGURE_KNIGHT,
    FIGURE_BISHOP,
    FIGURE_ROOK,
    FIGURE_QUEEN,
    FIGURE_KING,
    FIGURE_COUNT
} Figure;

/* Besides the letters of inks, a picture holds these. */
enum { PIXEL_CLEAR = '.', PIXEL_MAIN = '#', PIXEL_DETAIL = '+' };

typedef struct {
    Origin origin;
    Subject subject;
    Pieces pieces;
    Squares squares;
    Figure figure;
    int width, height;  /* in pixels, if it is drawn */
    const char *pixels; /* row after row */
    Rows rows;
} Picture;

typedef enum {
    GRID_DEFAULT,
    GRID_PLAIN,
    GRID_RULED,
    GRID_CROSSED,
    GRID_CHEQUERED,
    GRID_HOLES
} Grid;

typedef enum { OUTCOME_WIN, OUTCOME_LOSS, OUTCOME_DRAW } Outcome;

/* A bound on the pieces that the player has taken, or lost. */
typedef struct {
    bool of_losses, at_most;
    int number;
} Bound;

typedef struct {
    Text text;
    Outcome outcome;
    LIST(Bound) bounds;
} Comment;

typedef LIST(Text) Paragraphs;

typedef struct Presentation {
    Language language;
    Origin language_origin;
    Text credit, side_names[2], messages[MESSAGE_COUNT];
    Paragraphs rules, keys; /* for their page, in place of damier's */
    LIST(Comment) comments;

    Paint paints[ROLE_COUNT];
    LIST(InkLetter) inks;
    LIST(Picture) pictures; /* of two for one thing, the later counts */
    Grid grid;
    Origin grid_origin;
    int square_size; /* in characters; 0 if not given */
    Origin size_origin;

    Flag captures, totals, counts, hand_rests, silent;
    Flag left_out[FRILL_COUNT];
    Flag computer_has_side;
    int computer_side;
} Presentation;

/* The grammar's actions. */
void present_language(Reader *reader, Language language, Origin origin);
void present_text(Reader *reader, Text *place, Text text, const char *what);
void present_message(Reader *reader, Text key, Text text);
Comment comment_bounded(Reader *reader, Comment comment, Bound bound);
void present_comment(Reader *reader, Comment comment, Text text);
/* `second` has no text if the name is one word. */
Paint paint_named(Reader *reader, Text first, Text second);
void present_colour(Reader *reader, Role role, Paint paint);
void present_ink(Reader *reader, Text letter, Paint paint);
void present_drawn_picture(Reader *reader, Picture picture, Origin block, Origin origin);
void present_stock_picture(Reader *reader, Picture picture, Text figure, Origin origin);
void present_grid(Reader *reader, Grid grid, Origin origin);
void present_square_size(Reader *reader, int pixels, Origin origin);
void present_computer_side(Reader *reader, int side, Origin origin);

/* What can only be checked once every sentence has been read. */
void presentation_check(Reader *reader);

/* The ink that a picture's letter names, or NULL. */
const InkLetter *presentation_ink(const Presentation *presentation, char letter);

#endif
