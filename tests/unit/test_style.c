/* What docs/styles.md promises of the magazine style, read from the printed text alone: for every
 * example, with and without its frills, and for invented games. INVENTED_COUNT says how many. */
#include "compiler/program/link.h"
#include "compiler/rules/load.h"
#include "tests/helpers/fixture.h"
#include "tests/helpers/invent.h"
#include "tests/helpers/invent_looks.h"

#include <glob.h>
#include <regex.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { USUAL_COUNT = 150, LONGEST = 80, MEDIAN = 40, DATA_BYTES = 16, MAIN_LINES = 12 };

typedef struct {
    regex_t raw_address, jump, call;
    long read, faults;
    bool is_squeezed; /* the listing being read, so that its DATA lines are longer */
} Critic;

static Critic critic_new(void)
{
    Critic c = {0};
    assert_false(regcomp(&c.raw_address, "(CALL |PEEK\\(|POKE )&", REG_EXTENDED));
    assert_false(regcomp(&c.jump, "(GOTO|THEN|ELSE) ([0-9]+)", REG_EXTENDED));
    assert_false(regcomp(&c.call, "(GOSUB) ([0-9]+)", REG_EXTENDED));
    return c;
}

static void critic_free(Critic *c)
{
    regfree(&c->raw_address);
    regfree(&c->jump);
    regfree(&c->call);
}

static bool starts_with(const ListingLine *line, const char *text)
{
    return strncmp(line->body, text, strlen(text)) == 0;
}

/* Its statements, with no REM and nothing between quotes. */
static const char *code_of(Arena *arena, const ListingLine *line)
{
    Buffer code = {.arena = arena};
    bool quoted = false;
    for (const char *at = line->body; *at && (quoted || strncmp(at, ":REM ", 5) != 0); at++) {
        quoted ^= *at == '"';
        if (!quoted)
            buffer_byte(&code, (unsigned char)*at);
    }
    return starts_with(line, "REM") || starts_with(line, "DATA") ? NULL : buffer_string(&code);
}

/* Whether a comparison in brackets is added, subtracted or multiplied. */
static bool counts_with_truth(const char *code)
{
    for (const char *open = strchr(code, '('); open; open = strchr(open + 1, '(')) {
        const char *at = open + 1;
        bool compares = false;
        for (int depth = 1; depth; at++) {
            depth += *at == '(' ? 1 : *at == ')' ? -1 : 0;
            compares |= depth == 1 && strchr("<=>", *at);
        }
        if (compares && (strchr("+-*", open[-1]) || (*at && strchr("+-*", *at))))
            return true;
    }
    return false;
}

/* The starred REM above the line. */
static const ListingLine *heading_of(const ListingLine *line)
{
    while (!starts_with(line, "REM *"))
        line--;
    return line;
}

/* Returns the line that the next match names, and moves on; NULL when there are no more. */
static const ListingLine *next_target(const regex_t *pattern, const Listing *listing,
                                      const char **code)
{
    regmatch_t parts[3];
    if (regexec(pattern, *code, COUNT_OF(parts), parts, 0) != 0)
        return NULL;
    unsigned number = (unsigned)strtoul(*code + parts[2].rm_so, NULL, 10);
    *code += parts[0].rm_eo;
    return listing_find(listing, number);
}

static const char *fault_in_line(const Critic *c, const Listing *listing, const ListingLine *line,
                                 const char *code)
{
    if (strlen(line->text) > LONGEST)
        return "it is too long";
    if (!c->is_squeezed && line->code.size > DATA_BYTES && strchr(line->body, '"'))
        return "it holds too many bytes";
    if (!code)
        return NULL;
    if (counts_with_truth(code))
        return "it counts with a truth value";
    if (regexec(&c->raw_address, code, 0, NULL, 0) == 0)
        return "an address has no name";
    const ListingLine *target;
    for (const char *rest = code; (target = next_target(&c->jump, listing, &rest));)
        if (heading_of(target) != heading_of(line) && !starts_with(line, "ON ERROR"))
            return "it jumps out of its subroutine";
    for (const char *rest = code; (target = next_target(&c->call, listing, &rest));)
        for (const ListingLine *above = target - 1; above > heading_of(target); above--)
            if (!starts_with(above, "REM"))
                return "it calls a line that has no heading";
    return NULL;
}

static const char *fault_in_outline(const Listing *listing)
{
    const ListingLine *lines = listing->lines.items, *first = listing_find(listing, 100);
    if (!starts_with(&lines[0], "REM ***") || !starts_with(&lines[1], "REM * "))
        return "the title has no box";
    if (!first || heading_of(first + MAIN_LINES) == first || !starts_with(first + 1, "GOSUB"))
        return "no short main program comes first";
    EACH (one, listing->variables)
        EACH (other, listing->variables)
            if (one->is_array == other->is_array && strcmp(one->name, other->name) == 0 &&
                strcmp(one->meaning[0], other->meaning[0]) != 0)
                return one->name;
    return NULL;
}

static void report(Critic *c, const char *name, const char *fault, const char *where)
{
    if (fault)
        printf("%s: %s: %s\n", name, fault, where);
    c->faults += fault != NULL;
}

static void read_listing(Critic *c, Arena *arena, const char *name, const Listing *listing)
{
    size_t lines = 0, short_lines = 0, statements = 0;
    report(c, name, fault_in_outline(listing), "the outline, or a name with two meanings");
    EACH (line, listing->lines) {
        const char *code = code_of(arena, line);
        report(c, name, fault_in_line(c, listing, line, code), line->text);
        lines += code != NULL;
        short_lines += code && strlen(line->text) <= MEDIAN;
        for (const char *at = code; at; at = strchr(at + 1, ':'))
            statements++;
    }
    report(c, name, 2 * short_lines > lines ? NULL : "too long", "the median line");
    report(c, name, 2 * statements <= 5 * lines ? NULL : "too many statements", "the mean line");
    c->read++;
}

/* Returns how many editions fit in the magazine style. */
static int read_editions(Critic *c, const Rules *rules, const char *name, Frills left_out)
{
    int fit = 0;
    for (int edition = 0; edition < 2; edition++) {
        Diagnostics diag = {.arena = arena_new()};
        const LinkedGame *game =
            link_game(&diag, rules, (LinkOptions){.basic_edition = edition, .left_out = left_out});
        if (game && game->style == STYLE_MAGAZINE) {
            c->is_squeezed = game->squeeze >= SQUEEZE_CLOSE_HEX;
            read_listing(c, diag.arena, name, game->listing);
            fit++;
        }
        arena_free(diag.arena);
    }
    return fit;
}

static void arithmetic_on_truth_is_seen(void **state)
{
    (void)state;
    assert_true(counts_with_truth("f=fs(mb)+(fs(mb)>1)"));
    assert_true(counts_with_truth("x=(a=b)*2"));
    assert_false(counts_with_truth("IF (a=1 OR b=2) AND c(d+1)-1=0 THEN e=(f+1)*2"));
}

static void every_example_reads_like_a_magazines(void **state)
{
    Critic c = critic_new();
    glob_t paths;
    assert_int_equal(glob("examples/*.game", 0, NULL, &paths), 0);
    for (size_t i = 0; i < paths.gl_pathc; i++) {
        const Rules *rules = rules_load(&(Files){.diag = *state}, paths.gl_pathv[i]);
        /* As docs/styles.md says, these have a compact BASIC edition. */
        const char *file = strrchr(paths.gl_pathv[i], '/');
        bool large = strstr("/brandubh.game /dames.game /gardner.game /loa.game /morris.game "
                            "/roy.game /roy-jump.game /tablut.game",
                            file);
        if (read_editions(&c, rules, paths.gl_pathv[i], 0) < 2 - large)
            fail_msg("%s is not built in the magazine style", paths.gl_pathv[i]);
        if (i % 4 == 0)
            assert_int_equal(read_editions(&c, rules, paths.gl_pathv[i], ALL_FRILLS), 2);
    }
    globfree(&paths);
    critic_free(&c);
    assert_int_equal(c.faults, 0);
}

static void so_do_invented_games(void **state)
{
    (void)state;
    Critic c = critic_new();
    const char *wanted = getenv("INVENTED_COUNT");
    long count = wanted ? strtol(wanted, NULL, 10) : USUAL_COUNT;
    for (long seed = 1; seed <= count; seed++) {
        Diagnostics diag = {.arena = arena_new()};
        const char *name = arena_printf(diag.arena, "invented game %ld", seed);
        const char *bare =
            (seed % 3 ? invent_description : invent_wide_description)(diag.arena, (uint64_t)seed);
        const char *text = invent_looks(diag.arena, bare, (uint64_t)seed);
        const Rules *rules = rules_from_source(&(Files){.diag = &diag},
                                               source_new(diag.arena, "x", bytes_of_string(text)));
        if (rules)
            read_editions(&c, rules, name, seed % 4 ? 0 : ALL_FRILLS);
        arena_free(diag.arena);
    }
    critic_free(&c);
    print_message("%ld listings read\n", c.read);
    assert_true(c.read > count);
    assert_int_equal(c.faults, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(arithmetic_on_truth_is_seen),
        TEST(every_example_reads_like_a_magazines),
        TEST(so_do_invented_games),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
