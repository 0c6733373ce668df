/* The page of rules and keys, and the messages that name a side. With PAGE_SHOW set to a pattern of
 * files, their pages are printed in both languages. */
#include "compiler/rules/load.h"
#include "compiler/targets/scene/page.h"
#include "tests/helpers/fixture.h"
#include "tests/helpers/invent.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { INVENTED_GAMES = 300 };

#define FOUR \
    "game \"Four\"\nboard 7 by 6\nsides yellow, red\npiece disc\ndrop disc\nwin when 4 in a row\n"

static const Rules *lower(Diagnostics *diag, const char *text)
{
    Files files = {.diag = diag};
    return rules_from_source(&files, source_decode(diag->arena, "x.game", bytes_of_string(text)));
}

static const Rules *load(Diagnostics *diag, const char *path)
{
    Files files = {.diag = diag};
    return rules_load(&files, path);
}

static const Words *words_in(Diagnostics *diag, const Rules *rules, Language language)
{
    assert_non_null(rules);
    rules->game->presentation->language = language;
    const Scene *scene = scene_build(diag, rules);
    if (!scene)
        fail_msg("%s", diag_format(diag, false));
    return &scene->words;
}

/* With plain apostrophes and spaces. */
static const char *joined(Arena *arena, const PhraseList *lines, const char *between)
{
    Buffer text = {.arena = arena};
    EACH (line, *lines) {
        if (text.size && *line->text)
            buffer_text(&text, between);
        for (const char *at = line->text; *at; at++) {
            bool curled = strncmp(at, "’", strlen("’")) == 0;
            bool tied = strncmp(at, "\u00A0", strlen("\u00A0")) == 0;
            buffer_byte(&text, curled ? '\'' : tied ? ' ' : (unsigned char)*at);
            at += curled ? strlen("’") - 1 : tied ? strlen("\u00A0") - 1 : 0;
        }
    }
    return buffer_string(&text);
}

static void assert_fits(const Page *page)
{
    assert_in_range(page->rules.count, 1, PAGE_ROWS);
    assert_in_range(page->keys.count + SIDE_ROWS + (page->turns ? 0 : page->rules.count + 1), 1,
                    PAGE_ROWS);
    for (int part = 0; part < 2; part++)
        EACH (line, *(part ? &page->keys : &page->rules)) {
            assert_true(strlen(line->typed) < SCREEN_COLUMNS);
            if (strpbrk(line->text, "{}|~;") || strstr(line->typed, "  ") ||
                strstr(line->typed, " ,") || strchr(line->typed, '?'))
                fail_msg("badly made: %s", line->text);
        }
}

static void every_example_has_a_page(void **state)
{
    Diagnostics *diag = *state;
    const char *shown = getenv("PAGE_SHOW");
    glob_t found;
    assert_int_equal(glob(shown ? shown : "examples/*.game", 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const Rules *rules = load(diag, arena_printf(diag->arena, "%s", found.gl_pathv[i]));
        for (Language language = 0; language < LANGUAGE_COUNT && (rules || !shown); language++) {
            const Page *page = &words_in(diag, rules, language)->page;
            if (shown)
                printf("%s (%zu): %s\n", found.gl_pathv[i], page->rules.count,
                       joined(diag->arena, &page->rules, " "));
            assert_fits(page);
        }
    }
    globfree(&found);
}

static void every_invented_game_has_a_page_that_fits(void **state)
{
    (void)state;
    int accepted = 0;
    for (uint64_t seed = 1; seed <= INVENTED_GAMES; seed++) {
        Diagnostics diag = {.arena = arena_new()};
        const Rules *rules = lower(
            &diag, (seed % 2 ? invent_wide_description : invent_description)(diag.arena, seed / 2));
        for (Language language = 0; rules && language < LANGUAGE_COUNT; language++) {
            rules->game->presentation->language = language;
            const Scene *scene = scene_build(&diag, rules);
            if (scene)
                assert_fits(&scene->words.page);
            accepted += scene != NULL;
            assert_null(strstr(diag_format(&diag, false), "wording lacks"));
        }
        arena_free(diag.arena);
    }
    assert_true(accepted > INVENTED_GAMES);
}

int main(void)
{
    const struct CMUnitTest tests[] = {TEST(every_example_has_a_page),
                                       TEST(every_invented_game_has_a_page_that_fits)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
