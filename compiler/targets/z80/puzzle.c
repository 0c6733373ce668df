/* What the engine of a game for one player has in place of an opponent's weights: the routes and
 * the guide of its Puzzle, and the sizes of runtime/targets/z80/{route,shuffle,beam,hint}.asm. */
#include "compiler/rules/puzzle/puzzle.h"
#include "compiler/targets/z80/backend.h"

/* A route has room for so many steps beyond the longest that the listing holds. The page is a
 * margin that lets the engine test for a full route by one byte of its address. */
enum { SPARE_STEPS = 32, SPARE_UNDOING_STEPS = 500, PAGE = 256 };
/* The widest beam is sized for a trail as long as the longest route, within these limits. */
enum { SHORTEST_TRAIL = 16, LONGEST_TRAIL = 64 };
enum { FIRST_BREADTH = 2, SOME_BREADTH = 8, LARGE_BOARD = 100, SHUFFLE_TRIES = 0x4000 };

void choose_puzzle_features(Backend *z)
{
    const Puzzle *puzzle = z->rules->puzzle;
    feature(z, "PUZZLE", true);
    feature(z, "SHUFFLES", puzzle->shuffles);
    feature(z, "UNDOABLE", puzzle->undoable);
    feature(z, "STOPS", puzzle->undoable && z->rules->facts.chains);
}

static Plane *add_plane(Backend *z)
{
    PUSH(z->arena, z->planes, (Plane){.holds_numbers = true});
    return &z->planes.items[z->planes.count - 1];
}

static bool add_kinds(Backend *z, Code *head)
{
    const Rules *rules = z->rules;
    size_t kinds = 0;
    for (size_t kind = 0; kind < rules->game->kinds.count; kind++)
        for (int at = 0; at < BOARD_CELLS; at++)
            kinds = rules->puzzle->distance[rules->cell[FIRST][kind]][at] ? kind + 1 : kinds;
    for (size_t kind = 0; kind < kinds; kind++) {
        Plane *plane = add_plane(z);
        for (int at = 0; at < BOARD_CELLS; at++)
            plane->at[at] = rules->puzzle->distance[rules->cell[FIRST][kind]][at];
    }
    code_text(head, "KINDS equ %zu", kinds);
    return kinds > 0;
}

static void add_coordinates(Backend *z)
{
    const Rules *rules = z->rules;
    for (int axis = 0; axis < 2; axis++) {
        Plane *plane = add_plane(z);
        EACH_SQUARE (square, rules->game->width, rules->game->height)
            plane->at[rules_index(rules, square)] = (uint8_t)(axis ? square.rank : square.file);
    }
}

/* See `how_far` in beam.asm. */
void add_guide(Backend *z, Code *head)
{
    const Rules *rules = z->rules;
    size_t first = z->planes.count;
    if (!description_has_numbers(rules->game)) {
        feature(z, "GUIDES_PIECES", add_kinds(z, head));
    } else if (rules->puzzle->has_homes) {
        feature(z, "GUIDES_TILES", true);
        add_coordinates(z);
    } else if (rules->game->kinds.items->nature == NATURE_HEAPED) {
        feature(z, "GUIDES_HEAPS", true);
        Plane *due = add_plane(z);
        for (int at = 0; at < BOARD_CELLS; at++)
            due->at[at] = rules->puzzle->distance[CELL_EMPTY][at];
    }
    feature(z, "UNGUIDED", z->planes.count == first);
    if (z->planes.count > first)
        code_text(head, "guide equ planes+256*%zu", first);
}

static void write_sizes(const Backend *z, Code *head)
{
    const Puzzle *puzzle = z->rules->puzzle;
    int longest = puzzle->longest_route, bits = 1;
    int trail = longest < SHORTEST_TRAIL  ? SHORTEST_TRAIL
                : longest > LONGEST_TRAIL ? LONGEST_TRAIL
                                          : longest;
    int squares = squares_count(&z->rules->game->squares);
    code_text(head, "ROUTE_SIZE equ %d",
              puzzle->undoable ? 2 * (longest + SPARE_UNDOING_STEPS) + PAGE
                               : 2 * (SPARE_STEPS + (longest > squares ? longest : squares)));
    code_text(head, "SPAN equ LAST_SQUARE+1-FIRST_SQUARE");
    code_text(head, "SLOT_SIZE equ 8+STATE_SIZE+SPAN");
    code_text(head, "%-31s ; two slots, and their share of the trail",
              arena_printf(z->arena, "LANE_SIZE equ 2*SLOT_SIZE+%d", 7 * trail / 2));
    code_text(head, "FIRST_BREADTH equ %d", FIRST_BREADTH);
    code_text(head, "SOME_BREADTH equ %-14d ; there is always room for this",
              SOME_BREADTH / (squares > LARGE_BOARD ? 2 : 1));
    code_text(head, "NOISE equ %d", puzzle->undoable ? 1 : 3);
    if (!puzzle->shuffles)
        return;
    while (bits < last_square(z->rules))
        bits = 2 * bits + 1;
    code_text(head, "SQUARE_BITS equ %d", bits);
    code_text(head, "SHUFFLE_TRIES equ %d", SHUFFLE_TRIES);
}

static void write_clear_counts(const Backend *z, Code *head)
{
    code_text(head, "; The steps of a shuffle are no part of the game. A is 0. Loses HL.");
    code_text(head, "clear_counts macro");
    for (int i = 0; i < (int)z->rules->variables.count; i++) {
        const Variable *variable = &z->rules->variables.items[i];
        if (z->used[i] && puzzle_resets(z->rules, i))
            code_op(head, variable->wide ? "ld hl,0 : ld (%s),hl" : "ld (%s),a", variable->name);
    }
    code_op(head, "endm");
}

/* See `read_route` in route.asm. */
static void write_route(const Backend *z, size_t setup, Moves route, Code *data)
{
    const Puzzle *puzzle = z->rules->puzzle;
    Buffer bytes = {.arena = z->arena};
    EACH (step, route) {
        buffer_byte(&bytes, step->from);
        buffer_byte(&bytes, step->to);
    }
    buffer_byte(&bytes, SQUARE_NONE);
    if (puzzle->shuffles)
        buffer_byte(&bytes, (unsigned)puzzle->starts[setup].stirs);
    data->origin = z->rules->game->setups.items[setup].origin;
    code_text(data, "        ; a route: where it goes, its size, its steps and 0%s",
              puzzle->shuffles ? ", then the steps of a shuffle" : "");
    code_op(data, "dw route_end-%zu,%zu", 2 * route.count, bytes.size);
    code_bytes(data, buffer_bytes(&bytes));
    data->origin = NOWHERE;
}

/* Each is tried once its first step has been played, so that step is left out. */
static void write_openings(Backend *z, Code *head, Code *data)
{
    int count = 0;
    for (size_t setup = 0; setup < z->rules->game->setups.count; setup++) {
        Openings openings = puzzle_openings(z->arena, z->rules, setup);
        EACH (route, openings) {
            if (!count++)
                code_label(data, "openings");
            write_route(z, setup, (Moves){.items = route->items + 1, .count = route->count - 1},
                        data);
        }
    }
    feature(z, "OPENINGS", count);
    if (count)
        code_text(head, "OPENING_COUNT equ %d", count);
}

static void write_homes(const Backend *z, Code *data)
{
    const Description *game = z->rules->game;
    size_t tiles = 1;
    EACH (setup, game->setups)
        EACH_SQUARE (square, game->width, game->height)
            if (setup->at[square.rank][square.file].number > tiles)
                tiles = setup->at[square.rank][square.file].number;
    code_label(data, "homes");
    code_text(data, "        ; the square that each tile has to reach");
    code_bytes(data, (Bytes){z->rules->puzzle->home + 1, tiles});
}

void write_puzzle(Backend *z, Code *head, Code *data)
{
    write_sizes(z, head);
    if (z->rules->puzzle->shuffles)
        write_clear_counts(z, head);
    code_label(data, "routes");
    for (size_t setup = 0; setup < z->rules->game->setups.count; setup++)
        write_route(z, setup, puzzle_route(z->arena, z->rules->puzzle, setup), data);
    write_openings(z, head, data);
    if (has_feature(z, "GUIDES_TILES"))
        write_homes(z, data);
}
