/* The sentences about looks, words and controls: each is checked as far as it can be alone. */
#include "compiler/language/presentation.h"

#include "compiler/language/colours.h"
#include "compiler/language/sentences.h"
#include "support/spelling.h"
#include "support/unicode.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum { TITLE_PICTURE_LIMIT = 112 };

static const char *const figure_names[FIGURE_COUNT] = {
    [FIGURE_DISC] = "disc",         [FIGURE_COUNTER] = "counter",
    [FIGURE_CROWN] = "crown",       [FIGURE_RING] = "ring",
    [FIGURE_CROSS] = "cross",       [FIGURE_DIAMOND] = "diamond",
    [FIGURE_BLOCK] = "block",       [FIGURE_DOT] = "dot",
    [FIGURE_CORNERS] = "corners",   [FIGURE_HAND] = "hand",
    [FIGURE_FIST] = "fist",         [FIGURE_FRAME] = "frame",
    [FIGURE_TRIANGLE] = "triangle", [FIGURE_STAR] = "star",
    [FIGURE_TILE] = "tile",         [FIGURE_DOMINO] = "domino",
    [FIGURE_PAWN] = "pawn",         [FIGURE_KNIGHT] = "knight",
    [FIGURE_BISHOP] = "bishop",     [FIGURE_ROOK] = "rook",
    [FIGURE_QUEEN] = "queen",       [FIGURE_KING] = "king",
    [FIGURE_FOX] = "fox",           [FIGURE_HOUND] = "hound",
    [FIGURE_HEN] = "hen",           [FIGURE_GOOSE] = "goose",
    [FIGURE_GOAT] = "goat",         [FIGURE_TIGER] = "tiger",
    [FIGURE_HARE] = "hare",         [FIGURE_SHEEP] = "sheep",
    [FIGURE_FROG] = "frog",         [FIGURE_TOAD] = "toad",
    [FIGURE_SEED] = "seed",         [FIGURE_PEG] = "peg"};

/* The index of `word` among the names, or -1 after reporting it with all that would have done. */
static int choose(Reader *reader, Text word, const char *what, const char *const *names, int count)
{
    Spelling spelling = {.typed = word.text};
    Buffer all = {.arena = reader->arena};
    for (int i = 0; i < count; i++) {
        if (!names[i])
            continue;
        if (strcasecmp(word.text, names[i]) == 0)
            return i;
        spelling_consider(&spelling, names[i]);
        buffer_printf(&all, "%s%s", all.size ? ", " : "", names[i]);
    }
    const char *hint =
        spelling.best ? arena_printf(reader->arena, "; did you mean '%s'?", spelling.best) : "";
    diag_error(reader->diag, word.origin, "no %s is called '%.40s'%s", what, word.text, hint);
    diag_note(reader->diag, NOWHERE, "there are: %s", buffer_string(&all));
    return -1;
}

void present_language(Reader *reader, Language language, Origin origin)
{
    Presentation *shown = reader->game->presentation;
    if (reader_once(reader, shown->language_origin, origin, "the language")) {
        shown->language = language;
        shown->language_origin = origin;
    }
}

void present_text(Reader *reader, Text *place, Text text, const char *what)
{
    if (reader_once(reader, place->origin, text.origin, what))
        *place = text;
}

static void present_paragraph(Reader *reader, Paragraphs *paragraphs, Text text)
{
    if (!text.text[strspn(text.text, " ")])
        diag_error(reader->diag, text.origin, "this text is empty");
    else if (strstr(text.text, SIDE_MARK))
        diag_error(reader->diag, text.origin, "this text speaks of no side, so it has no %s",
                   SIDE_MARK);
    else
        PUSH(reader->arena, *paragraphs, text);
}

void present_message(Reader *reader, Text key, Text text)
{
    enum { RULES = MESSAGE_COUNT, KEYS, COUNT };
    Presentation *shown = reader->game->presentation;
    const char *keys[COUNT] = {[RULES] = "rules", [KEYS] = "keys"};
    for (int i = 0; i < MESSAGE_COUNT; i++)
        keys[i] = message_words[i].key;
    int message = choose(reader, key, "message", keys, COUNT);
    if (message >= RULES)
        present_paragraph(reader, message == RULES ? &shown->rules : &shown->keys, text);
    if (message < 0 || message >= RULES)
        return;
    const char *mark = strstr(text.text, SIDE_MARK);
    if (mark && !strstr(message_words[message].text[LANGUAGE_ENGLISH], SIDE_MARK))
        diag_error(reader->diag, text.origin, "the message '%s' speaks of no side, so it has no %s",
                   keys[message], SIDE_MARK);
    else if (mark && strstr(mark + 1, SIDE_MARK))
        diag_error(reader->diag, text.origin, "a message has %s at most once", SIDE_MARK);
    else
        present_text(reader, &shown->messages[message], text, "this message");
}

Comment comment_bounded(Reader *reader, Comment comment, Bound bound)
{
    PUSH(reader->arena, comment.bounds, bound);
    return comment;
}

void present_comment(Reader *reader, Comment comment, Text text)
{
    comment.text = text;
    PUSH(reader->arena, reader->game->presentation->comments, comment);
}

Paint paint_named(Reader *reader, Text first, Text second)
{
    const char *names[COLOUR_COUNT];
    for (int i = 0; i < COLOUR_COUNT; i++)
        names[i] = colour_name(i);
    if (second.text)
        first = (Text){arena_printf(reader->arena, "%s %s", first.text, second.text),
                       origin_span(first.origin, second.origin)};
    int colour = choose(reader, first, "CPC colour", names, COLOUR_COUNT);
    return (Paint){colour < 0 ? COLOUR_BLACK : colour, first.origin};
}

void present_colour(Reader *reader, Role role, Paint paint)
{
    Paint *place = &reader->game->presentation->paints[role];
    if (reader_once(reader, place->origin, paint.origin, "this colour"))
        *place = paint;
}

void present_ink(Reader *reader, Text letter, Paint paint)
{
    Presentation *shown = reader->game->presentation;
    if (!isalpha((unsigned char)letter.text[0]) || letter.text[1]) {
        diag_error(reader->diag, letter.origin, "an ink is named by a letter from a to z");
        return;
    }
    EACH (ink, shown->inks) {
        if (ink->letter == letter.text[0]) {
            if (reader_once(reader, ink->paint.origin, paint.origin, "this ink"))
                ink->paint = paint;
            return;
        }
    }
    PUSH(reader->arena, shown->inks, (InkLetter){letter.text[0], paint});
}

const InkLetter *presentation_ink(const Presentation *presentation, char letter)
{
    EACH (ink, presentation->inks)
        if (ink->letter == letter)
            return ink;
    return NULL;
}

static bool same_subject(const Picture *a, const Picture *b)
{
    return a->subject == b->subject && a->pieces.owner == b->pieces.owner &&
           a->pieces.kinds == b->pieces.kinds &&
           region_equal(region_of(a->squares), region_of(b->squares));
}

static void add_picture(Reader *reader, Picture picture)
{
    Presentation *shown = reader->game->presentation;
    if (picture.pieces.owner == OWNER_OWN || picture.pieces.owner == OWNER_ENEMY) {
        diag_error(reader->diag, picture.pieces.origin,
                   "a picture is the same for both players: name the side");
        return;
    }
    EACH (earlier, shown->pictures) {
        if (same_subject(earlier, &picture)) {
            if (reader_once(reader, earlier->origin, picture.origin, "this picture"))
                *earlier = picture;
            return;
        }
    }
    PUSH(reader->arena, shown->pictures, picture);
}

/* Steps `*at` over blanks to a row's next pixel, and gives its place; false at the row's end. */
static bool next_pixel(Origin row, const char **at, Origin *pixel)
{
    const char *text = row.source->text, *end = text + row.offset + row.length;
    while (*at < end && blank_length(*at))
        *at += blank_length(*at);
    if (*at >= end)
        return false;
    const char *start = *at;
    utf8_next(at, end);
    *pixel = (Origin){row.source, (uint32_t)(start - text), (uint32_t)(*at - start)};
    return true;
}

static bool read_pixels(Reader *reader, Picture *picture)
{
    Buffer pixels = {.arena = reader->arena};
    EACH (row, picture->rows) {
        size_t before = pixels.size;
        Origin pixel;
        for (const char *at = row->source->text + row->offset; next_pixel(*row, &at, &pixel);)
            buffer_byte(&pixels, (unsigned char)pixel.source->text[pixel.offset]);
        int width = (int)(pixels.size - before);
        if (before && width != picture->width) {
            diag_error(reader->diag, *row, "this row has %d pixels, but the first has %d", width,
                       picture->width);
            return false;
        }
        picture->width = width;
    }
    picture->height = (int)picture->rows.count;
    picture->pixels = buffer_string(&pixels);
    return true;
}

static bool has_good_size(Reader *reader, const Picture *picture)
{
    int width = picture->width, height = picture->height;
    bool title = picture->subject == SUBJECT_TITLE;
    int limit = title ? TITLE_PICTURE_LIMIT : LARGEST_SQUARE * CHARACTER_PIXELS;
    if (width && width <= limit && height <= limit && width % CHARACTER_PIXELS == 0 &&
        (title ? height % CHARACTER_PIXELS == 0 : height == width))
        return true;
    diag_error(reader->diag, picture->origin, "this picture is %d pixels wide and %d high", width,
               height);
    diag_note(reader->diag, NOWHERE, "%s",
              title ? "each must be a multiple of 8, up to 112"
                    : "it must be 8 by 8, 16 by 16, 24 by 24 or 32 by 32");
    return false;
}

void present_drawn_picture(Reader *reader, Picture picture, Origin block, Origin origin)
{
    picture.origin = origin;
    picture.rows = reader_rows(reader, block);
    if (read_pixels(reader, &picture) && has_good_size(reader, &picture))
        add_picture(reader, picture);
}

void present_stock_picture(Reader *reader, Picture picture, Text figure, Origin origin)
{
    int found = choose(reader, figure, "built-in picture", figure_names, FIGURE_COUNT);
    picture.origin = origin;
    picture.figure = (Figure)found;
    if (found >= 0)
        add_picture(reader, picture);
}

void present_grid(Reader *reader, Grid grid, Origin origin)
{
    Presentation *shown = reader->game->presentation;
    if (reader_once(reader, shown->grid_origin, origin, "the look of the squares")) {
        shown->grid = grid;
        shown->grid_origin = origin;
    }
}

void present_square_size(Reader *reader, int pixels, Origin origin)
{
    Presentation *shown = reader->game->presentation;
    int size = pixels / CHARACTER_PIXELS;
    if (pixels % CHARACTER_PIXELS || size < 1 || size > LARGEST_SQUARE) {
        diag_error(reader->diag, origin, "a square is 8, 16, 24 or 32 pixels wide");
    } else if (reader_once(reader, shown->size_origin, origin, "the size of the squares")) {
        shown->square_size = size;
        shown->size_origin = origin;
    }
}

void present_computer_side(Reader *reader, int side, Origin origin)
{
    Presentation *shown = reader->game->presentation;
    if (reader_once(reader, shown->computer_has_side.origin, origin, "the computer's side")) {
        shown->computer_has_side = (Flag){true, origin};
        shown->computer_side = side;
    }
}

static void check_letters(Reader *reader, const Picture *picture)
{
    EACH (row, picture->rows) {
        Origin pixel;
        for (const char *at = row->source->text + row->offset; next_pixel(*row, &at, &pixel);) {
            char letter = pixel.source->text[pixel.offset];
            if (letter == PIXEL_CLEAR || letter == PIXEL_MAIN || letter == PIXEL_DETAIL ||
                presentation_ink(reader->game->presentation, letter))
                continue;
            diag_error(reader->diag, pixel, "no ink is called '%s'",
                       origin_text(reader->arena, pixel));
            diag_note(reader->diag, NOWHERE,
                      "a picture has . for nothing, # for its main colour, + for details, and the "
                      "letters of sentences such as: ink y: bright yellow");
            return;
        }
    }
}

static void check_comments(Reader *reader)
{
    const Presentation *shown = reader->game->presentation;
    bool settled[OUTCOME_DRAW + 1] = {0};
    EACH (comment, shown->comments) {
        if (settled[comment->outcome])
            diag_warning(reader->diag, comment->text.origin,
                         "this comment is never made: an earlier one fits every such game");
        settled[comment->outcome] |= !comment->bounds.count;
    }
}

void presentation_check(Reader *reader)
{
    EACH (picture, reader->game->presentation->pictures)
        check_letters(reader, picture);
    check_comments(reader);
}
