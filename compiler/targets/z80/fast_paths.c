/* When the faster code applies. Each test is about a property of the rules, and each fast path
 * gives the very scores of the general code. */
#include "compiler/targets/z80/backend.h"

#include <string.h>

enum { MOST_SQUARE_WORTH = 63, MOST_DROP_GAIN = 127 };

static bool starts_empty(const Description *game)
{
    EACH_SQUARE (square, game->width, game->height)
        if (game->setups.items->at[square.rank][square.file].present)
            return false;
    return game->setups.count == 1;
}

/* A row wins, and short of that a full board is a draw. */
static bool only_a_row_wins(const Description *game, const Condition *row)
{
    EACH (ending, game->endings) {
        const Condition *condition = &ending->condition;
        bool full = condition->type == CONDITION_STUCK || condition->type == CONDITION_FULL ||
                    condition->type == CONDITION_BOTH_STUCK;
        if (ending == game->endings.items ? condition != row
                                          : !full || ending->verdict != VERDICT_DRAW)
            return false;
    }
    return game->endings.items->verdict == VERDICT_WIN && row->pieces.owner != OWNER_ENEMY &&
           !row->exactly && row->directions == WAYS_ONE_PER_AXIS && row->number >= 3;
}

int drop_worth(const Rules *rules, int square, int side)
{
    const MoveRule *drop = rules_adding(rules->game, side);
    int kind = __builtin_ctz(pieces_kinds_of(rules->game, drop->pieces, side, side));
    int worth =
        (int)rules->styles.items->worth[rules->square_class[square]][rules->cell[side][kind]];
    return rules->cell[side][kind] != side + 1 ? 0 : side == FIRST ? worth : -worth;
}

/* Every opponent gives both sides the same small weights. */
static bool has_plain_weights(const Rules *rules)
{
    const Description *game = rules->game;
    const Style *style = rules->styles.items;
    EACH (other, rules->styles)
        if (memcmp(other, style, sizeof *style) != 0)
            return false;
    EACH_SQUARE (square, game->width, game->height) {
        int at = rules_index(rules, square), worth = drop_worth(rules, at, FIRST);
        if (worth < 1 || worth > MOST_SQUARE_WORTH || worth != drop_worth(rules, at, SECOND))
            return false;
    }
    return rules->threat_worth > 0 &&
           rules->good_threat_worth + MOST_SQUARE_WORTH <= MOST_DROP_GAIN;
}

bool is_gravity_with_rows(const Rules *rules)
{
    const Description *game = rules->game;
    return rules->threats && rules_drops(game, FIRST) && rules_drops(game, SECOND) &&
           squares_count(&game->squares) == game->width * game->height &&
           !game->reservations.count && !rules_limit_stock(game) && !game->pass_when_stuck.given &&
           !game->every_move_takes.given && starts_empty(game) &&
           only_a_row_wins(game, rules->threats) && has_plain_weights(rules);
}

/* The squares that some piece may not leave, cross or stop on. */
static Squares restricted_squares(const Description *game)
{
    Region board = description_whole_board(game), free = board;
    EACH (rule, game->moves)
        free = region_common(free, region_common(rule->from, rule->into));
    EACH (reservation, game->reservations)
        free = region_without(free, reservation->where);
    Region restricted = region_without(board, free);
    return region_union(restricted, (Region){{restricted.of[SECOND]}}).of[FIRST];
}

static bool every_piece_moves(const Description *game)
{
    for (int side = FIRST; side <= SECOND; side++) {
        unsigned kinds = pieces_kinds_of(game, (Pieces){.kinds = ~0U}, side, side);
        EACH (rule, game->moves)
            kinds &= ~pieces_kinds_of(game, rule->pieces, side, side);
        if (kinds)
            return false;
    }
    return true;
}

static void describe_leader(Backend *z, Code *head)
{
    const Rules *rules = z->rules;
    feature(z, "LEADER", true);
    feature(z, "KNOWN_OPENER", rules->opener);
    feature(z, "ONLY_ROUTES", rules->only_routes);
    feature(z, "HUNTS", rules->losses);
    code_text(head, "LEADER_SQUARE equ %s", variable_name(z, rules->leader));
    if (rules->opener)
        code_text(head, "OPENER equ %d", rules->opener);
    if (rules->only_routes && rules->losses) {
        code_text(head, "LOSSES equ %s", variable_name(z, rules->losses));
        code_text(head, "HUNT_LOSSES equ %d", rules->hunt_losses);
    }
}

static void choose_last_plies(Backend *z, Code *head)
{
    const Rules *rules = z->rules;
    const Description *game = rules->game;
    Squares restricted = restricted_squares(game);
    /* sharp_moves counts the enemies with an empty square to their right, or above them. A quiet
     * move fills a square that serves two of those at most, and a restricted square spoils four. */
    int room = 3 + 4 * squares_count(&restricted);
    if (room > UINT8_MAX || !every_piece_moves(game))
        return;
    bool plain = !squares_count(&restricted);
    EACH (rule, game->moves)
        plain &= !rule->range;
    feature(z, "FAST_LAST_PLIES", true);
    feature(z, "PLAIN_SLIDES", plain);
    feature(z, "HOSTILE_SQUARES", game->hostilities.count > 0);
    feature(z, "LOOSE_FLANKS", game->hostilities.count > 0);
    EACH (rule, game->captures)
        feature(z, "LOOSE_FLANKS", rule->pattern == PATTERN_SURROUNDED);
    code_text(head, "ENOUGH_ROOM equ %d", room);
    if (rules->leader)
        describe_leader(z, head);
}

/* Whether a move of one step stays legal for as long as its two squares stay as they are. */
static bool steps_depend_on_two_squares(const Description *game)
{
    for (int side = FIRST; side <= SECOND; side++)
        if (rules_adding(game, side))
            return false;
    return !game->must_take.given && !game->every_move_takes.given && !game->chain.given;
}

void choose_shortcuts(Backend *z, Code *head)
{
    feature(z, "STANDS", z->rules->near);
    z->used[z->rules->near] = true;
    if (z->options.no_fast_paths)
        return;
    feature(z, "KNOWN_STEP", steps_depend_on_two_squares(z->rules->game));
    if (z->rules->near)
        choose_last_plies(z, head);
}
