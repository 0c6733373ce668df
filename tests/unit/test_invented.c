/* Every invented description is either refused with a located reason, or is the same game to the
 * naive referee, the referee, and the Z80 engines with and without fast paths.
 *
 * INVENTED_COUNT and INVENTED_SEED choose the games; one alone is printed. INVENTED_HOST_ONLY
 * leaves out the engines. */
#include "compiler/rules/load.h"
#include "compiler/workbench/verify/verify.h"
#include "tests/helpers/audit.h"
#include "tests/helpers/fixture.h"
#include "tests/helpers/invent.h"
#include "tests/helpers/second_opinion.h"
#include "tests/helpers/witness.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { USUAL_COUNT = 300, NAIVE_STEPS = 200, MOST_SHOWN = 5 };

typedef struct {
    long accepted, dropping, flanking, wrong, positions, searches;
} Tally;

static long setting(const char *name, long otherwise)
{
    const char *text = getenv(name);
    return text ? strtol(text, NULL, 10) : otherwise;
}

static const char *unlocated(const Diagnostics *diag)
{
    EACH (item, diag->list) {
        if (item->severity == SEVERITY_ERROR && !item->origin.source)
            return "it is refused without a place";
        if (strstr(item->message, "a fault of damier"))
            return "its IR is wrong";
    }
    return diag->errors ? NULL : "it is refused without a reason";
}

static bool has_symbol(const Engine *engine, const char *name)
{
    long value;
    return assembly_symbol(&engine->assembly, name, &value);
}

static const char *compare_engine(Arena *arena, const Engine *engine, uint64_t seed, Tally *tally)
{
    /* The fast path for flanking starts at depth 3, which takes time to reach. */
    int each = has_symbol(engine, "sharp_moves") ? 900 : 120;
    VerifyPlan plan = {seed, .games_ms = 600, .search_ms = 3 * each, .listing_period = 8,
                       .shortest_search_ms = each};
    Verification done = verify_engine(arena, engine, plan);
    tally->positions += (long)done.positions;
    tally->flanking += has_symbol(engine, "sharp_moves") && done.deepest_search >= 3;
    tally->dropping += has_symbol(engine, "two_plies");
    tally->searches += done.searches;
    return done.difference ? arena_printf(arena, "Z80: %s, %s", done.difference, done.place) : NULL;
}

static const char *find_fault(Diagnostics *diag, const char *text, uint64_t seed, Tally *tally)
{
    Arena *arena = diag->arena;
    Files files = {.diag = diag};
    const Rules *rules = rules_from_source(&files, source_new(arena, "x", bytes_of_string(text)));
    if (!rules)
        return unlocated(diag);
    if (audit_facts(rules))
        return arena_printf(arena, "its IR %s, which no sentence has declared", audit_facts(rules));
    const char *belied = belied_property(arena, rules, seed, NAIVE_STEPS);
    if (belied)
        return arena_printf(arena, "a random game belies %s", belied);
    const char *fault = second_opinion(arena, rules, seed, NAIVE_STEPS);
    if (fault || setting("INVENTED_HOST_ONLY", 0)) {
        tally->accepted++;
        return fault;
    }
    const Engine *engine = engine_build(diag, rules, (EngineOptions){0});
    const Engine *plain = engine_build(diag, rules, (EngineOptions){.no_fast_paths = true});
    if (!engine)
        return unlocated(diag);
    bool fast = !plain || strcmp(engine->source->text, plain->source->text) != 0;
    tally->accepted++;
    fault = compare_engine(arena, engine, seed, tally);
    return fault || !fast || !plain ? fault : compare_engine(arena, plain, seed, tally);
}

static void invented_games_are_refused_or_played_alike(void **state)
{
    (void)state;
    long first = setting("INVENTED_SEED", 1), count = setting("INVENTED_COUNT", USUAL_COUNT);
    Tally tally = {0};
    for (long seed = first; seed < first + count; seed++) {
        Diagnostics diag = {.arena = arena_new()};
        const char *text = invent_description(diag.arena, (uint64_t)seed);
        const char *fault = find_fault(&diag, text, (uint64_t)seed, &tally);
        tally.wrong += fault != NULL;
        if (count == 1 || (fault && tally.wrong <= MOST_SHOWN))
            printf("%s%s", text, diag_format(&diag, false));
        if (fault)
            printf("seed %ld: %s\n\n", seed, fault);
        (void)fflush(stdout);
        arena_free(diag.arena);
    }
    print_message("%ld invented, %ld accepted, %ld wrong\n", count, tally.accepted, tally.wrong);
    print_message(
        "on the Z80: %ld positions, %ld searches; fast paths for %ld games of dropping and "
        "%ld of flanking\n",
        tally.positions, tally.searches, tally.dropping, tally.flanking);
    assert_int_equal(tally.wrong, 0);
    if (count >= USUAL_COUNT) {
        assert_true(3 * tally.accepted > 2 * count);
        assert_true(!tally.positions ||
                    (50 * tally.dropping > count && 50 * tally.flanking > count));
    }
}

static void the_examples_mean_what_they_say(void **state)
{
    glob_t paths;
    assert_int_equal(glob("examples/*.game", 0, NULL, &paths), 0);
    for (size_t i = 0; i < paths.gl_pathc; i++) {
        Files files = {.diag = *state};
        const Rules *rules = rules_load(&files, paths.gl_pathv[i]);
        assert_non_null(rules);
        const char *fault = second_opinion(fixture_arena(state), rules, 1, 3 * NAIVE_STEPS);
        if (fault)
            fail_msg("%s: %s", paths.gl_pathv[i], fault);
    }
    globfree(&paths);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(invented_games_are_refused_or_played_alike),
        TEST(the_examples_mean_what_they_say),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
