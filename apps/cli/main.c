/* The pikestaff command. */
#include "lab.h"
#include "paperwork.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

bool reject(PkError *error, const char *format, ...)
{
    PkError made;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(made.message, sizeof made.message, format, arguments);
    va_end(arguments);
    for (char *at = made.message; *at; at++) { /* what was typed must not steer the terminal */
        if ((unsigned char)*at < ' ' || *at == '\x7F') {
            *at = ' ';
        }
    }
    *error = made;
    return false;
}

static struct Kept {
    void *memory;
    struct Kept *next;
} * kept;

void *until_exit(void *memory)
{
    struct Kept *entry = malloc(sizeof *entry);
    if (!entry || !memory) {
        abort();
    }
    *entry = (struct Kept){memory, kept};
    kept = entry;
    return memory;
}

static void free_kept(void)
{
    while (kept) {
        struct Kept *next = kept->next;
        free(kept->memory);
        free(kept);
        kept = next;
    }
}

bool print_result(char *result, PkFormat format)
{
    if (!result) {
        return false;
    }
    printf("%s%s", result, format == PK_JSON ? "\n" : "");
    pk_free(result);
    return true;
}

bool fight_new(const Request *request, PkError *error)
{
    PkBattle *battle = pk_battle_new(&request->setup, error);
    bool good = battle && fight(battle, request, 0, error);
    pk_battle_free(battle);
    return good;
}

static bool run_watch(Request *request, PkError *error)
{
    return read_file_or_built_in("scenario", request->operands[0], &request->setup.scenario,
                                 error) &&
           fight_new(request, error);
}

static bool run_play(Request *request, PkError *error)
{
    const char **players = request->setup.players;
    if (!players[PK_SIDE_A]) {
        players[PK_SIDE_A] = "human";
    }
    return run_watch(request, error);
}

PkBattle *load_battle(const Request *request, PkError *error)
{
    PkFile save;
    return read_file(request->operands[0], &save, error)
               ? pk_battle_load(save, &request->setup, error)
               : NULL;
}

/* In text, the present turn is told again. JSON begins with `start`, as it always does. */
static bool run_resume(Request *request, PkError *error)
{
    PkBattle *battle = load_battle(request, error);
    if (!battle) {
        return false;
    }
    int seen = request->format == PK_JSON ? 0 : pk_battle_event_count(battle) - 1;
    while (seen > 0 && strcmp(pk_battle_event(battle, seen).name, "turn") != 0) {
        seen--;
    }
    bool good = fight(battle, request, seen, error);
    pk_battle_free(battle);
    return good;
}

static bool run_replay(Request *request, PkError *error)
{
    PkBattle *battle = load_battle(request, error);
    if (!battle) {
        return false;
    }
    print_remarks(battle, stderr);
    print_new_events(&(Log){request->format}, battle);
    pk_battle_free(battle);
    return true;
}

static bool run_odds(Request *request, PkError *error)
{
    const char **words = request->operands;
    return print_result(pk_odds(words[0], words + 1, &request->setup, request->format, error),
                        request->format);
}

static bool run_roll(Request *request, PkError *error)
{
    const char **words = request->operands;
    return print_result(pk_roll(words[0], words + 1, &request->setup, request->format, error),
                        request->format);
}

static bool run_check(Request *request, PkError *error)
{
    PkFile file;
    return read_file_or_built_in(NULL, request->operands[0], &file, error) &&
           print_result(pk_check(file, request->format, error), request->format);
}

static bool run_list(Request *request, PkError *error)
{
    return print_result(pk_list(request->operands[0], &request->setup, request->format, error),
                        request->format);
}

static bool run_show(Request *request, PkError *error)
{
    PkFile file;
    if (!pk_built_in(NULL, request->operands[0], &file, error)) {
        return false;
    }
    fwrite(file.bytes, 1, file.size, stdout);
    return true;
}

#define NEW_BATTLE                                                                                 \
    (TAKES_RULES | TAKES_CHANGES | TAKES_DICE | TAKES_PLAYERS | TAKES_MEASURE | TAKES_CHARACTERS)

static const Command commands[] = {
    {"web", "", "Open the page, to play in a browser; or write it out with -o", TAKES_OUTPUT, 0, 0,
     run_web},
    {"play", "SCENARIO", "Fight a battle against the cards", NEW_BATTLE, 1, 1, run_play},
    {"watch", "SCENARIO", "Watch the cards fight both sides", NEW_BATTLE, 1, 1, run_watch},
    {"advise", "[SCENARIO]", "The cards at a real table, under your own rules",
     (NEW_BATTLE & ~TAKES_RULES) | TAKES_FIGURES | TAKES_ARMIES, 0, 1, run_advise},
    {"umpire", "[SCENARIO]", "Keep the books of a rule set at a real table",
     NEW_BATTLE | TAKES_FIGURES | TAKES_ARMIES, 0, 1, run_umpire},
    {"resume", "SAVE", "Go on with a saved battle", TAKES_FIGURES | TAKES_PLAYERS | TAKES_MEASURE,
     1, 1, run_resume},
    {"replay", "SAVE", "Print a saved battle's events again", TAKES_MEASURE, 1, 1, run_replay},
    {"deploy", "ARMY", "The deployment card for a list such as \"5 infantry, 3 cavalry\"",
     TAKES_RULES | TAKES_CHANGES | TAKES_DICE, 1, 1000, run_deploy},
    {"army", "ARMY", "How a typed list, or a CSV or TSV file, is read; -o writes it as CSV",
     TAKES_RULES | TAKES_CHANGES | TAKES_OUTPUT, 1, 1000, run_army},
    {"print", "WHAT [SCENARIO|ARMY] -o FILE",
     "Sheets for the table: cards, fire-deck, command-cards, reference, roster, map or counters",
     TAKES_RULES | TAKES_CHANGES | TAKES_DICE | TAKES_MEASURE | TAKES_OUTPUT | TAKES_PAPER, 1, 1000,
     run_print},
    {"odds", "PROCEDURE [KEY=VALUE...]", "The exact odds of one procedure; see \"list procedures\"",
     TAKES_RULES | TAKES_CHANGES, 1, 1000, run_odds},
    {"roll", "PROCEDURE [KEY=VALUE...]", "Resolve one procedure",
     TAKES_RULES | TAKES_CHANGES | TAKES_DICE, 1, 1000, run_roll},
    {"generate", "", "Make up a scenario", TAKES_RECIPE | TAKES_SEED | TAKES_RULES | TAKES_OUTPUT,
     0, 0, run_generate},
    {"report", "SAVE", "Write a battle report, as one HTML file", TAKES_OUTPUT, 1, 1, run_report},
    {"lab", "SCENARIO", "Play many battles, to learn what a change does",
     TAKES_RULES | TAKES_CHANGES | TAKES_SEATS | TAKES_SEED | TAKES_CHARACTERS | TAKES_LAB |
         TAKES_OUTPUT,
     1, 1, run_lab},
    {"check", "FILE", "Say whether a scenario, a deck, house rules or a save is sound", 0, 1, 1,
     run_check},
    {"list", "scenarios|rules|options|procedures|opponents", "What is built in", TAKES_RULES, 1, 1,
     run_list},
    {"show", "ID", "Print a built-in scenario, the \"standard\" deck or a schema, to start from", 0,
     1, 1, run_show},
    {0},
};

static void print_usage(void)
{
    puts("Pikestaff: English Civil War wargaming for someone with no opponent.\n");
    for (const Command *command = commands; command->name; command++) {
        printf("pikestaff %s%s%s\n    %s.\n", command->name, command->most ? " " : "",
               command->operands, command->summary);
    }
    puts("\nStart with \"pikestaff play crum-manor\". \"pikestaff COMMAND --help\" lists a "
         "command's flags.");
}

static bool dispatch(int argc, const char **argv, PkError *error)
{
    const char *names[sizeof commands / sizeof *commands] = {0};
    for (const Command *command = commands; command->name; command++) {
        names[command - commands] = command->name;
    }
    int index = pk_find_word(names, argv[0], "command", error);
    if (index < 0) {
        return false;
    }
    Request request = {0};
    Arguments arguments = read_arguments(&commands[index], argc, argv, &request, error);
    return arguments == ARGUMENTS_GOOD ? commands[index].run(&request, error)
                                       : arguments == ARGUMENTS_HELPED;
}

int main(int argc, const char **argv)
{
    const char *first = argc > 1 ? argv[1] : "--help";
    PkError error;
    bool good = true;
    if (strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0 || strcmp(first, "help") == 0) {
        print_usage();
    } else if (strcmp(first, "--version") == 0) {
        printf("pikestaff %s\n", pk_version());
    } else {
        good = dispatch(argc - 1, argv + 1, &error);
    }
    if (fflush(stdout) != 0 && good) {
        good = reject(&error, "standard output: %s", strerror(errno));
    }
    if (!good) {
        fprintf(stderr, "pikestaff: %s\n", error.message);
    }
    free_kept();
    return good ? EXIT_SUCCESS : EXIT_BAD_INPUT;
}
