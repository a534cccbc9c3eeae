#include "table/obstruction.h"

/* T5: whether a leg passes between `enemy` and another enemy, through a gap narrower than the
 * unit's front. */
static bool slips_past(const Table *table, const Unit *unit, const Unit *enemy, Point a, Point b)
{
    double front = 2 * unit->base.half_width;
    double reach = enemy->base.radius + front;
    if (distance_squared(enemy->base.centre, segment_nearest(a, b, enemy->base.centre)) >
        reach * reach) {
        return false;
    }
    FOR_NEARBY (other, table, table->census->troops[enemy->side],
                box_surrounds(&enemy->base, front)) {
        double share = 0;
        if (segments_cross(a, b, enemy->base.centre, other->base.centre, &share) &&
            box_gap(&enemy->base, &other->base) < front - HAIR) {
            return true;
        }
    }
    return false;
}

/* A search for the nearest base that is in the way of a leg. */
typedef struct {
    const Unit *unit;
    Point from;
    int spared;
    double horizon;
    const Unit *first;
    double nearness; /* the square of the distance to that */
} Lookout;

static inline bool would_be_first(const Lookout *look, const Unit *other)
{
    double nearness = distance_squared(look->from, other->base.centre);
    return (nearness < look->nearness || (nearness == look->nearness && other < look->first)) &&
           other->index != look->spared &&
           boxes_may_be_within(&look->unit->base, &other->base, look->horizon);
}

static inline void put_first(Lookout *look, const Unit *other)
{
    look->first = other;
    look->nearness = distance_squared(look->from, other->base.centre);
}

/* Narrow gaps are slow to find, so they come last, and only short of what else is found. */
const Unit *base_in_the_way(const Table *table, const Unit *unit, Point a, Point b, int spared,
                            double horizon)
{
    const UnitSet *foes = &table->census->troops[enemy_of(unit->side)];
    const double largest = table->drill->largest_radius;
    const Area in_sight =
        area_around(unit->base.centre, horizon + unit->base.radius + largest + HAIR);
    const Area leg = area_spanning(a, b);
    Lookout look = {unit, a, spared, horizon, NULL, INFINITY};
    UnitSet solid = unit->porous ? *foes : table->census->solid[unit->side];
    set_remove(&solid, unit->index);
    FOR_NEARBY (other, table, solid, area_shared(leg, in_sight)) {
        if (box_crossed(&other->base, a, b) && would_be_first(&look, other)) {
            put_first(&look, other);
        }
    }
    Area beside = area_grown(leg, 2 * unit->base.half_width + largest);
    FOR_NEARBY (enemy, table, *foes,
                area_shared(area_shared(beside, in_sight), area_around(a, sqrt(look.nearness)))) {
        if (would_be_first(&look, enemy) && slips_past(table, unit, enemy, a, b)) {
            put_first(&look, enemy);
        }
    }
    return look.first;
}
