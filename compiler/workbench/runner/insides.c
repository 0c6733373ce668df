/* The labels are those of runtime/targets, and variables.txt there explains the variables. */
#include "compiler/workbench/runner/insides.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_CALL_SECONDS = 3600, SEEDING_LINE = 65000, NO_LIMIT = INT16_MAX };

static void PRINTF_LIKE(2, 3) note_fault(Insides *insides, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (!insides->fault)
        insides->fault = arena_vprintf(insides->arena, format, arguments);
    va_end(arguments);
}

void insides_note_state(Insides *insides, HostState state)
{
    const HostFaults *warnings = host_warnings(insides->host);
    if (state == HOST_FAILED || state == HOST_LACKING)
        note_fault(insides, "%s", host_fault(insides->host)->message);
    else if (warnings->count)
        note_fault(insides, "%s", warnings->items[0].message);
    else if (state == HOST_ENDED)
        note_fault(insides, "the program has ended");
}

/* Variables. An array's name ends with its opening bracket. */

static const Renaming *find_variable(const Insides *insides, const char *usual)
{
    EACH (variable, insides->game->variables)
        if (strcasecmp(variable->usual, usual) == 0)
            return variable;
    return NULL;
}

static const char *name_of(const Insides *insides, const char *usual)
{
    const Renaming *variable = find_variable(insides, usual);
    return variable ? variable->name : usual;
}

static double read_number(Insides *insides, HostName name)
{
    double number = 0;
    if (!host_get_number(insides->host, name, &number))
        note_fault(insides, "%s cannot be read", name.name);
    return number;
}

static double get_real(Insides *insides, const char *usual)
{
    return read_number(insides, (HostName){.name = name_of(insides, usual)});
}

static int get(Insides *insides, const char *usual)
{
    return (int)get_real(insides, usual);
}

static void set(Insides *insides, const char *usual, int number)
{
    if (!host_set_number(insides->host, (HostName){.name = name_of(insides, usual)}, number))
        note_fault(insides, "%s cannot be set to %d", usual, number);
}

static void get_elements(Insides *insides, const char *usual, int first, int count, int *numbers)
{
    char name[LISTING_LINE_LIMIT];
    const char *given = name_of(insides, usual);
    (void)snprintf(name, sizeof name, "%.*s", (int)strcspn(given, "("), given);
    for (int i = 0; i < count; i++)
        numbers[i] = (int)read_number(insides, (HostName){name, 1, {first + i}});
}

static int element(Insides *insides, const char *usual, int index)
{
    int number;
    get_elements(insides, usual, index, 1, &number);
    return number;
}

/* The board's array starts some way before the referee's square 0. */
static int margin(Insides *insides)
{
    const Rules *rules = insides->game->rules;
    uint8_t board[BOARD_CELLS];
    rules_fill_board(rules, rules->game->setups.items, board);
    int square = 0;
    while (square < BOARD_CELLS && board[square] == CELL_OFF)
        square++;
    int index = square;
    while (element(insides, "b(", index) == CELL_OFF)
        index++;
    return index - square;
}

static unsigned line_of(const Insides *insides, const char *label)
{
    const ListingLine *line = listing_find_label(insides->game->listing, label);
    return line ? line->number : 0;
}

/* Either edition */

unsigned insides_line(const Insides *insides, PlayMoment moment)
{
    static const char *const labels[] = {
        [MOMENT_OF_MENU] = "menu", [MOMENT_OF_TURN] = "turn", [MOMENT_OF_MOVE] = "move"};
    return line_of(insides, labels[moment]);
}

void insides_board(Insides *insides, uint8_t board[BOARD_CELLS])
{
    const LinkedGame *game = insides->game;
    if (game->engine) {
        memcpy(board, host_memory(insides->host) + engine_address(game->engine, "board"),
               BOARD_CELLS);
        return;
    }
    int cells[BOARD_CELLS],
        count = game->rules->stride * (game->game->height + 1) + game->game->width;
    count = count < BOARD_CELLS ? count : BOARD_CELLS;
    get_elements(insides, "b(", margin(insides), count, cells);
    for (int square = 0; square < BOARD_CELLS; square++)
        board[square] = (uint8_t)(square < count ? cells[square] : CELL_OFF);
}

Move insides_chosen(Insides *insides)
{
    return (Move){.from = (uint8_t)get(insides, "f"), .to = (uint8_t)get(insides, "t")};
}

void insides_choose(Insides *insides, int side, Move step)
{
    set(insides, "s", 1 + side);
    set(insides, "f", step.from);
    set(insides, "t", step.to);
    host_goto(insides->host, insides_line(insides, MOMENT_OF_MOVE));
}

int insides_hand(Insides *insides)
{
    return get(insides, "h");
}

bool insides_starts_blank(const Insides *insides, const char *name)
{
    static const char *const blank[] = {
        "pair", "sec", "adv", "sk",  "su", /* the menu's first answers */
        "g$",   "me",  "pg",  "r",         /* nothing drawn, and no game so far */
        "nc",   "nf",  "nk",  "sc!",       /* empty lists, and a score that only a search reads */
        "kf",   "kt",  "sw"};              /* no best reply yet, and no weights read */
    for (size_t i = 0; i < COUNT_OF(blank); i++)
        if (strcasecmp(name, name_of(insides, blank[i])) == 0)
            return true;
    /* A count that no rule of this game ever adds to, such as its losses where nothing is taken. */
    const Rules *rules = insides->game->rules;
    for (size_t i = 0; i < rules->variables.count; i++)
        if (strcmp(name, arena_printf(insides->arena, "v%zu", i)) == 0)
            return rules->variables.items[i].kept;
    return false;
}

/* The BASIC edition */

static HostState run_a_while(Insides *insides, uint64_t microseconds)
{
    Host *host = insides->host;
    if (!insides->profile)
        return host_run(host, (HostLimit){.microseconds = microseconds});
    const Listing *listing = insides->game->listing;
    const ListingLine *line = listing_find(listing, host_line(host));
    uint64_t before = host_microseconds(host);
    HostState state = host_run(host, (HostLimit){.statements = 1});
    if (line)
        insides->profile[line - listing->lines.items] += host_microseconds(host) - before;
    return state;
}

static void call_line(Insides *insides, unsigned line)
{
    Host *host = insides->host;
    uint64_t deadline = host_microseconds(host) + LONGEST_CALL_SECONDS * HOST_SECOND;
    if (insides->fault || !host_gosub(host, line))
        note_fault(insides, "a subroutine is missing");
    for (HostState state = HOST_RUNNING; !insides->fault && state != HOST_RETURNED;) {
        state = run_a_while(insides, deadline - host_microseconds(host));
        insides->moves_made += state == HOST_BREAKPOINT;
        insides_note_state(insides, state);
        if (state == HOST_WAITING || host_microseconds(host) >= deadline)
            note_fault(insides, "the subroutine at line %u does not return", line);
    }
}

static void call(Insides *insides, const char *label)
{
    call_line(insides, line_of(insides, label));
}

/* The program, and after it a subroutine that seeds RND. */
static Bytes with_seeding(Arena *arena, Bytes program)
{
    enum { END_MARK = 2 };
    ListingBuilder *builder = listing_new(&(Diagnostics){.arena = arena});
    listing_numbered_line(builder, NOWHERE, SEEDING_LINE, "RANDOMIZE seed!:RETURN");
    Bytes added = listing_finish(builder)->program;
    Buffer both = {.arena = arena};
    buffer_add(&both, program.data, program.size - END_MARK);
    buffer_add(&both, added.data, added.size);
    return buffer_bytes(&both);
}

static unsigned first_line_of_section(const Listing *listing, const char *key)
{
    EACH (section, listing->sections)
        if (strcmp(section->key, key) == 0)
            return listing->lines.items[section->first].number;
    return 0;
}

Insides *insides_of_basic_edition(Arena *arena, const LinkedGame *game)
{
    Insides *insides = NEW(arena, Insides);
    Host *host = host_new(arena, with_seeding(arena, game->listing->program), (HostOptions){0});
    *insides = (Insides){.arena = arena, .game = game, .host = host};
    host_break_at(host, first_line_of_section(game->listing, "title"), true);
    HostState state = host_run(host, (HostLimit){.microseconds = 60 * HOST_SECOND});
    insides_note_state(insides, state);
    if (state != HOST_BREAKPOINT)
        note_fault(insides, "the program does not reach its title page");
    host_break_at(host, line_of(insides, "make"), true);
    call(insides, "prepare");
    return insides;
}

void insides_set_up(Insides *insides, int setup)
{
    set(insides, "sp", setup);
    call(insides, "set_up");
}

int insides_side(Insides *insides)
{
    return get(insides, "sd") == 2 ? SECOND : FIRST;
}

Result insides_result(Insides *insides)
{
    return (Result)(get(insides, "rs") & RESULT_DRAW);
}

bool insides_in_chain(Insides *insides)
{
    return find_variable(insides, "nx") && get(insides, "nx") > SQUARE_PASS;
}

static Move listed_move(Insides *insides, int number, int shift)
{
    int from = element(insides, "fs(", number), to = element(insides, "ts(", number);
    return (Move){.from = (uint8_t)(from > SQUARE_PASS ? from - shift : from),
                  .to = (uint8_t)(to > SQUARE_PASS ? to - shift : to)};
}

static void add_listed(Insides *insides, Moves *moves)
{
    int count = get(insides, "nm"), shift = count ? margin(insides) : 0;
    for (int number = 1; number <= count && !insides->fault; number++)
        PUSH(insides->arena, *moves, listed_move(insides, number, shift));
}

void insides_moves_from(Insides *insides, int square, Moves *moves)
{
    set(insides, "f", square);
    set(insides, "t", ENGINE_ANY);
    call(insides, "check");
    add_listed(insides, moves);
}

bool insides_candidates(Insides *insides, Moves *moves)
{
    /* `check` leaves the list's limit in mx. */
    set(insides, "ck", 0);
    insides_moves_from(insides, SQUARE_PASS, &(Moves){0});
    set(insides, "ck", 0);
    set(insides, "nm", 0);
    call(insides, "generate");
    add_listed(insides, moves);
    return !find_variable(insides, "nb(") && get(insides, "nm") < get(insides, "mx");
}

bool insides_play(Insides *insides, Move move)
{
    set(insides, "f", move.from);
    set(insides, "t", move.to);
    call(insides, "play");
    return get(insides, "mv") != 0;
}

void insides_forget_positions(Insides *insides)
{
    if (find_variable(insides, "nh"))
        set(insides, "nh", NO_LIMIT);
}

/* The program's values of a win and a loss are far beyond any other. */
static int as_score(Insides *insides, double value)
{
    if (fabs(value) > get_real(insides, "ww!") / 2)
        return value > 0 ? SCORE_WIN : -SCORE_WIN;
    return (int)fmax(-SCORE_DECIDED, fmin(SCORE_DECIDED, floor(value)));
}

Choice insides_think(Insides *insides, Level level, int opponent, int seed)
{
    host_set_number(insides->host, (HostName){.name = "seed!"}, seed);
    call_line(insides, SEEDING_LINE);
    set(insides, "dp", level.depth);
    set(insides, "tk", level.milliseconds ? ENGINE_TICKS(level.milliseconds) : NO_LIMIT);
    set(insides, "er", level.error);
    set(insides, "sy", opponent);
    insides->moves_made = 0;
    call(insides, "think");
    Choice choice = {.move = insides_chosen(insides), .nodes = insides->moves_made};
    if (get(insides, "nr") > 1) {
        bool wins = get(insides, "wq");
        choice.depth = wins ? 1 : 2;
        choice.score = wins ? SCORE_WIN : as_score(insides, get_real(insides, "vb!"));
    }
    return choice;
}

FirstLooks insides_first_looks(Insides *insides)
{
    FirstLooks looks = {0};
    int count = get(insides, "nr"), shift = margin(insides);
    double before = get(insides, "sg") * get_real(insides, "sc!");
    set(insides, "rp", 0);
    for (int number = 1; count > 1 && number <= count && !insides->fault; number++) {
        set(insides, "mv", number);
        call(insides, "try");
        PUSH(insides->arena, looks,
             (FirstLook){listed_move(insides, number, shift),
                         as_score(insides, get_real(insides, "vm!") - before)});
    }
    return looks;
}
