/* Shares numbered jobs among threads. A job writes only to a place of its own, so that the results
 * are the same whatever the number of threads. */
#ifndef SUPPORT_WORKERS_H
#define SUPPORT_WORKERS_H

enum { MOST_THREADS = 256 };

typedef struct {
    int threads;
    /* Called by one thread at a time, before the first job and after each. May be NULL. */
    void (*progress)(const char *stage, int done, int total);
} Workers;

int workers_available(void);
/* Calls `job` with each number from `first` up to `end`, and returns when all have finished. */
void workers_run(Workers workers, const char *stage, int first, int end,
                 void (*job)(void *user, int number), void *user);

#endif
