/* Sets of units, by their index. */
#pragma once

#include "table/table.h"

/* There is always room beyond the last unit, where a search may start. */
typedef struct {
    uint64_t words[MAX_UNITS / 64 + 1];
} UnitSet;

static inline void set_add(UnitSet *set, int unit)
{
    set->words[(unsigned)unit / 64] |= (uint64_t)1 << (unsigned)unit % 64;
}

static inline void set_remove(UnitSet *set, int unit)
{
    set->words[(unsigned)unit / 64] &= ~((uint64_t)1 << (unsigned)unit % 64);
}

static inline bool set_has(const UnitSet *set, int unit)
{
    return (set->words[(unsigned)unit / 64] >> (unsigned)unit % 64 & 1U) != 0;
}

/* The first member that is `from` or later, or NONE. */
static inline int set_next(const UnitSet *set, int from)
{
    uint64_t rest = set->words[(unsigned)from / 64] >> (unsigned)from % 64;
    if (rest) {
        return from + __builtin_ctzll(rest);
    }
    for (int word = from / 64 + 1; word < COUNT_OF(set->words); word++) {
        if (set->words[word]) {
            return word * 64 + __builtin_ctzll(set->words[word]);
        }
    }
    return NONE;
}

static inline bool set_is_empty(const UnitSet *set)
{
    return set_next(set, 0) == NONE;
}

static inline int set_count(const UnitSet *set)
{
    int count = 0;
    for (int word = 0; word < COUNT_OF(set->words); word++) {
        count += __builtin_popcountll(set->words[word]);
    }
    return count;
}

// NOLINTBEGIN(bugprone-macro-parentheses): `index` is being declared
#define FOR_SET(index, set)                                                                        \
    for (int index = set_next(set, 0); index != NONE; index = set_next(set, index + 1))
// NOLINTEND(bugprone-macro-parentheses)
