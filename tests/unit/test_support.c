/* The parts of support/ that touch no file: memory, text, paths and messages. */
#include "support/paths.h"
#include "support/random.h"
#include "support/runtime.h"
#include "support/spelling.h"
#include "support/unicode.h"
#include "tests/helpers/fixture.h"

#include <stdalign.h>
#include <string.h>

#define BYTES(literal) ((Bytes){(const uint8_t *)(literal), sizeof(literal) - 1})

static void memory_is_zeroed_aligned_and_apart(void **state)
{
    Random random = {1};
    for (int i = 0; i < 1000; i++) {
        size_t size = 1 + (size_t)random_below(&random, i % 50 ? 100 : 70000);
        uint8_t *memory = arena_alloc(fixture_arena(state), size);
        size_t unit = size % alignof(max_align_t) ? alignof(void *) : alignof(max_align_t);
        assert_int_equal((uintptr_t)memory % unit, 0);
        assert_null(memchr(memory, 0xFF, size));
        memset(memory, 0xFF, size);
    }
}

static void a_list_keeps_its_items_as_it_grows(void **state)
{
    LIST(int) list = {0};
    int sum = 0;
    EACH (item, list)
        fail();
    for (int i = 1; i <= 1000; i++)
        PUSH(fixture_arena(state), list, i);
    EACH (item, list)
        sum += *item;
    assert_int_equal(sum, 500500);
}

static void a_buffer_takes_bytes_and_text(void **state)
{
    Buffer buffer = {.arena = fixture_arena(state)};
    assert_non_null(buffer_bytes(&buffer).data);
    assert_string_equal(buffer_string(&buffer), "");
    buffer_word(&buffer, 0x4241);
    buffer_fill(&buffer, '-', 2);
    buffer_printf(&buffer, "%d%s", 7, "x");
    assert_string_equal(buffer_string(&buffer), "AB--7x");
    buffer_printf(&buffer, "%5000s", "end");
    assert_string_equal(buffer_string(&buffer) + 5003, "end");
}

static void paths_come_apart_and_together(void **state)
{
    Arena *arena = fixture_arena(state);
    assert_string_equal(path_stem(arena, "a.b/roy.v2.game"), "roy.v2");
    assert_string_equal(path_stem(arena, "a.b/.game"), ".game");
    assert_true(path_has_extension("x/ROY.DSK", "dsk"));
    assert_false(path_has_extension("x.dsk/roy", "dsk"));
    assert_string_equal(path_join(arena, ".", "a"), "a");
    assert_string_equal(path_join(arena, "out/", "a"), "out/a");
    assert_string_equal(path_join(arena, "out", "a"), "out/a");
    assert_string_equal(path_beside(arena, "x/y.game", "z"), "x/z");
    assert_string_equal(path_beside(arena, "x/y.game", "/z"), "/z");
    assert_string_equal(path_tidy(arena, "./a//b/../c"), "a/c");
    assert_string_equal(path_tidy(arena, "a/../../b/c/.."), "../b");
    assert_string_equal(path_tidy(arena, "/a/.."), "/");
}

static const char *nearest_to(const char *typed)
{
    static const char *const words[] = {"build", "pack", "unpack", "ls"};
    Spelling spelling = {.typed = typed};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        spelling_consider(&spelling, words[i]);
    return spelling.best ? spelling.best : "";
}

static void only_a_near_word_is_suggested(void **state)
{
    assert_string_equal(nearest_to("biuld"), "build");
    assert_string_equal(nearest_to("UNPAK"), "unpack");
    assert_string_equal(nearest_to("compile"), "");
    assert_string_equal(nearest_to(arena_printf(fixture_arena(state), "%999s", "pack")), "");
}

static void random_numbers_are_splitmix64(void **state)
{
    (void)state;
    Random random = {0};
    assert_int_equal(random_next(&random), 0xE220A8397B1DCDAFU);
    assert_int_equal(random_next(&random), 0x6E789E6AA1B965F4U);
    unsigned seen = 0;
    for (int i = 0; i < 200; i++)
        seen |= 1U << random_below(&random, 5);
    assert_int_equal(seen, 0x1F);
}

static void every_usual_encoding_gives_the_same_text(void **state)
{
    const Bytes saved[] = {
        BYTES("C\xC3\xA9\n\xE2\x82\xAC"),
        BYTES("\xEF\xBB\xBF\x43\xC3\xA9\r\n\xE2\x82\xAC"),
        BYTES("Ce\xCC\x81\r\xE2\x82\xAC"),
        BYTES("C\xE9\r\n\x80"),
        BYTES("\xFF\xFE\x43\0\xE9\0\r\0\n\0\xAC\x20"),
        BYTES("\xFE\xFF\0C\0\xE9\0\n\x20\xAC"),
        BYTES("C\0\xE9\0\n\0\xAC\x20"),
    };
    for (size_t i = 0; i < COUNT_OF(saved); i++)
        assert_bytes_equal(unicode_normalise(fixture_arena(state), saved[i]), saved[0]);
    assert_bytes_equal(unicode_normalise(fixture_arena(state), BYTES("\xFF\xFE\x3D\xD8\x00\xDE")),
                       BYTES("\xF0\x9F\x98\x80"));
}

static void what_cannot_be_decoded_loses_nothing_around_it(void **state)
{
    const Bytes cases[][2] = {
        {BYTES("a\x81\xE9"), BYTES("a\xC2\x81\xC3\xA9")},           /* undefined in Windows-1252 */
        {BYTES("\xFF\xFE\x3D\xD8z\0"), BYTES("\xEF\xBF\xBDz")},     /* half a surrogate pair */
        {BYTES("\xFF\xFEz\0!"), BYTES("z\xEF\xBF\xBD")},            /* an odd byte */
        {BYTES("q\xCC\x81s\xCC\x8C"), BYTES("q\xCC\x81s\xCC\x8C")}, /* no letters of Latin-1 */
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_bytes_equal(unicode_normalise(fixture_arena(state), cases[i][0]), cases[i][1]);
}

static void a_long_text_is_decoded_to_its_end(void **state)
{
    enum { EUROS = 10000 };
    Buffer saved = {.arena = fixture_arena(state)}, expected = saved;
    buffer_fill(&saved, 0x80, EUROS);
    for (int i = 0; i < EUROS; i++)
        buffer_text(&expected, "€");
    assert_bytes_equal(unicode_normalise(saved.arena, buffer_bytes(&saved)),
                       buffer_bytes(&expected));
}

static void bad_utf8_and_controls_never_reach_a_terminal(void **state)
{
    const Bytes bad[] = {BYTES("\xC0\x80"), BYTES("\xED\xA0\x80"), BYTES("\xF4\x90\x80\x80"),
                         BYTES("\xE2\x82"), BYTES("\x80")};
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_false(utf8_is_valid(bad[i]));
    assert_string_equal(unicode_printable(fixture_arena(state), BYTES("\033[\t\xC2\x9B\xFFé")),
                        "?[ ?"
                        "?é");
}

static void a_message_shows_its_line_and_a_caret(void **state)
{
    Diagnostics *diag = *state;
    const Source *source = source_new(diag->arena, "a.game", BYTES("one\r\nété word\nthree"));
    Origin word = {source, 11, 4};
    assert_string_equal(origin_text(diag->arena, origin_span((Origin){source, 5, 1}, word)),
                        "été word");
    diag_error(diag, word, "bad %s", "\033word");
    diag_note(diag, NOWHERE, "try again");
    diag_warning(diag, NOWHERE, "hm");
    assert_string_equal(fixture_take_errors(diag), "a.game:2:5: error: bad ?word\n"
                                                   "  été word\n"
                                                   "      ^~~~\n"
                                                   "  note: try again\n"
                                                   "damier: warning: hm\n");
}

static void errors_past_the_limit_are_only_counted(void **state)
{
    Diagnostics *diag = *state;
    for (int i = 0; i < 1000; i++) {
        diag_error(diag, NOWHERE, "error");
        diag_note(diag, NOWHERE, "note");
    }
    assert_int_equal(diag->errors, 1000);
    assert_int_equal(diag->list.count, 2 * DIAGNOSTICS_KEPT);
    assert_non_null(strstr(fixture_take_errors(diag), "only the first 50 errors"));
}

static void runtime_files_are_found_by_their_paths(void **state)
{
    (void)state;
    assert_null(runtime_source("runtime/LICENSE"));
    for (const Source *source = runtime_sources; source->name; source++) {
        assert_ptr_equal(runtime_source(source->name), source);
        assert_int_equal(strlen(source->text), source->size);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(memory_is_zeroed_aligned_and_apart),
        TEST(a_list_keeps_its_items_as_it_grows),
        TEST(a_buffer_takes_bytes_and_text),
        TEST(paths_come_apart_and_together),
        TEST(only_a_near_word_is_suggested),
        TEST(random_numbers_are_splitmix64),
        TEST(every_usual_encoding_gives_the_same_text),
        TEST(what_cannot_be_decoded_loses_nothing_around_it),
        TEST(a_long_text_is_decoded_to_its_end),
        TEST(bad_utf8_and_controls_never_reach_a_terminal),
        TEST(a_message_shows_its_line_and_a_caret),
        TEST(errors_past_the_limit_are_only_counted),
        TEST(runtime_files_are_found_by_their_paths),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
