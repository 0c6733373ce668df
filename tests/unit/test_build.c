/* The build from buffers to buffers, and the assembler's includes, with no file on any disk. */
#include "compiler/assembler/assembler.h"
#include "compiler/publish/build.h"
#include "cpcimage/image.h"
#include "tests/helpers/fixture.h"

#include <string.h>

#define PARENT                                                                          \
    "game \"Trio\"\nboard 3 by 3\nsides cross, nought\npiece mark: cross X, nought O\n" \
    "place mark\nwin when 3 in a row\ndraw when board is full\n"
#define VARIANT "variant of \"../base/trio.game\"\r\nboard 5 by 4 instead of board\r\n"

static const Build *built(Diagnostics *diag, const char *parent, BuildPlan plan)
{
    NamedFile file = {"base/trio.game", bytes_of_string(parent)};
    Files files = {.diag = diag, .store = memory_store(diag->arena, &file, 1)};
    plan.path = "mine/wide.game";
    plan.description = bytes_of_string(VARIANT);
    return build_game(&files, &plan);
}

static void assert_outputs(Diagnostics *diag, const Build *build, const char *expected)
{
    Buffer names = {.arena = diag->arena};
    assert_string_equal(diag_format(diag, false), "");
    EACH (output, build->outputs)
        buffer_printf(&names, "%s ", output->path);
    assert_string_equal(buffer_string(&names), expected);
}

static void a_variant_is_built_from_memory_alone(void **state)
{
    Diagnostics *diag = *state;
    const Build *build = built(diag, PARENT, (BuildPlan){.wav = true});
    assert_outputs(diag, build, "wide.txt wide.bas wide.dsk wide.cdt wide.wav wide.asm ");
    assert_non_null(strstr(build->summary, "wide.dsk  type RUN\""));
    assert_int_equal(build->linked->game->width, 5);
    assert_int_equal(build->linked->game->height, 4);

    const NamedFile *outputs = build->outputs.items;
    static const char box[] = "10 REM ********\n20 REM * Trio *\n30 REM ********\n";
    assert_memory_equal(outputs[0].content.data, box, strlen(box));
    Bytes program = amsdos_read(diag->arena, "wide.bas", outputs[1].content).content;
    for (const NamedFile *image = outputs + 2; image < outputs + 5; image++) {
        CpcFiles held = {0};
        assert_true(image_files(image->path, image->content, diag, &held));
        assert_int_equal(held.count, 1);
        assert_bytes_equal(held.items->content, program);
    }
}

static void the_basic_edition_has_its_own_names_and_no_source(void **state)
{
    assert_outputs(*state,
                   built(*state, PARENT, (BuildPlan){.link.basic_edition = true, .folder = "o"}),
                   "o/wide-basic.txt o/wide-basic.bas o/wide-basic.dsk o/wide-basic.cdt ");
}

static void a_mistake_comes_back_as_data(void **state)
{
    Diagnostics *diag = *state;
    assert_null(built(diag, PARENT "frobnicate\n", (BuildPlan){0}));
    Diagnostic first = diag->list.items[0];
    assert_int_equal(first.severity, SEVERITY_ERROR);
    assert_string_equal(first.origin.source->name, "mine/../base/trio.game");
    assert_int_equal(origin_position(first.origin).line, 8);
    fixture_take_errors(diag);

    assert_null(built(diag, "variant of \"./trio.game\"\n", (BuildPlan){0}));
    assert_non_null(strstr(fixture_take_errors(diag), "this variant is its own ancestor"));
}

/* Tests run from the project's root, where this parent is. */
static void the_disk_is_out_of_reach(void **state)
{
    assert_non_null(files_read_text(&(Files){.diag = *state}, "examples/roy.game", NOWHERE));
    Files files = {.diag = *state, .store = memory_store(fixture_arena(state), NULL, 0)};
    BuildPlan plan = {"x.game", .description = bytes_of_string("variant of \"examples/roy.game\"")};
    assert_null(build_game(&files, &plan));
    assert_non_null(strstr(fixture_take_errors(*state), "cannot read examples/roy.game"));
}

static void includes_come_from_the_store_in_any_case(void **state)
{
    Diagnostics *diag = *state;
    const NamedFile held[] = {
        {"main.asm", bytes_of_string(" org 0\n include \"lib\\PART.ASM\"\n ret\n")},
        {"lib/part.asm", bytes_of_string(" ld a,42\n incbin \"../data\",1\n")},
        {"data", bytes_of_string("abc")}};
    Files files = {.diag = diag, .store = memory_store(diag->arena, held, COUNT_OF(held))};
    Assembly assembly;
    assert_true(assemble(diag, assembler_read_source(&files, "main.asm", NOWHERE),
                         &(AsmOptions){.files = &files}, &assembly));
    assert_bytes_equal(assembly.code, bytes_of_string("\x3E\x2A\x62\x63\xC9"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_variant_is_built_from_memory_alone),
        TEST(the_basic_edition_has_its_own_names_and_no_source),
        TEST(a_mistake_comes_back_as_data),
        TEST(the_disk_is_out_of_reach),
        TEST(includes_come_from_the_store_in_any_case),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
