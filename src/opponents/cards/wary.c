/* The lines for units in danger: facing a threat, and retiring. */
#include "opponents/cards/internal.h"

static double fire_reach(const Table *table, const Unit *enemy)
{
    bool shoots_on_the_move = table->drill->move_and_shoot && enemy->arm != ARM_ARTILLERY;
    return enemy->range > 0 ? enemy->range + (shoots_on_the_move ? enemy->move : 0) : 0;
}

static bool may_threaten(const Table *table, const Unit *unit, const Unit *enemy)
{
    return !enemy->in_melee &&
           boxes_may_be_within(&unit->base, &enemy->base,
                               max_real(fire_reach(table, enemy), enemy->charge));
}

/* Whether `enemy` could charge or shoot `unit` in its next turn. */
static bool is_imminent_threat(const Table *table, const Unit *unit, const Unit *enemy)
{
    if (!may_threaten(table, unit, enemy)) {
        return false;
    }
    double reach = fire_reach(table, enemy);
    if (ground_piece_at(table->ground, enemy->closed & ~WATERS, unit->base.centre) == NONE) {
        reach = max_real(reach, enemy->charge);
    }
    return reach > 0 && boxes_within(&unit->base, &enemy->base, reach) &&
           allowed(check_sight(table, unit, enemy));
}

static bool is_threatened_off_its_front(const Table *table, const Unit *unit)
{
    FOR_SIDE (enemy, table, enemy_of(unit->side)) {
        if (box_arc(&unit->base, enemy->base.centre) != FACE_FRONT &&
            may_threaten(table, unit, enemy) && !in_front_arc(unit, enemy) &&
            is_imminent_threat(table, unit, enemy)) {
            return true;
        }
    }
    return false;
}

/* hold.1, attack.1, retire.1: turn to the closest imminent threat, unless it is ahead already. */
Verdict tactic_face_threat(const Case *at)
{
    bool may_turn = at->explains || is_threatened_off_its_front(at->table, at->unit);
    const Unit *threat =
        may_turn ? closest_enemy(at->table, at->unit, ALL_ARMS, is_imminent_threat) : NULL;
    if (!threat) {
        return PASS("no enemy could charge or shoot it next turn");
    }
    if (in_front_arc(at->unit, threat)) {
        return PASS("it faces the closest threat, {other}, already", .other = threat->index);
    }
    return order_pivot(at, threat);
}

/* retire.3 to retire.6: a full move toward its own edge, and off it once it is there. */
Verdict tactic_retire(const Case *at)
{
    const Unit *unit = at->unit;
    if (allowed(check_withdrawal(at->table, unit))) {
        at->choice->order = order_for(ORDER_WITHDRAW, unit->index, NONE);
        return ALLOWED;
    }
    Point ahead = forward_for(unit->side);
    Point goal = step_from(withdrawal(at->table, unit).to[0], ahead, unit->base.half_depth);
    const Unit *enemy = closest_enemy(at->table, unit, ALL_ARMS, NULL);
    Point look_at = enemy ? enemy->base.centre : step_from(goal, ahead, 1000);
    return order_march(at, (March){goal, .look_at = look_at}, NULL);
}
