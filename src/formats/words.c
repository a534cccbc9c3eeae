#include "formats/words.h"

#include "base/lookup.h"

#include <ctype.h>
#include <string.h>

static bool is_digit(char c)
{
    return isdigit((unsigned char)c) != 0;
}

static bool is_letter(char c)
{
    return isalpha((unsigned char)c) != 0;
}

/* What word processors put for a plain character. Sets `length` to the bytes that were read. */
static char plain_character(const char *at, const char *end, int *length)
{
    static const struct {
        const char *fancy;
        char plain;
    } forms[] = {{"\u00A0", ' '},  {"\u00D7", ' '}, {"\u00B0", ' '}, {"\u2018", '\''},
                 {"\u2019", '\''}, {"\u201C", '"'}, {"\u201D", '"'}, {"\u2022", ' '},
                 {"\u2013", '-'},  {"\u2014", '-'}, {"\u202F", ' '}, {"\uFEFF", ' '}};
    for (int i = 0; i < COUNT_OF(forms); i++) {
        *length = (int)strlen(forms[i].fancy);
        if (end - at >= *length && memcmp(at, forms[i].fancy, (size_t)*length) == 0) {
            return forms[i].plain;
        }
    }
    *length = 1;
    return (char)tolower((unsigned char)*at);
}

/* Digits and letters part company, as in "5x" and "pike2", but not in an id such as "a-pike-2". */
static bool begins_word(const char *word, size_t length, char c)
{
    char last = word[length - 1];
    return last == '&' || c == '&' ||
           (!strchr(word, '-') &&
            ((is_digit(last) && is_letter(c)) || (is_letter(last) && is_digit(c))));
}

static void end_word(Words *words, size_t *length)
{
    char *word = words->words[words->count];
    while (*length > 0 && word[*length - 1] == '.') {
        word[--*length] = '\0';
    }
    if (string_is(word, "&")) {
        string_copy(word, WORD_SIZE, "and");
    }
    words->count += *length > 0;
    *length = 0;
}

bool split_words(const char *line, size_t length, Words *words)
{
    memset(words, 0, sizeof *words);
    size_t used = 0;
    int read = 0;
    for (const char *at = line; at < line + length; at += read) {
        char c = plain_character(at, line + length, &read);
        bool is_break = (unsigned char)c <= ' ' || strchr(",;:\"()[]_!?*", c);
        if (used > 0 && (is_break || begins_word(words->words[words->count], used, c))) {
            end_word(words, &used);
        }
        if (words->count == MAX_WORDS - 1 || used == WORD_SIZE - 1) {
            return false;
        }
        if (!is_break && c != '\'') {
            words->words[words->count][used++] = c;
        }
    }
    end_word(words, &used);
    return true;
}

const char *peek_word(const Words *words)
{
    return words->words[words->next];
}

static int match_part(const Words *words, const char *phrase, size_t length)
{
    if (is_letter(*phrase) && tolower((unsigned char)*phrase) != *peek_word(words)) {
        return 0; /* most do not match, and splitting them is slow */
    }
    Words wanted;
    if (!split_words(phrase, length, &wanted) || wanted.count > words->count - words->next) {
        return 0;
    }
    for (int i = 0; i < wanted.count; i++) {
        if (!string_is(wanted.words[i], words->words[words->next + i])) {
            return 0;
        }
    }
    return wanted.count;
}

int match_phrase(const Words *words, const char *phrase)
{
    return match_part(words, phrase, strlen(phrase));
}

/* The longest match among phrases given as "a|b". */
static int match_any(const Words *words, const char *phrases)
{
    int longest = 0;
    while (*phrases) {
        size_t length = strcspn(phrases, "|");
        longest = max_int(longest, match_part(words, phrases, length));
        phrases += length + (phrases[length] == '|');
    }
    return longest;
}

bool take_phrase(Words *words, const char *phrases)
{
    int matched = match_any(words, phrases);
    words->next += matched;
    return matched > 0;
}

bool is_phrase(const char *string, const char *phrases)
{
    Words words;
    return split_words(string, strlen(string), &words) && take_phrase(&words, phrases) &&
           at_end(&words);
}

bool take_number(Words *words, double *number)
{
    bool found = parse_number(peek_word(words), number);
    words->next += found;
    return found;
}

static const char *const period_words[TROOP_KINDS] = {
    [TROOP_INFANTRY] = "foot|pike and shot|pike and shotte|pike and musket|inf",
    [TROOP_PIKE] = "pikes|pikemen|pikeman",
    [TROOP_MUSKETEERS] = "musketeer|musket|muskets|shot|shotte",
    [TROOP_SWORDSMEN] = "sword and buckler|sword and bucklers|swordsman|sword|swords|targeteers",
    [TROOP_CAVALRY] = "horse|harquebusiers|harquebusier|arquebusiers|cav",
    [TROOP_HEAVY_CAVALRY] = "heavy horse|heavy|cuirassiers|cuirassier|lobsters",
    [TROOP_MEDIUM_CAVALRY] = "medium horse|medium",
    [TROOP_TROTTERS] = "trotter|pistoleers|reiters",
    [TROOP_DRAGOONS] = "dragoon",
    [TROOP_COMMANDED_SHOT] = "forlorn hope|forlorn hopes|commanded",
    [TROOP_ARTILLERY] = ("gun|guns|cannon|cannons|ordnance|saker|sakers|culverin|culverins|"
                         "light gun|light guns|field gun|field guns|heavy gun|heavy guns"),
};

int take_troop_type(Words *words, const TroopTypes *troops)
{
    int best = NONE;
    int longest = 0;
    for (int type = troops->count - 1; type >= 0; type--) { /* a player's own names win a tie */
        int matched = max_int(match_phrase(words, troops->types[type].id),
                              match_phrase(words, troops->types[type].name));
        matched = max_int(matched, type < TROOP_KINDS ? match_any(words, period_words[type]) : 0);
        if (matched > longest) {
            longest = matched;
            best = type;
        }
    }
    words->next += longest;
    return best;
}

static void offer_phrases(Lookup *lookup, const char *phrases)
{
    while (*phrases) {
        char phrase[WORD_SIZE] = "";
        size_t length = strcspn(phrases, "|");
        memcpy(phrase, phrases, length);
        lookup_offer(lookup, phrase);
        phrases += length + (phrases[length] == '|');
    }
}

int nearest_troop_type(const char *typed, const TroopTypes *troops)
{
    int nearest = NONE;
    int least = 2 + (int)strlen(typed) / 6; /* edits */
    for (int type = 0; type < troops->count; type++) {
        Lookup lookup = lookup_start(typed);
        lookup_offer(&lookup, troops->types[type].name);
        offer_phrases(&lookup, type < TROOP_KINDS ? period_words[type] : "");
        if (lookup.distance < least) {
            least = lookup.distance;
            nearest = type;
        }
    }
    return nearest;
}

int guess_troop_type(const char *typed, const TroopTypes *troops)
{
    int guess = nearest_troop_type(typed, troops);
    Words words;
    if (guess != NONE || !split_words(typed, strlen(typed), &words)) {
        return guess;
    }
    while (!at_end(&words)) { /* the noun comes last */
        int type = take_troop_type(&words, troops);
        words.next += type == NONE;
        guess = type == NONE ? guess : type;
    }
    return guess;
}

bool fail_as_troop_type(const char *typed, const TroopTypes *troops, Error *error)
{
    char shown[NAME_SIZE];
    string_copy(shown, sizeof shown, typed);
    Text text = {0};
    text_format(&text, "unknown troop type \"%s\"; ", shown);
    int guess = guess_troop_type(typed, troops);
    if (guess != NONE) {
        text_format(&text, "did you mean \"%s\"?", troops->types[guess].name);
    }
    for (int type = 0; guess == NONE && type < troops->count; type++) {
        text_format(&text, "%s%s", type ? ", " : "choose from ", troops->types[type].name);
    }
    return fail_with(error, &text);
}
