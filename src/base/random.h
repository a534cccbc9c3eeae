/* The dice generator: SplitMix64 (Steele, Lea and Flood, 2014). */
#pragma once

#include "base/basics.h"

/* A stream of numbers. Any value is a good start. */
typedef struct {
    uint64_t state;
} Random;

/* A new stream that depends on `random` and on `key`, and is unrelated to that of any other key. */
Random random_keyed(Random random, uint64_t key);
Random random_named(Random random, const char *name);

/* One of 0 to `count` - 1, each exactly as likely as the others. */
int random_below(Random *random, int count);

double random_between(Random *random, double least, double most);
