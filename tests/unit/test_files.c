/* Reading within a limit, and writing all or nothing. Each test has a folder of its own. */
#include "support/files.h"
#include "tests/helpers/fixture.h"

#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#define IN_FOLDER(function) cmocka_unit_test_setup_teardown(function, enter_folder, leave_folder)

static int enter_folder(void **state)
{
    fixture_set_up(state);
    const char *parent = getenv("TMPDIR");
    char *folder = arena_printf(fixture_arena(state), "%s/damier-XXXXXX", parent ? parent : "/tmp");
    return mkdtemp(folder) ? chdir(folder) : -1;
}

static int remove_one(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path);
}

static int leave_folder(void **state)
{
    char folder[4096];
    bool left = getcwd(folder, sizeof folder) && chdir("/") == 0;
    bool removed = left && nftw(folder, remove_one, 8, FTW_DEPTH | FTW_PHYS) == 0;
    return fixture_tear_down(state) == 0 && removed ? 0 : -1;
}

static bool put(Files *files, const char *path, const char *text)
{
    files_add_output(files, path, bytes_of_string(text));
    return files_commit(files);
}

static void assert_holds(Diagnostics *diag, const char *path, const char *text)
{
    Bytes content = {0};
    assert_true(files_read(&(Files){.diag = diag}, path, 100, NOWHERE, &content));
    assert_bytes_equal(content, bytes_of_string(text));
}

static void assert_said(Diagnostics *diag, const char *words)
{
    assert_non_null(strstr(fixture_take_errors(diag), words));
}

static void folders_are_made_as_needed(void **state)
{
    assert_true(put(&(Files){.diag = *state}, "a b/é/'x'", "text"));
    assert_holds(*state, "a b/é/'x'", "text");
}

static void reading_stops_at_the_limit(void **state)
{
    Files files = {.diag = *state};
    Bytes content;
    assert_true(put(&files, "five", "12345"));
    assert_true(files_read(&files, "five", 5, NOWHERE, &content));
    assert_false(files_read(&files, "five", 4, NOWHERE, &content));
    assert_said(*state, "five is larger than the limit of 4 bytes");
    assert_false(files_read(&files, "/dev/zero", 100000, NOWHERE, &content));
    assert_false(files_read(&files, ".", 100000, NOWHERE, &content));
    assert_null(files_read_text(&files, "absent", NOWHERE));
    assert_said(*state, "cannot read absent");
}

static void one_failure_leaves_everything_as_it_was(void **state)
{
    Files files = {.diag = *state};
    assert_true(put(&files, "kept/old", "old"));
    files_add_output(&files, "kept/old", bytes_of_string("new"));
    files_add_output(&files, "made/new", bytes_of_string("new"));
    assert_false(put(&files, "kept/old/impossible", "new"));
    assert_said(*state, "kept/old");
    assert_holds(*state, "kept/old", "old");
    assert_int_not_equal(access("made", F_OK), 0);
    assert_int_equal(unlink("kept/old"), 0);
    assert_int_equal(rmdir("kept"), 0); /* so no draft is left in it */
}

static void a_full_disk_leaves_the_old_file_whole(void **state)
{
    Files files = {.diag = *state};
    struct rlimit usual;
    assert_true(put(&files, "file", "old"));
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    (void)signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max}), 0);
    bool written = put(&files, "file", "more than four bytes");
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &usual), 0);
    assert_false(written);
    assert_said(*state, "cannot write file");
    assert_holds(*state, "file", "old");
}

static void an_input_is_replaced_only_when_allowed(void **state)
{
    Files files = {.diag = *state};
    assert_true(put(&files, "input", "old"));
    assert_int_equal(symlink("input", "link"), 0);
    assert_int_equal(chmod("input", 0640), 0);
    assert_non_null(files_read_text(&files, "input", NOWHERE));
    assert_false(put(&files, "link", "new"));
    assert_said(*state, "one of this command's inputs");

    files_allow_update(&files, "input");
    assert_true(put(&files, "link", "new"));
    assert_holds(*state, "input", "new");
    struct stat status = {0};
    assert_int_equal(stat("input", &status), 0);
    assert_int_equal(status.st_mode & 0777, 0640);
}

static void a_second_save_within_the_second_is_a_change(void **state)
{
    Files files = {.diag = *state};
    assert_true(put(&files, "watched", "old"));
    assert_non_null(files_read_text(&files, "watched", NOWHERE));
    assert_false(files_have_changed(&files));
    FILE *in_place = fopen("watched", "r+");
    assert_true(in_place && fputs("new", in_place) >= 0 && fclose(in_place) == 0);
    assert_true(files_have_changed(&files));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_FOLDER(folders_are_made_as_needed),
        IN_FOLDER(reading_stops_at_the_limit),
        IN_FOLDER(one_failure_leaves_everything_as_it_was),
        IN_FOLDER(a_full_disk_leaves_the_old_file_whole),
        IN_FOLDER(an_input_is_replaced_only_when_allowed),
        IN_FOLDER(a_second_save_within_the_second_is_a_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
