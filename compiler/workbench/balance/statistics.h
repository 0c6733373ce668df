/* Estimates from samples, each with its 95 % confidence interval. */
#ifndef WORKBENCH_BALANCE_STATISTICS_H
#define WORKBENCH_BALANCE_STATISTICS_H

typedef struct {
    double value, low, high;
} Estimate;

/* Empty when zeroed. */
typedef struct {
    double count, sum, squares;
} Sample;

void sample_add(Sample *sample, double value);
/* By Student's t. A single value has no interval but itself. */
Estimate estimate_mean(Sample sample);
/* By Wilson's formula, which stays honest near 0 and 1. With draws counted as half a success, the
 * interval errs on the wide side. */
Estimate estimate_share(double successes, int trials);
/* Of two independent estimates, by Newcombe's method. */
Estimate estimate_change(Estimate before, Estimate after);
/* 1 if the whole interval is above `mark`, -1 if it is below, and 0 otherwise. */
int estimate_compare(Estimate estimate, double mark);

#endif
