/* T5: the bases that a moving unit may not pass. */
#pragma once

#include "table/table.h"

/* The first base that the centre of `unit` may not cross on a leg, or NULL. It may cross `spared`,
 * and takes no note of units more than `horizon` from where it stands. */
const Unit *base_in_the_way(const Table *table, const Unit *unit, Point a, Point b, int spared,
                            double horizon);
