/* The deployment card by itself, for an army at a real table. */
#include "api/match.h"
#include "api/result.h"
#include "formats/army_list.h"
#include "pikestaff/tools.h"
#include "present/roster.h"

/* Only the rolls of the cards are of interest, and those cite a line. */
static void tell_roll(void *listener, const View *view, const Event *event)
{
    Result *result = listener;
    json_t *json = event_json(view, (Measure){.scale = 1}, event);
    if (json_object_get(json, "line")) {
        text_format(&result->text, "%s\n", json_string_value(json_object_get(json, "text")));
        json_array_append(json_object_get(result->json, "events"), json);
    }
    json_decref(json);
}

static void add_posts(const View *view, Result *result)
{
    const Scenario *scenario = view->game->scenario;
    json_t *units = json_array();
    for (int i = 0; i < scenario->first[SIDE_B]; i++) {
        const Recruit *recruit = &scenario->recruits[i];
        Post post = view->state->duties[i].post;
        json_array_append_new(units,
                              json_pack("{s:s, s:s, s:s, s:s}", "name", recruit->name, "type",
                                        scenario->troops.types[recruit->type].id, "zone",
                                        zone_words[post.zone], "line", rank_words[post.rank]));
    }
    Character character = view->state->armies[SIDE_A].character;
    json_object_set_new(result->json, "character", json_string(character_words[character]));
    json_object_set_new(result->json, "units", units);
    say_posts(&(Writer){view->game, {.scale = 1}, &result->text}, view, SIDE_A);
}

/* The army is side a of a battle that stops before its first unit is put down. */
static bool plan_deployment(Session *session, Result *result, Error *error)
{
    session->hear = tell_roll;
    session->listener = result;
    session->own_dice = false;
    Progress progress = session_run(session, 0);
    while (progress == SESSION_PAUSED && session->question.kind != ASK_CHOICE) {
        progress = session_run(session, 1);
    }
    if (progress == SESSION_BAD_DIE) {
        return fail(error, "--dice: %s", session->error.message);
    }
    View view = session_view(session);
    add_posts(&view, result);
    return true;
}

char *pk_deploy(PkFile army, const PkSetup *setup, PkFormat format, PkError *error)
{
    PkSetup own = *setup;
    own.players[SIDE_A] = own.players[SIDE_B] = NULL;
    json_t *units = read_army_list(army.name, army.bytes, army.size, error);
    Match match = {0};
    Result result = {.json = json_pack("{s:n, s:n, s:I, s:[]}", "character", "units", "seed",
                                       (json_int_t)setup->seed, "events")};
    bool good = units && match_start(&match, army.name, scenario_around(units), &own, error) &&
                plan_deployment(match.session, &result, error);
    match_free(&match);
    return result_take(&result, format, good);
}
