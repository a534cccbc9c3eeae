/* T2: the closest enemy, from base to base. Of two that are as close, the first on the roster. */
#pragma once

#include "table/table.h"

/* A test of an enemy, as seen by `unit`. */
typedef bool EnemyTest(const Table *table, const Unit *unit, const Unit *enemy);

/* The closest of a set that passes `test` (any, if that is NULL), or NULL. One that is beyond
 * `reach` must fail the test, and may not be put to it. */
const Unit *closest_among(const Table *table, const Unit *unit, const UnitSet *enemies,
                          double reach, EnemyTest *test);

static inline const Unit *closest_enemy_in_reach(const Table *table, const Unit *unit,
                                                 unsigned arms, double reach, EnemyTest *test)
{
    UnitSet enemies = troops_of(table, enemy_of(unit->side), arms);
    return closest_among(table, unit, &enemies, reach, test);
}

static inline const Unit *closest_enemy(const Table *table, const Unit *unit, unsigned arms,
                                        EnemyTest *test)
{
    return closest_enemy_in_reach(table, unit, arms, INFINITY, test);
}
