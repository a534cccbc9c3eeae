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

/* When only a few may shoot, the likeliest shots go first. */
Choice general_shoot(const View *view, const Question *question)
{
    const RuleSet *rules = view->game->rules;
    Choice best = plain_choice(order_for(ORDER_DONE, NONE, NONE));
    double most = 0;
    FOR_SET (i, &question->units) {
        Choice choice = plain_choice(best.order);
        Case at = {view, &view->table, .unit = unit_at(view, i), .choice = &choice};
        if (!allowed(tactic_concentrate(&at))) {
            continue;
        }
        cite(&choice, &general_lines[LINE_SHOOT]);
        if (question->limit == 0 || !rules->shot_worth) {
            return choice;
        }
        const Unit *target = unit_at(view, choice.order.target);
        double worth = rules->shot_worth(view, at.unit, target) * (2 - strength_of(view, target));
        if (worth > most) {
            most = worth;
            best = choice;
        }
    }
    return best;
}
