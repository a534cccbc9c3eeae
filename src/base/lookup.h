/* Finding a word among the right ones, and the nearest of them when it is misspelt. */
#pragma once

#include "base/error.h"

/* Start one with lookup_start, then offer it every right word. */
typedef struct {
    const char *wanted;
    int offered;
    int distance; /* the edits between `wanted` and `nearest` */
    char nearest[2 * NAME_SIZE];
    char listing[256]; /* the first few words offered */
} Lookup;

Lookup lookup_start(const char *wanted);

/* Whether `word` is the one wanted. */
bool lookup_offer(Lookup *lookup, const char *word);

/* Says that there is no such `thing`, and what was probably meant. Returns false. */
bool lookup_fail(const Lookup *lookup, const char *thing, Error *error);

/* The place of `word` in a list that ends with NULL, or NONE. */
int word_index(const char *const *words, const char *word);

/* The same, with a message in `error` when it returns NONE. */
int word_lookup(const char *const *words, const char *word, const char *thing, Error *error);

/* Reads a number as people type it, with nothing after it. */
bool parse_number(const char *string, double *number);
