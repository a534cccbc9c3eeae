/* Sets of units, by their index. */
#pragma once

#include "table/unit.h"

/* There is always room beyond the last unit, where a search may start. */
enum { SET_WORD = 64, SET_WORDS = MAX_UNITS / SET_WORD + 1 };

typedef struct {
    uint64_t words[SET_WORDS];
} UnitSet;

static inline void set_add(UnitSet *set, int unit)
{
    set->words[(unsigned)unit / 64] |= (uint64_t)1 << (unsigned)unit % 64;
}

static inline void set_remove(UnitSet *set, int unit)
{
    set->words[(unsigned)unit / 64] &= ~((uint64_t)1 << (unsigned)unit % 64);
}

static inline void set_put(UnitSet *set, int unit, bool is_member)
{
    uint64_t *word = &set->words[(unsigned)unit / 64];
    uint64_t bit = (uint64_t)1 << (unsigned)unit % 64;
    *word = (*word & ~bit) | (-(uint64_t)is_member & bit);
}

static inline bool set_has(const UnitSet *set, int unit)
{
    return (set->words[(unsigned)unit / 64] >> (unsigned)unit % 64 & 1U) != 0;
}

static inline UnitSet set_and(UnitSet a, UnitSet b)
{
#pragma GCC unroll SET_WORDS
    for (int word = 0; word < SET_WORDS; word++) {
        a.words[word] &= b.words[word];
    }
    return a;
}

static inline UnitSet set_or(UnitSet a, UnitSet b)
{
#pragma GCC unroll SET_WORDS
    for (int word = 0; word < SET_WORDS; word++) {
        a.words[word] |= b.words[word];
    }
    return a;
}

static inline UnitSet set_minus(UnitSet a, UnitSet b)
{
#pragma GCC unroll SET_WORDS
    for (int word = 0; word < SET_WORDS; word++) {
        a.words[word] &= ~b.words[word];
    }
    return a;
}

/* The first member that is `from` or later, or NONE. */
static inline int set_next(const UnitSet *set, int from)
{
    uint64_t rest = set->words[(unsigned)from / 64] >> (unsigned)from % 64;
    if (rest) {
        return from + lowest_bit(rest);
    }
    for (int word = from / 64 + 1; word < COUNT_OF(set->words); word++) {
        if (set->words[word]) {
            return word * 64 + lowest_bit(set->words[word]);
        }
    }
    return NONE;
}

static inline bool set_is_empty(const UnitSet *set)
{
    uint64_t any = 0;
#pragma GCC unroll SET_WORDS
    for (int word = 0; word < SET_WORDS; word++) {
        any |= set->words[word];
    }
    return !any;
}

static inline int set_count(const UnitSet *set)
{
    int count = 0;
#pragma GCC unroll SET_WORDS
    for (int word = 0; word < COUNT_OF(set->words); word++) {
        count += set->words[word] ? __builtin_popcountll(set->words[word]) : 0;
    }
    return count;
}

// NOLINTBEGIN(bugprone-macro-parentheses): `index` is being declared
#define FOR_SET(index, set)                                                                        \
    for (int index = set_next(set, 0); index != NONE; index = set_next(set, index + 1))
// NOLINTEND(bugprone-macro-parentheses)
