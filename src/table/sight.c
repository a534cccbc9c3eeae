#include "table/sight.h"

#include "table/nearby.h"

typedef struct {
    Point a, b;
} Sightline;

/* The ends go in a fixed order, so that rounding cannot favour either of them. */
static Sightline sightline(const Unit *unit, const Unit *other)
{
    Point a = unit->base.centre;
    Point b = other->base.centre;
    return unit->index < other->index ? (Sightline){a, b} : (Sightline){b, a};
}

Verdict check_terrain_sight(const Table *table, const Unit *unit, const Unit *other)
{
    Sightline line = sightline(unit, other);
    FOR_TERRAIN (piece, table->ground, THICKETS | BIT(TERRAIN_HILL)) {
        const Shape *shape = &piece->shape;
        if (shape_may_meet(shape, line.a, line.b) && shape_may_be_on_line(shape, line.a, line.b) &&
            shape_comes_between(shape, line.a, line.b)) {
            return REFUSED("T4", "{terrain} hides the target from {unit}", .other = piece->index);
        }
    }
    return ALLOWED;
}

Verdict check_sight(const Table *table, const Unit *unit, const Unit *other)
{
    Sightline line = sightline(unit, other);
    bool from_above = unit->on_hill || other->on_hill;
    FOR_NEARBY (third, table, BOTH_SIDES, area_spanning(line.a, line.b)) {
        if (box_may_be_on_line(&third->base, line.a, line.b) && third->index != unit->index &&
            third->index != other->index && third->arm != ARM_ARTILLERY &&
            (third->on_hill || !from_above) && box_crossed(&third->base, line.a, line.b)) {
            return REFUSED("T4", "{unit} cannot see past {other}", .other = third->index);
        }
    }
    return check_terrain_sight(table, unit, other);
}

double range_to(const Unit *firer, const Unit *target)
{
    return box_distance(&target->base, box_point(&firer->base, 0, firer->base.half_depth));
}

bool in_front_arc(const Unit *unit, const Unit *other)
{
    bool inside = box_arc(&unit->base, other->base.centre) == FACE_FRONT;
    for (int corner = 0; corner < 4 && !inside; corner++) {
        inside = box_arc(&unit->base, box_corner(&other->base, corner)) == FACE_FRONT;
    }
    return inside;
}

Verdict check_free_to_shoot(const Unit *firer, const Unit *target)
{
    if (firer->range <= 0) {
        return REFUSED("T2", "{unit} has nothing to shoot with");
    }
    if (firer->in_melee || target->in_melee) {
        return REFUSED("T4", "nobody shoots into or out of a melee, and {other} is in one",
                       .other = firer->in_melee ? firer->index : target->index);
    }
    return ALLOWED;
}

Verdict check_shot(const Table *table, const Unit *firer, const Unit *target)
{
    Verdict verdict = check_free_to_shoot(firer, target);
    if (!allowed(verdict)) {
        return verdict;
    }
    double range = range_to(firer, target);
    if (range > firer->range + HAIR) {
        return REFUSED("T2", "{other} is {length} away, and the range of {unit} is {limit}",
                       .other = target->index, .length = range, .limit = firer->range);
    }
    if (!in_front_arc(firer, target)) {
        return REFUSED("T3", "{other} is outside the front arc of {unit}", .other = target->index);
    }
    return check_sight(table, firer, target);
}

bool can_shoot(const Table *table, const Unit *firer, const Unit *target)
{
    return boxes_may_be_within(&firer->base, &target->base, firer->range) &&
           allowed(check_shot(table, firer, target));
}

bool has_target(const Table *table, const Unit *firer, const Unit *likeliest)
{
    if (firer->range <= 0 || firer->in_melee) {
        return false;
    }
    if (likeliest && likeliest->status == UNIT_ON_TABLE && likeliest->side != firer->side &&
        is_troops(table, likeliest) && can_shoot(table, firer, likeliest)) {
        return true;
    }
    FOR_ENEMIES_NEAR (enemy, table, firer, firer->range) {
        if (enemy != likeliest && can_shoot(table, firer, enemy)) {
            return true;
        }
    }
    return false;
}

static bool behind_fence(const Table *table, const Unit *unit, const Unit *enemy)
{
    FOR_TERRAIN (piece, table->ground, FENCES) {
        if (!shape_may_meet(&piece->shape, unit->base.centre, enemy->base.centre)) {
            continue;
        }
        for (int i = 0; i < shape_edges(&piece->shape); i++) {
            Point a = piece->shape.points[i];
            Point b = shape_edge_end(&piece->shape, i);
            double share = 0;
            if (segments_cross(unit->base.centre, enemy->base.centre, a, b, &share) &&
                box_segment_distance(&unit->base, a, b) <= table->drill->cover_reach + HAIR) {
                return true;
            }
        }
    }
    return false;
}

static bool sheltered(const Table *table, const Unit *unit, const Unit *enemy)
{
    return ground_piece_at(table->ground, THICKETS, unit->base.centre) != NONE ||
           behind_fence(table, unit, enemy);
}

bool in_cover_from_shot(const Table *table, const Unit *unit, const Unit *firer)
{
    return (unit->grounds != NONE && unit->grounds != firer->grounds) ||
           sheltered(table, unit, firer);
}

bool in_cover_from_blow(const Table *table, const Unit *unit, const Unit *striker, bool receiving)
{
    return (unit->grounds != NONE && receiving) || sheltered(table, unit, striker);
}

bool is_uphill_of(const Unit *unit, const Unit *other)
{
    return unit->on_hill && !other->on_hill;
}
