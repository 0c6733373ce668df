/* In colour, squares are two greys, on which either side shows whatever the terminal's own
 * background. */
#include "compiler/workbench/play/diagram.h"

#include "compiler/language/colours.h"
#include "compiler/language/presentation.h"
#include "compiler/workbench/play/shape.h"
#include "listings/pages/sketch.h"
#include "support/unicode.h"

#include <ctype.h>
#include <string.h>

/* Among the 256 colours of a terminal. */
enum { DARK = 243, LIGHT = 245, CHANGED = 108, DOT = 240, NEUTRAL = 223, CUBE = 16 };
enum { DISC = 0x25CF };

typedef struct {
    const Referee *referee;
    const Rules *rules;
    Sketch *sketch;
    bool colour;
    int inks[2];
    Buffer *out;
} Artist;

static int side_colour(const Description *game, int side)
{
    Paint paint = game->presentation->paints[ROLE_FIRST + side];
    return paint.origin.source ? paint.colour : colour_named(game->sides[side].text);
}

/* A CPC colour has three levels of green, red and blue. Half strength is lost on grey, so a colour
 * with none at full is doubled. */
static int terminal_colour(int colour)
{
    int green = colour / 9, red = colour / 3 % 3, blue = colour % 3;
    int levels[] = {0, green < 2 && red < 2 && blue < 2 ? 5 : 2, 5};
    return CUBE + 36 * levels[red] + 6 * levels[green] + levels[blue];
}

static void choose_inks(Artist *artist)
{
    for (int side = FIRST; side <= SECOND; side++) {
        int colour = side_colour(artist->rules->game, side);
        int other = side == SECOND ? artist->inks[FIRST] : -1;
        if (colour == NO_COLOUR || terminal_colour(colour) == other)
            colour =
                other == terminal_colour(COLOUR_BRIGHT_WHITE) ? COLOUR_BLACK : COLOUR_BRIGHT_WHITE;
        artist->inks[side] = terminal_colour(colour);
    }
}

static bool is_neutral(const Artist *artist, Occupant piece)
{
    return artist->rules->game->kinds.items[piece.kind].nature != NATURE_SIDED;
}

static uint32_t piece_sign(const Artist *artist, Occupant piece)
{
    const Description *game = artist->rules->game;
    uint32_t letter = game->kinds.items[piece.kind].letter[piece.side];
    int number = artist->rules->cell[piece.side][piece.kind] / 4;
    if (is_neutral(artist, piece))
        return letter ? letter : (uint32_t) "#%&"[number - 1];
    if (artist->colour && number == 0 &&
        (game->kinds.count == 1 || !letter || islower(letter & 0x7F)))
        return DISC;
    return letter ? letter : (uint32_t)(piece.side == FIRST ? "XYZVWU" : "OPQRST")[number];
}

static const char *cell_text(const Artist *artist, int cell, int paper)
{
    Occupant piece = rules_occupant(artist->rules, cell);
    Buffer sign = {.arena = artist->out->arena};
    if (piece.number || artist->sketch->diagram->ground >= GROUND_PITS)
        buffer_printf(&sign, "%d", piece.number);
    else
        utf8_add(&sign, piece.present                ? piece_sign(artist, piece)
                        : cell == artist->rules->off ? ' '
                                                     : '.');
    const char *text = sketch_square(artist->sketch, buffer_string(&sign),
                                     paper == CHANGED && !artist->colour ? "[]" : "  ");
    int ink = !piece.present ? DOT : is_neutral(artist, piece) ? NEUTRAL : artist->inks[piece.side];
    return artist->colour
               ? arena_printf(sign.arena, "\033[1;38;5;%d;48;5;%dm%s\033[0m", ink, paper, text)
               : text;
}

/* A square that has just been removed is marked, and then it is blank like any that is missing. */
static void put_squares(const Artist *artist, const uint8_t *earlier)
{
    const Diagram *shape = artist->sketch->diagram;
    const uint8_t *board = artist->referee->board;
    bool chequered = !shape->hexagonal && shape->ground != GROUND_LINES;
    EACH_SQUARE (square, shape->width, shape->height) {
        int at = rules_index(artist->rules, square);
        int paper = board[at] != earlier[at]                            ? CHANGED
                    : chequered && (square.file + square.rank) % 2 == 0 ? DARK
                                                                        : LIGHT;
        if (board[at] != artist->rules->off || paper == CHANGED)
            sketch_put(artist->sketch, square.file, square.rank,
                       cell_text(artist, board[at], paper));
    }
}

static void write_count(const Artist *artist, int cell)
{
    int count = 0;
    for (int at = 0; at < BOARD_CELLS; at++)
        count += artist->referee->board[at] == cell;
    buffer_printf(artist->out, " %s%s%d", cell_text(artist, cell, LIGHT), artist->colour ? " " : "",
                  count);
}

/* The rules count the pieces of a stock that have been used. */
static void write_hand(const Artist *artist, int side)
{
    const Rules *rules = artist->rules;
    const char *name = side == FIRST ? "first_used" : "second_used";
    for (size_t i = 0; i < rules->variables.count; i++) {
        int held = rules->facts.stock[side] - artist->referee->state.variables[i];
        if (strcmp(rules->variables.items[i].name, name) == 0 && held > 0)
            buffer_printf(artist->out, ", %d in hand", held);
    }
}

static void write_side(const Artist *artist, int side)
{
    const Rules *rules = artist->rules;
    const Description *game = rules->game;
    Buffer *out = artist->out;
    size_t start = out->size;
    buffer_printf(out, "   %s:", game->sides[side].text);
    size_t named = out->size;
    for (size_t kind = 0; kind < game->kinds.count; kind++)
        if (rules->cell[side][kind] && !game->kinds.items[kind].nature)
            write_count(artist, rules->cell[side][kind]);
    if (rules->scores[side])
        buffer_printf(out, "%s score %d", out->size > named ? "," : "",
                      artist->referee->state.variables[rules->scores[side]]);
    write_hand(artist, side);
    out->size = out->size > named ? out->size : start;
}

static void write_legend(const Artist *artist)
{
    const Description *game = artist->rules->game;
    size_t start = artist->out->size;
    for (int side = FIRST; side <= SECOND - game->solo; side++)
        write_side(artist, side);
    for (size_t kind = 0; kind < game->kinds.count; kind++) {
        if (game->kinds.items[kind].nature != NATURE_NEUTRAL)
            continue;
        buffer_printf(artist->out, "   %s:", game->kinds.items[kind].name.text);
        write_count(artist, artist->rules->cell[FIRST][kind]);
    }
    buffer_text(artist->out, artist->out->size > start ? "\n\n" : "\n");
}

static void write_row(const Sketch *sketch, int row, Buffer *out)
{
    int rank = sketch_rank(sketch, row);
    buffer_printf(out, "%*.0d ", 2 + sketch_indent(sketch, row), rank);
    sketch_write_row(sketch, row, out);
    if (rank)
        buffer_printf(out, " %d", rank);
    while (out->data[out->size - 1] == ' ')
        out->size--;
    buffer_byte(out, '\n');
}

/* Files go by their numbers where a side drops, and by their letters where one does not. */
void diagram_write(const Referee *referee, const uint8_t *earlier, bool colour, Buffer *out)
{
    const Rules *rules = referee->rules;
    const bool *drops = rules->facts.drops;
    Diagram shape = shape_of_board(out->arena, rules);
    Artist artist = {referee, rules, sketch_new(out->arena, &shape), colour, .out = out};
    choose_inks(&artist);
    put_squares(&artist, earlier);
    buffer_text(out, "\n   ");
    sketch_write_files(artist.sketch, shape.height - 1, drops[FIRST] || drops[SECOND], out);
    for (int row = 0; row < artist.sketch->rows; row++)
        write_row(artist.sketch, row, out);
    buffer_text(out, "   ");
    sketch_write_files(artist.sketch, 0,
                       drops[FIRST] && drops[SECOND] && !rules->proved.moves.may_carry, out);
    write_legend(&artist);
}
