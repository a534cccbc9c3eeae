/* Q7: the zone that a unit's fire falls on, and how to lay it. */
#include "rules/quality/internal.h"

#include "table/nearby.h"
#include "table/run.h"
#include "table/sight.h"

/* A firer that gets no clear zone by facing its target tries this many degrees to each side. */
#define ASIDE 12

void quality_prepare_aim(QualityOptions *options)
{
    options->most_pivot = heading_from_degrees(options->fire_pivot);
    options->aside = heading_from_degrees(ASIDE);
}

Box quality_zone(const View *view, const Unit *firer)
{
    return lane_ahead(&firer->base, firer->range, options_of(view)->zone_margin);
}

/* A unit at the very end of the range is in it, and a neighbour in the same line is not. */
static inline bool lies_in(const Box *zone, const Unit *firer, const Unit *other)
{
    Point local = box_local(&firer->base, other->base.centre);
    return fabs(local.x) <= zone->half_width + other->base.radius + HAIR &&
           other->index != firer->index && !other->in_melee &&
           local.y + box_extent(&other->base, firer->base.front) >
               firer->base.half_depth + TOUCHING &&
           boxes_within(zone, &other->base, 0);
}

static bool falls_on(const View *view, const Box *zone, const Unit *firer, const Unit *other)
{
    return lies_in(zone, firer, other) && allowed(check_sight(&view->table, firer, other));
}

bool quality_is_in_zone(const View *view, const Unit *firer, const Unit *other)
{
    Box zone = quality_zone(view, firer);
    return falls_on(view, &zone, firer, other);
}

bool quality_has_friend_in_zone(const View *view, const Unit *firer)
{
    Box zone = quality_zone(view, firer);
    FOR_NEARBY (friend, &view->table, firer->side, box_surrounds(&zone, 0)) {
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
        beaten->units[place] = unit;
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
    State supposed;
    state_copy(&supposed, view->state);
    double ahead =
        firer->base.half_depth + options_of(view)->hasty_range + charger->base.half_depth;
    Unit *moved = &supposed.units[charger->index];
    moved->base =
        box_at(moved->base, box_point(&firer->base, 0, ahead), times(firer->base.front, -1));
    survey(&view->table, moved, supposed.charts);
    View then = game_view(view->game, &supposed);
    list_beaten(&then, firer, moved, beaten);
    for (int i = 0; i < beaten->count; i++) {
        beaten->units[i] = unit_at(view, beaten->units[i]->index);
    }
}

enum { BEARINGS = 5 };

/* The facings to try, least pivot first: as it is, half-way, at the target, and either side. */
static Point bearing_on(const View *view, const Unit *firer, const Unit *target, int attempt)
{
    const QualityOptions *options = options_of(view);
    const Point front = firer->base.front;
    if (attempt == 0) {
        return front;
    }
    const Point toward = heading_to(firer->base.centre, target->base.centre, front);
    Point wanted = attempt == 1 ? between(front, toward, 0.5) : toward;
    if (attempt > 2) {
        wanted =
            heading_turned_by(toward, attempt == 3 ? options->aside : mirrored(options->aside));
    }
    wanted = heading_to((Point){0, 0}, wanted, toward);
    Point most = options->most_pivot;
    if (dot(front, wanted) >= most.y) {
        return wanted;
    }
    return heading_turned_by(front, cross(front, wanted) > 0 ? mirrored(most) : most);
}

/* It pivots no more than it must. */
Shot quality_aim(const View *view, Unit *firer, const Unit *target)
{
    Unit trial = *firer;
    Point best = firer->base.front;
    Shot aim = OUT_OF_ZONE;
    for (int i = 0; i < BEARINGS && aim != CLEAR_SHOT; i++) {
        trial.base.front = bearing_on(view, firer, target, i);
        Box zone = quality_zone(view, &trial);
        if (!lies_in(&zone, &trial, target)) {
            continue;
        }
        Shot found = quality_has_friend_in_zone(view, &trial) ? MASKED : CLEAR_SHOT;
        if (found > aim && (i == 0 || allowed(check_stop(&view->table, firer, &trial.base)))) {
            best = trial.base.front;
            aim = found;
        }
    }
    firer->base.front = best;
    return aim;
}

/* The closest enemy that can be had with no friend in the zone, or else the closest of any. */
const Unit *quality_aim_at_any(const View *view, Unit *firer)
{
    const Unit standing = *firer;
    const Unit *best = NULL;
    double least = INFINITY;
    FOR_ENEMIES_NEAR (enemy, &view->table, &standing, standing.range) {
        double range = range_to(&standing, enemy);
        if (range >= least - HAIR || !can_shoot(&view->table, &standing, enemy)) {
            continue;
        }
        Unit trial = standing;
        Shot aim = quality_aim(view, &trial, enemy);
        double cost = range + (aim == MASKED ? standing.range + 1 : 0);
        if (aim != OUT_OF_ZONE && cost < least - HAIR) {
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
    const Unit *target = unit_at(view, order->target);
    if (has_facing(&order->move)) {
        firer.base.front = order->move.facing;
    } else if (has_map(view) && allowed(check_sight(&view->table, &firer, target))) {
        quality_aim(view, &firer, target);
    }
    return firer;
}
