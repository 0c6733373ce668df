/* The notation of the BASIC templates, and the origins that their lines keep. */
#include "compiler/targets/screens/template.h"
#include "tests/helpers/fixture.h"

#include <string.h>

static const Source sentence = {"game", "say it", 6};

static const Listing *filled(Diagnostics *diag, const char *text)
{
    Values *values = values_new(diag->arena);
    values_flag(values, "french", true, NOWHERE);
    values_flag(values, "no", false, NOWHERE);
    values_text(values, "said", (Origin){&sentence, 4, 2}, "[no:{x}]%% @@a");
    for (int i = 1; i <= 3; i++)
        values_number(values_row(values, "rows", NOWHERE), "n", i);
    ListingBuilder *builder = listing_new(diag);
    const Source *template = source_new(diag->arena, "in", bytes_of_string(text));
    template_fill(diag, builder, values, &template, 1);
    return diag->errors ? NULL : listing_finish(builder);
}

static void the_notation_is_filled_in(void **state)
{
    static const char *const cases[][2] = {
        {"; nothing\nCLS\n  :END\n[no:STOP]\n", "10 CLS:END\n"},
        {"#section key: Summer / Été\nagain:\nGOTO @@again\n", "10 REM Ete\n20 GOTO 20\n"},
        {"#if no|french&!no\nCLS\n#else\nEND\n#end\n", "10 CLS\n"},
        {"#if no\n#if french\nCLS\n#end\n#else\nEND\n#end\n", "10 END\n"},
        {"#each rows\n& a({n})=0\n#end\n", "10 a(1)=0:a(2)=0:a(3)=0\n"},
        {"IF a THEN CLS\n& END\n", "10 IF a THEN CLS\n20 END\n"},
        {"DATA [rows:[!first:,]{n}]\n", "10 DATA 1,2,3\n"},
        {"#define twice %+%\na={twice:[rows:{n}]}\n", "10 a=123+123\n"},
        {"PRINT\"{said}\"\n", "10 PRINT\"[no:{x}]% @@a\"\n"},
    };
    Diagnostics *diag = *state;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Listing *listing = filled(diag, cases[i][0]);
        assert_string_equal(listing
                                ? arena_copy(diag->arena, listing->text.data, listing->text.size)
                                : diag_format(diag, false),
                            cases[i][1]);
    }
}

static void a_line_comes_from_its_sentences_then_its_template(void **state)
{
    const Listing *listing = filled(*state, "; first\nCLS\n  :PRINT\"{said}\"\n");
    if (!listing) {
        fail();
        return;
    }
    const ListingLine *line = listing->lines.items;
    assert_int_equal(line->origins.count, 3);
    assert_string_equal(origin_text(fixture_arena(state), line->origins.items[0]), "it");
    assert_int_equal(origin_position(line->origins.items[1]).line, 2);
    assert_int_equal(origin_position(line->origins.items[2]).line, 3);
}

static void a_faulty_template_is_reported(void **state)
{
    static const char *const cases[][2] = {
        {"CLS\na={missing}\n", "in:2:1: error: this template has no value called 'missing'"},
        {"#if french\nCLS\n", "in:1:1: error: this block has no #end"},
        {"#end\n", "in:1:1: error: this directive is unknown"},
        {"a=[french:1\n", "never ends"},
        {"#define me {me}\na={me}\n", "never ends"},
        {"#include nothing.bas\n", "there is no template called 'nothing.bas'"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Diagnostics diag = {.arena = fixture_arena(state)};
        assert_null(filled(&diag, cases[i][0]));
        if (!strstr(diag_format(&diag, false), cases[i][1]))
            fail_msg("expected %s, got %s", cases[i][1], diag_format(&diag, false));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(the_notation_is_filled_in),
        TEST(a_line_comes_from_its_sentences_then_its_template),
        TEST(a_faulty_template_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
