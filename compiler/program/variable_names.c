#include "compiler/program/variable_names.h"

#include "compiler/language/variable_names.h"

static const char *const keys[HOLDINGS] = {
    [HOLDS_BOARD] = "board(",      [HOLDS_TURN] = "turn",       [HOLDS_PAGE] = "page",
    [HOLDS_COLUMN] = "column",     [HOLDS_COLOUR] = "side",     [HOLDS_ROW_LENGTH] = "count",
    [HOLDS_WINNER] = "winner",     [HOLDS_CONTENT] = "content", [HOLDS_WINNING_SQUARE] = "winning",
    [HOLDS_MOVE_COUNT] = "played", [HOLDS_PIECE_COUNT] = "own", [HOLDS_HEIGHT] = "height"};

void choose_variable_names(Tree *tree, const Description *game)
{
    for (Holding holding = 0; holding < HOLDINGS; holding++) {
        Text name = game->variable_names[holding];
        Symbol *symbol = tree_symbol(tree, keys[holding]);
        if (!name.text || !symbol)
            continue;
        symbol->word = name.text;
        symbol->chosen = name.origin;
    }
}

void check_variable_names(const Tree *tree, const Description *game)
{
    for (Holding holding = 0; holding < HOLDINGS; holding++) {
        Text name = game->variable_names[holding];
        if (name.text && !tree_symbol(tree, keys[holding])->name)
            diag_warning(tree->diag, name.origin, "this game's program has no variable for the %s",
                         holding_words[holding]);
    }
}
