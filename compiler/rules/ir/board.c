/* A game's board: its squares as numbers, and its pieces as cells. */
#include "compiler/rules/ir/rules.h"

#include <string.h>

int rules_index(const Rules *rules, Square square)
{
    return rules->stride * (square.rank + 1) + square.file;
}

Square rules_square(const Rules *rules, int index)
{
    return (Square){index % rules->stride, index / rules->stride - 1};
}

int rules_offset(const Rules *rules, Square step)
{
    return step.file + rules->stride * step.rank;
}

bool rules_has_square(const Rules *rules, int index)
{
    return index >= rules->stride &&
           squares_have(&rules->game->squares, rules_square(rules, index));
}

bool rules_board_is_whole(const Rules *rules)
{
    return squares_count(&rules->game->squares) == rules->game->width * rules->game->height;
}

Cells rules_cells(const Rules *rules, int side, unsigned kinds)
{
    Cells cells = 0;
    for (int kind = 0; kind < MAX_KINDS; kind++)
        if (kinds >> kind & 1 && rules->cell[side][kind])
            cells |= CELLS(rules->cell[side][kind]);
    return cells;
}

Occupant rules_occupant(const Rules *rules, int cell)
{
    for (int side = FIRST; side <= SECOND && cell != CELL_EMPTY; side++)
        for (int kind = 0; kind < MAX_KINDS; kind++)
            if (rules->cell[side][kind] == cell)
                return (Occupant){true, (uint8_t)side, (uint8_t)kind};
    return (Occupant){0};
}

void rules_fill_board(const Rules *rules, const Setup *setup, uint8_t board[BOARD_CELLS])
{
    const Description *game = rules->game;
    memset(board, CELL_OFF, BOARD_CELLS);
    EACH_SQUARE (square, game->width, game->height) {
        Occupant piece = setup->at[square.rank][square.file];
        if (squares_have(&game->squares, square))
            board[rules_index(rules, square)] =
                piece.present ? rules->cell[piece.side][piece.kind] : CELL_EMPTY;
    }
}

int rules_drop_entry(const Rules *rules, int file)
{
    for (int rank = rules->game->height - 1; rank >= 0; rank--)
        if (squares_have(&rules->game->squares, (Square){file, rank}))
            return rules_index(rules, (Square){file, rank});
    return SQUARE_NONE;
}

int rules_file_from_middle(const Description *game, int place)
{
    return (game->width - 1) / 2 + (place % 2 ? (place + 1) / 2 : -place / 2);
}

int rows_through(const Description *game, int length, Directions axes, Square square)
{
    int rows = 0;
    for (int way = 0; way < WAY_COUNT; way++) {
        for (int start = 1 - length; axes >> way & 1 && start <= 0; start++) {
            int run = 0;
            while (run < length &&
                   squares_have(&game->squares, square_plus(square, way_steps[way], start + run)))
                run++;
            rows += run == length;
        }
    }
    return rows;
}

bool row_fits(const Description *game, int length, Directions axes)
{
    EACH_SQUARE (square, game->width, game->height)
        if (rows_through(game, length, axes, square))
            return true;
    return false;
}
