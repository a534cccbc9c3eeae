#include "base/random.h"

static uint64_t next(Random *random)
{
    random->state += 0x9E3779B97F4A7C15U;
    uint64_t bits = random->state;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31);
}

Random random_keyed(Random random, uint64_t key)
{
    Random mixed = {next(&random) ^ key};
    return (Random){next(&mixed)};
}

/* The name is hashed by FNV-1a. */
Random random_named(Random random, const char *name)
{
    uint64_t hash = 0xCBF29CE484222325U;
    for (; *name; name++) {
        hash = (hash ^ (unsigned char)*name) * 0x100000001B3U;
    }
    return random_keyed(random, hash);
}

/* Lemire's method (2019): scale by multiplying, and reject the few values that would bias it. */
int random_below(Random *random, int count)
{
    assert(count > 0);
    uint32_t range = (uint32_t)count;
    for (;;) {
        uint64_t scaled = (next(random) >> 32) * range;
        uint32_t fraction = (uint32_t)scaled;
        if (fraction >= range || fraction >= -range % range) {
            return (int)(scaled >> 32);
        }
    }
}

double random_between(Random *random, double least, double most)
{
    return least + (most - least) * (double)(next(random) >> 11) * 0x1p-53;
}
