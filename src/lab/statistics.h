/* How far a figure from many battles can be trusted. Every interval is at 95%. */
#pragma once

#include <stdbool.h>

typedef struct {
    double value, least, most;
} Estimate;

/* A share, with the score interval (Wilson, 1927), which holds near 0 and 1 too. */
Estimate estimate_share(double hits, double tries);

/* A mean, from the sum of `count` values and the sum of their squares. */
Estimate estimate_mean(double sum, double sum_of_squares, double count);

/* With fewer values than this, a mean's interval is too narrow to be believed. */
enum { FEWEST_FOR_A_VERDICT = 30 };

static inline bool leaves_out(Estimate estimate, double value)
{
    return estimate.least > value || estimate.most < value;
}
