#include "compiler/workbench/balance/statistics.h"

#include "support/arena.h"

#include <math.h>

static const double z = 1.959964; /* 95 % of a normal distribution lies within so many deviations */

void sample_add(Sample *sample, double value)
{
    sample->count++;
    sample->sum += value;
    sample->squares += value * value;
}

/* Past the table, the first terms of Fisher's expansion are good to three figures. */
static double student(double freedom)
{
    static const double few[] = {12.706, 4.303, 3.182, 2.776, 2.571, 2.447};
    if ((size_t)freedom <= COUNT_OF(few))
        return few[(size_t)freedom - 1];
    return z + 2.3723 / freedom + 2.8225 / (freedom * freedom);
}

Estimate estimate_mean(Sample sample)
{
    if (sample.count < 2)
        return (Estimate){sample.sum, sample.sum, sample.sum};
    double mean = sample.sum / sample.count;
    double variance = fmax(0, sample.squares - sample.sum * mean) / (sample.count - 1);
    double margin = student(sample.count - 1) * sqrt(variance / sample.count);
    return (Estimate){mean, mean - margin, mean + margin};
}

Estimate estimate_share(double successes, int trials)
{
    double share = successes / trials, weight = trials + z * z;
    double middle = (successes + z * z / 2) / weight;
    double margin = z * sqrt(successes * (1 - share) + z * z / 4) / weight;
    return (Estimate){share, fmax(0, middle - margin), fmin(1, middle + margin)};
}

Estimate estimate_change(Estimate before, Estimate after)
{
    double change = after.value - before.value;
    return (Estimate){change, change - hypot(after.value - after.low, before.high - before.value),
                      change + hypot(after.high - after.value, before.value - before.low)};
}

int estimate_compare(Estimate estimate, double mark)
{
    return (estimate.low > mark) - (estimate.high < mark);
}
