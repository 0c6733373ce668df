/* HIMEM is never negative, as hex from &8000 up is, so it is compared with a decimal number. */
#include "listings/claim.h"

enum { MARK_ADDRESS = 0x3F };

static const char *refusal(Arena *arena, unsigned last, const char *first_run, bool french)
{
    return arena_printf(arena, "IF HIMEM<%u AND %s THEN PRINT\"%s\":END ELSE ", last, first_run,
                        french ? "Pas de place" : "No room in memory");
}

const char *claim_memory(Arena *arena, unsigned last, bool french)
{
    unsigned mark = 1 + last % 255; /* never 0, which is no mark */
    const char *first_run = arena_printf(arena, "PEEK(%d)<>%u", MARK_ADDRESS, mark);
    return arena_printf(arena, "%sPOKE %d,%u:", refusal(arena, last, first_run, french),
                        MARK_ADDRESS, mark);
}

const char *claim_memory_unmarked(Arena *arena, unsigned last, unsigned own_himem, bool french)
{
    return refusal(arena, last, arena_printf(arena, "HIMEM<>%u", own_himem), french);
}
