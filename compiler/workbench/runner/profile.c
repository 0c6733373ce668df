#include "compiler/workbench/runner/profile.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *label;
    unsigned start, end;
    uint64_t microseconds;
} Cost;

static int costlier_first(const void *a, const void *b)
{
    const Cost *one = a, *other = b;
    if (one->microseconds != other->microseconds)
        return one->microseconds < other->microseconds ? 1 : -1;
    return (int)one->start - (int)other->start;
}

void profile_write(const Engine *engine, const uint64_t *profile, Buffer *report)
{
    unsigned end = engine_address(engine, "code_end");
    LIST(Cost) costs = {0};
    EACH (symbol, engine->assembly.symbols) {
        if (!symbol->is_label || strchr(symbol->name, '.') || symbol->value >= (long)end)
            continue;
        if (costs.count)
            costs.items[costs.count - 1].end = (unsigned)symbol->value;
        PUSH(report->arena, costs, (Cost){symbol->name, (unsigned)symbol->value, end, 0});
    }
    uint64_t total = 0;
    EACH (cost, costs) {
        for (unsigned address = cost->start; address < cost->end; address++)
            cost->microseconds += profile[address];
        total += cost->microseconds;
    }
    if (!total)
        return;
    qsort(costs.items, costs.count, sizeof(Cost), costlier_first);
    buffer_printf(report, "%-16s %12s %6s %6s\n", "routine", "us", "share", "bytes");
    EACH (cost, costs)
        if (cost->microseconds)
            buffer_printf(report, "%-16s %12" PRIu64 " %5.1f%% %6u\n", cost->label,
                          cost->microseconds, 100.0 * (double)cost->microseconds / (double)total,
                          cost->end - cost->start);
}
