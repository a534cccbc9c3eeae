#include "formats/army_muster.h"

#include "base/lookup.h"
#include "formats/encoding.h"

#include <string.h>

/* More than two armies could have. */
enum { MOST_UNKNOWN = SIDES * MAX_SIDE_UNITS + 1 };

#define BODIES                                                                                     \
    "unit|units|regiment|regiments|stand|stands|base|bases|troop|troops|squadron|squadrons|"       \
    "company|companies|battery|batteries|battalia"

const char *take_quality(Words *words)
{
    static const char *const phrases[] = {[QUALITY_RAW] = "raw|green|untrained",
                                          [QUALITY_TRAINED] = "trained|regular|average",
                                          [QUALITY_VETERAN] = "veteran|veterans|vet|elite",
                                          [QUALITY_RASH] = "rash|impetuous"};
    for (int i = 0; i < COUNT_OF(phrases); i++) {
        if (take_phrase(words, phrases[i])) {
            return quality_words[i];
        }
    }
    return NULL;
}

bool take_count(Words *words, double *count)
{
    static const char *const numbers[] = {"one",    "two",    "three", "four", "five",
                                          "six",    "seven",  "eight", "nine", "ten",
                                          "eleven", "twelve", NULL};
    int index = word_index(numbers, peek_word(words));
    double number = index + 1;
    words->next += index != NONE;
    bool found = index != NONE || take_number(words, &number);
    *count = found ? number : *count;
    return found;
}

bool give_count(Levy *levy, double count, Error *error)
{
    if (count < 0 || count != floor(count)) {
        return fail(error, "%g is not a number of units", count);
    }
    if (levy->counted && count != levy->count) {
        return fail(error, "the number of units is given as both %d and %g", levy->count, count);
    }
    levy->count = (int)min_real(count, MAX_SIDE_UNITS + 1);
    levy->counted = true;
    return true;
}

bool give_qpi(Levy *levy, double qpi, Error *error)
{
    if (qpi < 1 || qpi > HIGHEST_QPI || qpi != floor(qpi)) {
        return fail(error, "a QPI must be a whole number from 1 to %d, not %g", HIGHEST_QPI, qpi);
    }
    levy->qpi = (int)qpi;
    return true;
}

/* Reads past any of "veteran", "qpi 48" and "regiments of", in any order. */
static bool take_particulars(Words *words, Levy *levy, Error *error)
{
    for (int before = NONE; before != words->next;) {
        before = words->next;
        const char *quality = take_quality(words);
        if (quality && *levy->quality && !string_is(quality, levy->quality)) {
            return fail(error, "the quality is given as both %s and %s", levy->quality, quality);
        }
        levy->quality = quality ? quality : levy->quality;
        take_phrase(words, BODIES "|of|x|-|=");
        double qpi = 0;
        if (take_phrase(words, "qpi|qpi =") &&
            !(take_number(words, &qpi) ? give_qpi(levy, qpi, error)
                                       : fail(error, "\"qpi\" needs a number after it"))) {
            return false;
        }
    }
    return true;
}

/* Whether the words for the troops could end here. */
static bool ends_troops(Words words)
{
    double count = 0;
    Error unused;
    Levy levy = ONE_UNIT;
    return !take_particulars(&words, &levy, &unused) || at_end(&words) ||
           take_phrase(&words, "and|+") || take_count(&words, &count);
}

/* "Heavy guns" is not heavy cavalry, so a name counts only if it is all that is said. */
static int take_known_troops(Words *words, const TroopTypes *troops)
{
    int start = words->next;
    int type = take_troop_type(words, troops);
    if (type == NONE || !ends_troops(*words)) {
        words->next = start;
        return NONE;
    }
    return type;
}

static void ask_about(Muster *muster, const char *phrase)
{
    json_t *unknown = json_object_get(muster->list, "unknown");
    const TroopTypes *troops = muster->glossary.troops;
    for (size_t i = 0; i < json_array_size(unknown); i++) {
        json_t *asked = json_object_get(json_array_get(unknown, i), "phrase");
        if (string_is(json_string_value(asked), phrase)) {
            return;
        }
    }
    int guess = guess_troop_type(phrase, troops);
    json_array_append_new(unknown, json_pack("{s:s, s:s?}", "phrase", phrase, "suggestion",
                                             guess == NONE ? NULL : troops->types[guess].id));
}

static bool take_unknown_troops(Muster *muster, Words *words, Levy *levy, Text *phrase)
{
    const Glossary *glossary = &muster->glossary;
    for (; !ends_troops(*words); words->next++) {
        text_format(phrase, "%s%s", phrase->length ? " " : "", peek_word(words));
    }
    if (phrase->length == 0) {
        return fail(muster->error, "it names no kind of troops; write something like \"5 pike\", "
                                   "or give a table a row of headings such as \"type,count\"");
    }
    const char *meaning = json_string_value(json_object_get(glossary->meanings, phrase->bytes));
    levy->type = meaning ? troop_types_find(glossary->troops, meaning) : NONE;
    if (levy->type != NONE) {
        bool misspelt = levy->type == nearest_troop_type(phrase->bytes, glossary->troops);
        levy->name = *levy->name || misspelt ? levy->name : phrase->bytes;
    } else if (glossary->asks &&
               json_array_size(json_object_get(muster->list, "unknown")) < MOST_UNKNOWN) {
        ask_about(muster, phrase->bytes);
    } else {
        return fail_as_troop_type(phrase->bytes, glossary->troops, muster->error);
    }
    return true;
}

bool take_levy(Muster *muster, Words *words, Levy *levy, Text *phrase)
{
    const TroopTypes *troops = muster->glossary.troops;
    Error *error = muster->error;
    double count = 1;
    bool leads = take_count(words, &count) || take_phrase(words, "a|an");
    if (leads && !give_count(levy, count, error)) {
        return false;
    }
    /* A player's own type may begin with a word such as "trained". */
    levy->type = take_known_troops(words, troops);
    if (levy->type == NONE) {
        if (!take_particulars(words, levy, error)) {
            return false;
        }
        levy->type = take_known_troops(words, troops);
    }
    return (levy->type != NONE || take_unknown_troops(muster, words, levy, phrase)) &&
           take_particulars(words, levy, error) &&
           (leads || !take_count(words, &count) ||
            (give_count(levy, count, error) && take_particulars(words, levy, error)));
}

/* "Royalist" and "ROYALISTS" are one side. */
static bool is_same_side(const char *name, const char *other)
{
    Text forms = {0};
    size_t length = strlen(other);
    int stem = (int)length - (length > 1 && strchr("sS", other[length - 1]));
    text_format(&forms, "%.*s|%.*ss", stem, other, stem, other);
    bool same = string_is(name, other) || is_phrase(name, text_string(&forms));
    text_free(&forms);
    return same;
}

/* A side that is called by a name is the first that is still free. Returns NONE if neither is. */
static int find_side(const Muster *muster, const char *name, bool *is_name)
{
    static const char *const letters[SIDES] = {"a|side a|1|south", "b|side b|2|north"};
    int vacant = NONE;
    for (int side = SIDES - 1; side >= 0; side--) {
        json_t *listed = listed_side(muster->list, side);
        const char *known = json_string_value(json_object_get(listed, "name"));
        if (is_phrase(name, letters[side])) {
            return known ? NONE : side;
        }
        if (known && is_same_side(name, known)) {
            return side;
        }
        vacant = listed ? vacant : side;
    }
    *is_name = true;
    return vacant;
}

static bool fail_as_side(const Muster *muster, const char *name)
{
    Text sides = {0};
    for (int side = 0; side < SIDES; side++) {
        const char *known = side_words[side];
        if (json_unpack(listed_side(muster->list, side), "{s?s}", "name", &known) == 0) {
            text_format(&sides, "%s\"%s\"", sides.length ? " and " : "", known);
        }
    }
    fail(muster->error, "the side \"%s\" does not go with %s; use a and b, or two names", name,
         text_string(&sides));
    text_free(&sides);
    return false;
}

static bool check_name(const char *name, Error *error)
{
    if (strlen(name) >= UNIT_NAME_SIZE) {
        return fail(error, "a name is %zu bytes long, and the limit is %d", strlen(name),
                    UNIT_NAME_SIZE - 1);
    }
    return check_one_line(name, error) || fail_at(error, "the name \"%s\"", name);
}

static void add_entry(Muster *muster, int side, const char *side_name, const Levy *levy)
{
    if (!listed_side(muster->list, side)) {
        json_object_set_new(json_object_get(muster->list, "sides"), side_words[side],
                            json_pack("{s:s*, s:[]}", "name", side_name, "units"));
    }
    if (levy->type != NONE) {
        json_array_append_new(
            json_object_get(listed_side(muster->list, side), "units"),
            json_pack("{s:s*, s:s, s:i, s:s*, s:o*}", "name", *levy->name ? levy->name : NULL,
                      "type", muster->glossary.troops->types[levy->type].id, "count", levy->count,
                      "quality", *levy->quality ? levy->quality : NULL, "qpi",
                      levy->qpi ? json_integer(levy->qpi) : NULL));
    }
}

bool enlist(Muster *muster, const Levy *levy)
{
    if (!check_name(levy->name, muster->error) || !check_name(levy->side, muster->error)) {
        return false;
    }
    if (levy->count == 0) {
        return true;
    }
    bool is_name = false;
    bool sided = *levy->side != '\0';
    int side = sided ? find_side(muster, levy->side, &is_name) : SIDE_A;
    if (side == NONE) {
        return fail_as_side(muster, levy->side);
    }
    if (sided ? muster->has_unsided : json_is_true(json_object_get(muster->list, "sided"))) {
        return fail(muster->error, "some units have a side and some have none; give one to all");
    }
    if (muster->totals[side] + levy->count > MAX_SIDE_UNITS) {
        return fail(muster->error, "this takes the army past the limit of %d units",
                    MAX_SIDE_UNITS);
    }
    muster->totals[side] += levy->count;
    muster->has_unsided = !sided;
    json_object_set_new(muster->list, "sided", json_boolean(sided));
    add_entry(muster, side, is_name ? levy->side : NULL, levy);
    return true;
}

void add_note(Muster *muster, const char *format, ...)
{
    Text note = {0};
    Text plain = {0};
    va_list arguments;
    va_start(arguments, format);
    text_format_list(&note, format, arguments);
    va_end(arguments);
    text_add_plain(&plain, text_string(&note));
    json_array_append_new(json_object_get(muster->list, "notes"), json_string(plain.bytes));
    text_free(&note);
    text_free(&plain);
}
