/* HIMEM is never negative, as hex from &8000 up is, so it is compared with a decimal number. */
#include "listings/claim.h"

enum { MARK_ADDRESS = 0x3F };

const char *claim_memory(Arena *arena, unsigned last, bool french)
{
    unsigned mark = 1 + last % 255; /* never 0, which is no mark */
    return arena_printf(arena, "IF HIMEM<%u AND PEEK(%d)<>%u THEN PRINT\"%s\":END ELSE POKE %d,%u",
                        last, MARK_ADDRESS, mark, french ? "Pas de place" : "No room in memory",
                        MARK_ADDRESS, mark);
}
