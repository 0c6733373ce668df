/* Work that what has been proved of the rules makes needless. In a game that only fills its board:
 *
 *   mc    the moves made. The sides lay one piece each in turn, so a row of n takes 2n-1 moves; on
 *         a diagonal of stacked pieces it takes 1+2+...+n. Nobody is stuck until the board is full.
 *   np    the pieces of the side that has just moved: too few for a row along a rank.
 *   hg    the height of the tallest stack: too low for a row along a file or a diagonal.
 *   nb()  the squares next to a piece. The computer looks at no others, since none can make a row.
 *
 * Where pieces are taken by flanking, the computer leaves out replies that end beside none of its
 * own. Neither that nor nb() changes which moves are legal. */
#include "compiler/targets/basic/backend.h"

#include <stdlib.h>

/* A piece with no neighbour makes no row. */
static bool only_neighbours_matter(const Rules *rules)
{
    enum { SMALL_BOARD = 25 };
    const Properties *proved = &rules->proved;
    return proved->fills_from_empty && proved->moves.placing_always_legal &&
           proved->endings.only_rows_win && proved->endings.row_tests.count &&
           rules_board_is_whole(rules) && squares_count(&rules->game->squares) > SMALL_BOARD;
}

/* It is not worth asking of each reply unless some pieces' replies can be quiet. */
static bool has_quiet_replies(const Rules *rules)
{
    const Properties *proved = &rules->proved;
    Cells movers = proved->moves.movers[FIRST] | proved->moves.movers[SECOND];
    return proved->effects.only_shifts && proved->effects.victim_ways &&
           !proved->moves.may_be_forced && proved->moves.steps_always_local &&
           movers & ~proved->endings.quiet_winners;
}

Shortcuts shortcuts_of(const Rules *rules)
{
    const Properties *proved = &rules->proved;
    return (Shortcuts){.counts_moves = proved->fills_from_empty,
                       .stacks = proved->fills_by_gravity,
                       .stuck_when_full = proved->fills_from_empty && proved->stuck_only_when_full,
                       .near_only = only_neighbours_matter(rules),
                       .quiet_replies = has_quiet_replies(rules)};
}

const RowTest *shortcut_row(const Backend *backend, const Ir *ir)
{
    EACH (row, backend->rules->proved.endings.row_tests)
        if (row->loop == ir && backend->shortcuts.counts_moves)
            return row;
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
    int length = shortcut_row(backend, loop)->length;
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

const char *shortcut_lively(const Backend *backend, const char *start, const char *end)
{
    const Rules *rules = backend->rules;
    Directions ways = rules->proved.effects.victim_ways;
    Cells winners = rules->proved.endings.quiet_winners;
    int steps[WAY_COUNT];
    size_t count = 0;
    for (int way = 0; way < WAY_COUNT; way++)
        if (ways >> way & 1)
            steps[count++] = rules_offset(rules, way_steps[way]);
    Ir runners = {.op = IR_IS, .cells = {winners, winners}};
    const char *takes = phrase_beside(backend->arena, end, steps, count, "sa").holds;
    const char *piece = arena_printf(backend->arena, "b(%s)", start);
    return runners.cells[FIRST] ? arena_printf(backend->arena, "%s OR(%s)", takes,
                                               phrase_cells(backend, &runners, piece).holds)
                                : takes;
}
