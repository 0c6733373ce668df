#include "support/workers.h"

#include <pthread.h>
#include <unistd.h>

typedef struct {
    Workers workers;
    const char *stage;
    int next, done, end;
    void (*job)(void *user, int number);
    void *user;
    pthread_mutex_t lock;
} Queue;

int workers_available(void)
{
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores < 1 ? 1 : cores > MOST_THREADS ? MOST_THREADS : (int)cores;
}

static void show_progress(const Queue *queue)
{
    if (queue->workers.progress)
        queue->workers.progress(queue->stage, queue->done, queue->end);
}

static void *work(void *shared)
{
    Queue *queue = shared;
    pthread_mutex_lock(&queue->lock);
    while (queue->next < queue->end) {
        int number = queue->next++;
        pthread_mutex_unlock(&queue->lock);
        queue->job(queue->user, number);
        pthread_mutex_lock(&queue->lock);
        queue->done++;
        show_progress(queue);
    }
    pthread_mutex_unlock(&queue->lock);
    return NULL;
}

void workers_run(Workers workers, const char *stage, int first, int end,
                 void (*job)(void *user, int number), void *user)
{
    Queue queue = {workers, stage, first, first, end, job, user, PTHREAD_MUTEX_INITIALIZER};
    pthread_t threads[MOST_THREADS];
    int started = 0;
    show_progress(&queue);
    /* This thread works too, so one that cannot be started only costs time. */
    while (started + 1 < workers.threads && started + 1 < end - first &&
           pthread_create(&threads[started], NULL, work, &queue) == 0)
        started++;
    work(&queue);
    while (started)
        pthread_join(threads[--started], NULL);
    pthread_mutex_destroy(&queue.lock);
}
