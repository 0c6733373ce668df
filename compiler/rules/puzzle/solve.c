/* A beam search. It goes one step further at a time, and keeps at each depth only so many
 * positions: those that the guide puts nearest to a win. It is run again with a wider beam until it
 * wins. A beam that never had to leave a position out was a breadth-first search, so its route is
 * the shortest, and its failure is a proof. */
#include "compiler/rules/puzzle/solve.h"

#include "compiler/rules/ir/effects.h"
#include "compiler/rules/puzzle/puzzle.h"
#include "support/random.h"

#include <stdlib.h>
#include <string.h>

/* Work is counted in steps made, times the squares of the board: the rules look at most of them. */
enum { MOST_WORK = 20000000, FEWEST_SQUARES = 25 };
/* To shorten a route, it makes this many steps times the square of the route's length. */
enum { POLISHING = 6 };
enum { FIRST_WIDTH = 8, WIDENING = 3, WIDTH_OF_PROOF = 30000, NO_PARENT = -1 };

/* How a position was reached. */
typedef struct {
    int parent;
    Move step;
} Trail;

typedef struct {
    RefereeState state;
    int trail;
    uint8_t board[BOARD_CELLS];
} Node;
typedef LIST(Node) Nodes;

typedef struct {
    uint64_t key;
    int distance, parent; /* its place in the beam */
    Move step;
} Candidate;

/* Open addressing, with 0 for a free place. */
typedef struct {
    uint64_t *keys;
    size_t size, count;
} KeySet;

typedef struct {
    Arena *arena;
    const Rules *rules;
    Referee *referee;
    Node root;
    size_t history; /* the positions of the game so far */
    LIST(int) squares;
    bool heeds_counts; /* positions differ by their counts of moves too */
    uint64_t nodes, most_nodes;

    KeySet met;
    LIST(Trail) trails;
    Nodes beam, next;
    LIST(Candidate) candidates;
    Moves moves;
    bool partial; /* something has been left out */
    bool proving; /* and then the search is of no use */
} Solver;

static uint64_t *place_of(const KeySet *set, uint64_t key)
{
    size_t at = key & (set->size - 1);
    while (set->keys[at] && set->keys[at] != key)
        at = (at + 1) & (set->size - 1);
    return &set->keys[at];
}

static void add_key(Arena *arena, KeySet *set, uint64_t key)
{
    enum { FIRST_SIZE = 1024 };
    if (2 * ++set->count > set->size) {
        KeySet old = *set;
        set->size = old.size ? 4 * old.size : FIRST_SIZE;
        set->keys = NEW_ARRAY(arena, uint64_t, set->size);
        for (size_t i = 0; i < old.size; i++)
            if (old.keys[i])
                *place_of(set, old.keys[i]) = old.keys[i];
    }
    *place_of(set, key) = key;
}

static uint64_t key_of_position(const Solver *solver)
{
    const RefereeState *state = &solver->referee->state;
    uint64_t key = state->hash;
    for (size_t i = VARIABLE_ONLY; i < solver->rules->variables.count; i++) {
        const Variable *variable = &solver->rules->variables.items[i];
        if (variable->kept && state->variables[i] && (!variable->wide || solver->heeds_counts))
            key ^= random_next(&(Random){(uint64_t)i << 32 | state->variables[i]});
    }
    return key ? key : 1;
}

static int distance_of_position(const Solver *solver)
{
    int sum = 0;
    EACH (square, solver->squares)
        sum += solver->rules->puzzle->distance[solver->referee->board[*square]][*square];
    return sum;
}

static Node node_of(const Referee *referee, int trail)
{
    Node position = {referee->state, trail, {0}};
    memcpy(position.board, referee->board, BOARD_CELLS);
    return position;
}

static void go_to(const Solver *solver, const Node *position)
{
    Referee *referee = solver->referee;
    referee->state = position->state;
    referee->earlier.count = referee->changes.count = 0;
    referee->positions.count = solver->history;
    memcpy(referee->board, position->board, BOARD_CELLS);
}

/* Adds a candidate for each step from this place in the beam, until one wins. */
static bool expand(Solver *solver, int place)
{
    Referee *referee = solver->referee;
    const Node *position = &solver->beam.items[place];
    go_to(solver, position);
    solver->moves.count = 0;
    referee_moves(referee, &solver->moves);
    EACH (step, solver->moves) {
        solver->nodes++;
        referee_make(referee, *step, false);
        if (referee->state.result == RESULT_FIRST) {
            PUSH(solver->arena, solver->trails, (Trail){position->trail, *step});
            return true;
        }
        uint64_t key = key_of_position(solver);
        if (referee->state.result == RESULT_NONE && !*place_of(&solver->met, key))
            PUSH(solver->arena, solver->candidates,
                 (Candidate){key, distance_of_position(solver), place, *step});
        referee_unmake(referee);
    }
    return false;
}

/* The order is total, so that it does not depend on the host's qsort. */
static int nearer_first(const void *a, const void *b)
{
    const Candidate *one = a, *other = b;
    if (one->distance != other->distance)
        return one->distance - other->distance;
    if (one->key != other->key)
        return one->key < other->key ? -1 : 1;
    return one->parent != other->parent ? one->parent - other->parent
                                        : memcmp(&one->step, &other->step, sizeof one->step);
}

/* The best candidates become the beam. */
static void advance(Solver *solver, size_t width)
{
    if (solver->candidates.count > width)
        qsort(solver->candidates.items, solver->candidates.count, sizeof(Candidate), nearer_first);
    solver->next.count = 0;
    EACH (candidate, solver->candidates) {
        if (*place_of(&solver->met, candidate->key))
            continue;
        if (solver->next.count == width) {
            solver->partial = true;
            break;
        }
        const Node *parent = &solver->beam.items[candidate->parent];
        add_key(solver->arena, &solver->met, candidate->key);
        go_to(solver, parent);
        referee_make(solver->referee, candidate->step, false);
        PUSH(solver->arena, solver->next, node_of(solver->referee, (int)solver->trails.count));
        PUSH(solver->arena, solver->trails, (Trail){parent->trail, candidate->step});
    }
    Nodes spent = solver->beam;
    solver->beam = solver->next;
    solver->next = spent;
}

/* Looks for a win in at most so many steps. If there is one, the last trail leads back from it. */
static bool search(Solver *solver, size_t width, size_t most_steps)
{
    solver->met = (KeySet){0};
    solver->trails.count = solver->beam.count = 0;
    solver->partial = false;
    go_to(solver, &solver->root);
    add_key(solver->arena, &solver->met, key_of_position(solver));
    PUSH(solver->arena, solver->beam, solver->root);
    for (size_t depth = 0; depth < most_steps && solver->beam.count; depth++) {
        solver->candidates.count = 0;
        for (int place = 0; place < (int)solver->beam.count; place++) {
            if (solver->nodes >= solver->most_nodes || (solver->proving && solver->partial)) {
                solver->partial = true;
                return false;
            }
            if (expand(solver, place))
                return true;
        }
        advance(solver, width);
    }
    return false;
}

static Moves steps_found(const Solver *solver, Arena *arena)
{
    const Trail *trails = solver->trails.items;
    size_t count = 0;
    for (int at = (int)solver->trails.count - 1; at != NO_PARENT; at = trails[at].parent)
        count++;
    Moves steps = {NEW_ARRAY(arena, Move, count), count, count};
    for (int at = (int)solver->trails.count - 1; at != NO_PARENT; at = trails[at].parent)
        steps.items[--count] = trails[at].step;
    return steps;
}

/* Where moves can be undone, a narrow beam wanders. So a little more work goes to shortening its
 * route. */
static Solution widen(Solver *solver, Arena *arena)
{
    Solution solution = {.outcome = OUTCOME_UNKNOWN};
    size_t most_steps = LONGEST_SOLUTION;
    for (size_t width = FIRST_WIDTH; solver->nodes < solver->most_nodes; width *= WIDENING) {
        if (search(solver, width, most_steps)) {
            solution = (Solution){OUTCOME_SOLVED, .steps = steps_found(solver, arena)};
            uint64_t more = POLISHING * solution.steps.count * solution.steps.count;
            uint64_t enough = solver->nodes + (solver->rules->puzzle->undoable ? more : 0);
            solver->most_nodes = enough < solver->most_nodes ? enough : solver->most_nodes;
            most_steps = solution.steps.count - 1;
        }
        if (solver->partial)
            continue;
        solution.shortest = solution.outcome == OUTCOME_SOLVED;
        if (!solution.shortest && !solver->beam.count)
            solution.outcome = OUTCOME_HOPELESS;
        break;
    }
    return solution;
}

/* The narrow beams may have spent all the work on going over a small puzzle again and again. So one
 * that is still unsolved has as much again, for a single search that leaves nothing out. */
static Solution solve(Solver *solver, Arena *arena, uint64_t work)
{
    solver->proving = false;
    solver->most_nodes = solver->nodes + work;
    Solution solution = widen(solver, arena);
    if (solution.outcome != OUTCOME_UNKNOWN)
        return solution;
    solver->proving = true;
    solver->most_nodes = solver->nodes + work;
    if (search(solver, WIDTH_OF_PROOF, LONGEST_SOLUTION))
        return (Solution){OUTCOME_SOLVED, steps_found(solver, arena), .shortest = true};
    if (!solver->partial && !solver->beam.count)
        solution.outcome = OUTCOME_HOPELESS;
    return solution;
}

static bool counts_moves(const Rules *rules)
{
    EACH (variable, rules->variables)
        if (variable->kept && variable->wide)
            return true;
    return false;
}

Solution solve_position(const Referee *referee)
{
    const Rules *rules = referee->rules;
    Arena *arena = arena_new();
    Solver solver = {arena, rules, referee_new(arena, rules), node_of(referee, NO_PARENT),
                     .history = referee->positions.count};
    EACH (position, referee->positions)
        PUSH(arena, solver.referee->positions, *position);
    for (int square = 0; square < BOARD_CELLS; square++)
        if (rules_has_square(rules, square))
            PUSH(arena, solver.squares, square);
    uint64_t work =
        MOST_WORK / (solver.squares.count > FEWEST_SQUARES ? solver.squares.count : FEWEST_SQUARES);
    work >>= rules->solver_haste;
    Solution solution = solve(&solver, referee->arena, work);
    /* Coming back to a position is of use only to an ending that counts. */
    if (solution.outcome == OUTCOME_HOPELESS && counts_moves(rules)) {
        solver.heeds_counts = true;
        solution = solve(&solver, referee->arena, work);
    }
    if (solution.outcome == OUTCOME_HOPELESS && rules_use(rules, IR_REPEATED) &&
        !rules->proved.endings.repetition_only_draws)
        solution.outcome = OUTCOME_UNKNOWN;
    /* The search does not see a position come again within its own route. */
    go_to(&solver, &solver.root);
    if (solution.outcome == OUTCOME_SOLVED &&
        !steps_win(solver.referee, solution.steps.items, solution.steps.count))
        solution = (Solution){.outcome = OUTCOME_UNKNOWN};
    solution.nodes = solver.nodes;
    arena_free(arena);
    return solution;
}
