/* The shortest way round terrain and bases, however many moves it takes. */
#pragma once

#include "table/move.h"

typedef struct {
    Move path;     /* its first legs; the facing means nothing */
    double length; /* of all of it */
    bool arrives;  /* if not, it goes as near as it can and then heads straight for the goal */
} Route;

/* Goes round bases that are near enough to matter this turn, but for one that covers the goal. It
 * keeps out of grounds unless it starts or ends in them. */
Route find_route(const Table *table, const Unit *unit, Point goal);

/* Grounds that a leg crosses, other than those that the unit or its goal is in; or NONE. */
int grounds_in_the_way(const Table *table, const Unit *unit, Point goal, Point a, Point b);
