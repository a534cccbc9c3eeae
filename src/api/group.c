/* A person's order to several units, which are given it one at a time. */
#include "api/battle.h"

#include <string.h>

/* Orders the next unit of the group that can obey. Those that cannot are told of in `refusals`. */
static bool order_next_unit(PkBattle *battle, Author author, Text *refusals)
{
    Session *session = battle->match.session;
    Command *command = &battle->group.command;
    View view = session_view(session);
    Writer writer = battle_writer(battle, refusals);
    for (const Unit *unit; (unit = command_next_unit(&view, command));) {
        set_remove(&command->who.units, unit->index);
        Order order;
        Verdict verdict = command_order(&view, &session->question, command, unit, &order);
        if (allowed(verdict)) {
            return allowed(
                session_answer(session, &(Answer){.choice = plain_choice(order)}, author));
        }
        bool is_left_out = !set_has(&session->question.units, unit->index) ||
                           (command->verb == VERB_AGAIN && order.target == NONE);
        if (!command->who.is_group || !is_left_out) {
            say_verdict(&writer, verdict, unit->index);
            text_add(refusals, "\n");
        }
    }
    return false;
}

bool continue_group_order(PkBattle *battle)
{
    const Session *session = battle->match.session;
    const GroupOrder *group = &battle->group;
    return session->progress == SESSION_WAITING && session->question.topic == group->topic &&
           session->shown.turn == group->turn && session->shown.beat == group->beat &&
           order_next_unit(battle, BY_GROUP, &battle->remarks);
}

/* When nobody could obey, the first refusal stands for them all. */
static bool fail_as_group(PkBattle *battle, Command command, const Text *refusals, Error *error)
{
    const char *first = text_string(refusals);
    if (*first) {
        return fail(error, "%.*s", (int)strcspn(first, "\n"), first);
    }
    const Session *session = battle->match.session;
    View view = session_view(session);
    const Unit *unit = command_next_unit(&view, &command);
    Order order;
    return unit ? refuse(battle, command_order(&view, &session->question, &command, unit, &order),
                         unit->index, error)
                : fail(error, "the army has no such units");
}

bool give_command(PkBattle *battle, const Command *command, Error *error)
{
    const Session *session = battle->match.session;
    battle->group =
        (GroupOrder){*command, session->question.topic, session->shown.turn, session->shown.beat};
    Text refusals = {0};
    bool given = order_next_unit(battle, BY_PERSON, &refusals);
    if (given) {
        text_add(&battle->remarks, text_string(&refusals));
    } else {
        fail_as_group(battle, *command, &refusals, error);
    }
    text_free(&refusals);
    return given;
}
