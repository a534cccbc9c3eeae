#include "table/table.h"

#include "table/nearby.h"

const char *const side_words[] = {"a", "b", NULL};
const char *const status_words[] = {"unplaced",  "on_table", "rally_zone", "destroyed", "fled",
                                    "withdrawn", "waiting",  "hidden",     NULL};

static void note_terrain(const Ground *ground, Unit *unit)
{
    unit->grounds = ground_piece_at(ground, BIT(TERRAIN_GROUNDS), unit->base.centre);
    unit->on_hill = ground_piece_at(ground, BIT(TERRAIN_HILL), unit->base.centre) != NONE;
}

void survey(const Table *table, Unit *unit, Chart *charts)
{
    note_terrain(table->ground, unit);
    if (is_troops(table, unit)) {
        chart_mark(&charts[unit->index / CHART_UNITS], unit->index % CHART_UNITS, unit->side,
                   patch_of(box_surrounds(&unit->base, 0), table->strips_an_inch));
    }
}

void mark_melees(const Table *table, Unit *units)
{
    for (int i = 0; i < unit_count(table); i++) {
        units[i].in_melee = false;
    }
    FOR_UNITS (unit, table) {
        if (unit->foe != NONE) {
            units[unit->index].in_melee = units[unit->foe].in_melee = true;
        } else if (table->drill->melee_in_grounds && unit->grounds != NONE &&
                   count_in_grounds(table, enemy_of(unit->side), unit->grounds) > 0) {
            units[unit->index].in_melee = true;
        }
    }
}

Unit unit_moved(const Table *table, const Unit *unit, Point centre, Point facing)
{
    Unit moved = *unit;
    moved.base = box_at(unit->base, centre, facing);
    note_terrain(table->ground, &moved);
    return moved;
}

int count_on_table(const Table *table, int side, unsigned arms)
{
    int count = 0;
    FOR_SIDE (unit, table, side) {
        count += (BIT(unit->arm) & arms) != 0;
    }
    return count;
}

int count_with_status(const Table *table, int side, Status status)
{
    int count = 0;
    for (int i = table->first[side]; i < table->first[side + 1]; i++) {
        count += table->units[i].status == status;
    }
    return count;
}

int count_lost(const Table *table, int side)
{
    return count_with_status(table, side, UNIT_DESTROYED) +
           count_with_status(table, side, UNIT_FLED);
}

int count_escaped(const Table *table, int side)
{
    int count = 0;
    for (int i = table->first[side]; i < table->first[side + 1]; i++) {
        count += table->units[i].escaped;
    }
    return count;
}

int count_to_come(const Table *table, int side)
{
    return count_with_status(table, side, UNIT_WAITING) +
           count_with_status(table, side, UNIT_HIDDEN);
}

int count_in_grounds(const Table *table, int side, int grounds)
{
    int count = 0;
    const Shape *shape = &table->ground->terrain[grounds].shape;
    FOR_NEARBY (unit, table, side, shape_bounds(shape)) {
        count += unit->grounds == grounds;
    }
    return count;
}

int grounds_capacity(const Table *table, int grounds)
{
    int own = table->ground->terrain[grounds].capacity;
    return own ? own : table->drill->capacity;
}

int count_at_objective(const Table *table, int side, int objective)
{
    int count = 0;
    const Shape *shape = &table->ground->objectives[objective].shape;
    FOR_NEARBY (unit, table, side, shape_bounds(shape)) {
        count += shape_contains(shape, unit->base.centre);
    }
    return count;
}

int objective_holder(const Table *table, int objective)
{
    bool a = count_at_objective(table, SIDE_A, objective) > 0;
    bool b = count_at_objective(table, SIDE_B, objective) > 0;
    if (a == b) {
        return NONE;
    }
    return a ? SIDE_A : SIDE_B;
}

/* No gap is more than the distance between the centres, less the smaller half of a base. */
static double most_gap(const Table *table, const Unit *unit, unsigned arms)
{
    double least = INFINITY;
    FOR_SIDE (enemy, table, enemy_of(unit->side)) {
        if (BIT(enemy->arm) & arms) {
            least = min_real(least, distance_squared(unit->base.centre, enemy->base.centre));
        }
    }
    return max_real(0, sqrt(least) - min_real(unit->base.half_width, unit->base.half_depth));
}

/* Most tests fail at a glance, so until one has passed they come before the measuring. */
const Unit *closest_enemy_in_reach(const Table *table, const Unit *unit, unsigned arms,
                                   double reach, EnemyTest *test)
{
    const Unit *closest = NULL;
    double least = test ? reach : min_real(reach, most_gap(table, unit, arms));
    FOR_ENEMIES_NEAR (enemy, table, unit, least) {
        if (!(BIT(enemy->arm) & arms) || !boxes_may_be_within(&unit->base, &enemy->base, least) ||
            (!closest && test && !test(table, unit, enemy))) {
            continue;
        }
        double gap = box_gap(&unit->base, &enemy->base);
        if (!closest || (gap < least - HAIR && (!test || test(table, unit, enemy)))) {
            least = gap;
            closest = enemy;
        }
    }
    return closest;
}
