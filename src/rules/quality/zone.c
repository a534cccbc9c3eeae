/* Q7: the zone that a unit's fire falls on, and how to lay it. */
#include "rules/quality/internal.h"

#include "table/run.h"
#include "table/sight.h"

/* A firer that cannot get a clear zone by facing its target tries this many degrees to each side.
 */
#define ASIDE 12

Box quality_zone(const View *view, const Unit *firer)
{
    return lane_ahead(&firer->base, firer->range, options_of(view)->zone_margin);
}

/* A unit at the very end of the range is in it, and a neighbour in the same line is not. */
static bool falls_on(const View *view, const Box *zone, const Unit *firer, const Unit *other)
{
    if (other->index == firer->index || other->in_melee ||
        !boxes_may_be_within(zone, &other->base, 0) || !boxes_within(zone, &other->base, 0)) {
        return false;
    }
    double foremost =
        box_local(&firer->base, other->base.centre).y + box_extent(&other->base, firer->base.front);
    return foremost > firer->base.half_depth + TOUCHING &&
           allowed(check_sight(&view->table, firer, other));
}

bool quality_is_in_zone(const View *view, const Unit *firer, const Unit *other)
{
    Box zone = quality_zone(view, firer);
    return falls_on(view, &zone, firer, other);
}

bool quality_has_friend_in_zone(const View *view, const Unit *firer)
{
    Box zone = quality_zone(view, firer);
    FOR_SIDE (friend, &view->table, firer->side) {
        if (falls_on(view, &zone, firer, friend)) {
            return true;
        }
    }
    return false;
}

/* `charger` is in the zone whatever stands in the way. It may be NULL. */
static void list_beaten(const View *view, const Unit *firer, const Unit *charger, Beaten *beaten)
{
    Box zone = quality_zone(view, firer);
    double ranges[MAX_IN_ZONE];
    beaten->count = 0;
    FOR_UNITS (unit, &view->table) {
        if (beaten->count == MAX_IN_ZONE ||
            (unit != charger && !falls_on(view, &zone, firer, unit))) {
            continue;
        }
        double range = range_to(firer, unit);
        int place = beaten->count++;
        for (; place > 0 && ranges[place - 1] > range + HAIR; place--) {
            ranges[place] = ranges[place - 1];
            beaten->units[place] = beaten->units[place - 1];
            beaten->in_cover[place] = beaten->in_cover[place - 1];
        }
        ranges[place] = range;
        beaten->units[place] = unit_at(view, unit->index);
        beaten->in_cover[place] = in_cover_from_shot(&view->table, unit, firer);
    }
}

void quality_find_beaten(const View *view, const Unit *firer, Beaten *beaten)
{
    list_beaten(view, firer, NULL, beaten);
}

/* Standing there, the charger hides whatever is behind it. */
void quality_find_beaten_hastily(const View *view, const Unit *firer, const Unit *charger,
                                 Beaten *beaten)
{
    Unit units[MAX_UNITS];
    for (int i = 0; i < view->state->count; i++) {
        units[i] = view->table.units[i];
    }
    double ahead =
        firer->base.half_depth + options_of(view)->hasty_range + charger->base.half_depth;
    units[charger->index] = unit_moved(&view->table, charger, box_point(&firer->base, 0, ahead),
                                       times(firer->base.front, -1));
    View supposed = *view;
    supposed.table.units = units;
    list_beaten(&supposed, firer, &units[charger->index], beaten);
}

enum { BEARINGS = 5 };

/* The facings to try, from the least pivot up: as it is, half-way, at the target, and either side.
 */
static Point bearing_on(const View *view, const Unit *firer, const Unit *target, int attempt)
{
    const Point front = firer->base.front;
    if (attempt == 0) {
        return front;
    }
    const Point toward = heading_to(firer->base.centre, target->base.centre, front);
    Point wanted = attempt == 1 ? between(front, toward, 0.5) : toward;
    if (attempt > 2) {
        wanted = heading_turned(toward, attempt == 3 ? ASIDE : -ASIDE);
    }
    wanted = heading_to((Point){0, 0}, wanted, toward);
    double most = options_of(view)->fire_pivot;
    if (dot(front, wanted) >= heading_from_degrees(most).y) {
        return wanted;
    }
    return heading_turned(front, cross(front, wanted) > 0 ? -most : most);
}

/* It pivots no more than it must. */
bool quality_aim(const View *view, Unit *firer, const Unit *target)
{
    const Unit standing = *firer;
    bool found = false;
    for (int i = 0; i < BEARINGS; i++) {
        Unit trial = standing;
        trial.base.front = bearing_on(view, &standing, target, i);
        if (!quality_is_in_zone(view, &trial, target)) {
            continue;
        }
        bool is_clear = !quality_has_friend_in_zone(view, &trial);
        if ((is_clear || !found) &&
            (i == 0 || allowed(check_stop(&view->table, &standing, &trial.base)))) {
            *firer = trial;
            found = true;
            if (is_clear) {
                break;
            }
        }
    }
    return found;
}

/* The closest enemy that can be had with no friend in the zone, or else the closest of any. */
const Unit *quality_aim_at_any(const View *view, Unit *firer)
{
    const Unit standing = *firer;
    const Unit *best = NULL;
    double least = INFINITY;
    FOR_SIDE (enemy, &view->table, enemy_of(standing.side)) {
        Unit trial = standing;
        if (!can_shoot(&view->table, &standing, enemy) || !quality_aim(view, &trial, enemy)) {
            continue;
        }
        double cost = range_to(&standing, enemy) +
                      (quality_has_friend_in_zone(view, &trial) ? standing.range + 1 : 0);
        if (cost < least - HAIR) {
            least = cost;
            best = enemy;
            *firer = trial;
        }
    }
    return best;
}

Unit quality_firing_position(const View *view, const Order *order)
{
    Unit firer = *unit_at(view, order->unit);
    if (has_facing(&order->move)) {
        firer.base.front = order->move.facing;
    } else if (has_map(view)) {
        quality_aim(view, &firer, unit_at(view, order->target));
    }
    return firer;
}
