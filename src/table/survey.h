/* Keeping true what is worked out from the units: their terrain, their melees and the census. */
#pragma once

#include "table/table.h"

/* Takes the census afresh, from `count` units, commanders and wagons. Those that have places must
 * then be surveyed. Here and below, `census` is the table's own. */
void take_census(const Table *table, int count, Census *census);

void change_status(const Table *table, Unit *unit, Status status, Census *census);
void change_side(Unit *wagon, Census *census);

/* Call it when a unit has woken, or its move, charge or range has changed. */
void note_powers(const Unit *unit, Census *census);

/* Call it when a unit's base has changed. */
void survey(const Table *table, Unit *unit, Census *census);

/* Call it when a unit may have joined or left a melee. */
void mark_melees(const Table *table, Unit *units, Census *census);

/* A copy of `unit` as it would be at another place. */
Unit unit_moved(const Table *table, const Unit *unit, Point centre, Point facing);

void census_copy(Census *to, const Census *from);
