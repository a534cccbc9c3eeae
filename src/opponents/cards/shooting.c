/* The shooting priority card. */
#include "opponents/cards/internal.h"

/* The closest target among some arms; of those at a similar range, the most directly ahead. */
static const Unit *pick_target(const Case *at, unsigned arms)
{
    const Unit *unit = at->unit;
    UnitSet targets = {0};
    double closest = INFINITY;
    FOR_SIDE (enemy, at->table, enemy_of(unit->side)) {
        if (BIT(enemy->arm) & arms && is_good_shot(at->view, unit, enemy)) {
            set_add(&targets, enemy->index);
            closest = min_real(closest, range_to(unit, enemy));
        }
    }
    double similar = closest + deck_of(at->view, unit->side)->settings.similar_range;
    const Unit *best = NULL;
    double straightest = -INFINITY;
    FOR_SET (i, &targets) {
        const Unit *enemy = unit_at(at->view, i);
        double ahead = dot(unit->base.front,
                           heading_to(unit->base.centre, enemy->base.centre, unit->base.front));
        if (range_to(unit, enemy) <= similar + HAIR && ahead > straightest + HAIR) {
            straightest = ahead;
            best = enemy;
        }
    }
    return best;
}

/* shoot.1 to shoot.3: the preferred classes in order, and then anything. */
Verdict tactic_shoot(const Case *at)
{
    const Unit *target = NULL;
    unsigned others = ALL_ARMS;
    for (int i = 0; i < at->line->preferred && !target; i++) {
        target = pick_target(at, BIT(at->line->prefers[i]));
        others &= ~BIT(at->line->prefers[i]);
    }
    target = target ? target : pick_target(at, others);
    if (!target) {
        return PASS("it has no clear shot");
    }
    at->choice->order = order_for(ORDER_FIRE, at->unit->index, target->index);
    return ALLOWED;
}

static bool aim(const View *view, const Unit *unit, Choice *choice)
{
    const Card *card = &deck_of(view, unit->side)->cards[CARD_SHOOT];
    for (const Line *line = card->lines; line < card->lines + card->count; line++) {
        Case at = {view, &view->table, line, unit, duty_of(view, unit), choice};
        if (line_is_for(line, view, unit) && allowed(tactic_shoot(&at))) {
            cite(choice, line);
            return true;
        }
    }
    return false;
}

/* Units shoot in roster order. When only a few may, the likeliest shots go first. */
Choice cards_shoot(const View *view, const Question *question)
{
    const RuleSet *rules = view->game->rules;
    Choice best = plain_choice(order_for(ORDER_DONE, NONE, NONE));
    int most = 0;
    FOR_SET (i, &question->units) {
        Choice choice = plain_choice(best.order);
        if (!aim(view, unit_at(view, i), &choice)) {
            continue;
        }
        if (question->limit == 0 || !rules->shot_worth) {
            return choice;
        }
        int worth = rules->shot_worth(view, unit_at(view, i), unit_at(view, choice.order.target));
        if (worth > most) {
            most = worth;
            best = choice;
        }
    }
    return best;
}
