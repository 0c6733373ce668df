#include "tests/helpers/fixture.h"

int fixture_set_up(void **state)
{
    Arena *arena = arena_new();
    Diagnostics *diag = NEW(arena, Diagnostics);
    diag->arena = arena;
    *state = diag;
    return 0;
}

int fixture_tear_down(void **state)
{
    const Diagnostics *diag = *state;
    int errors = diag->errors;
    if (errors)
        print_error("errors that the test did not take:\n%s", diag_format(diag, false));
    arena_free(diag->arena);
    return errors;
}

const char *fixture_take_errors(Diagnostics *diag)
{
    const char *text = diag_format(diag, false);
    assert_int_not_equal(diag->errors, 0);
    *diag = (Diagnostics){.arena = diag->arena};
    return text;
}

Arena *fixture_arena(void **state)
{
    return ((Diagnostics *)*state)->arena;
}

void assert_bytes_equal(Bytes actual, Bytes expected)
{
    assert_int_equal(actual.size, expected.size);
    assert_memory_equal(actual.data, expected.data, expected.size);
}
