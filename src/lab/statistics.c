#include "lab/statistics.h"

#include "base/basics.h"

#include <math.h>

/* 95% of a normal distribution lies within this many standard deviations. */
#define Z 1.959964

Estimate estimate_share(double hits, double tries)
{
    if (tries == 0) {
        return (Estimate){0, 0, 1};
    }
    double middle = (hits + Z * Z / 2) / (tries + Z * Z);
    double reach = Z * sqrt(hits * (tries - hits) / tries + Z * Z / 4) / (tries + Z * Z);
    return (Estimate){hits / tries, max_real(middle - reach, 0), min_real(middle + reach, 1)};
}

Estimate estimate_mean(double sum, double sum_of_squares, double count)
{
    double mean = sum / max_real(count, 1);
    double variance = max_real(sum_of_squares - sum * mean, 0) / max_real(count - 1, 1);
    double reach = Z * sqrt(variance / max_real(count, 1));
    return (Estimate){mean, mean - reach, mean + reach};
}
