/* Captions and terms, in both languages. With PROSE_SHOW set, all of them are printed. */
#include "compiler/rules/load.h"
#include "compiler/rules/prose/prose.h"
#include "listings/basic/keywords.h"
#include "support/unicode.h"
#include "tests/helpers/fixture.h"
#include "tests/helpers/invent.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { INVENTED_GAMES = 500 };

#define CAPITALS "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

/* All the words of one game in one language, a line for each. */
typedef struct {
    Prose *prose;
    Buffer text;
} Reading;

static void assert_plain(const char *text)
{
    static const char *const banned[] = {"’", "\u00A0", "{", "}", "|", "  ", " ,", "_", "~"};
    assert_true(*text && *text != ' ' && utf8_is_valid(bytes_of_string(text)));
    for (const char *at = text; *at; at++)
        assert_true((unsigned char)*at >= ' ');
    for (size_t i = 0; i < COUNT_OF(banned); i++)
        if (strstr(text, banned[i]) || strchr(". ", text[strlen(text) - 1]))
            fail_msg("not plain: %s", text);
}

static const RuleNumber *first_number(const Ir *ir)
{
    const RuleNumber *number = ir->rule_number;
    for (const Ir *inner = ir->body; inner && !number; inner = inner->next)
        number = first_number(inner);
    return number;
}

static void read_captions(Reading *r, const Ir *ir, int depth)
{
    for (; ir; ir = ir->next) {
        const char *caption = prose_caption(r->prose, ir);
        if (caption) {
            assert_plain(caption);
            assert_false(*caption >= 'a' && *caption <= 'z');
            buffer_printf(&r->text, "%*s%s", 2 * depth, "", caption);
            if (strchr(caption, '#')) {
                assert_non_null(first_number(ir));
                buffer_printf(&r->text, " (%s)", first_number(ir)->key);
            }
            buffer_text(&r->text, "\n");
        }
        read_captions(r, ir->body, depth + (caption != NULL));
    }
}

static void read_term(Reading *r, Term term)
{
    assert_in_range(strlen(term.name), 2, 10);
    assert_true(strspn(term.name, CAPITALS) > 0);
    assert_int_equal(strspn(term.name, CAPITALS "0123456789"), strlen(term.name));
    if (basic_is_keyword(term.name, BASIC_1_1))
        fail_msg("%s is a keyword", term.name);
    assert_plain(term.meaning);
    buffer_printf(&r->text, "%s: %s\n", term.name, term.meaning);
}

static const char *read_game(Diagnostics *diag, const Rules *rules, Language language)
{
    Reading r = {prose_new(diag, rules, language), {.arena = diag->arena}};
    for (Routine routine = 0; routine < ROUTINE_COUNT; routine++)
        if (ir_routines[routine].on_cpc)
            read_captions(&r, rules->routines[routine], 0);
    for (int variable = 0; variable < (int)rules->variables.count; variable++)
        read_term(&r, prose_variable(r.prose, variable));
    EACH (number, rules->numbers)
        read_term(&r, prose_number(r.prose, *number));
    for (int kind = 0; kind < (int)rules->game->kinds.count; kind++)
        read_term(&r, prose_kind(r.prose, kind));
    if (diag->errors)
        fail_msg("%s", fixture_take_errors(diag));
    return buffer_string(&r.text);
}

static void read_in_both_languages(Diagnostics *diag, const Rules *rules)
{
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        const char *text = read_game(diag, rules, language);
        if (strstr(text, "that one of the rules needs") || strstr(text, "a number of the rules"))
            fail_msg("a variable or a number has no term of its own in:\n%s", text);
        if (getenv("PROSE_SHOW"))
            printf("== %s\n%s", rules->game->title.text, text);
    }
}

static const Rules *load(Diagnostics *diag, const char *path)
{
    Files files = {.diag = diag};
    const Rules *rules = rules_load(&files, path);
    assert_non_null(rules);
    return rules;
}

static const Rules *lower(Diagnostics *diag, const char *text)
{
    Files files = {.diag = diag};
    return rules_from_source(&files, source_new(diag->arena, "x", bytes_of_string(text)));
}

static bool is_captioned(const Ir *ir, Origin origin)
{
    for (; ir; ir = ir->next)
        if ((ir->caption && ir->origin.source == origin.source &&
             ir->origin.offset == origin.offset) ||
            is_captioned(ir->body, origin))
            return true;
    return false;
}

static void assert_sentences_captioned(Arena *arena, const Ir *routine, const Ir *ir)
{
    for (; ir; ir = ir->next) {
        if (ir->origin.source && !is_captioned(routine, ir->origin))
            fail_msg("no caption for: %s", origin_text(arena, ir->origin));
        assert_sentences_captioned(arena, routine, ir->body);
    }
}

static void every_example_has_its_words(void **state)
{
    Diagnostics *diag = *state;
    glob_t found;
    assert_int_equal(glob("examples/*.game", 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const Rules *rules = load(diag, arena_printf(diag->arena, "%s", found.gl_pathv[i]));
        read_in_both_languages(diag, rules);
        for (Routine routine = 0; routine < ROUTINE_COUNT; routine++)
            if (ir_routines[routine].on_cpc)
                assert_sentences_captioned(diag->arena, rules->routines[routine],
                                           rules->routines[routine]);
    }
    globfree(&found);
}

static void every_invented_game_has_its_words(void **state)
{
    (void)state;
    int accepted = 0;
    for (uint64_t seed = 1; seed <= INVENTED_GAMES; seed++) {
        Diagnostics diag = {.arena = arena_new()};
        const Rules *rules = lower_invented(
            &diag, (seed % 2 ? invent_wide_description : invent_description)(diag.arena, seed / 2));
        if (rules)
            read_in_both_languages(&diag, rules);
        accepted += rules != NULL;
        arena_free(diag.arena);
    }
    assert_true(accepted > INVENTED_GAMES / 2);
}

static void assert_says(const char *text, const char *line)
{
    if (!strstr(text, line))
        fail_msg("no '%s' in:\n%s", line, text);
}

static void the_rules_read_as_the_rules(void **state)
{
    static const struct {
        const char *game;
        Language language;
        const char *line;
    } lines[] = {
        {"puissance4", LANGUAGE_ENGLISH, "# discs in a row win (row)\n"},
        {"puissance4", LANGUAGE_FRENCH, "tombe dans sa colonne\n"},
        {"roy", LANGUAGE_ENGLISH, "White wins when the king is taken\n"},
        {"roy", LANGUAGE_FRENCH, "Un soldat entre deux ennemis est pris\n"},
        {"roy", LANGUAGE_FRENCH, "CASEROI: la case du roi\n"},
        {"gardner", LANGUAGE_ENGLISH, "A side loses when its king is checkmated\n"},
        {"gardner", LANGUAGE_FRENCH, "Un camp perd quand son roi est mat\n"},
        {"amazons", LANGUAGE_ENGLISH, "After the move, shoot an arrow in any direction\n"},
        {"awale", LANGUAGE_FRENCH, "Ramasser toutes les graines\n"},
        {"hex", LANGUAGE_ENGLISH, "wins with one group of stones on file a and on file k\n"},
        {"morris", LANGUAGE_FRENCH, "RESTE: le nombre de pions qui restent\n"},
        {"draughts", LANGUAGE_ENGLISH, "A man steps diagonally forward\n"},
        {"draughts", LANGUAGE_ENGLISH, "after # moves without a capture (quiet_moves)\n"},
        {"draughts", LANGUAGE_FRENCH, "SANSPRIS: le nombre de coups depuis la dernière prise\n"}};
    Diagnostics *diag = *state;
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        const Rules *rules =
            load(diag, arena_printf(diag->arena, "examples/%s.game", lines[i].game));
        assert_says(read_game(diag, rules, lines[i].language), lines[i].line);
    }
}

static void an_authors_words_make_sound_terms(void **state)
{
    Diagnostics *diag = *state;
    const Rules *rules = lower(diag, "game \"X\"\nboard 4 by 4\nsides white, black\n"
                                     "piece éléphanteau: white w\npiece x: black b\n"
                                     "place éléphanteau\nplace x\nwhite wins when 3 in a row\n"
                                     "call white \"No #1|2\"\n");
    assert_non_null(rules);
    const char *text = read_game(diag, rules, LANGUAGE_ENGLISH);
    assert_says(text, "ELEPHANTEA: an éléphanteau\n");
    assert_says(text, "PIECE: ");
    assert_says(text, "No 12 wins with # ");
}

static void an_unknown_variable_or_number_has_a_term(void **state)
{
    Diagnostics *diag = *state;
    Rules rules = *load(diag, "examples/tictactoe.game");
    PUSH(diag->arena, rules.variables, (Variable){.name = "new_thing"});
    Prose *prose = prose_new(diag, &rules, LANGUAGE_FRENCH);
    assert_string_equal(prose_variable(prose, (int)rules.variables.count - 1).name, "VNEWTHING");
    assert_string_equal(prose_number(prose, &(RuleNumber){.key = "size"}).name, "NSIZE");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(every_example_has_its_words), TEST(every_invented_game_has_its_words),
        TEST(the_rules_read_as_the_rules), TEST(an_authors_words_make_sound_terms),
        TEST(an_unknown_variable_or_number_has_a_term)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
