/* The lines that a mission adds: sending units to objectives, and keeping them there. */
#include "opponents/cards/internal.h"

static bool line_applies(const Table *table, const Line *line, int side, int objective)
{
    if (line->off || line->action == DO_SEIZE) {
        return !line->off;
    }
    bool enemy_there = count_at_objective(table, enemy_of(side), objective) > 0;
    return line->action == (enemy_there ? DO_COUNTER_ATTACK : DO_GARRISON);
}

static bool may_be_sent(const Table *table, const Unit *unit, const Shape *shape)
{
    return ground_barrier(table->ground, unit->closed, shape->centre, shape->centre, NULL) ==
               NONE &&
           ((!unit->in_melee && unit->move > 0) || shape_contains(shape, unit->base.centre));
}

/* Sends the closest unit that has no task to an objective that wants one. False if none. */
static bool send_closest(Play *play, int side, const Line *line, int *wanted)
{
    const Table *table = &play->view.table;
    const Unit *closest = NULL;
    int task = NONE;
    double least = INFINITY;
    for (int i = 0; i < table->ground->objective_count; i++) {
        const Shape *shape = &table->ground->objectives[i].shape;
        if (wanted[i] == 0) {
            continue;
        }
        FOR_SIDE (unit, table, side) {
            if (duty_of(&play->view, unit)->task != NONE || !(line->arms & BIT(unit->arm)) ||
                !shape_may_be_within(shape, unit->base.centre, least)) {
                continue;
            }
            double away = shape_distance(shape, unit->base.centre);
            if (away < least - HAIR && may_be_sent(table, unit, shape)) {
                least = away;
                closest = unit;
                task = i;
            }
        }
    }
    if (closest) {
        edit_duty(play, closest)->task = task;
        wanted[task]--;
    }
    return closest != NULL;
}

void cards_assign_tasks(Play *play, int side)
{
    const Table *table = &play->view.table;
    FOR_SIDE (unit, table, side) {
        edit_duty(play, unit)->task = edit_duty(play, unit)->errand = NONE;
    }
    const Card *card = mission_card(&play->view, side);
    unsigned objectives = play->view.game->scenario->forces[side].objectives;
    for (int index = 0; card && index < card->count; index++) {
        const Line *line = &card->lines[index];
        int wanted[MAX_OBJECTIVES] = {0};
        for (int i = 0; i < table->ground->objective_count; i++) {
            wanted[i] = objectives & BIT(i) && line_applies(table, line, side, i) ? line->units : 0;
        }
        while (send_closest(play, side, line, wanted)) {
        }
    }
}

static const Unit *defender_to_charge(const Case *at, const Shape *shape)
{
    FOR_NEARBY (enemy, at->table, enemy_of(at->unit->side), shape_bounds(shape)) {
        bool entering_is_enough = at->table->drill->melee_in_grounds && enemy->grounds != NONE;
        if (!entering_is_enough && shape_contains(shape, enemy->base.centre) &&
            can_charge(at->table, at->unit, enemy)) {
            return enemy;
        }
    }
    return NULL;
}

Verdict order_to_objective(const Case *at, int objective)
{
    const Unit *unit = at->unit;
    const Shape *shape = &at->table->ground->objectives[objective].shape;
    const Unit *defender = defender_to_charge(at, shape);
    if (defender) {
        return order_charge(at, defender);
    }
    if (shape_contains(shape, unit->base.centre)) {
        return PASS("it stays in {objective}", .other = objective);
    }
    if (!allowed(order_march(at, march_into(at->table, unit, shape), NULL))) {
        return PASS("it can get no nearer to {objective}", .other = objective);
    }
    at->choice->order.objective = objective;
    return ALLOWED;
}

/* seize.1, defend.1, defend.2: go for the objective, assault it if it is held, and stay. */
Verdict tactic_mission(const Case *at)
{
    int task = at->duty->task;
    if (!line_applies(at->table, at->line, at->unit->side, task)) {
        return PASS("{objective} does not call for this", .other = task);
    }
    return order_to_objective(at, task);
}
