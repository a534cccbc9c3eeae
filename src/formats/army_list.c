#include "formats/army_list.h"

#include "base/lookup.h"
#include "formats/encoding.h"
#include "formats/words.h"
#include "table/table.h"

#include <string.h>

typedef struct {
    TroopTypes troops;
    json_t *units;
    int total;
    Error *error;
} Muster;

static bool take_count(Words *words, double *count)
{
    static const char *const numbers[] = {"one",    "two",    "three", "four", "five",
                                          "six",    "seven",  "eight", "nine", "ten",
                                          "eleven", "twelve", NULL};
    int index = word_index(numbers, peek_word(words));
    if (index != NONE) {
        words->next++;
        *count = index + 1;
        return true;
    }
    return take_number(words, count);
}

static bool fail_at_rest(const Muster *muster, const Words *words)
{
    Text rest = {0};
    double number = 0;
    for (int i = words->next; i < words->count && !parse_number(words->words[i], &number); i++) {
        text_format(&rest, "%s%s", rest.length ? " " : "", words->words[i]);
    }
    if (rest.length > 0) {
        fail_as_troop_type(text_string(&rest), &muster->troops, muster->error);
    } else {
        fail(muster->error, "a number has no kind of troops after it");
    }
    text_free(&rest);
    return false;
}

/* Reads "5 x cavalry", "two regiments of foot", "cavalry x 5" or "cavalry 5". */
static bool read_item(Muster *muster, Words *words)
{
    const char *const bodies = "unit|units|regiment|regiments|stand|stands|base|bases|troop|troops";
    double count = 1;
    bool counted = take_count(words, &count) || take_phrase(words, "a|an");
    take_phrase(words, "x|-");
    take_phrase(words, bodies);
    take_phrase(words, "of");
    int type = take_troop_type(words, &muster->troops);
    if (type == NONE) {
        return fail_at_rest(muster, words);
    }
    take_phrase(words, bodies);
    if (!counted) {
        take_phrase(words, "x|-|=");
        take_count(words, &count);
    }
    if (count < 0 || count != floor(count)) {
        return fail(muster->error, "%g is not a number of units", count);
    }
    if (muster->total + count > MAX_SIDE_UNITS) {
        return fail(muster->error, "this takes the army past the limit of %d units",
                    MAX_SIDE_UNITS);
    }
    muster->total += (int)count;
    if (count > 0) {
        json_array_append_new(
            muster->units,
            json_pack("{s:s, s:i}", "type", muster->troops.types[type].id, "count", (int)count));
    }
    return true;
}

static bool read_clause(Muster *muster, const char *clause, size_t length)
{
    Words words;
    if (!split_words(clause, length, &words)) {
        return fail(muster->error, "it is too long to be part of an army list");
    }
    for (take_phrase(&words, "and|+|-"); !at_end(&words); take_phrase(&words, "and|+")) {
        if (!read_item(muster, &words)) {
            return false;
        }
    }
    return true;
}

static bool read_clauses(Muster *muster, const char *text)
{
    int line = 1;
    while (*text) {
        text += strspn(text, " \t");
        size_t length = strcspn(text, *text == '#' ? "\r\n" : ",;\r\n");
        if (*text != '#' && !read_clause(muster, text, length)) {
            return fail_at(muster->error, "line %d, at \"%.*s\"", line, min_int((int)length, 60),
                           text);
        }
        text += length;
        line += *text == '\n' || (*text == '\r' && text[1] != '\n');
        text += *text != '\0';
    }
    return muster->total > 0 ||
           fail(muster->error, "it lists no units; write something like \"5 infantry, 3 cavalry\"");
}

json_t *read_army_list(const char *file, const char *bytes, size_t size, Error *error)
{
    Muster muster = {.units = json_array(), .error = error};
    troop_types_start(&muster.troops);
    Text text = {0};
    if (!decode_text(bytes, size, &text, error) || !read_clauses(&muster, text_string(&text))) {
        fail_at(error, "%s", file);
        json_decref(muster.units);
        muster.units = NULL;
    }
    text_free(&text);
    return muster.units;
}
