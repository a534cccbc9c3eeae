#include "formats/gesture.h"

#include "formats/state_file.h"

#define FAR 1000

/* A unit that goes nearly straight ahead, or more backward than forward, keeps its facing. These
 * are the cosines between which it turns to face the way that it goes. */
#define NEARLY_AHEAD 0.96
#define BACKWARD 0.2

static const Unit *read_units(Node list, const View *view, UnitSet *units)
{
    const Unit *lead = NULL;
    for (int i = 0, count = read_array(&list, 1, MAX_UNITS); i < count; i++) {
        Node id = item(&list, i);
        int index = read_unit_id(id, view->game->scenario);
        if (index == NONE) {
            complain(&id, "must be the id of a unit");
            return NULL;
        }
        set_add(units, index);
        lead = lead ? lead : unit_at(view, index);
    }
    return lead;
}

static Point read_spot(Node node)
{
    read_object(&node, KEYS("x", "y"));
    double x = read_real(required(&node, "x"), -FAR, FAR, 0);
    return (Point){x, read_real(required(&node, "y"), -FAR, FAR, 0)};
}

static Aim read_facing(Node node)
{
    return (Aim){node.json ? AIM_HEADING : AIM_NONE,
                 heading_from_degrees(read_real(node, -360, 360, 0))};
}

static Aim read_target(Node node, const View *view)
{
    Aim aim = {AIM_NONE};
    int target = read_unit_id(node, view->game->scenario);
    if (target != NONE) {
        aim.kind = AIM_UNITS;
        set_add(&aim.units, target);
    }
    return aim;
}

/* Gives the command the first of the likely facings with which the unit can obey it. */
static Verdict settle_facing(const View *view, const Question *question, const Unit *unit,
                             Command *command)
{
    Order order;
    if (command->facing.kind != AIM_NONE) {
        return command_order(view, question, command, unit, &order);
    }
    Point travel = heading_to(unit->base.centre, command->aim.point, unit->base.front);
    double ahead = dot(travel, unit->base.front);
    bool turns = ahead > BACKWARD && ahead < NEARLY_AHEAD;
    const Point facings[] = {turns ? travel : unit->base.front, turns ? unit->base.front : travel};
    Command trial = *command;
    for (int i = 0; i < COUNT_OF(facings); i++) {
        trial.facing = (Aim){AIM_HEADING, facings[i]};
        if (allowed(command_order(view, question, &trial, unit, &order))) {
            *command = trial;
            return ALLOWED;
        }
    }
    command->facing = (Aim){AIM_HEADING, facings[0]};
    return command_order(view, question, command, unit, &order);
}

/* A unit that is dragged too far goes as far as it can. Any other fault is the player's to mend. */
static Verdict settle_move(const View *view, const Question *question, const Unit *unit,
                           Command *command)
{
    Command partway = *command;
    partway.partway = true;
    Verdict verdict = settle_facing(view, question, unit, command);
    Move direct = straight_move(command->aim.point, unit->base.front);
    if (allowed(verdict) ||
        move_length(unit, &direct) <= move_allowance(&view->table, unit, &direct, unit->move) ||
        !allowed(settle_facing(view, question, unit, &partway))) {
        return ALLOWED;
    }
    *command = partway;
    return verdict;
}

static void keep_formation(const Unit *lead, Command *command)
{
    command->amount = distance(lead->base.centre, command->aim.point);
    command->aim =
        (Aim){AIM_HEADING, heading_to(lead->base.centre, command->aim.point, lead->base.front)};
    if (command->facing.kind == AIM_NONE) {
        command->facing = (Aim){AIM_HEADING, lead->base.front};
    }
}

void read_gesture(const Node *root, const View *view, const Question *question, Command *command,
                  Verdict *shortfall)
{
    static const char *const words[] = {"place", "move", "charge", "fire", "withdraw", NULL};
    static const Verb verbs[] = {VERB_DEPLOY, VERB_MOVE, VERB_CHARGE, VERB_FIRE, VERB_WITHDRAW};
    *command = (Command){verbs[read_word(required(root, "order"), words, "order", 0)]};
    *shortfall = ALLOWED;
    const Unit *lead = read_units(required(root, "units"), view, &command->who.units);
    command->is_alone = set_count(&command->who.units) == 1;
    command->who.is_group = !command->is_alone;
    command->aim = read_target(member(root, "target"), view);
    command->facing = read_facing(member(root, "facing"));
    Node to = command->verb == VERB_DEPLOY ? required(root, "to") : member(root, "to");
    if (to.json) {
        command->aim = (Aim){AIM_POINT, read_spot(to)};
    }
    if (root->reader->failed || command->verb != VERB_MOVE) {
        return;
    }
    if (!to.json) {
        command->verb = VERB_FACE;
    } else if (command->is_alone) {
        *shortfall = settle_move(view, question, lead, command);
    } else {
        keep_formation(lead, command);
    }
}
