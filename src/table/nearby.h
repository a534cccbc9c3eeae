/* Visiting only the units that are near a place. */
#pragma once

#include "table/table.h"

enum { BOTH_SIDES = SIDES };

typedef struct {
    const Table *table;
    int side;
    Patch patch;
    int chart;     /* the next to look at */
    uint64_t left; /* on the one before */
} Nearby;

static inline Nearby nearby_start(const Table *table, int side, Area area)
{
    return (Nearby){table, side, patch_of(area, table->strips_an_inch)};
}

static inline const Unit *nearby_next(Nearby *nearby)
{
    const Table *table = nearby->table;
    for (;;) {
        while (nearby->left) {
            int place = __builtin_ctzll(nearby->left);
            const Unit *unit = &table->units[(nearby->chart - 1) * CHART_UNITS + place];
            nearby->left &= nearby->left - 1;
            if (unit->status == UNIT_ON_TABLE) {
                return unit;
            }
        }
        if (nearby->chart * CHART_UNITS >= unit_count(table)) {
            return NULL;
        }
        const Chart *chart = &table->charts[nearby->chart++];
        nearby->left = chart_find(chart, nearby->patch);
        if (nearby->side != BOTH_SIDES) {
            nearby->left &= chart->sides[nearby->side];
        }
    }
}

/* As FOR_SIDE, in the same order, but it passes over most units that do not touch an area. */
// NOLINTBEGIN(bugprone-macro-parentheses): `unit` is being declared
#define FOR_NEARBY(unit, table_, side, area)                                                       \
    for (Nearby unit##_search = nearby_start(table_, side, area); unit##_search.table;             \
         unit##_search.table = NULL)                                                               \
        for (const Unit *unit; (unit = nearby_next(&unit##_search));)
// NOLINTEND(bugprone-macro-parentheses)

/* The enemies that may be within `gap` of a unit's base. */
#define FOR_ENEMIES_NEAR(enemy, table, unit, gap)                                                  \
    FOR_NEARBY (enemy, table, enemy_of((unit)->side), box_surrounds(&(unit)->base, gap))
