/* The listing builder: numbers, names, sections, what it refuses, and reading a listing back. */
#include "listings/archive.h"
#include "listings/codes.h"
#include "tests/helpers/fixture.h"

#include <string.h>

static Origin whole(Diagnostics *diag, const char *text)
{
    return (Origin){source_new(diag->arena, "in", bytes_of_string(text)), 0, strlen(text)};
}

static const char *text_of(Diagnostics *diag, const Listing *listing)
{
    assert_non_null(listing);
    return listing ? arena_copy(diag->arena, listing->text.data, listing->text.size) : "";
}

static const Listing *one_line(Diagnostics *diag, const char *body)
{
    ListingBuilder *builder = listing_new(diag);
    listing_line(builder, whole(diag, body), "%s", body);
    return listing_finish(builder);
}

static void assert_refused(Arena *arena, const char *body, const char *message)
{
    Diagnostics diag = {.arena = arena};
    assert_null(one_line(&diag, body));
    if (!strstr(diag_format(&diag, false), message))
        fail_msg("expected %s, got %s", message, diag_format(&diag, false));
}

static const char *repeated(Arena *arena, const char *start, const char *unit, int count)
{
    Buffer text = {.arena = arena};
    buffer_text(&text, start);
    while (count--)
        buffer_text(&text, unit);
    return buffer_string(&text);
}

static void names_become_numbers_outside_strings(void **state)
{
    Diagnostics *diag = *state;
    ListingBuilder *builder = listing_new(diag);
    listing_line(builder, NOWHERE, "GOSUB @@show:CALL @@{the code},@a");
    listing_section(builder, "show", "Show it");
    listing_remark(builder, NOWHERE, 20, "Show @@it");
    listing_label(builder, "show", NOWHERE);
    listing_label(builder, "again", NOWHERE);
    listing_line(builder, NOWHERE, "PRINT\"@@show\":GOTO @@again");
    listing_define(builder, "the code", "&7000", NOWHERE);
    listing_numbered_line(builder, NOWHERE, 105, "END");
    listing_section(builder, "rest", NULL);
    listing_line(builder, NOWHERE, "STOP");
    const Listing *listing = listing_finish(builder);
    const char *expected = "10 GOSUB 30:CALL &7000,@a\n20 REM Show @@it\n"
                           "30 PRINT\"@@show\":GOTO 30\n105 END\n110 STOP\n";
    assert_string_equal(text_of(diag, listing), expected);
    assert_int_equal(listing->keystrokes, strlen(expected));
    assert_int_equal(listing->sections.items[0].first, 1);
    assert_int_equal(listing->sections.items[0].count, 3);
    assert_int_equal(listing->sections.items[1].count, 1);
    assert_ptr_equal(listing_find_label(listing, "again"), listing_find(listing, 30));
    assert_null(listing_find(listing, 40));
}

static void a_line_keeps_its_origins_and_tokens(void **state)
{
    Diagnostics *diag = *state;
    ListingBuilder *builder = listing_new(diag);
    Origin first = whole(diag, "a"), second = whole(diag, "b");
    listing_line(builder, first, "REM hi");
    listing_origin(builder, second);
    listing_origin(builder, first);
    const Listing *listing = listing_finish(builder);
    assert_int_equal(listing->lines.items[0].origins.count, 2);
    assert_ptr_equal(listing->lines.items[0].origins.items[1].source, second.source);
    assert_int_equal(listing->program.size, 11);
    assert_memory_equal(listing->program.data, "\x09\0\x0A\0\xC5 hi\0\0", 11);
    assert_ptr_equal(listing->lines.items[0].stored.data, listing->program.data);
}

static void lines_are_spelt_as_list_spells_them(void **state)
{
    Diagnostics *diag = *state;
    assert_string_equal(text_of(diag, one_line(diag, "?&0f;1.50:go to 10  ")),
                        "10 PRINT &F;1.5:GOTO 10\n");
    assert_string_equal(text_of(diag, one_line(diag, "a$=\"b  ")), "10 a$=\"b  \"\n");
    assert_string_equal(text_of(diag, one_line(diag, "REM 3\" | disk ")), "10 REM 3\" | disk\n");
    assert_int_equal(diag->warnings, 0);
    assert_string_equal(text_of(diag, one_line(diag, "a=1.0")), "10 a=1\n");
    assert_int_equal(diag->warnings, 1);
}

static void what_a_reader_cannot_type_is_refused_in_place(void **state)
{
    Diagnostics *diag = *state;
    Arena *arena = diag->arena;
    assert_non_null(one_line(diag, repeated(arena, "REM ", "x", 248)));
    assert_refused(arena, repeated(arena, "REM ", "x", 249),
                   "in:1:253: error: line 10 is too long");
    assert_refused(arena, repeated(arena, "a=a", "+a", 70), "and BASIC stores 304");
    assert_refused(arena, "CLS:FILL 1", "in:1:5: error: FILL needs BASIC 1.1");
    assert_refused(arena, "GOTO .10", "BASIC 1.1 refuses a point in a line number");
    assert_refused(arena, "PEN 1,1", "needs BASIC 1.1");
    assert_refused(arena, "PRINT\"caf\xC3\xA9\"", "in:1:10: error: '\xC3\xA9' (U+00E9) has no key");
    assert_refused(arena, "PRINT\"`\"", "no key on a French CPC");
    assert_refused(arena, "CLS\n20 END", "the character &0A has no key");
    assert_refused(arena, "GOTO @@nowhere", "in:1:6: error: there is no label 'nowhere'");
    assert_refused(arena, "GOTO @@{", "a name must follow @@");
    assert_refused(arena, " ", "line 10 is empty");
}

static void labels_and_numbers_must_make_sense(void **state)
{
    Diagnostics *diag = *state;
    ListingBuilder *builder = listing_new(diag);
    listing_label(builder, "twice", NOWHERE);
    listing_label(builder, "twice", NOWHERE);
    listing_numbered_line(builder, NOWHERE, 65530, "CLS");
    listing_line(builder, NOWHERE, "CLS");
    listing_numbered_line(builder, NOWHERE, 5, "CLS");
    listing_label(builder, "last", NOWHERE);
    assert_null(listing_finish(builder));
    const char *messages = fixture_take_errors(diag);
    assert_non_null(strstr(messages, "'twice' is already taken"));
    assert_non_null(strstr(messages, "line 65540 is out of range"));
    assert_non_null(strstr(messages, "the numbers must go up"));
    assert_non_null(strstr(messages, "no line follows the label 'last'"));
}

/* The expected codes are from Python's binascii.crc_hqx and zlib.crc32. */
static void check_codes_ignore_case_outside_quotes(void **state)
{
    (void)state;
    assert_string_equal(check_code("123456789").text, "31C3");
    assert_string_equal(check_code("10 print\"Hi\";a").text, "ECDA");
    assert_string_equal(check_code("10 PRINT\"Hi\";A").text, "ECDA");
    assert_string_equal(check_code("10 PRINT\"hi").text, "B82B\"");
}

static void the_edition_code_survives_archiving(void **state)
{
    Diagnostics *diag = *state;
    const Listing *listing = one_line(diag, "REM 12345678 edition @@edition");
    assert_string_equal(text_of(diag, listing), "10 REM 12345678 edition 705415E5\n");
    assert_string_equal(listing->edition_code, "705415E5");
    const Listing *archived =
        listing_read(diag, whole(diag, "\r\n10 REM 12345678 edition 705415E5 \r\n").source);
    assert_string_equal(archived->edition_code, "705415E5");
    assert_memory_equal(archived->program.data, listing->program.data, listing->program.size);
    const Listing *altered =
        listing_read(diag, whole(diag, "10 REM 12345678 edition 705415E5\n20 END").source);
    assert_string_not_equal(altered->edition_code, "705415E5");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(names_become_numbers_outside_strings),
        TEST(a_line_keeps_its_origins_and_tokens),
        TEST(lines_are_spelt_as_list_spells_them),
        TEST(what_a_reader_cannot_type_is_refused_in_place),
        TEST(labels_and_numbers_must_make_sense),
        TEST(check_codes_ignore_case_outside_quotes),
        TEST(the_edition_code_survives_archiving),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
