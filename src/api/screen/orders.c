/* Orders from a screen: weighed first, and then given. */
#include "api/screen/screen.h"

#include "base/lookup.h"
#include "engine/orders.h"
#include "formats/gesture.h"
#include "table/charge.h"

#include <stdlib.h>
#include <string.h>

/* Either a plain answer, or a command to some units. */
typedef struct {
    bool is_plain;
    Order plain;
    Command command;
    Verdict shortfall;
} Request;

static bool read_request(const PkBattle *battle, const char *json, Request *request, Error *error)
{
    const Question *question = open_choice(battle);
    if (!question) {
        return fail(error, "the battle is not waiting for an order");
    }
    View view = session_view(battle->match.session);
    json_t *document = parse_json("the order", json, strlen(json), error);
    Reader reader = {"the order", error, .failed = !document};
    Node root = root_node(&reader, document);
    read_object(&root, KEYS("order", "units", "to", "facing", "target", "by_card"));
    int kind = read_word(required(&root, "order"), order_words, "order", ORDER_DONE);
    Node units = member(&root, "units");
    request->is_plain = kind <= ORDER_PICK;
    if (request->is_plain) {
        int unit =
            read_array(&units, 1, 1) ? read_unit_id(item(&units, 0), view.game->scenario) : NONE;
        request->plain = order_for((OrderKind)kind, unit, NONE);
    } else {
        read_gesture(&root, &view, question, &request->command, &request->shortfall);
    }
    json_decref(document);
    return !reader.failed;
}

/* The way that an order takes a unit, if all goes well. */
static Move course_of(const View *view, const Unit *unit, const Order *order)
{
    Contact contact = {.move = {.facing = unit->base.front}};
    if (order->kind == ORDER_CHARGE && order->target != NONE) {
        find_contact(&view->table, unit, unit_at(view, order->target), &contact);
    } else if (order->kind == ORDER_WITHDRAW) {
        return withdrawal(&view->table, unit);
    }
    return dot(order->move.facing, order->move.facing) > 0 ? order->move : contact.move;
}

/* Leaves the unit where the order would, in `state`, so that those behind it have room. */
static json_t *rehearse(const PkBattle *battle, State *state, const Command *command,
                        const Unit *unit)
{
    View view = game_view(battle->match.game, state);
    Order order;
    Verdict verdict = command_order(&view, open_choice(battle), command, unit, &order);
    Move course = course_of(&view, unit, &order);
    Unit after = unit_moved(&view.table, unit, move_end(unit, &course), course.facing);
    const Scenario *scenario = view.game->scenario;
    json_t *json = json_pack(
        "{s:o, s:o, s:o, s:o, s:o, s:o, s:o}", "unit", write_unit_id(scenario, unit->index),
        "target", write_unit_id(scenario, order.target), "path",
        points_json(course.to, order.kind == ORDER_PLACE ? 0 : course.legs), "length",
        real_json(order.kind == ORDER_PLACE ? 0 : move_length(unit, &course)), "end",
        place_json(&after.base), "arc", outline_json(arc_outline(&after)), "refusal",
        verdict_json(battle, verdict, unit->index));
    if (allowed(verdict)) {
        after.status = UNIT_ON_TABLE;
        state->units[unit->index] = after;
    }
    return json;
}

char *pk_battle_preview(const PkBattle *battle, const char *order, PkError *error)
{
    Request request = {0};
    if (!read_request(battle, order, &request, error)) {
        return NULL;
    }
    State *state = allocate(sizeof *state);
    state_copy(state, &battle->match.session->shown);
    View view = game_view(battle->match.game, state);
    int first = set_next(&request.command.who.units, 0);
    json_t *parts = json_array();
    for (const Unit *unit; (unit = command_next_unit(&view, &request.command));) {
        set_remove(&request.command.who.units, unit->index);
        json_array_append_new(parts, rehearse(battle, state, &request.command, unit));
    }
    free(state);
    return take_json(json_pack("{s:o, s:o}", "parts", parts, "shortfall",
                               verdict_json(battle, request.shortfall, first)));
}

bool pk_battle_order(PkBattle *battle, const char *order, PkError *error)
{
    Request request = {0};
    if (!read_request(battle, order, &request, error)) {
        return false;
    }
    Session *session = battle->match.session;
    if (request.is_plain) {
        session_answer(session, &(Answer){.choice = plain_choice(request.plain)}, BY_PERSON);
    } else {
        int length = session->length;
        battle->group = (GroupOrder){request.command, session->question.topic, session->shown.turn,
                                     session->shown.beat};
        if (!continue_group_order(battle)) {
            return fail_with(error, &battle->remarks);
        }
        session->record[length].author = BY_PERSON;
    }
    return pk_battle_run(battle, 0, error) != PK_FAILED;
}

static json_t *openings_json(const PkBattle *battle, const View *view, const Unit *unit)
{
    const Question *question = open_choice(battle);
    json_t *list = json_array();
    for (OrderKind kind = ORDER_CHARGE; question && kind < ORDER_KINDS; kind++) {
        for (int target = NONE; target < unit_count(&view->table); target++) {
            Order order = order_for(kind, unit->index, target);
            if (allowed(check_order(view, question, &order))) {
                json_array_append_new(list,
                                      json_pack("{s:s, s:o}", "order", order_words[kind], "target",
                                                write_unit_id(view->game->scenario, target)));
                if (target == NONE) {
                    break;
                }
            }
        }
    }
    return list;
}

char *pk_battle_prospects(const PkBattle *battle, const char *id, PkError *error)
{
    View view = session_view(battle->match.session);
    const Unit *unit = unit_at(&view, scenario_find_unit(view.game->scenario, id));
    if (!unit) {
        fail(error, "the scenario has no unit \"%.60s\"", id);
        return NULL;
    }
    const Question *question = open_choice(battle);
    bool is_present = unit->status == UNIT_ON_TABLE;
    return take_json(
        json_pack("{s:s, s:o, s:o, s:o, s:o, s:o, s:o}", "unit", id, "move", real_json(unit->move),
                  "range", real_json(unit->range), "reach",
                  is_present ? outline_json(reach_outline(&view.table, unit)) : json_null(), "arc",
                  is_present ? outline_json(arc_outline(unit)) : json_null(), "openings",
                  openings_json(battle, &view, unit), "refusal",
                  verdict_json(battle, question ? check_orderable(&view, question, unit) : ALLOWED,
                               unit->index)));
}
