/* What a cmocka program starts from: cmocka itself, and for each test an arena with diagnostics.
 * A test fails if it leaves an error there: one that expects errors calls fixture_take_errors.
 *
 *     static void it_works(void **state) { Diagnostics *diag = *state; ... }
 *     const struct CMUnitTest tests[] = {TEST(it_works)};
 */
#ifndef TESTS_FIXTURE_H
#define TESTS_FIXTURE_H

#include "support/diagnostics.h"

#include <setjmp.h>

#include <cmocka.h>

#define TEST(function) cmocka_unit_test_setup_teardown(function, fixture_set_up, fixture_tear_down)

int fixture_set_up(void **state);
int fixture_tear_down(void **state);

/* Asserts that there have been errors, forgets them, and returns all the messages. */
const char *fixture_take_errors(Diagnostics *diag);

Arena *fixture_arena(void **state);
void assert_bytes_equal(Bytes actual, Bytes expected);

#endif
