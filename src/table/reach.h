/* Where a unit could go and shoot, as outlines for a player to see. */
#pragma once

#include "table/move.h"

enum { MAX_OUTLINE = 96 };

typedef struct {
    int count;
    Point points[MAX_OUTLINE];
} Outline;

/* T5: as far as its centre could travel in each direction, in one straight leg. */
Outline reach_outline(const Table *table, const Unit *unit);

/* T2, T3: its front arc, out to its range. Sight is not considered. */
Outline arc_outline(const Unit *unit);

Outline box_outline(const Box *box);
