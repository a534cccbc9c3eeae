/* A typed line as plain words, and the period's words for troops. */
#pragma once

#include "base/error.h"
#include "table/troops.h"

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

/* Reads past the first of some phrases that comes next. They are given as "go to|move". */
bool take_phrase(Words *words, const char *phrases);

/* Whether a string is one of the phrases, and no more. */
bool is_phrase(const char *string, const char *phrases);

bool take_number(Words *words, double *number);

/* Reads past the longest name of a troop type that comes next, and returns the type; or NONE. */
int take_troop_type(Words *words, const TroopTypes *troops);

/* The type that `typed` is a misspelling of; or NONE. */
int nearest_troop_type(const char *typed, const TroopTypes *troops);

/* The same, or failing that a type that is named within it, as in "Rupert's horse". */
int guess_troop_type(const char *typed, const TroopTypes *troops);

/* Says that `typed` names no troops, and what was probably meant. Returns false. */
bool fail_as_troop_type(const char *typed, const TroopTypes *troops, Error *error);
