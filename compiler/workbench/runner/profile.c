#include "compiler/workbench/runner/profile.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *label;
    unsigned start, end;
    uint64_t microseconds;
} Cost;
typedef LIST(Cost) Costs;

static int costlier_first(const void *a, const void *b)
{
    const Cost *one = a, *other = b;
    if (one->microseconds != other->microseconds)
        return one->microseconds < other->microseconds ? 1 : -1;
    return (int)one->start - (int)other->start;
}

static void write_costs(Costs costs, const uint64_t *profile, const char *unit, Buffer *report)
{
    uint64_t total = 0;
    EACH (cost, costs) {
        for (unsigned at = cost->start; at < cost->end; at++)
            cost->microseconds += profile[at];
        total += cost->microseconds;
    }
    if (!total)
        return;
    qsort(costs.items, costs.count, sizeof(Cost), costlier_first);
    buffer_printf(report, "%-16s %12s %6s %6s\n", "routine", "us", "share", unit);
    EACH (cost, costs)
        if (cost->microseconds)
            buffer_printf(report, "%-16s %12" PRIu64 " %5.1f%% %6u\n", cost->label,
                          cost->microseconds, 100.0 * (double)cost->microseconds / (double)total,
                          cost->end - cost->start);
}

void profile_write(const Engine *engine, const uint64_t *profile, Buffer *report)
{
    unsigned end = engine_address(engine, "code_end");
    Costs costs = {0};
    EACH (symbol, engine->assembly.symbols) {
        if (!symbol->is_label || strchr(symbol->name, '.') || symbol->value >= (long)end)
            continue;
        if (costs.count)
            costs.items[costs.count - 1].end = (unsigned)symbol->value;
        PUSH(report->arena, costs, (Cost){symbol->name, (unsigned)symbol->value, end, 0});
    }
    write_costs(costs, profile, "bytes", report);
}

void profile_write_sections(const Listing *listing, const uint64_t *profile, Buffer *report)
{
    Costs costs = {0};
    EACH (section, listing->sections)
        PUSH(report->arena, costs,
             (Cost){section->key, (unsigned)section->first,
                    (unsigned)(section->first + section->count), 0});
    write_costs(costs, profile, "lines", report);
}
