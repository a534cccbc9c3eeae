/* The charts, against looking at every unit. */
#include "table/unit_set.h"
#include "witness.h"

#include <stdlib.h>

static void expect_none_missed(const Table *table, int side, const Box *probe)
{
    UnitSet found = {0};
    int last = NONE;
    FOR_NEARBY (unit, table, table->census->troops[side], box_surrounds(probe, 0)) {
        cr_assert(unit->index > last && unit->status == UNIT_ON_TABLE &&
                  (side == BOTH_SIDES || unit->side == side));
        last = unit->index;
        set_add(&found, unit->index);
    }
    FOR_UNITS (unit, table) {
        bool is_wanted =
            (side == BOTH_SIDES || unit->side == side) && box_gap(probe, &unit->base) == 0;
        if (is_wanted && !set_has(&found, unit->index)) {
            cr_assert_fail("unit %d was missed", unit->index);
        }
    }
    cr_assert_lt(set_count(&found), unit_count(table) / 2);
}

static void probe_each_turn(Witness *witness, const Event *event)
{
    const Table *table = &witness->view->table;
    Random random = {(uint64_t)witness->now.turn};
    for (int i = 0; i < 60 && string_is(event->name, "turn"); i++) {
        double x = random_between(&random, -2, table->ground->width + 2);
        double y = random_between(&random, -2, table->ground->depth + 2);
        Box probe = box_make((Point){x, y}, heading_from_degrees(37 * i), 1 + i % 13, 3);
        expect_none_missed(table, i % (BOTH_SIDES + 1), &probe);
    }
}

Test(nearby, no_unit_is_missed_in_armies_that_fill_several_charts)
{
    const char *army = "{'type': 'pike', 'count': 50}, {'type': 'cavalry', 'count': 20}";
    Witness *witness = allocate(sizeof *witness);
    witness->hear = probe_each_turn;
    witness_battle(witness,
                   game_for((PkSetup){scenario(army, army, ""), .rules = "clock",
                                      .players = {"random", "cards"},
                                      SETTINGS("victory_points=1000", "turn_limit=3")}),
                   1);
    cr_assert_eq(witness->now.turn, 3);
    free(witness);
}
