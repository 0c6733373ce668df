#include "support/posix/stops.h"

#include "support/arena.h"

#include <signal.h>

static const int stops[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXCPU};

void stops_handle(void (*handler)(int number))
{
    struct sigaction action;
    for (size_t i = 0; i < COUNT_OF(stops); i++) {
        if (sigaction(stops[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN) {
            action.sa_handler = handler;
            sigaction(stops[i], &action, NULL);
        }
    }
}

void stops_hold(bool held)
{
    sigset_t set;
    sigemptyset(&set);
    for (size_t i = 0; i < COUNT_OF(stops); i++)
        sigaddset(&set, stops[i]);
    sigprocmask(held ? SIG_BLOCK : SIG_UNBLOCK, &set, NULL);
}
