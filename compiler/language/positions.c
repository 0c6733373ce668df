/* Set-ups and examples: positions drawn as pictures, or listed piece by piece. */
#include "compiler/language/sentences.h"
#include "support/unicode.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_SETUPS = 8 };

static void put(Reader *reader, Setup *setup, Square square, Occupant occupant, Origin origin)
{
    const char *name = square_name(reader->arena, square);
    if (!squares_have(&reader->game->squares, square))
        diag_error(reader->diag, origin, "%s is missing, so no piece can stand there", name);
    else if (setup->at[square.rank][square.file].present)
        diag_error(reader->diag, origin, "there is already a piece on %s", name);
    else
        setup->at[square.rank][square.file] = occupant;
}

static Occupant occupant_drawn(Reader *reader, uint32_t letter, Origin origin)
{
    const Description *game = reader->game;
    Buffer known = {.arena = reader->arena};
    for (size_t kind = 0; kind < game->kinds.count; kind++) {
        for (int side = FIRST; side <= SECOND; side++) {
            uint32_t its = game->kinds.items[kind].letter[side];
            if (its && its == letter)
                return (Occupant){true, (uint8_t)side, (uint8_t)kind, 0};
            if (its) {
                utf8_add(&known, its);
                buffer_text(&known, ", ");
            }
        }
    }
    diag_error(reader->diag, origin, "no piece is drawn as '%s'",
               origin_text(reader->arena, origin));
    if (letter == '#')
        diag_note(reader->diag, NOWHERE, "a picture cannot hold a comment");
    else if (known.size)
        diag_note(reader->diag, NOWHERE, "a picture has %sand . for an empty square",
                  buffer_string(&known));
    else if (game->solo)
        diag_note(reader->diag, NOWHERE, "give the letters as in: piece peg: o");
    else
        diag_note(reader->diag, NOWHERE, "give the letters as in: piece disc: %s x, %s o",
                  game->sides[FIRST].text, game->sides[SECOND].text);
    return (Occupant){0};
}

/* Reads on to the end of the number that starts at `origin`. */
static Occupant number_drawn(Reader *reader, Origin *origin, const char *end)
{
    const char *digits = origin->source->text + origin->offset;
    if (!isdigit((unsigned char)*digits)) {
        diag_error(reader->diag, *origin, "this picture has numbers, and . for an empty square");
        return (Occupant){0};
    }
    while (digits + origin->length < end && isdigit((unsigned char)digits[origin->length]))
        origin->length++;
    long number = strtol(digits, NULL, 10);
    number = reader_range(reader, number > INT16_MAX ? INT16_MAX : (int)number, 0,
                          LARGEST_NUMBER_ON_SQUARE, "this number", *origin);
    return (Occupant){number > 0, .number = (uint8_t)number};
}

/* A picture of hexagons leaves out those that are beyond its outline. */
static bool is_left_out(const Description *game, Square square)
{
    return game->hexagonal && square.file < game->width && !squares_have(&game->outline, square);
}

static void read_row(Reader *reader, Setup *setup, Origin row, int rank)
{
    const Description *game = reader->game;
    const char *text = row.source->text, *at = text + row.offset, *end = at + row.length;
    int file = 0, drawn = 0, wanted = 0, errors = reader->diag->errors;
    for (int i = 0; i < game->width; i++)
        wanted += !is_left_out(game, (Square){i, rank});
    while (at < end && reader->diag->errors == errors) {
        const char *start = at;
        at += blank_length(at);
        if (at != start)
            continue;
        uint32_t letter = utf8_next(&at, end);
        Origin origin = {row.source, (uint32_t)(start - text), (uint32_t)(at - start)};
        Occupant occupant = letter == '.' ? (Occupant){0}
                            : description_has_numbers(game)
                                ? number_drawn(reader, &origin, end)
                                : occupant_drawn(reader, letter, origin);
        at = start + origin.length;
        while (is_left_out(game, (Square){file, rank}))
            file++;
        if (occupant.present && file < game->width)
            put(reader, setup, (Square){file, rank}, occupant, origin);
        file++;
        drawn++;
    }
    if (reader->diag->errors == errors && drawn != wanted)
        diag_error(reader->diag, row, "this row has %d squares, but the board is %d wide%s", drawn,
                   wanted, wanted < game->width ? " there" : "");
}

static bool is_comment(Origin row)
{
    return row.source->text[row.offset] == '#';
}

static void read_picture(Reader *reader, Setup *setup, Rows rows, Origin origin)
{
    const Description *game = reader->game;
    int errors = reader->diag->errors;
    EACH (row, rows)
        if (is_comment(*row) && reader->diag->errors == errors)
            read_row(reader, setup, *row, 0);
    if (reader->diag->errors > errors || !reader_goes_on(reader))
        return;
    if (rows.count != (size_t)game->height) {
        diag_error(reader->diag, origin, "this picture has %zu row%s, but the board is %d high",
                   rows.count, rows.count == 1 ? "" : "s", game->height);
        diag_note(reader->diag, game->board_origin, "the board is given here");
        if (origin.source != game->board_origin.source)
            diag_note(reader->diag, NOWHERE, "a variant can say: setup { ... } instead of setup");
        return;
    }
    for (int i = 0; i < game->height && reader->diag->errors < errors + 2; i++)
        read_row(reader, setup, rows.items[i], game->height - 1 - i);
}

static Setup read_block(Reader *reader, Origin block, Origin origin)
{
    Setup setup = {.origin = origin};
    Rows rows = reader_rows(reader, block);
    /* What follows the brace on its own line is not yet the picture. */
    if (rows.count && is_comment(rows.items[0]) &&
        !memchr(block.source->text + block.offset, '\n', rows.items[0].offset - block.offset)) {
        rows.items++;
        rows.count--;
    }
    read_picture(reader, &setup, rows, origin);
    return setup;
}

const Setup *position_drawn(Reader *reader, Origin block, Origin origin)
{
    Setup *position = NEW(reader->arena, Setup);
    *position = read_block(reader, block, origin);
    return position;
}

void add_setup(Reader *reader, const Setup *setup)
{
    Text name = setup->name;
    if (reader->game->setups.count == MOST_SETUPS) {
        diag_error(reader->diag, setup->origin, "a game has at most %d set-ups", MOST_SETUPS);
        return;
    }
    EACH (other, reader->game->setups)
        if (name.text && other->name.text && strcmp(name.text, other->name.text) == 0)
            diag_error(reader->diag, name.origin, "there is already a set-up of this name");
    const Setup *first = reader->game->setups.items;
    if (first && !name.text && first->origin.source != setup->origin.source) {
        diag_warning(reader->diag, setup->origin,
                     "this adds a set-up, and the parent's still comes first");
        diag_note(reader->diag, NOWHERE, "give it a name, or write 'instead of setup' after its }");
    }
    PUSH(reader->arena, reader->game->setups, *setup);
}

void declare_setup(Reader *reader, Text name, bool shuffled, Origin block, Origin origin)
{
    if (shuffled && !reader->game->solo)
        diag_error(reader->diag, origin, "only a game for one player is shuffled");
    Setup setup = read_block(reader, block, origin);
    setup.name = name;
    setup.shuffled = shuffled;
    add_setup(reader, &setup);
}

/* A sentence has a word of several letters after a blank, which no row of a picture has. */
static bool is_sentence(Origin row)
{
    const char *at = row.source->text + row.offset, *end = at + row.length;
    for (; at < end && *at != '#'; at++) {
        const char *word = at + blank_length(at);
        if (word > at && word + 1 < end && isalpha((unsigned char)word[0]) &&
            isalpha((unsigned char)word[1]))
            return true;
    }
    return false;
}

void declare_example(Reader *reader, Text name, Origin block, Origin origin)
{
    Description *game = reader->game;
    PUSH(reader->arena, game->examples, (Example){.name = name, .position.origin = origin});
    Example *example = &game->examples.items[game->examples.count - 1];
    int errors = reader->diag->errors;
    Rows rows = reader_rows(reader, block), picture = {0};
    EACH (row, rows)
        if (!is_sentence(*row) && !is_comment(*row))
            PUSH(reader->arena, picture, *row);
    example->has_position = picture.count > 0;
    if (picture.count)
        read_picture(reader, &example->position, picture, origin);
    EACH (row, rows)
        if (is_sentence(*row))
            reader_parse_stretch(reader, *row, CONTEXT_EXAMPLE);
    if (!example->expectations.count && reader->diag->errors == errors && reader_goes_on(reader)) {
        diag_error(reader->diag, origin, "this example has no move");
        diag_note(reader->diag, NOWHERE, "add a line such as: white plays d1-d3 and takes c3");
    }
}

static Example *current_example(Reader *reader)
{
    return &reader->game->examples.items[reader->game->examples.count - 1];
}

void example_place(Reader *reader, Pieces pieces, Squares squares, Origin origin)
{
    const Description *game = reader->game;
    Example *example = current_example(reader);
    unsigned first = pieces_kinds_of(game, pieces, FIRST, FIRST);
    unsigned second = pieces_kinds_of(game, pieces, SECOND, FIRST) & ~(first & neutral_kinds(game));
    if (description_has_numbers(game)) {
        diag_error(reader->diag, pieces.origin, "draw this position, with a number on each square");
        return;
    }
    if (__builtin_popcount(first) + __builtin_popcount(second) != 1 || pieces.owner == OWNER_OWN ||
        pieces.owner == OWNER_ENEMY) {
        diag_error(reader->diag, pieces.origin, "name one kind of piece, and its side");
        return;
    }
    if (example->expectations.count)
        diag_error(reader->diag, pieces.origin, "the position comes before the first move");
    example->has_position = true;
    Occupant occupant = {true, first ? FIRST : SECOND, (uint8_t)__builtin_ctz(first | second), 0};
    if (neutral_kinds(game) >> occupant.kind & 1)
        occupant.side = FIRST;
    EACH_SQUARE (square, game->width, game->height)
        if (squares_have(&squares, square))
            put(reader, &example->position, square, occupant, origin);
}

Expectation expectation_with(Reader *reader, Expectation so_far, Expectation more, Origin origin)
{
    if (more.ends) {
        reader_refuse_repeat(reader, so_far.ends, origin);
        so_far.ends = true;
        so_far.verdict = more.verdict;
        return so_far;
    }
    if (more.points) {
        reader_refuse_repeat(reader, so_far.points, origin);
        so_far.points = more.points;
        return so_far;
    }
    bool takes = squares_count(&more.taken);
    Squares *squares = takes ? &so_far.taken : &so_far.turned;
    reader_refuse_repeat(reader, squares_count(squares), origin);
    *squares = takes ? more.taken : more.turned;
    return so_far;
}

void example_expect(Reader *reader, Expectation expectation, int side, Text move, Origin origin)
{
    expectation.side = side;
    expectation.move = move;
    expectation.origin = origin;
    PUSH(reader->arena, current_example(reader)->expectations, expectation);
}
