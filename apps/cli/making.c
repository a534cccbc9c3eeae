/* The commands that make something to share. */
#include "cli.h"

#include <stdlib.h>

/* To the file that was asked for, or else to standard output. */
static bool deliver(char *text, const Request *request, PkError *error)
{
    bool good = text != NULL;
    if (good && request->output) {
        good = write_file(request->output, text, error);
    } else if (good) {
        fputs(text, stdout);
    }
    pk_free(text);
    return good;
}

bool run_generate(Request *request, PkError *error)
{
    request->recipe.seed = request->setup.seed;
    request->recipe.rules = request->setup.rules;
    return deliver(pk_generate(&request->recipe, error), request, error);
}

bool run_report(Request *request, PkError *error)
{
    PkBattle *battle = load_battle(request, error);
    bool good = battle && deliver(pk_battle_report(battle, NULL, error), request, error);
    pk_battle_free(battle);
    return good;
}
