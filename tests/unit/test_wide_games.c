/* The examples with several actions, groups, lines, heaps, check or one player, against counts and
 * recorded games that come from a referee written apart from damier. */
#include "compiler/program/link.h"
#include "compiler/rules/load.h"
#include "compiler/workbench/runner/basic_driver.h"
#include "tests/helpers/fixture.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define DATA "tests/data/games/wide/"

typedef enum { HOST, ON_Z80, IN_BASIC } Keeper;

/* The largest count that is checked, from the start and from the middle of a game; and of how many
 * recorded games one is played. */
typedef struct {
    uint64_t from_start, from_middle;
    size_t period;
} Effort;

#ifdef __SANITIZE_ADDRESS__
static const Effort efforts[] = {{20000, 2000, 6}, {100, 0, 61}, {0, 0, 0}};
#else
static const Effort efforts[] = {{1000000, 30000, 1}, {2000, 400, 3}, {40, 0, 61}};
#endif
/* With WIDE_FULL=1, which takes minutes. */
static const Effort full_efforts[] = {{25000000, 3000000, 1}, {100000, 4000, 1}, {400, 0, 20}};

typedef LIST(const char *) Fields;

static Fields split(Arena *arena, const char *text, const char *separators)
{
    Fields words = {0};
    for (size_t length; *(text += strspn(text, separators)); text += length) {
        length = strcspn(text, separators);
        PUSH(arena, words, arena_copy(arena, text, length));
    }
    return words;
}

static Fields lines_of(Diagnostics *diag, const char *name, const char *extension)
{
    const char *path = arena_printf(diag->arena, DATA "%s.%s", name, extension);
    const Source *source = files_read_text(&(Files){.diag = diag}, path, NOWHERE);
    assert_non_null(source);
    return split(diag->arena, source->text, "\n");
}

/* The reference has no ending by a count of moves. */
static const Rules *rules_of(Diagnostics *diag, const char *name)
{
    Files files = {.diag = diag};
    const char *variant = arena_printf(diag->arena, DATA "%s.game", name);
    if (access(variant, R_OK) == 0)
        return rules_load(&files, variant);
    const char *path = arena_printf(diag->arena, "examples/%s.game", name);
    bool limited = strstr(files_read_text(&files, path, NOWHERE)->text, "0 moves");
    const char *text =
        arena_printf(diag->arena, "variant of \"%s\"\n%s", path, limited ? "without moves" : "");
    return rules_from_source(&files, source_new(diag->arena, "x", bytes_of_string(text)));
}

static RuleKeeper *keeper_of(Diagnostics *diag, const char *name, Keeper which)
{
    const Rules *rules = rules_of(diag, name);
    assert_non_null(rules);
    if (which == HOST)
        return keeper_of_referee(referee_new(diag->arena, rules));
    if (which == ON_Z80)
        return driver_keeper(
            driver_new(diag->arena, engine_build(diag, rules, (EngineOptions){0})));
    const LinkedGame *game = link_game(diag, rules, (LinkOptions){.basic_edition = true});
    assert_non_null(game);
    return driver_keeper(basic_driver_new(diag->arena, game));
}

/* The rows of a table that are about one game, without its name. */
typedef LIST(Fields) Records;

static Records rows_of(Diagnostics *diag, const char *table, const char *name)
{
    Records rows = {0};
    Fields lines = lines_of(diag, table, "tsv");
    EACH (line, lines) {
        Fields row = split(diag->arena, *line, "\t");
        if (strcmp(row.items[0], name) == 0)
            PUSH(diag->arena, rows, ((Fields){row.items + 1, row.count - 1, 0}));
    }
    return rows;
}

static uint64_t number_of(const char *word)
{
    return strtoull(word, NULL, 10);
}

static void check_counts(RuleKeeper *keeper, const uint64_t *expected, int depth, const char *where)
{
    uint64_t counts[MAX_DEPTH];
    if (depth)
        keeper_perft(keeper, depth, counts);
    for (int i = 0; i < depth; i++)
        if (counts[i] != expected[i])
            fail_msg("%s: %" PRIu64 " at depth %d, not %" PRIu64, where, counts[i], i + 1,
                     expected[i]);
}

static void play_turns(RuleKeeper *keeper, Fields game, size_t turns, const char *where)
{
    keeper->start(keeper, keeper->rules->game->setups.items, FIRST);
    for (size_t turn = 1; turn <= turns; turn++)
        if (!keeper_play_text(keeper, game.items[turn]))
            fail_msg("%s: turn %zu, %s, is refused", where, turn, game.items[turn]);
}

static void check_start(Diagnostics *diag, RuleKeeper *keeper, const char *name, Effort effort)
{
    Records rows = rows_of(diag, "perft", name);
    uint64_t expected[MAX_DEPTH];
    int depth = 0;
    assert_true(rows.count > 0);
    while (depth < (int)rows.count &&
           (expected[depth] = number_of(rows.items[depth].items[1])) <= effort.from_start)
        depth++;
    play_turns(keeper, (Fields){0}, 0, name);
    check_counts(keeper, expected, depth, name);
}

static void check_records(Diagnostics *diag, RuleKeeper *keeper, const char *name, Effort effort)
{
    Arena *arena = diag->arena;
    Fields games = lines_of(diag, name, "playouts");
    for (size_t line = 0; line < games.count; line += effort.period) {
        Fields game = split(arena, games.items[line], " ");
        const char *where = arena_printf(arena, "%s, line %zu", name, line + 1);
        play_turns(keeper, game, game.count - 1, where);
        if (strcmp(result_name(keeper->view(keeper).result), game.items[0]) != 0)
            fail_msg("%s: the result is not %s", where, game.items[0]);
    }
    Records rows = effort.from_middle ? rows_of(diag, "midgame", name) : (Records){0};
    EACH (row, rows) {
        const char *where =
            arena_printf(arena, "%s, line %s after %s", name, row->items[0], row->items[1]);
        const uint64_t expected[] = {number_of(row->items[2]), number_of(row->items[3])};
        play_turns(keeper, split(arena, games.items[number_of(row->items[0]) - 1], " "),
                   number_of(row->items[1]), where);
        check_counts(keeper, expected, expected[1] <= effort.from_middle ? 2 : 1, where);
    }
}

static void check_all(Diagnostics *diag, Keeper which)
{
    static const char *const names[] = {"hex",     "hex5",           "morris",      "amazons",
                                        "isola",   "awale",          "kalah",       "marienbad",
                                        "dames",   "dames-woldouby", "dames-kings", "loa",
                                        "gardner", "atarigo",        "solitaire",   "taquin"};
    Effort effort = (getenv("WIDE_FULL") ? full_efforts : efforts)[which];
    if (!effort.period)
        skip();
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        RuleKeeper *keeper = keeper_of(diag, names[i], which);
        check_start(diag, keeper, names[i], effort);
        if (!strchr(names[i], '-'))
            check_records(diag, keeper, names[i], effort);
        if (which != HOST && driver_fault((Driver *)keeper))
            fail_msg("%s: %s", names[i], driver_fault((Driver *)keeper));
    }
}

static void the_referee_agrees(void **state)
{
    check_all(*state, HOST);
}

static void the_z80_agrees(void **state)
{
    check_all(*state, ON_Z80);
}

static void the_basic_edition_agrees(void **state)
{
    check_all(*state, IN_BASIC);
}

int main(void)
{
    const struct CMUnitTest tests[] = {TEST(the_referee_agrees), TEST(the_z80_agrees),
                                       TEST(the_basic_edition_agrees)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
