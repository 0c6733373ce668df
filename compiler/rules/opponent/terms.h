/* What each opponent values: terms derived from the game's features, then its own on top. */
#ifndef RULES_OPPONENT_TERMS_H
#define RULES_OPPONENT_TERMS_H

#include "compiler/rules/opponent/features.h"

/* One opponent playing one side. All is indexed by a piece's side and kind, and good for it. */
typedef struct {
    int weight[TERM_TYPES][2][MAX_KINDS];
    int worth[2][MAX_KINDS][BOARD_MAX][BOARD_MAX]; /* by rank and file */
} Valuation;

/* One kind of one side. */
typedef struct {
    const Description *game;
    const Facts *facts;
    const Features *features;
    int side, kind;
} Piece;

/* One for each Style; `any` may be any piece. Warns of terms that this game gives no meaning. */
const Valuation *valuations_of(Diagnostics *diag, Piece any);

const PieceFeatures *features_of(const Piece *piece);
/* How many pieces the side has in the first set-up. */
int starting_pieces(const Description *game, int side);
/* The squares on which such a piece wins the game. */
Squares goal_of(const Piece *piece);
/* Whether a slide that runs off the board has always reached the goal, and no other slide has. */
bool goal_is_the_rim(const Piece *piece);
/* The row that wins for both sides in a game that only fills its board, or NULL. */
const Row *winning_row(const Facts *facts, const Features *features);

/* Sorts the squares into classes of equal worth, and fills in each style's table. */
void classify_squares(Arena *arena, Rules *rules, const Valuation *valuations);

#endif
