/* The shooting priority card. */
#include "opponents/cards/internal.h"

typedef struct {
    const Unit *enemy;
    double range;
} Mark;

/* The enemies of some arms that are in range, nearest first. Returns how many. */
static int list_marks(const Case *at, unsigned arms, Mark marks[MAX_SIDE_UNITS])
{
    int count = 0;
    FOR_ENEMIES_NEAR (enemy, at->table, at->unit, at->unit->range) {
        double range =
            BIT(enemy->arm) & arms && !enemy->in_melee ? range_to(at->unit, enemy) : INFINITY;
        if (range <= at->unit->range + HAIR) {
            int place = count++;
            for (; place > 0 && marks[place - 1].range > range; place--) {
                marks[place] = marks[place - 1];
            }
            marks[place] = (Mark){enemy, range};
        }
    }
    return count;
}

/* Of two that are as straight ahead as each other, the first on the roster. */
static bool is_straighter(const Unit *unit, const Unit *enemy, const Unit *other)
{
    const Box *base = &unit->base;
    double lead = dot(base->front, heading_to(base->centre, enemy->base.centre, base->front)) -
                  dot(base->front, heading_to(base->centre, other->base.centre, base->front));
    return lead > (enemy->index < other->index ? -HAIR : HAIR);
}

/* The closest target among some arms; of those at a similar range, the most directly ahead. */
static const Unit *pick_target(const Case *at, unsigned arms)
{
    Mark marks[MAX_SIDE_UNITS];
    int count = list_marks(at, arms, marks);
    const Unit *best = NULL;
    double similar = INFINITY;
    for (const Mark *mark = marks; mark < marks + count && mark->range <= similar + HAIR; mark++) {
        if ((!best || is_straighter(at->unit, mark->enemy, best)) &&
            is_good_shot(at->view, at->unit, mark->enemy)) {
            double spread = deck_of(at->view, at->unit->side)->settings.similar_range;
            similar = min_real(similar, mark->range + spread);
            best = mark->enemy;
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

static bool aim_by_the_card(const View *view, const Unit *unit, Choice *choice)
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

Choice take_best_shot(const View *view, const Question *question, Marksman *aim,
                      ShotWorth *worth_of)
{
    Choice best = plain_choice(order_for(ORDER_DONE, NONE, NONE));
    double most = 0;
    FOR_SET (i, &question->units) {
        Choice choice = plain_choice(best.order);
        if (!aim(view, unit_at(view, i), &choice)) {
            continue;
        }
        if (question->limit == 0) {
            return choice;
        }
        double worth = worth_of(view, unit_at(view, i), unit_at(view, choice.order.target));
        if (worth > most) {
            most = worth;
            best = choice;
        }
    }
    return best;
}

double worth_of_shot(const View *view, const Unit *unit, const Unit *target)
{
    const RuleSet *rules = view->game->rules;
    return rules->shot_worth ? rules->shot_worth(view, unit, target) : 1;
}

Choice cards_shoot(const View *view, const Question *question)
{
    return take_best_shot(view, question, aim_by_the_card, worth_of_shot);
}
