#include "compiler/workbench/launch/process.h"

#include "support/paths.h"

#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CANNOT_RUN = 127, SIGNALLED = 128 };

static const char *if_runnable(Arena *arena, const char *path)
{
    struct stat status;
    char here[PATH_MAX];
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) || access(path, X_OK) != 0)
        return NULL;
    return *path == '/' || !getcwd(here, sizeof here) ? path : path_join(arena, here, path);
}

const char *process_find(Arena *arena, const char *name)
{
    if (strchr(name, '/'))
        return if_runnable(arena, name);
    const char *path = getenv("PATH"), *found = NULL;
    /* Debian keeps MAME among the games, which not every PATH has. */
    const char *folders = arena_printf(arena, "%s:/usr/games:", path ? path : "/usr/bin");
    for (const char *end; !found && (end = strchr(folders, ':')); folders = end + 1)
        if (end > folders)
            found = if_runnable(
                arena, arena_printf(arena, "%.*s/%s", (int)(end - folders), folders, name));
    return found;
}

static void become(Arguments arguments, const char *folder, bool quiet)
{
    int nowhere = quiet ? open("/dev/null", O_WRONLY) : -1;
    if (nowhere >= 0) {
        dup2(nowhere, STDOUT_FILENO);
        dup2(nowhere, STDERR_FILENO);
    }
    /* damier ignores these, and that would be inherited. */
    (void)signal(SIGPIPE, SIG_DFL);
    (void)signal(SIGXFSZ, SIG_DFL);
    if (!folder || chdir(folder) == 0)
        execv(arguments.items[0], (char *const *)arguments.items);
    _exit(CANNOT_RUN);
}

/* MAME takes no notice of a signal to stop, so one that goes unheeded for a second is enforced. */
static int await(pid_t child, const sigset_t *signals)
{
    int status = 0, stop = 0;
    pid_t ended;
    while ((ended = waitpid(child, &status, WNOHANG)) == 0) {
        int received = sigtimedwait(signals, NULL, &(struct timespec){.tv_sec = 1});
        if (received < 0 && stop)
            kill(child, SIGKILL);
        else if (received > 0 && received != SIGCHLD)
            kill(child, stop = received);
    }
    if (ended < 0 || stop)
        return stop ? 0 : CANNOT_RUN;
    return WIFEXITED(status) ? WEXITSTATUS(status) : SIGNALLED + WTERMSIG(status);
}

int process_run(Arena *arena, Arguments arguments, const char *folder, bool quiet)
{
    static const int awaited[] = {SIGCHLD, SIGINT, SIGTERM, SIGHUP};
    sigset_t signals, before;
    PUSH(arena, arguments, NULL);
    sigemptyset(&signals);
    for (size_t i = 0; i < COUNT_OF(awaited); i++)
        sigaddset(&signals, awaited[i]);
    (void)signal(SIGCHLD, SIG_DFL); /* were it ignored, it would never come */
    sigprocmask(SIG_BLOCK, &signals, &before);
    pid_t child = fork();
    if (child == 0) {
        sigprocmask(SIG_SETMASK, &before, NULL);
        become(arguments, folder, quiet);
    }
    int status = child < 0 ? CANNOT_RUN : await(child, &signals);
    sigprocmask(SIG_SETMASK, &before, NULL);
    return status;
}

bool process_ended_well(Diagnostics *diag, const char *program, int status)
{
    if (status == 0)
        return true;
    diag_error(diag, NOWHERE, "%s failed, with status %d", program, status);
    return false;
}
