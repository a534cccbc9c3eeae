/* The general's fire: all on the weakest, so as to finish units off. */
#include "opponents/general/internal.h"

/* A target seems this much stronger for each inch of range, and for being in cover. */
#define AN_INCH 0.01
#define COVER 0.3

static double appeal_of(const Case *at, const Unit *enemy)
{
    return -strength_of(at->view, enemy) - AN_INCH * range_to(at->unit, enemy);
}

Verdict tactic_concentrate(const Case *at)
{
    const Unit *unit = at->unit;
    const Unit *best = NULL;
    double most = -INFINITY;
    FOR_ENEMIES_NEAR (enemy, at->table, unit, unit->range) {
        double appeal = appeal_of(at, enemy);
        if (appeal > most && is_good_shot(at->view, unit, enemy)) {
            appeal -= COVER * in_cover_from_shot(at->table, enemy, unit);
            best = appeal > most ? enemy : best;
            most = max_real(most, appeal);
        }
    }
    if (!best) {
        return PASS("it has no clear shot");
    }
    at->choice->order = order_for(ORDER_FIRE, unit->index, best->index);
    return ALLOWED;
}

static bool aim_at_the_weakest(const View *view, const Unit *unit, Choice *choice)
{
    cite(choice, &general_lines[LINE_SHOOT]);
    return allowed(tactic_concentrate(&(Case){view, &view->table, .unit = unit, .choice = choice}));
}

/* A hit is worth up to twice as much on a unit that it may finish. */
static double worth_with_weakness(const View *view, const Unit *unit, const Unit *target)
{
    return worth_of_shot(view, unit, target) * (2 - strength_of(view, target));
}

Choice general_shoot(const View *view, const Question *question)
{
    return take_best_shot(view, question, aim_at_the_weakest, worth_with_weakness);
}
