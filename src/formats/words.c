#include "formats/words.h"

#include "base/lookup.h"
#include "formats/accents.h"

#include <ctype.h>
#include <string.h>

static bool is_ascii(char c)
{
    return (unsigned char)c < 0x80;
}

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
    for (int i = 0; !is_ascii(*at) && i < COUNT_OF(forms); i++) {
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
    memset(words->words[words->count], 0, WORD_SIZE);
    *length = 0;
}

/* Puts what words hold for the character at `at` into `plain`, and returns the bytes read. */
static int read_character(const char *at, const char *end, char plain[ACCENTED_SIZE + 1])
{
    int length = 0;
    const char *accented = small_accented(at, end, &length);
    if (accented) {
        memcpy(plain, accented, ACCENTED_SIZE);
    } else {
        plain[0] = plain_character(at, end, &length);
    }
    return length;
}

bool split_words(const char *line, size_t length, Words *words)
{
    words->count = words->next = 0;
    memset(words->words[0], 0, WORD_SIZE);
    size_t used = 0;
    for (const char *at = line; at < line + length;) {
        char plain[ACCENTED_SIZE + 1] = "";
        at += read_character(at, line + length, plain);
        char c = plain[0];
        bool is_break = (unsigned char)c <= ' ' || strchr(",;:\"()[]_!?*", c);
        if (used > 0 && (is_break || begins_word(words->words[words->count], used, c))) {
            end_word(words, &used);
        }
        size_t size = is_break || c == '\'' ? 0 : strlen(plain);
        if (words->count == MAX_WORDS - 1 || used + size >= WORD_SIZE) {
            return false;
        }
        memcpy(words->words[words->count] + used, plain, size);
        used += size;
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
    char first = *peek_word(words);
    if (is_letter(*phrase) && is_ascii(first) && tolower((unsigned char)*phrase) != first) {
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

int match_any(const Words *words, const char *phrases)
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
