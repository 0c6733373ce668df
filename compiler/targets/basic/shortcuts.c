/* Work that the rules make needless. In a game that only fills its board:
 *
 *   mc    the moves made. The sides lay one piece each in turn, so a row of n takes 2n-1 moves; on
 *         a diagonal of stacked pieces it takes 1+2+...+n. Nobody is stuck until the board is full.
 *   np    the pieces of the side that has just moved: too few for a row along a rank.
 *   hg    the height of the tallest stack: too low for a row along a file or a diagonal.
 *   nb()  the squares next to a piece. The computer looks at no others, since none can make a row.
 *
 * Where pieces are taken by flanking, the computer leaves out replies that end beside none of its
 * own. Neither that nor nb() changes which moves are legal. */
#include "compiler/rules/endings.h"
#include "compiler/rules/terms.h"
#include "compiler/targets/basic/backend.h"

#include <stdlib.h>

static bool starts_empty(const Description *game)
{
    EACH (setup, game->setups)
        if (setup_count(setup, FIRST, ALL_KINDS) || setup_count(setup, SECOND, ALL_KINDS))
            return false;
    return true;
}

static bool adds_anywhere(const Description *game, int side)
{
    const MoveRule *rule = rules_adding(game, side);
    Region barred = region_without(description_whole_board(game), rule ? rule->into : (Region){0});
    return rule && rule->motion != MOTION_COPY && !squares_count(&barred.of[side]) &&
           !game->reservations.count && !game->stocks[side].count && !game->must_take.given &&
           !game->every_move_takes.given;
}

/* A piece with no neighbour makes no row, and nothing else decides the game. */
static bool only_rows_win(const Description *game, const Facts *facts)
{
    EACH (ending, game->endings)
        if (ending->verdict != VERDICT_DRAW &&
            (ending->condition.type != CONDITION_LINE || ending->verdict != VERDICT_WIN ||
             ending->condition.number < 2))
            return false;
    return winning_row(game, facts);
}

static bool has_quiet_replies(const Description *game, const Facts *facts)
{
    EACH (ending, game->endings) {
        const Condition *when = &ending->condition;
        bool losses = when->type == CONDITION_TAKEN ||
                      (when->type == CONDITION_FEWER &&
                       region_equal(when->where, description_whole_board(game)));
        if (ending->verdict != VERDICT_DRAW && !losses && when->type != CONDITION_ON &&
            when->type != CONDITION_STUCK)
            return false;
    }
    return facts->flank_takes && !facts->hops_take && !facts->lands_on_enemies &&
           !(facts->added[FIRST] | facts->added[SECOND]) && !game->promotions.count &&
           !game->must_take.given && !game->every_move_takes.given && !game->pass_when_stuck.given;
}

Shortcuts shortcuts_of(const Rules *rules)
{
    enum { SMALL_BOARD = 25 };
    const Description *game = rules->game;
    Facts facts = facts_of(game);
    if (!facts.only_fills || !starts_empty(game) || game->pass_when_stuck.given)
        return (Shortcuts){.quiet_replies = has_quiet_replies(game, &facts)};
    int squares = squares_count(&game->squares);
    bool anywhere = adds_anywhere(game, FIRST) && adds_anywhere(game, SECOND);
    int droppers = rules_drops(game, FIRST) + rules_drops(game, SECOND);
    bool stacks = droppers == 2 && squares == game->width * game->height;
    return (Shortcuts){.counts_moves = true,
                       .stacks = stacks,
                       .stuck_when_full = anywhere && (stacks || !droppers),
                       .near_only = anywhere && !droppers && squares > SMALL_BOARD &&
                                    squares == game->width * game->height &&
                                    only_rows_win(game, &facts)};
}

/* Whether the instructions do nothing that outlasts them, but perhaps end the game. */
static bool only_judges(const Ir *ir)
{
    for (; ir; ir = ir->next) {
        bool looks = ir->op == IR_BLOCK || ir->op == IR_WALK || ir->op == IR_STEP ||
                     (ir->op >= IR_IS && ir->op <= IR_FEWER);
        if (!(looks || ir->op == IR_LET || ir->op == IR_COUNT || ir->op == IR_END) ||
            !only_judges(ir->body))
            return false;
    }
    return true;
}

const Condition *shortcut_row(const Backend *backend, const Ir *ir)
{
    if (!backend->shortcuts.counts_moves || ir->op != IR_EACH_DIRECTION || ir->relative ||
        !only_judges(ir->body) || ir_count(ir->body, IR_END, IR_ANY_NUMBER) != 1)
        return NULL;
    const Description *game = backend->rules->game;
    EACH (ending, game->endings)
        if (ending->condition.type == CONDITION_LINE &&
            ir_count(ir->body, IR_END, (int)(ending - game->endings.items)))
            return &ending->condition;
    return NULL;
}

static void skip_below(Lines *lines, const char *variable, int least, int skip)
{
    Test below = test_less(lines->arena, variable, arena_printf(lines->arena, "%d", least));
    lines_jump_unless(lines, test_reversed(below), skip);
}

void shortcut_pieces(Lines *lines, int pieces, int skip)
{
    skip_below(lines, "mc", 2 * pieces - 1, skip);
}

void shortcut_directions(const Backend *backend, Lines *lines, const Ir *loop,
                         const char *direction, const char *subroutine)
{
    enum { RANK, FILE_, DIAGONAL, AXES };
    int length = shortcut_row(backend, loop)->number;
    int after_rank = lines_new_label(lines), done = lines_new_label(lines);
    for (int axis = RANK; axis < AXES; axis++) {
        if (axis == RANK) {
            skip_below(lines, "np", length, after_rank);
        } else if (axis == FILE_) {
            lines_label(lines, after_rank);
            shortcut_pieces(lines, length, done);
            skip_below(lines, "hg", length, done);
        } else {
            skip_below(lines, "mc", length * (length + 1) / 2, done);
        }
        EACH (step, loop->list) {
            int size = abs(*step);
            if (axis != (size == 1 ? RANK : size == backend->rules->stride ? FILE_ : DIAGONAL))
                continue;
            lines_say(lines, ITEM_STATEMENT, "%s=%d:GOSUB @@%s", direction, *step, subroutine);
        }
    }
    lines_label(lines, done);
}

void shortcut_count(const Backend *backend, Lines *lines, const char *square)
{
    if (backend->shortcuts.counts_moves)
        lines_say(lines, ITEM_STATEMENT, "mc=mc+1");
    if (backend->shortcuts.stacks)
        lines_say(lines, ITEM_STATEMENT, "np=(mc+1)\\2:hg=MAX(hg,(%s)\\%d)",
                  phrase_plus(backend->arena, square, -backend->margin), backend->rules->stride);
}

/* The pieces that can end the game by where they stand. */
static Cells runners_of(const Rules *rules)
{
    Cells cells = 0;
    EACH (ending, rules->game->endings) {
        for (int side = FIRST; side <= SECOND && ending->condition.type == CONDITION_ON; side++) {
            Claim claim = ending_claim(rules->game, ending, side);
            for (int kind = 0; kind < MAX_KINDS; kind++)
                if (claim.kinds >> kind & 1)
                    cells |= CELLS(rules->cell[claim.owner][kind]);
        }
    }
    return cells;
}

const char *shortcut_lively(const Backend *backend, const char *start, const char *end)
{
    const Rules *rules = backend->rules;
    Directions ways = 0;
    EACH (capture, rules->game->captures)
        ways |= capture->directions | directions_reversed(capture->directions);
    int steps[WAY_COUNT];
    size_t count = 0;
    for (int way = 0; way < WAY_COUNT; way++)
        if (ways >> way & 1)
            steps[count++] = way_steps[way].rank * rules->stride + way_steps[way].file;
    Ir runners = {.op = IR_IS, .cells = {runners_of(rules), runners_of(rules)}};
    const char *takes = phrase_beside(backend->arena, end, steps, count, "sa").holds;
    const char *piece = arena_printf(backend->arena, "b(%s)", start);
    return runners.cells[FIRST] ? arena_printf(backend->arena, "%s OR(%s)", takes,
                                               phrase_cells(backend, &runners, piece).holds)
                                : takes;
}
