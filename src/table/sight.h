/* T3, T4 and T8: who sees whom, who may shoot, and who is in cover. */
#pragma once

#include "table/table.h"
#include "table/verdict.h"

/* T4. The answer is the same with the units swapped. */
Verdict check_sight(const Table *table, const Unit *unit, const Unit *other);

/* T4, as if there were no other units on the table. */
Verdict check_terrain_sight(const Table *table, const Unit *unit, const Unit *other);

/* T2: from the middle of the firer's front edge to the nearest point of the target. */
double range_to(const Unit *firer, const Unit *target);

/* T3: whether the centre or any corner of `other` is in the front arc of `unit`. */
bool in_front_arc(const Unit *unit, const Unit *other);

/* The part of check_shot that does not depend on where the units are. */
Verdict check_free_to_shoot(const Unit *firer, const Unit *target);

Verdict check_shot(const Table *table, const Unit *firer, const Unit *target);
bool can_shoot(const Table *table, const Unit *firer, const Unit *target);

/* `likeliest` is tried first. It may be any unit, or NULL. */
bool has_target(const Table *table, const Unit *firer, const Unit *likeliest);

bool in_cover_from_shot(const Table *table, const Unit *unit, const Unit *firer);

/* Grounds shelter only the defender, and only in a melee's first round: that is `receiving`. */
bool in_cover_from_blow(const Table *table, const Unit *unit, const Unit *striker, bool receiving);

bool is_uphill_of(const Unit *unit, const Unit *other);

/* Whether `unit` is uphill of a striker, or in cover from it. */
static inline bool has_the_ground(const Table *table, const Unit *unit, const Unit *striker,
                                  bool receiving)
{
    return is_uphill_of(unit, striker) || in_cover_from_blow(table, unit, striker, receiving);
}
