#include "table/survey.h"

#include <string.h>

static void note_terrain(const Ground *ground, Unit *unit)
{
    unit->grounds = ground_piece_at(ground, BIT(TERRAIN_GROUNDS), unit->base.centre);
    unit->hill = ground_piece_at(ground, BIT(TERRAIN_HILL), unit->base.centre);
}

static void sort_by_terrain(const Unit *unit, Census *census)
{
    const int i = unit->index;
    set_put(&census->in_grounds, i,
            set_has(&census->troops[BOTH_SIDES], i) && unit->grounds != NONE);
    set_put(&census->screens[true], i, set_has(&census->screens[false], i) && unit->hill != NONE);
}

void note_powers(const Unit *unit, Census *census)
{
    const double fire =
        unit->arm == ARM_ARTILLERY || unit->range <= 0 ? 0 : unit->move + unit->range;
    census->reach = max_real(census->reach, max_real(unit->charge, fire));
    set_put(&census->armed, unit->index, unit->range > 0);
    set_put(&census->asleep, unit->index, unit->asleep);
}

static void note_presence(const Table *table, const Unit *unit, Census *census)
{
    const int i = unit->index;
    const bool is_there = unit->status == UNIT_ON_TABLE;
    const bool fights = is_there && is_troops(table, unit);
    set_put(&census->troops[unit->side], i, fights);
    set_put(&census->troops[BOTH_SIDES], i, fights);
    set_put(&census->wagons, i, is_there && is_wagon(table, unit));
    set_put(&census->bases, i, is_there && !is_commander(table, unit));
    set_put(&census->screens[false], i, fights && unit->arm != ARM_ARTILLERY);
    set_put(&census->solid[unit->side], i, fights && !unit->porous);
    set_put(&census->solid[enemy_of(unit->side)], i, fights);
    sort_by_terrain(unit, census);
    census->edition++;
}

void change_status(const Table *table, Unit *unit, Status status, Census *census)
{
    set_remove(&census->statuses[unit->status], unit->index);
    set_add(&census->statuses[status], unit->index);
    const bool comes_or_goes = (status == UNIT_ON_TABLE) != (unit->status == UNIT_ON_TABLE);
    unit->status = status;
    if (comes_or_goes) {
        note_presence(table, unit, census);
    }
}

void change_side(Unit *wagon, Census *census)
{
    set_remove(&census->sides[wagon->side], wagon->index);
    wagon->side = enemy_of(wagon->side);
    set_add(&census->sides[wagon->side], wagon->index);
}

void survey(const Table *table, Unit *unit, Census *census)
{
    note_terrain(table->ground, unit);
    sort_by_terrain(unit, census);
    census->edition++;
    if (!is_commander(table, unit)) {
        chart_mark(&census->charts[unit->index / SET_WORD], unit->index % SET_WORD,
                   patch_of(&table->ground->scale, box_surrounds(&unit->base, 0)));
    }
}

static void join_melee(Unit *unit, Census *census)
{
    unit->in_melee = true;
    set_add(&census->in_melee, unit->index);
}

void mark_melees(const Table *table, Unit *units, Census *census)
{
    FOR_AMONG (unit, table, census->in_melee) {
        units[unit->index].in_melee = false;
    }
    census->in_melee = (UnitSet){0};
    census->edition++;
    FOR_UNITS (unit, table) {
        if (unit->foe != NONE) {
            join_melee(&units[unit->index], census);
            join_melee(&units[unit->foe], census);
        }
    }
    FOR_AMONG (unit, table, census->in_grounds) {
        if (table->drill->melee_in_grounds &&
            count_in_grounds(table, enemy_of(unit->side), unit->grounds) > 0) {
            join_melee(&units[unit->index], census);
        }
    }
}

static size_t census_size(int words)
{
    return offsetof(Census, charts) + (size_t)words * sizeof(Chart);
}

void take_census(const Table *table, int count, Census *census)
{
    const int words = divide_up(count, SET_WORD);
    memset(census, 0, census_size(words));
    census->words = words;
    for (const Unit *unit = table->units; unit < table->units + count; unit++) {
        set_add(&census->arms[BIT(unit->arm)], unit->index);
        set_put(&census->in_melee, unit->index, unit->in_melee);
        set_add(&census->sides[unit->side], unit->index);
        set_add(&census->statuses[unit->status], unit->index);
        note_powers(unit, census);
        if (unit->status == UNIT_ON_TABLE) {
            note_presence(table, unit, census);
        }
    }
    for (unsigned arms = 1; arms <= ALL_ARMS; arms++) {
        unsigned rest = arms & (arms - 1);
        census->arms[arms] = set_or(census->arms[rest], census->arms[arms - rest]);
    }
}

Unit unit_moved(const Table *table, const Unit *unit, Point centre, Point facing)
{
    Unit moved = *unit;
    moved.base = box_at(unit->base, centre, facing);
    note_terrain(table->ground, &moved);
    return moved;
}

void census_copy(Census *to, const Census *from)
{
    memcpy(to, from, census_size(from->words));
}
