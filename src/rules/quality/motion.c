/* Q6: cavalry in motion, and charges. */
#include "rules/quality/internal.h"

#include "table/run.h"

static const Topic SWERVE = {"swerve", "Q6", "{unit} to swerve"};

Point quality_heading(const View *view, const Order *order)
{
    const Box *base = &unit_at(view, order->unit)->base;
    return order->kind == ORDER_CHARGE
               ? heading_to(base->centre, unit_at(view, order->target)->base.centre, base->front)
               : order->move.facing;
}

Verdict quality_check_launch(const View *view, const Unit *unit, Point heading)
{
    if (unit->arm != ARM_CAVALRY || unit->charge <= 0) {
        return REFUSED("Q6", "only cavalry can be set in motion");
    }
    Point start = unit->base.centre;
    if (ground_hinders(view->table.ground, start, step_from(start, heading, TOUCHING))) {
        return REFUSED("Q6", "{unit} must walk clear of the difficult ground first");
    }
    return check_move(&view->table, unit, &(Move){.facing = heading});
}

void quality_launch(Play *play, const Unit *unit, Point heading, const Unit *toward)
{
    bool was_moving = regiment_of(play, unit)->in_motion;
    regiment_of(play, unit)->in_motion = true;
    if (distance(heading, unit->base.front) > HAIR) {
        force_move(play, unit, &(Move){.facing = heading}, MOVE_PIVOT, "Q6");
    }
    EMIT(play, "launch", "Q6",
         "{unit} {_again?rode on|set off at a gallop}{toward? toward {toward}}, from {place}.",
         UNIT("unit", unit), PLACE(&unit->base), UNIT("toward", toward), FLAG("_again", was_moving),
         CITED);
}

static void pull_up(Play *play, const Unit *unit, const Unit *other, int terrain)
{
    regiment_of(play, unit)->in_motion = false;
    EMIT(play, "halt", "Q6",
         "{unit} {other?pulled up short of {other}|{terrain?pulled up at {terrain}|halted}}.",
         UNIT("unit", unit), UNIT("other", other), TERRAIN("terrain", terrain), CITED);
}

void quality_halt(Play *play, const Unit *unit)
{
    pull_up(play, unit, NULL, NONE);
}

/* Horse cannot finish a charge over difficult ground or an obstacle. */
static bool find_way_in(const Table *table, const Unit *unit, const Unit *target, Contact *contact)
{
    if (unit->arm != ARM_CAVALRY) {
        return allowed(check_charge(table, unit, target, contact));
    }
    return boxes_within(&unit->base, &target->base, unit->charge) &&
           allowed(find_contact(table, unit, target, contact)) &&
           !ground_hinders(table->ground, unit->base.centre, contact->move.to[0]);
}

/* Q8: the charger comes on unless it is destroyed, and makes contact if it still can. */
bool quality_charge(Play *play, const Unit *unit, const Unit *target, const char *rule)
{
    if (box_arc(&target->base, unit->base.centre) == FACE_FRONT) {
        quality_hasty_fire(play, target, unit);
    }
    if (unit->status != UNIT_ON_TABLE || unit->in_melee) {
        return true;
    }
    Contact contact;
    if (target->status != UNIT_ON_TABLE ||
        !find_way_in(&play->view.table, unit, target, &contact)) {
        return false;
    }
    regiment_of(play, unit)->in_motion = regiment_of(play, target)->in_motion = false;
    make_contact(play, unit, target, &contact, rule);
    return true;
}

void quality_charge_on_foot(Play *play, const Unit *unit, const Unit *target)
{
    Point goal = target->base.centre;
    Move move;
    if (!quality_charge(play, unit, target, "T6") &&
        plan_march(&play->view.table, unit, (March){goal, .look_at = goal}, &move)) {
        force_move(play, unit, &move, MOVE_PLAIN, "Q8");
    }
}

/* Of the enemies near its path that it could charge, the first that it would come to; or NULL. */
static const Unit *first_enemy_passed(const View *view, const Unit *unit, double length)
{
    const Table *table = &view->table;
    const Box path = lane_ahead(&unit->base, length, 0);
    const Unit *first = NULL;
    double least = INFINITY;
    FOR_SIDE (enemy, table, enemy_of(unit->side)) {
        double ahead = box_local(&unit->base, enemy->base.centre).y;
        Contact contact;
        if (ahead >= 0 && ahead < least - HAIR &&
            boxes_within(&path, &enemy->base, options_of(view)->swerve_range) &&
            can_charge(table, unit, enemy) && find_way_in(table, unit, enemy, &contact)) {
            least = ahead;
            first = enemy;
        }
    }
    return first;
}

/* A Rash unit needs no roll. */
bool quality_roll_swerve(Play *play, const Unit *unit, const Unit *enemy)
{
    bool rash = quality_temper(&play->view, unit) == RASH;
    int chance = rash ? 100 : options_of(&play->view)->swerve_chance;
    bool swerves = rash || roll_chance(play, &SWERVE, by_unit(unit), chance);
    EMIT(play, "swerve", "Q6",
         "{unit} came near {target}: {rolls?needed {chance} or less, rolled {rolls}|it was Rash}, "
         "and {swerves?swerved at it|rode on}.",
         UNIT("unit", unit), UNIT("target", enemy), NUMBER("chance", chance), ROLLS("rolls", !rash),
         FLAG("swerves", swerves));
    return swerves;
}

/* The enemy that this move brings it to: the one in its path, or one that it swerves at. */
static const Unit *find_quarry(Play *play, const Unit *unit)
{
    const Table *table = &play->view.table;
    Run run = plan_run(table, unit, unit->charge, true);
    Contact contact;
    if (run.unit && run.unit->side != unit->side && find_way_in(table, unit, run.unit, &contact)) {
        return run.unit;
    }
    const Unit *enemy = first_enemy_passed(&play->view, unit, run.length);
    return enemy && quality_roll_swerve(play, unit, enemy) ? enemy : NULL;
}

/* Q6: one move straight ahead, with no order. */
void quality_ride(Play *play, const Unit *unit)
{
    const Table *table = &play->view.table;
    const Unit *quarry = find_quarry(play, unit);
    if (quarry && quality_charge(play, unit, quarry, "Q6")) {
        return;
    }
    Run run = plan_run(table, unit, unit->charge, true);
    Retreat ride = run_move(table, unit, &run);
    if (ride.off_table) {
        remove_unit(play, unit, UNIT_FLED, "Q6", "{unit} galloped off the table for good.");
        return;
    }
    force_move(play, unit, &ride.move, MOVE_MOTION, "Q6");
    if (run.unit || run.terrain != NONE || ride.move.legs == 0) {
        pull_up(play, unit, run.unit, run.terrain);
    }
}
