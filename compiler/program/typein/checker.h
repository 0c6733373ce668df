/* The typing checker: a type-in that shows the codes of listings/codes.h on the CPC. */
#ifndef PROGRAM_TYPEIN_CHECKER_H
#define PROGRAM_TYPEIN_CHECKER_H

#include "listings/listing.h"

/* The memory that a program must leave to it, the end excluded. */
enum { CHECKER_MEMORY = 0xA000, CHECKER_MEMORY_END = 0xA300 };

/* The same for every game. NULL after reporting. */
const Listing *checker_listing(Diagnostics *diag, bool french);

#endif
