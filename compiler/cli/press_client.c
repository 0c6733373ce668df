/* The press reads the whole job before it writes anything, so two pipes cannot deadlock. */
#include "compiler/cli/press_client.h"

#include "compiler/workbench/launch/process.h"
#include "support/paths.h"

#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define PRESS "damier-press"

extern char **environ;

/* The press lies beside a damier that is not installed, and otherwise in its prefix's libexec. */
static const char *press_of(Arena *arena, const char *damier)
{
    const char *beside = path_beside(arena, damier, PRESS);
    if (access(beside, F_OK) == 0)
        return beside;
    /* Not "..", which leaves the prefix if its bin is a link. */
    const char *bin = arena_copy(arena, damier, (size_t)(path_name(damier) - damier) - 1);
    const char *installed = path_beside(arena, bin, "libexec/damier/" PRESS);
    return *bin && access(installed, F_OK) == 0 ? installed : NULL;
}

/* No path is compiled in, so that an installation can be moved. Not every system has /proc. */
static const char *find_press(Arena *arena, const char *program)
{
    char real[PATH_MAX];
    const char *started = process_find(arena, program), *press = NULL;
    if (realpath("/proc/self/exe", real) || (started && realpath(started, real)))
        press = press_of(arena, real);
    if (!press && started)
        press = press_of(arena, started);
    return press ? press : PRESS;
}

/* Returns an errno. */
static int start(const char *path, const int job[2], const int pages[2], pid_t *child)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, job[0], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, pages[1], STDOUT_FILENO);
    const int ends[] = {job[0], job[1], pages[0], pages[1]};
    for (size_t i = 0; i < COUNT_OF(ends); i++)
        if (ends[i] > STDOUT_FILENO)
            posix_spawn_file_actions_addclose(&actions, ends[i]);
    char *const words[] = {(char *)path, "-", NULL};
    int error = posix_spawnp(child, path, &actions, NULL, words, environ);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

static void send_all(int descriptor, Bytes bytes)
{
    void (*before)(int) = signal(SIGPIPE, SIG_IGN);
    for (ssize_t sent; bytes.size && (sent = write(descriptor, bytes.data, bytes.size)) > 0;)
        bytes = (Bytes){bytes.data + sent, bytes.size - (size_t)sent};
    (void)signal(SIGPIPE, before);
}

/* Returns an errno if the press could not start. Otherwise `answer` is empty if it failed. */
static int converse(const char *path, Bytes question, Buffer *answer)
{
    int job[2], pages[2], status = 0;
    pid_t child;
    if (pipe(job) != 0 || pipe(pages) != 0)
        return errno;
    int error = start(path, job, pages, &child);
    close(job[0]);
    close(pages[1]);
    send_all(job[1], question);
    close(job[1]);
    uint8_t block[1 << 16];
    for (ssize_t size; (size = read(pages[0], block, sizeof block)) > 0;)
        buffer_add(answer, block, (size_t)size);
    close(pages[0]);
    if (!error && waitpid(child, &status, 0) == child && status != 0)
        answer->size = 0;
    return error;
}

bool press_print(Invocation *call, const PressJob *job, PressResult *result)
{
    Diagnostics *diag = call->diag;
    const char *path = find_press(diag->arena, call->program);
    Buffer answer = {.arena = diag->arena};
    int error = converse(path, press_job_write(diag->arena, job), &answer);
    if (error) {
        diag_error(diag, NOWHERE, "cannot start %s: %s", path, strerror(error));
        diag_note(diag, NOWHERE,
                  "`make` and `make install` provide it once libpango1.0-dev and libqpdf-dev are "
                  "installed; -o X.txt needs neither");
        return false;
    }
    if (!press_result_read(diag->arena, buffer_bytes(&answer), result)) {
        diag_error(diag, NOWHERE, "%s failed, or belongs to another version of damier", path);
        return false;
    }
    EACH (warning, result->warnings)
        diag_warning(diag, NOWHERE, "%s", *warning);
    if (result->error)
        diag_error(diag, NOWHERE, "%s", result->error);
    return !result->error;
}
