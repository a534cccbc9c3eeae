/* The lab's results in sentences. */
#include "api/lab/lab.h"

#include <math.h>

void say_scope(const Findings *findings, Text *text)
{
    const Finding *first = findings->trials;
    double seeds = first->tally->seeds;
    double from = (double)findings->run->first_seed;
    text_format(text, "%s, under the %s rules: %.0f battle%s%s, on ", first->game->scenario->name,
                first->game->rules->name, first->tally->battles,
                first->tally->battles == 1 ? "" : "s",
                findings->count > 1 ? " for each trial" : "");
    if (seeds > 1) {
        text_format(text, "seeds %.0f to %.0f", from, from + seeds - 1);
    } else {
        text_format(text, "seed %.0f", from);
    }
    text_add(text, findings->swap ? ", from both ends of the table." : ".");
}

static void say_balance(const Finding *finding, Text *text)
{
    const Tally *tally = finding->tally;
    char *const *names = finding->trial->names;
    text_format(text, "%s won %.1f%% and %s %.1f%%", names[SIDE_A],
                100 * finding->wins[SIDE_A].value, names[SIDE_B],
                100 * finding->wins[SIDE_B].value);
    if (tally->wins[DRAWN] > 0) {
        text_format(text, ", with %.1f%% drawn", 100 * finding->wins[DRAWN].value);
    }
    Estimate share = estimate_share(tally->wins[SIDE_A], tally->battles - tally->wins[DRAWN]);
    text_format(text, ", in %.1f turns on average. ", finding->turns);
    if (leaves_out(share, 0.5)) {
        text_format(text, "The lead of %s is more than chance.", names[share.value < 0.5]);
    } else {
        text_add(text, "Chance could explain any gap between them.");
    }
}

static void say_gain(const Finding *first, const Finding *finding, Text *text)
{
    double gain = 100 * finding->gain.value;
    text_format(text, "%s won %.1f%%: ", finding->trial->names[SIDE_A],
                100 * finding->wins[SIDE_A].value);
    if (gain == 0) {
        text_add(text, "no change.");
    } else {
        text_format(text, "%.1f in a hundred %s, %s.", fabs(gain), gain > 0 ? "more" : "fewer",
                    finding->is_real ? "which is more than chance"
                    : finding->tally->seeds < FEWEST_FOR_A_VERDICT
                        ? "but that is too few battles to judge"
                        : "which could be chance");
    }
    text_format(text, " A battle took %.1f turns, against %.1f.", finding->turns, first->turns);
}

void say_verdict_on(const Findings *findings, int trial, Text *text)
{
    const Finding *finding = &findings->trials[trial];
    if (*finding->trial->label) {
        text_format(text, "With %s, ", finding->trial->label);
    }
    if (trial == 0) {
        say_balance(finding, text);
    } else {
        say_gain(findings->trials, finding, text);
    }
}
