/* Lists of what is built in. */
#include "api/match.h"
#include "api/result.h"
#include "base/lookup.h"
#include "formats/options_file.h"
#include "pikestaff/tools.h"

static bool list_scenario(PkFile file, Result *result, Error *error)
{
    Match match = {0};
    bool good = match_start(&match, file.name, parse_file(file, error), &(PkSetup){0}, error);
    if (good) {
        const Scenario *scenario = match.scenario;
        text_format(&result->text, "%s: %s (%s rules)\n  %s\n", file.name, scenario->name,
                    scenario->rules->name, scenario->description);
        json_array_append_new(result->json,
                              json_pack("{s:s, s:s, s:s, s:s}", "id", file.name, "name",
                                        scenario->name, "rules", scenario->rules->id, "description",
                                        scenario->description));
    }
    match_free(&match);
    return good;
}

static bool list_scenarios(Result *result, Error *error)
{
    for (const BuiltIn *each = built_ins; each->kind; each++) {
        if (string_is(each->kind, "scenario") && !list_scenario(each->file, result, error)) {
            return false;
        }
    }
    return true;
}

static void list_rules(Result *result)
{
    for (const RuleSet *const *each = catalogue.rule_sets; *each; each++) {
        const RuleSet *rules = *each;
        text_format(&result->text, "%s: %s\n", rules->id, rules->summary);
        json_array_append_new(result->json, json_pack("{s:s, s:s, s:s}", "id", rules->id, "name",
                                                      rules->name, "description", rules->summary));
    }
}

static void add_range(const Slot *slot, Text *text, json_t *json)
{
    if (slot->type == SLOT_WORD) {
        json_t *values = json_array();
        for (const char *const *word = slot->words; *word; word++) {
            text_format(text, "%s%s", word == slot->words ? "" : " or ", *word);
            json_array_append_new(values, json_string(*word));
        }
        json_object_set_new(json, "values", values);
    } else if (slot->type == SLOT_FLAG) {
        text_add(text, "true or false");
    } else {
        text_format(text, "%g to %g", slot->least, slot->most);
        json_object_set_new(json, "least", write_number(slot->least));
        json_object_set_new(json, "most", write_number(slot->most));
    }
}

static void list_option(const TroopTypes *troops, const Setting *setting, Result *result)
{
    static const char *const types[] = {[SLOT_WHOLE] = "whole",
                                        [SLOT_REAL] = "real",
                                        [SLOT_LENGTH] = "length",
                                        [SLOT_FLAG] = "flag",
                                        [SLOT_WORD] = "word"};
    const Option *option = setting->option;
    const Slot *slot = &option->slot;
    const char *origin = option->origin == BY_AUTHOR ? "author" : "house";
    double standard = standard_setting(troops, setting);
    json_t *json = json_pack("{s:s, s:s, s:s, s:o, s:s, s:s, s:s}", "id", setting->id, "rules",
                             setting->rules->id, "type", types[slot->type], "default",
                             write_value(slot, standard), "rule", option->rule, "origin", origin,
                             "description", option->meaning);
    text_format(&result->text, "  %s=", setting->id);
    slot_say(slot, standard, &result->text);
    text_format(&result->text, ": %s (", option->meaning);
    add_range(slot, &result->text, json);
    text_format(&result->text, ") [%s, %s]\n", option->rule, origin);
    json_array_append_new(result->json, json);
}

static bool list_options(const char *wanted, Result *result, Error *error)
{
    if (wanted && !find_rules(&catalogue, wanted, error)) {
        return fail_at(error, "--rules");
    }
    TroopTypes troops;
    troop_types_start(&troops);
    for (const RuleSet *const *rules = catalogue.rule_sets; *rules; rules++) {
        if (wanted && !string_is(wanted, (*rules)->id)) {
            continue;
        }
        text_format(&result->text, "The %s rules:\n", (*rules)->name);
        Setting setting;
        for (int i = 0; setting_at(*rules, &troops, i, &setting); i++) {
            list_option(&troops, &setting, result);
        }
    }
    return true;
}

char *pk_list(const char *what, const PkSetup *setup, PkFormat format, PkError *error)
{
    Result result = {.json = json_array()};
    bool good = word_lookup(KEYS("scenarios", "rules", "options"), what, "list", error) != NONE;
    if (string_is(what, "scenarios")) {
        good = list_scenarios(&result, error);
    } else if (string_is(what, "rules")) {
        list_rules(&result);
    } else if (good) {
        good = list_options(setup ? setup->rules : NULL, &result, error);
    }
    return result_take(&result, format, good);
}
