/* The program cannot take back a move that it has played. So an undo only shortens the record, and
 * the game is played again from its start when the position is next needed. */
#include "compiler/workbench/runner/basic_driver.h"

typedef struct {
    Move move;
    bool forgets; /* earlier positions do not count towards a repetition */
} Step;

typedef struct {
    Driver base;
    Insides *insides;
    int setup;
    LIST(Step) steps;
    bool ahead; /* the program has played more than those steps */
    Moves candidates;
    uint8_t board[BOARD_CELLS];
} BasicDriver;

/* Called last in each operation, with what else went wrong in it, or NULL. */
static void note_fault(BasicDriver *driver, const char *fault)
{
    if (!driver->insides->fault)
        driver->insides->fault = fault;
    driver->base.fault = driver->insides->fault;
}

static void play_step(BasicDriver *driver, Step step)
{
    if (step.forgets)
        insides_forget_positions(driver->insides);
    note_fault(driver, insides_play(driver->insides, step.move) ? NULL : "it refused a move");
}

static BasicDriver *in_position(RuleKeeper *keeper)
{
    BasicDriver *driver = (BasicDriver *)keeper;
    if (driver->ahead) {
        driver->ahead = false;
        insides_set_up(driver->insides, driver->setup, driver->base.shuffle);
        EACH (step, driver->steps)
            play_step(driver, *step);
    }
    return driver;
}

static void start(RuleKeeper *keeper, const Setup *setup, int side)
{
    BasicDriver *driver = (BasicDriver *)keeper;
    const Description *game = keeper->rules->game;
    driver->setup = -1;
    EACH (known, game->setups)
        if (known == setup && side == FIRST)
            driver->setup = (int)(known - game->setups.items);
    driver->steps.count = 0;
    driver->ahead = true;
    note_fault(driver, driver->setup < 0 ? "it can start only from a set-up" : NULL);
}

static bool is_among(Move move, const Move *moves, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (moves[i].from == move.from && moves[i].to == move.to)
            return true;
    return false;
}

/* The computer has its own subroutine to list moves, which has to agree with the person's. */
static bool candidates_agree(BasicDriver *driver, const Move *moves, size_t count)
{
    driver->candidates.count = 0;
    bool whole = insides_candidates(driver->insides, &driver->candidates);
    EACH (candidate, driver->candidates)
        if (!is_among(*candidate, moves, count))
            return false;
    return whole ? driver->candidates.count == count : driver->candidates.count > 0;
}

static void list_moves(RuleKeeper *keeper, Moves *moves)
{
    BasicDriver *driver = in_position(keeper);
    size_t first = moves->count;
    if (insides_result(driver->insides) != RESULT_NONE)
        return;
    insides_board(driver->insides, driver->board);
    int only = insides_only(driver->insides);
    for (int square = SQUARE_PASS; square < BOARD_CELLS; square++)
        if (driver->board[square] != keeper->rules->off || square == SQUARE_PASS || square == only)
            insides_moves_from(driver->insides, square, moves);
    bool agree = moves->count == first ||
                 candidates_agree(driver, moves->items + first, moves->count - first);
    note_fault(driver, agree ? NULL : "the computer and the person have different moves");
}

static void play(RuleKeeper *keeper, Move move)
{
    BasicDriver *driver = in_position(keeper);
    Step step = {move, keeper->ignores_repetition};
    PUSH(keeper->arena, driver->steps, step);
    play_step(driver, step);
}

static void undo(RuleKeeper *keeper)
{
    BasicDriver *driver = (BasicDriver *)keeper;
    driver->steps.count--;
    driver->ahead = true;
}

static View view(RuleKeeper *keeper)
{
    BasicDriver *driver = in_position(keeper);
    Insides *insides = driver->insides;
    insides_board(insides, driver->board);
    View seen = {driver->board,           insides_side(insides),
                 insides_result(insides), insides_only(insides) > SQUARE_PASS,
                 insides_only(insides),   .phase = insides_variable(insides, keeper->rules->phase)};
    for (int side = FIRST; side <= SECOND; side++)
        seen.scores[side] = insides_variable(insides, keeper->rules->scores[side]);
    note_fault(driver, NULL);
    return seen;
}

static Thought think(Driver *base, Level level, int opponent, int seed)
{
    BasicDriver *driver = (BasicDriver *)base;
    Thought thought = {.choice = insides_think(driver->insides, level, opponent, seed)};
    note_fault(driver, NULL);
    return thought;
}

/* driver_think asks for the time first, so that catching up is no part of a thought. */
static uint64_t microseconds(Driver *driver)
{
    return host_microseconds(in_position(&driver->keeper)->insides->host);
}

Driver *basic_driver_new(Arena *arena, const LinkedGame *game)
{
    BasicDriver *driver = NEW(arena, BasicDriver);
    driver->insides = insides_of_basic_edition(arena, game);
    driver->base = (Driver){{arena, game->rules, false, start, list_moves, play, undo, view, {0}},
                            "BASIC edition",
                            think,
                            microseconds,
                            driver->insides->fault,
                            0};
    driver->ahead = true;
    return &driver->base;
}

Insides *basic_driver_insides(Driver *driver)
{
    return ((BasicDriver *)driver)->insides;
}
