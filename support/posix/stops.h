/* The signals that ask a process to stop, such as Ctrl-C's. */
#ifndef SUPPORT_POSIX_STOPS_H
#define SUPPORT_POSIX_STOPS_H

#include <stdbool.h>

/* Gives them a handler, or SIG_DFL. One that is ignored, as under nohup, stays so. */
void stops_handle(void (*handler)(int number));
/* While they are held, one that comes waits. */
void stops_hold(bool held);

#endif
