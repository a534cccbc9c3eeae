/* A typed line as plain words. */
#pragma once

#include "base/error.h"

enum { MAX_WORDS = 64, WORD_SIZE = 64 };

/* Words are in small letters, without quotes, brackets or commas. "&" is "and", and "5x" is two
 * words. `next` is how far they have been read. */
typedef struct {
    int count, next;
    char words[MAX_WORDS][WORD_SIZE];
} Words;

/* False when there are too many, or one is too long. */
bool split_words(const char *line, size_t length, Words *words);

/* "" at the end. */
const char *peek_word(const Words *words);

static inline bool at_end(const Words *words)
{
    return words->next == words->count;
}

/* How many words the phrase matches at the reading point: 0 if it does not. */
int match_phrase(const Words *words, const char *phrase);

/* The same for the longest of some phrases, which are given as "go to|move". */
int match_any(const Words *words, const char *phrases);

/* Reads past that phrase. */
bool take_phrase(Words *words, const char *phrases);

/* Whether a string is one of the phrases, and no more. */
bool is_phrase(const char *string, const char *phrases);

bool take_number(Words *words, double *number);
