#include "api/catalogue.h"

#include "base/lookup.h"
#include "opponents/cards/cards.h"
#include "opponents/random/random.h"
#include "pikestaff/tools.h"
#include "rules/clock/clock.h"

#include <stdlib.h>

static const RuleSet *const rule_sets[] = {&clock_rules, NULL};
static const Opponent *const opponents[] = {&cards_opponent, &random_opponent, NULL};

const Catalogue catalogue = {rule_sets, opponents};
const Opponent *const deputy = &cards_opponent;

const char *pk_version(void)
{
    return PIKESTAFF_VERSION;
}

void pk_free(char *string)
{
    free(string);
}

bool pk_built_in(const char *kind, const char *id, PkFile *file, PkError *error)
{
    Lookup lookup = lookup_start(id);
    for (const BuiltIn *each = built_ins; each->kind; each++) {
        if ((!kind || string_is(each->kind, kind)) && lookup_offer(&lookup, each->file.name)) {
            *file = each->file;
            return true;
        }
    }
    return lookup_fail(&lookup, kind ? kind : "built-in file", error);
}

int pk_find_word(const char *const *words, const char *word, const char *thing, PkError *error)
{
    return word_lookup(words, word, thing, error);
}
