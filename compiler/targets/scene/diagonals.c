/* A game of the Alquerque family is played on crossings, and its board shows which diagonals exist.
 * The rules may give those in many ways, so the referee is asked where each lone piece may step. */
#include "compiler/rules/referee/referee.h"
#include "compiler/targets/scene/parts.h"

#include <stdlib.h>

/* Lines are drawn square by square, which takes too long on a larger board. */
enum { MOST_POINTS = 100, LONGEST_SIDE = 12 };

/* From a square to the next rank: rising to the right, or to the left. */
typedef struct {
    bool diagonal[BOARD_MAX][BOARD_MAX][2];
    bool straight;
} Steps;

static void note_steps(Referee *referee, Occupant piece, Square from, int side, Steps *steps)
{
    const Rules *rules = referee->rules;
    Setup setup = {0};
    setup.at[from.rank][from.file] = piece;
    referee_start(referee, &setup, side);
    /* So few pieces may have ended the game, and a full hand may forbid them to move. */
    referee->state.result = RESULT_NONE;
    if (rules->used[side])
        referee->state.variables[rules->used[side]] = (uint16_t)rules->facts.stock[side];
    Moves moves = {0};
    referee_moves(referee, &moves);
    EACH (move, moves) {
        if (move->from != rules_index(rules, from) || !rules_has_square(rules, move->to))
            continue;
        Square to = rules_square(rules, move->to);
        Square low = to.rank < from.rank ? to : from, high = to.rank < from.rank ? from : to;
        int across = abs(to.file - from.file), up = high.rank - low.rank;
        steps->straight |= across + up == 1;
        if (across == 1 && up == 1)
            steps->diagonal[low.rank][low.file][high.file < low.file] = true;
    }
}

static Steps steps_of(Arena *arena, const Rules *rules)
{
    const Description *game = rules->game;
    Referee *referee = referee_new(arena, rules);
    Steps steps = {0};
    for (int side = FIRST; side <= (game->solo ? FIRST : SECOND); side++) {
        for (int kind = 0; kind < (int)game->kinds.count; kind++) {
            Occupant piece = {true, (uint8_t)(game->kinds.items[kind].nature ? FIRST : side),
                              .kind = (uint8_t)kind};
            EACH_SQUARE (square, game->width, game->height)
                if (rules->facts.moving[side] >> kind & 1 && squares_have(&game->squares, square))
                    note_steps(referee, piece, square, side, &steps);
        }
    }
    return steps;
}

static bool exists(const Description *game, Square square)
{
    return square.file >= 0 && square.file < game->width && square.rank < game->height &&
           squares_have(&game->squares, square);
}

static bool may_have_diagonals(const Scene *scene)
{
    const Description *game = scene->game;
    Grid asked = game->presentation->grid;
    bool may = has_frill(game, FRILL_DIAGONALS) && !game->hexagonal && scene->manner.carries &&
               !description_has_numbers(game) && !scene->rules->display.shores.count &&
               game->width * game->height <= MOST_POINTS &&
               most(game->width, game->height) <= LONGEST_SIDE &&
               (asked == GRID_CROSSED || (asked == GRID_DEFAULT && !has_chess_men(scene)));
    EACH (picture, game->presentation->pictures)
        may &= picture->subject != SUBJECT_SQUARE;
    return may;
}

/* Unless the author asks for crossings, they are for games with straight steps too, in which hops
 * take, or in which only every other square has diagonals. */
static bool wants_crossings(const Scene *scene, const Steps *steps)
{
    const Description *game = scene->game;
    bool on_shade[2] = {0};
    EACH_SQUARE (square, game->width, game->height)
        for (int left = 0; left < 2; left++)
            on_shade[(square.file + square.rank) % 2] |=
                steps->diagonal[square.rank][square.file][left];
    return (on_shade[0] || on_shade[1]) &&
           (game->presentation->grid == GRID_CROSSED ||
            (steps->straight && (on_shade[0] != on_shade[1] || scene->rules->facts.hops_take)));
}

static void join(Arena *arena, Scene *scene, Square from, Square to)
{
    if (!exists(scene->game, from) || !exists(scene->game, to))
        return;
    BoardLine line = {scene->rules->display.moves, .drawn = true};
    PUSH(arena, line.squares, from);
    PUSH(arena, line.squares, to);
    PUSH(arena, scene->lines, line);
}

bool diagonals_plan(Arena *arena, Scene *scene)
{
    if (!may_have_diagonals(scene))
        return false;
    Steps steps = steps_of(arena, scene->rules);
    if (!wants_crossings(scene, &steps))
        return false;
    EACH_SQUARE (square, scene->game->width, scene->game->height) {
        join(arena, scene, square, (Square){square.file + 1, square.rank});
        join(arena, scene, square, (Square){square.file, square.rank + 1});
        for (int left = 0; left < 2; left++)
            if (steps.diagonal[square.rank][square.file][left])
                join(arena, scene, square, (Square){square.file + 1 - 2 * left, square.rank + 1});
    }
    return true;
}
