#include "compiler/rules/opponent/terms.h"

#include <limits.h>
#include <stdlib.h>

/* The derived weights, on a scale where an ordinary piece is worth PIECE. */
enum {
    PIECE = 16,
    PROMOTED_PIECE = 28,
    STRONGEST_PIECE = 110,
    /* Pieces that are to gather meet most easily in the middle. */
    GATHERING = 3,
    ADVANCE = 2,
    LONE_ADVANCE = 6,
    FREEDOM = 2,
    ROUTE = 14,
    /* A piece that hunts a runner does most good where it bars the way out. */
    HUNTER = 11,
    GUARD = 15,
    HUNT = 4,
    /* A runner that nothing can bar has to be caught, and soon. */
    LOOSE_FREEDOM = 6,
    LOOSE_SIEGE = 40,
    SIEGE = 6,
    THREAT = 4,
    ROW = 6,
    /* Where runs are turned, a piece is worth little unless it is hard to turn back. */
    TURNABLE = 1,
    TURNABLE_ON_EDGE = 5,
    TURNABLE_ON_CORNER = 50,
    TURNABLE_BY_CORNER = -12
};

const PieceFeatures *features_of(const Piece *piece)
{
    return &piece->features->of[piece->side][piece->kind];
}

static int desire(const Piece *piece, Aim aim)
{
    return features_of(piece)->wishes[aim].desire;
}

static bool is_single(const Piece *piece)
{
    return facts_single(piece->facts, piece->side) >> piece->kind & 1;
}

Squares goal_of(const Piece *piece)
{
    static const Aim aims[] = {AIM_REACH, AIM_GATHER, AIM_OCCUPY};
    for (size_t i = 0; i < COUNT_OF(aims); i++) {
        const Wish *wish = &features_of(piece)->wishes[aims[i]];
        bool anywhere = region_equal(wish->where, description_whole_board(piece->game));
        if (wish->desire > 0 && !(aims[i] == AIM_OCCUPY && anywhere))
            return wish->where.of[piece->side];
    }
    return (Squares){{0}};
}

bool goal_is_the_rim(const Piece *piece)
{
    const Description *game = piece->game;
    Region board = description_whole_board(game);
    Squares inside = squares_between((Square){1, 1}, (Square){game->width - 2, game->height - 2});
    return board_is_grid(game) && game->width > 2 && game->height > 2 &&
           squares_count(&game->squares) == game->width * game->height &&
           region_equal(region_of(goal_of(piece)), region_without(board, region_of(inside)));
}

const Row *winning_row(const Facts *facts, const Features *features)
{
    const Row *rows[2] = {0};
    for (int side = FIRST; side <= SECOND && facts_only_fill(facts) && facts->added[side]; side++) {
        const Wish *wish = &features->of[side][__builtin_ctz(facts->added[side])].wishes[AIM_ROW];
        rows[side] = wish->desire > 0 ? wish->row : NULL;
    }
    return rows[FIRST] == rows[SECOND] ? rows[FIRST] : NULL;
}

/* Where the piece is heading: to win, or else to be promoted. */
static Squares target_of(const Piece *piece)
{
    Squares goal = goal_of(piece);
    return squares_count(&goal) ? goal : features_of(piece)->promoted_on;
}

static bool slides(const Piece *piece)
{
    EACH (gait, features_of(piece)->gaits)
        if (gait->type == GAIT_SLIDE)
            return true;
    return false;
}

/* A lone piece that wins by sliding to a goal. */
static bool is_runner(const Piece *piece)
{
    Squares goal = goal_of(piece);
    return is_single(piece) && squares_count(&goal) && slides(piece) &&
           !board_is_linked(piece->game);
}

/* A runner that cannot pass over a piece, so that one piece shuts a line. */
static bool can_be_barred(const Piece *piece)
{
    EACH (gait, features_of(piece)->gaits)
        if (gait->passes_pieces)
            return false;
    return is_runner(piece);
}

/* The diagonals that cut off the four corners, just outside the diamond whose tips are the middles
 * of the edges. A piece there shuts a rank and a file at once, where one on the edge shuts only
 * one, and none of them can be flanked from inside. */
static Squares cordon(const Description *game)
{
    int across = game->width - 1, up = game->height - 1;
    Squares diamond = {{0}};
    EACH_SQUARE (square, game->width, game->height)
        if (abs(2 * square.file - across) * up + abs(2 * square.rank - up) * across <= across * up)
            squares_add(&diamond, square);
    return board_beside(game, region_of(diamond)).of[FIRST];
}

/* Where the piece bars an enemy runner: short of the edge, beside a goal of a few squares, or else
 * on the goal. */
static Squares guard_posts(const Piece *piece)
{
    enum { FEW_SQUARES = 4 };
    Piece enemy = {piece->game, piece->facts, piece->features, !piece->side, 0};
    while (enemy.kind < MAX_KINDS && !can_be_barred(&enemy))
        enemy.kind++;
    if (enemy.kind == MAX_KINDS || is_runner(piece))
        return (Squares){{0}};
    if (goal_is_the_rim(&enemy))
        return cordon(enemy.game);
    Squares goal = goal_of(&enemy);
    return squares_count(&goal) > FEW_SQUARES ? goal
                                              : board_beside(enemy.game, region_of(goal)).of[FIRST];
}

int starting_pieces(const Description *game, int side)
{
    int count = 0;
    EACH_SQUARE (square, game->width, game->height) {
        Occupant occupant = game->setups.items->at[square.rank][square.file];
        count +=
            occupant.present && occupant.side == side && !game->kinds.items[occupant.kind].nature;
    }
    return count;
}

/* Every move takes, and all that counts is who moves last: moves in hand matter, not pieces. */
static bool is_war_of_attrition(const Features *features)
{
    return !features->has_peaceful_move && !features->has_other_win;
}

/* In an army as mixed as that of chess, a piece is worth what it can reach. Otherwise 0. */
static int worth_by_reach(const Piece *piece)
{
    enum { MIXED_ARMY = 4 };
    int least = INT_MAX, most = 0, kinds = 0;
    for (int kind = 0; kind < MAX_KINDS; kind++) {
        int reach = piece->features->of[piece->side][kind].reach;
        least = reach && reach < least ? reach : least;
        most = reach > most ? reach : most;
        kinds += reach > 0;
    }
    int own = features_of(piece)->reach;
    if (kinds < MIXED_ARMY || most == least || !own)
        return 0;
    int best = PIECE * most / least < STRONGEST_PIECE ? PIECE * most / least : STRONGEST_PIECE;
    return PIECE + (best - PIECE) * (own - least) / (most - least);
}

static int plain_worth(const Piece *piece)
{
    const Description *game = piece->game;
    const Facts *facts = piece->facts;
    int side = piece->side, worth = PIECE, sign = features_of(piece)->counted;
    unsigned losable =
        facts->taken[side] | facts->turned[side] | facts->sacrificed[side] | facts->leaving[side];
    bool royal = is_single(piece) && desire(piece, AIM_FALL);
    if (royal || is_war_of_attrition(piece->features) || (!sign && !(losable >> piece->kind & 1)))
        return 0;
    /* A straggler is a burden, so to take one only helps its side. */
    if (desire(piece, AIM_UNITE) > 0)
        return -GATHERING * (game->width + game->height) / 4;
    if (worth_by_reach(piece))
        worth = worth_by_reach(piece);
    else if (features_of(piece)->comes_by_promotion)
        worth = PROMOTED_PIECE;
    /* The smaller army's pieces are the dearer. */
    int own = starting_pieces(game, side), enemy = starting_pieces(game, !side);
    if (own && enemy > own)
        worth = worth * (enemy < 2 * own ? enemy : 2 * own) / own;
    bool wants_losses =
        desire(piece, AIM_DWINDLE) > 0 || desire(piece, AIM_BE_STUCK) > 0 ||
        (facts->leaving[side] >> piece->kind & 1 && piece->features->score_desire > 0);
    return sign < 0 || (!sign && wants_losses) ? -worth : worth;
}

static int turnable_worth(const Description *game, Square square)
{
    int across = square.file < game->width / 2 ? square.file : game->width - 1 - square.file;
    int up = square.rank < game->height / 2 ? square.rank : game->height - 1 - square.rank;
    if (across <= 1 && up <= 1)
        return across || up ? TURNABLE_BY_CORNER : TURNABLE_ON_CORNER;
    return across && up ? TURNABLE : TURNABLE_ON_EDGE;
}

static void derive(const Piece *piece, Valuation *valuation)
{
    const Description *game = piece->game;
    const Facts *facts = piece->facts;
    int side = piece->side, kind = piece->kind, worth = plain_worth(piece);
    bool single = is_single(piece), moves = facts->moving[side] >> kind & 1;
    bool stays = piece->features->turns_runs && !moves && features_of(piece)->counted > 0;
    Squares posts = guard_posts(piece);
    bool hunts = worth > 0 && squares_count(&posts);
    EACH_SQUARE (square, game->width, game->height) {
        if (stays)
            worth = turnable_worth(game, square);
        else if (hunts)
            worth = squares_have(&posts, square) ? GUARD : HUNTER;
        valuation->worth[side][kind][square.rank][square.file] = worth;
    }

    int weights[TERM_TYPES] = {[TERM_CENTRALITY] =
                                   desire(piece, AIM_ROW) + GATHERING * desire(piece, AIM_UNITE)};
    Squares goal = goal_of(piece), target = target_of(piece);
    if (is_runner(piece))
        weights[TERM_ROUTE] = ROUTE;
    else if (moves && squares_count(&target))
        weights[TERM_ADVANCE] = single                 ? LONE_ADVANCE
                                : squares_count(&goal) ? ADVANCE
                                                       : ADVANCE / 2;
    bool fills_up = facts->removes || facts->spawned[side];
    if (moves && !can_be_barred(piece) &&
        (single || (fills_up && desire(piece, AIM_BE_STUCK)) ||
         (facts->hops_take && is_war_of_attrition(piece->features))))
        weights[TERM_FREEDOM] = desire(piece, AIM_BE_STUCK) > 0 ? -FREEDOM : FREEDOM;
    bool hard_to_catch = can_be_barred(piece) && !features_of(piece)->falls_unenclosed;
    if (single && desire(piece, AIM_FALL) < 0)
        weights[hard_to_catch ? TERM_HUNT : TERM_SIEGE] = hard_to_catch ? HUNT : SIEGE;
    if (weights[TERM_SIEGE] && is_runner(piece) && !can_be_barred(piece)) {
        weights[TERM_FREEDOM] = LOOSE_FREEDOM;
        weights[TERM_SIEGE] = LOOSE_SIEGE;
    }
    bool threatens = facts->drops[side] && !facts->goes_again;
    if (winning_row(facts, piece->features) && facts->added[side] >> kind & 1)
        weights[threatens ? TERM_THREAT : TERM_ROW] = threatens ? THREAT : ROW;
    for (int type = 0; type < TERM_TYPES; type++)
        valuation->weight[type][side][kind] = weights[type];
}

static void apply(const Piece *piece, const OpponentTerm *term, Valuation *valuation)
{
    valuation->weight[term->type][piece->side][piece->kind] = term->worth;
    EACH_SQUARE (square, BOARD_MAX, BOARD_MAX)
        if (term->type == TERM_PIECE && squares_have(&term->where.of[piece->side], square))
            valuation->worth[piece->side][piece->kind][square.rank][square.file] = term->worth;
}

/* Steps of a chess king to the nearest target, or with no target, ranks from the far one. */
static int distance_to(const Piece *piece, const Squares *target, Square square)
{
    int nearest = piece->side == FIRST ? piece->game->height - 1 - square.rank : square.rank;
    if (squares_count(target))
        nearest = BOARD_MAX;
    EACH_SQUARE (other, piece->game->width, piece->game->height) {
        int across = abs(other.file - square.file), up = abs(other.rank - square.rank);
        if (squares_have(target, other) && across < nearest && up < nearest)
            nearest = across > up ? across : up;
    }
    return nearest;
}

static int centrality(const Piece *piece, Square square)
{
    const Description *game = piece->game;
    const Row *row = features_of(piece)->wishes[AIM_ROW].row;
    if (row)
        return rows_through(game, row->length, row->axes, square);
    if (game->hexagonal) {
        int across = 2 * square.file + 1 - game->width, up = 2 * square.rank + 1 - game->height;
        return (2 * (game->width + game->height) - abs(across) - abs(up) - abs(across + up)) / 4;
    }
    return (game->width + game->height - 2 - abs(2 * square.file + 1 - game->width) -
            abs(2 * square.rank + 1 - game->height)) /
           2;
}

/* Folds the terms that depend only on a piece's square into its worth there. */
static void spread(const Piece *piece, Valuation *valuation)
{
    const Description *game = piece->game;
    int advance = valuation->weight[TERM_ADVANCE][piece->side][piece->kind];
    int central = valuation->weight[TERM_CENTRALITY][piece->side][piece->kind];
    Squares target = target_of(piece);
    int distances[BOARD_MAX][BOARD_MAX] = {{0}}, furthest = 0;
    EACH_SQUARE (square, game->width, advance ? game->height : 0) {
        int distance = distances[square.rank][square.file] = distance_to(piece, &target, square);
        furthest = distance > furthest ? distance : furthest;
    }
    EACH_SQUARE (square, game->width, game->height)
        valuation->worth[piece->side][piece->kind][square.rank][square.file] +=
            advance * (furthest - distances[square.rank][square.file]) +
            (central ? central * centrality(piece, square) : 0);
}

/* Why a term means nothing for this piece, or NULL. */
static const char *objection(const Piece *piece, TermType type)
{
    Squares goal = goal_of(piece);
    bool moves = piece->facts->moving[piece->side] >> piece->kind & 1;
    if (piece->game->kinds.items[piece->kind].nature)
        return "a neutral piece is worth nothing to either side";
    if ((type == TERM_THREAT || type == TERM_ROW) && !winning_row(piece->facts, piece->features))
        return "it is for games won by a row, where pieces never move or fall";
    if (type == TERM_THREAT && (piece->facts->goes_again || board_is_linked(piece->game)))
        return "it is not for lines, nor for turns of several moves";
    if (type == TERM_ROUTE && board_is_linked(piece->game))
        return "it is not for a board with lines";
    if (type == TERM_HUNT && !is_runner(piece))
        return "it is for a lone piece that wins by sliding to a square";
    if ((type == TERM_FREEDOM || type == TERM_ROUTE) && !moves)
        return "no such piece moves";
    return type == TERM_ROUTE && !squares_count(&goal) ? "no such piece wins by reaching a square"
                                                       : NULL;
}

static void check_term(Diagnostics *diag, Piece piece, const OpponentTerm *term)
{
    const char *why = "no such piece is ever on the board";
    for (int viewer = FIRST; viewer <= SECOND; viewer++) {
        for (piece.side = FIRST; piece.side <= SECOND; piece.side++) {
            unsigned kinds = pieces_kinds_of(piece.game, term->pieces, piece.side, viewer);
            for (piece.kind = 0; piece.kind < MAX_KINDS; piece.kind++)
                if ((kinds & piece.facts->present[piece.side]) >> piece.kind & 1 &&
                    !(why = objection(&piece, term->type)))
                    return;
        }
    }
    diag_warning(diag, term->origin, "this term can never apply: %s", why);
}

static void value_piece(const Piece *piece, const Opponent *opponent, int viewer,
                        Valuation *valuation)
{
    derive(piece, valuation);
    EACH (term, opponent->terms)
        if (pieces_kinds_of(piece->game, term->pieces, piece->side, viewer) >> piece->kind & 1 &&
            !objection(piece, term->type))
            apply(piece, term, valuation);
    spread(piece, valuation);
}

const Valuation *valuations_of(Diagnostics *diag, Piece any)
{
    const Description *game = any.game;
    Valuation *valuations = NEW_ARRAY(diag->arena, Valuation, 2 * game->opponents.count);
    Piece piece = any;
    EACH (opponent, game->opponents)
        EACH (term, opponent->terms)
            check_term(diag, piece, term);
    for (size_t style = 0; game->opponents.items && style < 2 * game->opponents.count; style++)
        for (piece.side = FIRST; piece.side <= SECOND; piece.side++)
            for (piece.kind = 0; piece.kind < MAX_KINDS; piece.kind++)
                if ((piece.facts->present[piece.side] & ~neutral_kinds(game)) >> piece.kind & 1)
                    value_piece(&piece, &game->opponents.items[style / 2], (int)(style % 2),
                                &valuations[style]);
    return valuations;
}
