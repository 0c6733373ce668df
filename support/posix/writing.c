/* Each output is written as a draft beside its place, and the drafts are renamed once all else has
 * succeeded. A pipe, a device or an inherited descriptor cannot be renamed over, so such a stream
 * is written directly, just before the renaming. */
#include "support/dictionary.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/posix/stops.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

typedef struct {
    NamedFile output;           /* with no path, it is for standard output */
    int inherited;              /* the descriptor that it goes to, or -1 */
    const char *target, *draft; /* NULL for a stream */
} Pending;

typedef struct {
    Arena *arena;
    Files *files;
    LIST(Pending) pending;
    LIST(const char *) made; /* folders */
    Dictionary places;       /* those taken */
} Commit;

/* Returns why the output cannot be written, or NULL. */
typedef const char *Step(Commit *commit, Pending *pending);

static const char *write_and_close(int file, Bytes content)
{
    int error = file < 0 ? errno : 0;
    while (content.size && !error) {
        ssize_t size = write(file, content.data, content.size);
        if (size >= 0)
            content = (Bytes){content.data + size, content.size - (size_t)size};
        else if (errno == EAGAIN)
            poll(&(struct pollfd){file, POLLOUT, 0}, 1, -1);
        else
            error = errno;
    }
    if (file >= 0 && close(file) != 0 && !error)
        error = errno;
    return error ? strerror(error) : NULL;
}

/* This comes first, since until `new` is made nothing shows where `new/../x` leads. */
static const char *make_folders(Commit *commit, Pending *pending)
{
    const char *path = pending->output.path;
    for (const char *slash = path; slash && *slash && (slash = strchr(slash + 1, '/'));) {
        const char *folder = arena_copy(commit->arena, path, (size_t)(slash - path));
        if (access(folder, F_OK) == 0)
            continue;
        if (mkdir(folder, 0777) == 0)
            PUSH(commit->arena, commit->made, folder);
        else if (errno != EEXIST)
            return strerror(errno);
    }
    return NULL;
}

/* The descriptor by which the caller already holds this file open, or -1: a standard stream, or the
 * N of /dev/fd/N. Renaming over such a file would lose what it holds, and all that is to come. */
static int inherited_descriptor(const char *path, const struct stat *status)
{
    const char *name = strrchr(path, '/');
    bool numbered = name && name - path >= 3 && strncmp(name - 3, "/fd", 3) == 0;
    int candidates[] = {numbered ? (int)strtol(name + 1, NULL, 10) : -1, STDOUT_FILENO,
                        STDERR_FILENO};
    for (size_t i = 0; i < COUNT_OF(candidates); i++) {
        struct stat held;
        if (fstat(candidates[i], &held) == 0 && held.st_dev == status->st_dev &&
            held.st_ino == status->st_ino &&
            (fcntl(candidates[i], F_GETFL) & O_ACCMODE) != O_RDONLY)
            return candidates[i];
    }
    return -1;
}

/* A link keeps pointing at its file, even one that is yet to be made. */
static const char *follow_links(Arena *arena, const char *path)
{
    char link[PATH_MAX];
    for (ssize_t size; (size = readlink(path, link, sizeof link)) > 0;)
        path = path_beside(arena, path, arena_copy(arena, link, (size_t)size));
    return path;
}

static const char *take_place(Commit *commit, Pending *pending)
{
    char folder[PATH_MAX];
    pending->target = follow_links(commit->arena, pending->output.path);
    if ((access(pending->target, W_OK) != 0 && errno != ENOENT) ||
        !realpath(path_beside(commit->arena, pending->target, "."), folder))
        return strerror(errno);
    const char *place = path_join(commit->arena, folder, path_name(pending->target));
    if (dictionary_get(&commit->places, place))
        return "another of this command's outputs goes there";
    dictionary_set(&commit->places, place, pending);
    return NULL;
}

static const char *find_target(Commit *commit, Pending *pending)
{
    const char *path = pending->output.path;
    struct stat status;
    if (!path)
        return NULL;
    if (stat(path, &status) != 0) /* which also refuses a loop of links */
        return errno == ENOENT && *path ? take_place(commit, pending) : strerror(errno);
    if (files_is_input(commit->files, path))
        return "it is one of this command's inputs";
    if (S_ISDIR(status.st_mode))
        return strerror(EISDIR);
    pending->inherited = inherited_descriptor(path, &status);
    return pending->inherited < 0 && S_ISREG(status.st_mode) ? take_place(commit, pending) : NULL;
}

static const char *write_draft(Commit *commit, Pending *pending)
{
    struct stat earlier;
    struct timespec now = {0};
    if (!pending->target)
        return NULL;
    /* Two containers that share a folder may well have the same process number. */
    (void)timespec_get(&now, TIME_UTC);
    const char *name = arena_printf(commit->arena, ".damier-%ld-%ld-%td", (long)getpid(),
                                    now.tv_nsec, pending - commit->pending.items);
    const char *draft = path_beside(commit->arena, pending->target, name);
    int file = open(draft, O_WRONLY | O_CREAT | O_EXCL, 0666);
    if (file < 0)
        return strerror(errno);
    pending->draft = draft;
    if (stat(pending->target, &earlier) == 0)
        fchmod(file, earlier.st_mode & 0777);
    return write_and_close(file, pending->output.content);
}

static const char *write_stream(Commit *commit, Pending *pending)
{
    (void)commit;
    if (pending->target)
        return NULL;
    const char *path = pending->output.path;
    int file = path && pending->inherited < 0 ? open(path, O_WRONLY)
                                              : dup(path ? pending->inherited : STDOUT_FILENO);
    return write_and_close(file, pending->output.content);
}

static const char *rename_draft(Commit *commit, Pending *pending)
{
    (void)commit;
    return pending->draft && rename(pending->draft, pending->target) != 0 ? strerror(errno) : NULL;
}

static bool for_each(Commit *commit, Step *step)
{
    EACH (pending, commit->pending) {
        const char *problem = step(commit, pending), *path = pending->output.path;
        if (problem) {
            diag_error(commit->files->diag, NOWHERE, "cannot write %s: %s",
                       path ? path : "to standard output", problem);
            return false;
        }
    }
    return true;
}

static void undo(const Commit *commit)
{
    EACH (pending, commit->pending)
        if (pending->draft)
            unlink(pending->draft);
    for (size_t i = commit->made.count; i--;)
        rmdir(commit->made.items[i]);
}

static const Commit *in_hand; /* for the handler */

static void undo_and_stop(int number)
{
    undo(in_hand);
    (void)signal(number, SIG_DFL);
    (void)raise(number);
}

/* A stream may keep us waiting for ever, so this is the one step that a signal can stop. */
static bool write_streams(Commit *commit)
{
    in_hand = commit;
    stops_handle(undo_and_stop);
    stops_hold(false);
    bool written = for_each(commit, write_stream);
    stops_hold(true);
    stops_handle(SIG_DFL);
    in_hand = NULL;
    return written;
}

bool files_commit_and_report(Files *files, Bytes report)
{
    Arena *arena = files->diag->arena;
    Commit commit = {arena, files, .places = {.arena = arena}};
    if (report.size)
        files_add_output(files, NULL, report);
    EACH (output, files->outputs)
        PUSH(arena, commit.pending, (Pending){*output, .inherited = -1});
    files->outputs.count = 0;
    stops_hold(true);
    bool written = for_each(&commit, make_folders) && for_each(&commit, find_target) &&
                   for_each(&commit, write_draft) && write_streams(&commit) &&
                   for_each(&commit, rename_draft);
    if (!written)
        undo(&commit);
    stops_hold(false);
    return written;
}

bool files_commit(Files *files)
{
    return files_commit_and_report(files, (Bytes){0});
}
