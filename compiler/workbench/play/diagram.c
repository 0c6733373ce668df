/* Squares are three characters wide. In colour they are two greys, on which either side shows
 * whatever the terminal's own background. */
#include "compiler/workbench/play/diagram.h"

#include "compiler/language/colours.h"
#include "compiler/language/presentation.h"
#include "support/unicode.h"

#include <ctype.h>

/* Among the 256 colours of a terminal. */
enum { DARK = 243, LIGHT = 245, CHANGED = 108, DOT = 240, CUBE = 16 };
enum { DISC = 0x25CF };

typedef struct {
    const Rules *rules;
    bool colour;
    int inks[2];
    Buffer *out;
} Diagram;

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

static void choose_inks(Diagram *diagram)
{
    for (int side = FIRST; side <= SECOND; side++) {
        int colour = side_colour(diagram->rules->game, side);
        int other = side == SECOND ? diagram->inks[FIRST] : -1;
        if (colour == NO_COLOUR || terminal_colour(colour) == other)
            colour =
                other == terminal_colour(COLOUR_BRIGHT_WHITE) ? COLOUR_BLACK : COLOUR_BRIGHT_WHITE;
        diagram->inks[side] = terminal_colour(colour);
    }
}

static uint32_t piece_sign(const Diagram *diagram, Occupant piece)
{
    const Description *game = diagram->rules->game;
    uint32_t letter = game->kinds.items[piece.kind].letter[piece.side];
    int number = diagram->rules->cell[piece.side][piece.kind] / 4;
    if (diagram->colour && number == 0 &&
        (game->kinds.count == 1 || !letter || islower(letter & 0x7F)))
        return DISC;
    return letter ? letter : (uint32_t)(piece.side == FIRST ? "XYZV" : "OPQR")[number];
}

static void write_cell(const Diagram *diagram, int cell, int paper)
{
    Occupant piece = rules_occupant(diagram->rules, cell);
    bool bracketed = paper == CHANGED && !diagram->colour;
    if (diagram->colour)
        buffer_printf(diagram->out, "\033[1;38;5;%d;48;5;%dm",
                      piece.present ? diagram->inks[piece.side] : DOT, paper);
    buffer_byte(diagram->out, bracketed ? '[' : ' ');
    utf8_add(diagram->out, piece.present ? piece_sign(diagram, piece) : '.');
    buffer_byte(diagram->out, bracketed ? ']' : ' ');
    buffer_text(diagram->out, diagram->colour ? "\033[0m" : "");
}

/* Files go by their numbers where a side drops, and by their letters where one does not. */
static void write_files(const Description *game, bool numbers, Buffer *out)
{
    buffer_text(out, "  ");
    for (int file = 0; file < game->width; file++) {
        if (numbers)
            buffer_printf(out, "%3d", file + 1);
        else
            buffer_printf(out, "%3c", 'a' + file);
    }
    buffer_byte(out, '\n');
}

static void write_legend(const Diagram *diagram, const uint8_t *board)
{
    const Description *game = diagram->rules->game;
    for (int side = FIRST; side <= SECOND; side++) {
        buffer_printf(diagram->out, "   %s:", game->sides[side].text);
        for (size_t kind = 0; kind < game->kinds.count; kind++) {
            int cell = diagram->rules->cell[side][kind], count = 0;
            if (!cell)
                continue;
            for (int at = 0; at < BOARD_CELLS; at++)
                count += board[at] == cell;
            buffer_byte(diagram->out, ' ');
            write_cell(diagram, cell, LIGHT);
            buffer_printf(diagram->out, "%s%d", diagram->colour ? " " : "", count);
        }
    }
    buffer_text(diagram->out, "\n\n");
}

void diagram_write(const Rules *rules, const uint8_t *board, const uint8_t *earlier, bool colour,
                   Buffer *out)
{
    const Description *game = rules->game;
    Diagram diagram = {rules, colour, .out = out};
    bool drops = rules->facts.drops[FIRST] || rules->facts.drops[SECOND];
    choose_inks(&diagram);
    buffer_byte(out, '\n');
    write_files(game, drops, out);
    for (int rank = game->height - 1; rank >= 0; rank--) {
        buffer_printf(out, "%2d ", rank + 1);
        for (int file = 0; file < game->width; file++) {
            int at = rules_index(rules, (Square){file, rank});
            if (board[at] == CELL_OFF)
                buffer_text(out, "   ");
            else
                write_cell(&diagram, board[at],
                           board[at] != earlier[at] ? CHANGED
                           : (file + rank) % 2      ? LIGHT
                                                    : DARK);
        }
        buffer_printf(out, " %d\n", rank + 1);
    }
    bool only_drops =
        rules->facts.drops[FIRST] && rules->facts.drops[SECOND] && !rules->proved.moves.may_carry;
    write_files(game, only_drops, out);
    write_legend(&diagram, board);
}
