/* Each ply that is played is offered to every episode that it could illustrate, and the one of most
 * merit is kept: an author's example before a random move, and few pieces before many. */
#include "compiler/publish/article/episodes.h"

#include "support/random.h"

#include <limits.h>
#include <string.h>

enum { GAMES = 40, LONGEST_GAME = 160, PLIES_IN_ALL = 2500, EARLY_PLIES = 10, BY_AUTHOR = 10000 };

typedef struct {
    Arena *arena;
    const Rules *rules;
    const Description *game;
    Referee *referee;
    RuleKeeper *keeper;
    Episodes *episodes;
    Moves moves, played;
    Random random;
    int early_merit;
} Scout;

static Occupant occupant_at(const Setup *position, Square square)
{
    return position->at[square.rank][square.file];
}

static Setup position_now(const Scout *scout)
{
    Setup position = {0};
    EACH_SQUARE (square, scout->game->width, scout->game->height) {
        int cell = scout->referee->board[rules_index(scout->rules, square)];
        if (cell & CELL_SIDES)
            position.at[square.rank][square.file] = rules_occupant(scout->rules, cell);
    }
    return position;
}

static void trace_path(const Scout *scout, Episode *ply)
{
    Square square;
    for (const char *at = ply->move; at && square_read(at, &square);
         at = strchr(at, '-') ? strchr(at, '-') + 1 : NULL)
        PUSH(scout->arena, ply->path, square);
    EACH_SQUARE (at, scout->game->width, scout->game->height)
        if (!ply->path.count && occupant_at(&ply->after, at).present &&
            !occupant_at(&ply->before, at).present)
            PUSH(scout->arena, ply->path, at);
}

/* Returns how many pieces there were. */
static int find_victims(const Scout *scout, Episode *ply, Square end)
{
    int pieces = 0;
    EACH_SQUARE (square, scout->game->width, scout->game->height) {
        Occupant was = occupant_at(&ply->before, square), is = occupant_at(&ply->after, square);
        bool landed_on = square.file == end.file && square.rank == end.rank;
        pieces += was.present;
        if (was.present && was.side != ply->side && (!is.present || landed_on))
            squares_add(&ply->taken, square);
        else if (was.present && was.side != is.side && is.present)
            squares_add(&ply->turned, square);
    }
    ply->sacrificed = !occupant_at(&ply->after, end).present;
    return pieces;
}

static Square end_of_row(const Scout *scout, const Episode *ply, Square from, Square step,
                         int *length)
{
    for (Square next;
         squares_have(&scout->game->squares, next = square_plus(from, step, 1)) &&
         occupant_at(&ply->after, next).present && occupant_at(&ply->after, next).side == ply->side;
         from = next)
        ++*length;
    return from;
}

static void find_row(const Scout *scout, Episode *ply, const Row *line, Square end)
{
    for (int way = 0; way < WAY_COUNT && !ply->sacrificed; way++) {
        int length = 1;
        Square back = square_plus((Square){0, 0}, way_steps[way], -1);
        Square one = end_of_row(scout, ply, end, way_steps[way], &length);
        Square other = end_of_row(scout, ply, end, back, &length);
        if (line->axes >> way & 1 && length == line->length) {
            ply->row[0] = one;
            ply->row[1] = other;
            ply->has_row = true;
        }
    }
}

static void offer(Episode *best, const Episode *ply, int merit)
{
    if (best->found && best->merit >= merit)
        return;
    *best = *ply;
    best->found = true;
    best->merit = merit;
}

static void offer_ending(const Scout *scout, Episode *ply, Square end, int merit)
{
    size_t index = (size_t)scout->referee->state.ending;
    if (index >= scout->rules->endings.count)
        return;
    const EndingLabel *ending = &scout->rules->endings.items[index];
    if (ending->row)
        find_row(scout, ply, ending->row, end);
    bool slants = ply->row[0].file != ply->row[1].file && ply->row[0].rank != ply->row[1].rank;
    if (ply->has_row || ending->by_one_piece)
        offer(&scout->episodes->endings[index], ply, merit + 15 * slants - 50 * ply->sacrificed);
}

/* Takes a ply that has just been played, of which only `before`, `side` and `move` are filled in.
 */
static void consider(const Scout *scout, Episode *ply, int merit)
{
    Episodes *best = scout->episodes;
    ply->after = position_now(scout);
    ply->result = scout->referee->state.result;
    trace_path(scout, ply);
    if (!ply->path.count)
        return;
    Square end = ply->path.items[ply->path.count - 1];
    merit -= find_victims(scout, ply, end);
    int taken = squares_count(&ply->taken), turned = squares_count(&ply->turned);
    if (ply->result != RESULT_NONE)
        offer_ending(scout, ply, end, merit);
    else if (ply->sacrificed)
        offer(&best->deeds[DEED_SACRIFICE], ply, merit + 10 * (taken == 1));
    else if (taken)
        offer(&best->deeds[DEED_TAKE], ply, merit + 10 * (taken > 1));
    else if (turned)
        offer(&best->deeds[DEED_TURN], ply, merit + 8 * (turned < 4 ? turned : 4));
    else if (*ply->move <= '9')
        offer(&best->deeds[DEED_DROP], ply, merit + 20 * (end.rank == 2));
}

static void read_examples(const Scout *scout)
{
    EACH (example, scout->game->examples) {
        referee_start(scout->referee,
                      example->has_position ? &example->position : scout->game->setups.items,
                      example->has_position ? example->expectations.items->side : FIRST);
        EACH (line, example->expectations) {
            Episode ply = {
                .before = position_now(scout), .side = line->side, .move = line->move.text};
            if (!line->illegal && keeper_play_text(scout->keeper, ply.move))
                consider(scout, &ply, example->has_position ? BY_AUTHOR : 0);
        }
    }
}

static void consider_reach(const Scout *scout, const Setup *position, Move chosen, int plies)
{
    if (chosen.from == SQUARE_PASS)
        return;
    Square from = rules_square(scout->rules, chosen.from);
    Occupant mover = occupant_at(position, from);
    Squares to = {{0}};
    EACH (move, scout->moves)
        if (move->from == chosen.from && move->to != move->from)
            squares_add(&to, rules_square(scout->rules, move->to));
    int merit = 30 * squares_count(&to) - plies;
    Reach *best = &scout->episodes->reaches[mover.kind];
    if (mover.present && (!best->found || merit > best->merit))
        *best = (Reach){true, merit, *position, from, to, false};
}

/* The best of a few random moves, by the first opponent's judgement. */
static Move pick_move(Scout *scout, int tries)
{
    Referee *referee = scout->referee;
    int side = referee->state.side, most = INT_MIN;
    Move best = {0};
    referee_adopt_style(referee, 0);
    for (int i = 0; i < tries; i++) {
        Move move = scout->moves.items[random_below(&scout->random, (int)scout->moves.count)];
        referee_make(referee, move, true);
        int worth = side == FIRST ? referee_evaluate(referee) : -referee_evaluate(referee);
        if (referee->state.result != RESULT_NONE)
            worth = (int)referee->state.result == RESULT_FIRST + side ? INT_MAX : INT_MIN + 1;
        referee_unmake(referee);
        if (worth > most) {
            most = worth;
            best = move;
        }
    }
    return best;
}

static bool play_at_random(Scout *scout, int plies, bool careful)
{
    Episode ply = {.before = position_now(scout), .side = scout->referee->state.side};
    Buffer text = {.arena = scout->arena};
    do {
        scout->moves.count = 0;
        referee_moves(scout->referee, &scout->moves);
        if (!scout->moves.count)
            return false;
        Move move = pick_move(scout, careful ? 2 + (int)scout->moves.count / 6 : 1);
        if (!text.size)
            consider_reach(scout, &ply.before, move, plies);
        keeper_write_step(scout->keeper, move, &text);
        scout->keeper->play(scout->keeper, move);
        PUSH(scout->arena, scout->played, move);
    } while (referee_in_chain(scout->referee));
    ply.move = buffer_string(&text);
    consider(scout, &ply, 0);
    return true;
}

/* The fuller the board, the better the picture of the screen. */
static void consider_early(Scout *scout, int plies, bool careful)
{
    int half = scout->game->width * scout->game->height / 2;
    int last = half < EARLY_PLIES ? half : EARLY_PLIES, merit = careful;
    if (plies >= last || plies < last - 2 || scout->referee->state.result != RESULT_NONE)
        return;
    Setup position = position_now(scout);
    EACH_SQUARE (square, scout->game->width, scout->game->height)
        merit += 2 * occupant_at(&position, square).present;
    if (merit > scout->early_merit) {
        scout->early_merit = merit;
        scout->episodes->early = scout->played;
    }
}

void episodes_find(Arena *arena, const Rules *rules, int player, Episodes *episodes)
{
    const Description *game = rules->game;
    *episodes = (Episodes){.endings = NEW_ARRAY(arena, Episode, rules->endings.count)};
    Scout scout = {arena, rules, game, referee_new(arena, rules), .episodes = episodes};
    scout.keeper = keeper_of_referee(scout.referee);
    read_examples(&scout);
    for (int games = 0, played = 0; games < GAMES && played < PLIES_IN_ALL; games++) {
        bool careful = games % 4 == 0;
        scout.played = (Moves){0};
        referee_start(scout.referee, game->setups.items, FIRST);
        for (int plies = 0; plies < LONGEST_GAME && play_at_random(&scout, plies, careful);
             plies++) {
            played++;
            if (scout.referee->state.side == player)
                consider_early(&scout, plies, careful);
        }
    }
}
