/* Where 64 units are, roughly, so that a search need look only at those near it.
 *
 * The table is cut into strips, both ways. For each strip the chart has the set of units whose
 * bases have begun by then, and the set of those that have ended. Four of these give the units that
 * may touch any rectangle, whatever its size. A chart of zeros is empty. */
#pragma once

#include "geometry/area.h"

enum { CHART_UNITS = 64, CHART_STRIPS = 64 };

typedef struct {
    uint64_t begun[CHART_STRIPS];     /* in this strip or before it */
    uint64_t ended[CHART_STRIPS + 1]; /* before this strip */
} Axis;

typedef struct {
    Axis x, y;
    uint64_t sides[2];
} Chart;

/* The strips that an area touches. */
typedef struct {
    int west, east, south, north;
} Patch;

static inline int strip_at(double place, double strips_an_inch)
{
    return (int)clamp(place * strips_an_inch, 0, CHART_STRIPS - 1);
}

static inline Patch patch_of(Area area, Point strips_an_inch)
{
    return (Patch){
        strip_at(area.least.x, strips_an_inch.x), strip_at(area.most.x, strips_an_inch.x),
        strip_at(area.least.y, strips_an_inch.y), strip_at(area.most.y, strips_an_inch.y)};
}

/* Enters the unit whose bit is `place`, or moves it. */
void chart_mark(Chart *chart, int place, int side, Patch patch);

static inline uint64_t chart_find(const Chart *chart, Patch patch)
{
    return chart->x.begun[patch.east] & ~chart->x.ended[patch.west] & chart->y.begun[patch.north] &
           ~chart->y.ended[patch.south];
}
