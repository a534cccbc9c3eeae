#include "base/lookup.h"

#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_COMPARED = 64, MOST_LISTED = 14 };

static bool same_letter(char a, char b)
{
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/* The edits that turn one word into the other, a swap of neighbours counting as one. */
static int edit_distance(const char *a, const char *b)
{
    int rows = min_int((int)strlen(a), LONGEST_COMPARED);
    int columns = min_int((int)strlen(b), LONGEST_COMPARED);
    int cost[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1] = {{0}};
    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            int best = min_int(cost[i - 1][j], cost[i][j - 1]) + 1;
            best = min_int(best, cost[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                same_letter(a[i - 2], b[j - 1])) {
                best = min_int(best, cost[i - 2][j - 2] + 1);
            }
            cost[i][j] = best;
        }
    }
    return cost[rows][columns];
}

Lookup lookup_start(const char *wanted)
{
    return (Lookup){.wanted = wanted, .distance = INT_MAX};
}

bool lookup_offer(Lookup *lookup, const char *word)
{
    if (string_is(word, lookup->wanted)) {
        return true;
    }
    int distance = edit_distance(lookup->wanted, word);
    if (strlen(lookup->wanted) > 3 && strstr(word, lookup->wanted)) {
        distance = min_int(distance, 2);
    }
    if (distance < lookup->distance) {
        lookup->distance = distance;
        string_copy(lookup->nearest, sizeof lookup->nearest, word);
    }
    size_t used = strlen(lookup->listing);
    if (used + strlen(word) + 3 > sizeof lookup->listing) {
        lookup->offered = MOST_LISTED;
    } else {
        snprintf(lookup->listing + used, sizeof lookup->listing - used, "%s%s", used ? ", " : "",
                 word);
    }
    lookup->offered++;
    return false;
}

bool lookup_fail(const Lookup *lookup, const char *thing, Error *error)
{
    char wanted[NAME_SIZE];
    string_copy(wanted, sizeof wanted, lookup->wanted);
    Text text = {0};
    text_format(&text, "unknown %s \"%s\"", thing, wanted);
    if (lookup->distance <= 1 + (int)strlen(wanted) / 3) {
        text_format(&text, "; did you mean \"%s\"?", lookup->nearest);
    } else if (lookup->offered > MOST_LISTED) {
        text_format(&text, "; the nearest is \"%s\"", lookup->nearest);
    } else if (lookup->offered > 0) {
        text_format(&text, "; choose from %s", lookup->listing);
    }
    return fail_with(error, &text);
}

int word_index(const char *const *words, const char *word)
{
    for (int i = 0; words[i]; i++) {
        if (string_is(words[i], word)) {
            return i;
        }
    }
    return NONE;
}

int word_lookup(const char *const *words, const char *word, const char *thing, Error *error)
{
    int index = word_index(words, word);
    if (index == NONE) {
        Lookup lookup = lookup_start(word);
        for (; *words; words++) {
            lookup_offer(&lookup, *words);
        }
        lookup_fail(&lookup, thing, error);
    }
    return index;
}

bool parse_number(const char *string, double *number)
{
    if (string[strspn(string, "0123456789+-.eE")] != '\0') {
        return false;
    }
    char *end = NULL;
    *number = strtod(string, &end);
    return end != string && *end == '\0' && isfinite(*number);
}
