/* What the BASIC edition's search has to share with the referee. It looks only at the moves that
 * seem best, so its final score is no measure. But it gives every move the referee's value at its
 * first look, it takes a win, and it avoids a loss to the next reply. */
#ifndef WORKBENCH_VERIFY_BASIC_SEARCH_H
#define WORKBENCH_VERIFY_BASIC_SEARCH_H

#include "compiler/workbench/runner/basic_driver.h"

/* Call it just after the driver has had this thought, with the referee in the same position and
 * with the edition's own evaluation (edition_rules). Returns what differs, or NULL. */
const char *basic_search_difference(Driver *driver, Thought thought, Referee *referee,
                                    int opponent);

#endif
