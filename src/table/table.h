/* The units on the table. Nothing in this folder changes them but `survey` and `mark_melees`. */
#pragma once

#include "table/chart.h"
#include "table/ground.h"

enum { SIDE_A, SIDE_B, SIDES };

/* The array of units holds side a, side b, the two commanders (T10), and any wagons (T13). */
enum {
    MAX_SIDE_UNITS = 160,
    MAX_WAGONS = 12,
    MAX_UNITS = SIDES * (MAX_SIDE_UNITS + 1) + MAX_WAGONS
};

enum { MAX_LEGS = 8, MAX_CHARTS = (SIDES * MAX_SIDE_UNITS + CHART_UNITS - 1) / CHART_UNITS };

typedef enum {
    UNIT_UNPLACED,
    UNIT_ON_TABLE,
    UNIT_RALLYING,
    UNIT_DESTROYED,
    UNIT_FLED,
    UNIT_WITHDRAWN,
    UNIT_WAITING, /* T18: a reinforcement */
    UNIT_HIDDEN   /* T19: it is not on the table, so nobody can see it */
} Status;

extern const char *const side_words[];
extern const char *const status_words[];

typedef struct {
    Box base;
    Status status;
    int index, side;
    int type; /* in the scenario's troop types */
    Arm arm;

    /* What the rule set lets it do at present. A reach of 0 means that it cannot. */
    double move, charge, range;
    unsigned closed; /* the kinds of terrain that it may not enter */
    bool porous;     /* it and its friends pass through each other */

    int foe;     /* the unit that it charged and still touches, or NONE */
    Face face;   /* the face of its foe that it touches */
    int arrival; /* when it made contact or entered its grounds: later is greater */

    bool asleep;   /* T17 */
    bool escaped;  /* T16: it withdrew by its side's exit */
    bool captured; /* T13: it is a wagon, and `side` is not the one that it began on */

    /* Worked out from the above. */
    int grounds; /* the piece that it is in, or NONE */
    bool on_hill, in_melee;
} Unit;

/* The ways in which rule sets differ about the table. */
typedef struct {
    double keep_away;      /* T5: how near to an enemy a move may not end */
    double cover_reach;    /* T8: how near to a wall or hedge gives cover */
    double guard_reach;    /* T13: how near to a wagon a friend guards it */
    double largest_radius; /* of any base in the battle */
    int legs;              /* the most legs in one move */
    double hard_going;     /* the share of a move that is left by difficult ground or an obstacle */
    double road_bonus;
    double charge_angle;   /* how far from straight ahead a charge's target may be, in degrees */
    double charge_cosine;  /* worked out from that */
    int capacity;          /* of grounds that give none; 0 for no limit */
    bool melee_in_grounds; /* enemies that share grounds are in melee */
    bool faces_matter;     /* a flank attack differs from one on the front */
    bool move_and_shoot;   /* in the same turn */
} Drill;

typedef struct {
    const Ground *ground;
    const Drill *drill;
    const Unit *units;
    int first[SIDES + 1]; /* side s has the units from first[s] up to first[s + 1] */
    int wagons;
    const Chart *charts; /* of the troops alone */
    Point strips_an_inch;
} Table;

/* Run a block for each unit that is on the table: all of them, or those of one side. */
// NOLINTBEGIN(bugprone-macro-parentheses): `unit` is being declared
#define FOR_UNITS_BETWEEN(unit, table, from, to)                                                   \
    for (const Unit *unit = (table)->units + (from), *unit##_end = (table)->units + (to);          \
         unit < unit##_end; unit++)                                                                \
        if (unit->status == UNIT_ON_TABLE)
// NOLINTEND(bugprone-macro-parentheses)
#define FOR_UNITS(unit, table) FOR_UNITS_BETWEEN (unit, table, 0, unit_count(table))
#define FOR_SIDE(unit, table, side)                                                                \
    FOR_UNITS_BETWEEN (unit, table, (table)->first[side], (table)->first[(side) + 1])
#define FOR_WAGONS(wagon, table)                                                                   \
    FOR_UNITS_BETWEEN (wagon, table, first_wagon(table), first_wagon(table) + (table)->wagons)

static inline int enemy_of(int side)
{
    return 1 - side;
}

/* Commanders and wagons are not counted. */
static inline int unit_count(const Table *table)
{
    return table->first[SIDES];
}

static inline const Unit *commander_of(const Table *table, int side)
{
    return &table->units[unit_count(table) + side];
}

static inline int first_wagon(const Table *table)
{
    return unit_count(table) + SIDES;
}

static inline bool is_troops(const Table *table, const Unit *unit)
{
    return unit->index < unit_count(table);
}

static inline bool is_wagon(const Table *table, const Unit *unit)
{
    return unit->index >= first_wagon(table);
}

static inline bool is_commander(const Table *table, const Unit *unit)
{
    return !is_troops(table, unit) && !is_wagon(table, unit);
}

/* T1: the heading from a side's own edge to the enemy's. */
static inline Point forward_for(int side)
{
    return (Point){0, side == SIDE_A ? 1 : -1};
}

/* A point as an army sees it: x from its own left, and y from its own edge. Its own inverse. */
static inline Point army_view(const Ground *ground, int side, Point point)
{
    return side == SIDE_A ? point : (Point){ground->width - point.x, ground->depth - point.y};
}

static inline int count_charts(int units)
{
    return min_int(divide_up(units, CHART_UNITS), MAX_CHARTS);
}

/* Notes what terrain a unit stands in, and marks it on the table's own `charts`. Call it whenever
 * the unit's base changes. */
void survey(const Table *table, Unit *unit, Chart *charts);

/* Notes which of the table's own `units` are in melee. Call it whenever that may have changed. */
void mark_melees(const Table *table, Unit *units);

/* A copy of `unit` as it would be at another place. */
Unit unit_moved(const Table *table, const Unit *unit, Point centre, Point facing);

int count_on_table(const Table *table, int side, unsigned arms);
int count_with_status(const Table *table, int side, Status status);

/* T11: the units that were destroyed, or left the table unwillingly. */
int count_lost(const Table *table, int side);

/* T16: those that left by their exit. */
int count_escaped(const Table *table, int side);

/* T18, T19: those that are hidden, or have yet to arrive. */
int count_to_come(const Table *table, int side);

/* The units of a side that are in a piece of grounds. */
int count_in_grounds(const Table *table, int side, int grounds);

/* The units of each side that a piece of grounds takes; 0 for no limit. */
int grounds_capacity(const Table *table, int grounds);

int count_at_objective(const Table *table, int side, int objective);

/* T9: the side that alone has a unit at the objective, or NONE. */
int objective_holder(const Table *table, int objective);

/* A test of an enemy, as seen by `unit`. */
typedef bool EnemyTest(const Table *table, const Unit *unit, const Unit *enemy);

/* The closest enemy of the given arms that passes `test` (any, if that is NULL), or NULL. One that
 * is beyond `reach` must fail the test, and may not be put to it. */
const Unit *closest_enemy_in_reach(const Table *table, const Unit *unit, unsigned arms,
                                   double reach, EnemyTest *test);

static inline const Unit *closest_enemy(const Table *table, const Unit *unit, unsigned arms,
                                        EnemyTest *test)
{
    return closest_enemy_in_reach(table, unit, arms, INFINITY, test);
}
