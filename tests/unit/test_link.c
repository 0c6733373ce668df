/* A whole game as a listing: its origins, its memory map, and the moments left to an author. */
#include "compiler/program/link.h"
#include "compiler/rules/load.h"
#include "tests/helpers/fixture.h"

#include <stdlib.h>
#include <string.h>

static const LinkedGame *linked_roy(Diagnostics *diag)
{
    const Rules *rules = rules_load(&(Files){.diag = diag}, "examples/roy.game");
    const LinkedGame *linked = rules ? link_game(diag, rules, (LinkOptions){0}) : NULL;
    if (!linked) {
        fail_msg("%s", diag_format(diag, false));
        abort();
    }
    return linked;
}

static const ListingLine *line_with(const Listing *listing, const char *text)
{
    EACH (line, listing->lines)
        if (strstr(line->text, text))
            return line;
    fail_msg("no line has %s", text);
    abort();
}

static void a_line_knows_its_sentence_and_its_template(void **state)
{
    const ListingLine *line = line_with(linked_roy(*state)->listing, "Chacun campe");
    assert_string_equal(origin_text(fixture_arena(state), line->origins.items[0]),
                        "\"Chacun campe sur ses positions.\"");
    assert_string_equal(line->origins.items[line->origins.count - 1].source->name,
                        "runtime/targets/screens/end.bas");
}

/* From where BASIC keeps its program to HIMEM with a disk drive and no font. */
static void the_memory_map_has_no_gap(void **state)
{
    const LinkedGame *linked = linked_roy(*state);
    unsigned address = 0x170;
    for (int i = 0; i < MEMORY_AREAS; i++) {
        assert_int_equal(linked->memory[i].start, address);
        assert_true(linked->memory[i].end > address);
        address = linked->memory[i].end;
    }
    assert_int_equal(address - 1, 0xA6FB);
}

static void another_engine_and_an_authors_subroutines_can_be_put_in(void **state)
{
    static const char engine[] =
        "#define load DIM z(255)\n#define new_game z=%\n#define check z=f\n#define play z=t\n"
        "#define think z=%\n#define cell z(%)\n#define legal z\n#define landing z\n"
        "#define turn z\n#define result z\n#define only z\n#define each_change WHILE z\n"
        "#define taken z\n#define next_change WEND\n#define open_page\n#define on_title z=1\n"
        "#define in_game z=0\n#define note_turn\n#define my_turn z=2\n";
    Diagnostics *diag = *state;
    const LinkedGame *linked = linked_roy(diag);
    ListingBuilder *builder = listing_new(diag);
    program_add(diag, builder,
                &(ProgramPlan){linked->scene,
                               linked->rules,
                               ENGINE_START,
                               source_new(diag->arena, "engine", bytes_of_string(engine)),
                               values_new(diag->arena),
                               {true, true, true},
                               false});
    for (int moment = 0; moment < MOMENT_COUNT; moment++) {
        listing_label(builder, moment_labels[moment], linked->game->origin);
        listing_line(builder, linked->game->origin, "RETURN");
    }
    const Listing *listing = listing_finish(builder);
    if (!listing || diag->errors) {
        fail_msg("%s", diag_format(diag, false));
        return;
    }
    EACH (line, listing->lines)
        assert_null(strstr(line->text, "CALL"));
    line_with(listing, "DIM z(255)");
    line_with(listing, "IF z=2 THEN");
    for (int moment = 0; moment < MOMENT_COUNT; moment++)
        line_with(listing,
                  arena_printf(diag->arena, "GOSUB %u",
                               listing_find_label(listing, moment_labels[moment])->number));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_line_knows_its_sentence_and_its_template),
        TEST(the_memory_map_has_no_gap),
        TEST(another_engine_and_an_authors_subroutines_can_be_put_in),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
