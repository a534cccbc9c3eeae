#include "table/chart.h"

/* Puts a unit in the sets from `first` on, and in no others. It was in an unbroken run to the end
 * before, so only the strips that it has crossed are touched. */
static void mark_from(uint64_t *sets, int count, int first, uint64_t unit)
{
    for (int i = first; i < count && !(sets[i] & unit); i++) {
        sets[i] |= unit;
    }
    for (int i = first - 1; i >= 0 && sets[i] & unit; i--) {
        sets[i] &= ~unit;
    }
}

static void mark_axis(Axis *axis, int first, int last, uint64_t unit)
{
    mark_from(axis->begun, COUNT_OF(axis->begun), first, unit);
    mark_from(axis->ended, COUNT_OF(axis->ended), last + 1, unit);
}

void chart_mark(Chart *chart, int place, int side, Patch patch)
{
    uint64_t unit = (uint64_t)1 << (unsigned)place;
    mark_axis(&chart->x, patch.west, patch.east, unit);
    mark_axis(&chart->y, patch.south, patch.north, unit);
    chart->sides[side] |= unit;
}
