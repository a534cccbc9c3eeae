/* The library as WebAssembly. Most of the public API is exported as it stands (see CMakeLists.txt).
 * These are the calls that take structs, spelt out in the numbers and strings that a script can
 * pass. */
#include "pikestaff/pikestaff.h"

#include <stdlib.h>

#define EXPORT(name) __attribute__((export_name(#name))) name

static PkFile file_of(const char *name, const char *bytes, size_t size)
{
    return (PkFile){name, bytes, size};
}

PkError *EXPORT(error_new)(void)
{
    return calloc(1, sizeof(PkError));
}

/* The setup borrows the strings that are put in it. Free it with `free`. */
PkSetup *EXPORT(setup_new)(const char *rules, const char *a, const char *b, double seed,
                           bool own_dice, bool centimetres)
{
    PkSetup *setup = malloc(sizeof *setup);
    if (setup) {
        *setup = (PkSetup){.rules = rules,
                           .players = {a, b},
                           .seed = seed >= 0 && seed <= PK_MAX_SEED ? (uint64_t)seed : UINT64_MAX,
                           .own_dice = own_dice,
                           .centimetres = centimetres};
    }
    return setup;
}

void EXPORT(setup_scenario)(PkSetup *setup, const char *name, const char *bytes, size_t size)
{
    setup->scenario = file_of(name, bytes, size);
}

void EXPORT(setup_house_rules)(PkSetup *setup, const char *name, const char *bytes, size_t size)
{
    setup->house_rules = file_of(name, bytes, size);
}

bool EXPORT(setup_built_in)(PkSetup *setup, const char *id, PkError *error)
{
    return pk_built_in("scenario", id, &setup->scenario, error);
}

PkBattle *EXPORT(battle_load)(const char *name, const char *bytes, size_t size,
                              const PkSetup *setup, PkError *error)
{
    return pk_battle_load(file_of(name, bytes, size), setup, error);
}

char *EXPORT(battle_scene)(const PkBattle *battle, int from, int eyes, int events)
{
    return pk_battle_scene(battle, (PkViewpoint){from, eyes, events});
}

char *EXPORT(check)(const char *name, const char *bytes, size_t size, PkError *error)
{
    return pk_check(file_of(name, bytes, size), PK_JSON, error);
}
