#include "lab/bench.h"

#include <stdlib.h>

static void enlist(Scenario *scenario, int index, int side, int type, const char *name)
{
    Recruit *recruit = &scenario->recruits[index];
    *recruit = (Recruit){.side = side, .type = type, .quality = QUALITY_TRAINED};
    string_copy(recruit->id, sizeof recruit->id, name);
    string_copy(recruit->full_name, sizeof recruit->full_name, name);
}

static void cast_roles(const Query *query, Scenario *scenario)
{
    int count = 0;
    for (const Role *role = query->procedure->roles; role->name; role++) {
        int type = role->type_input == NONE ? TROOP_INFANTRY : query->inputs[role->type_input];
        enlist(scenario, count++, role->side, type, role->name);
        scenario->first[SIDE_B] += role->side == SIDE_A;
    }
    scenario->first[SIDES] = count;
    for (int side = 0; side < SIDES; side++) {
        Force *force = &scenario->forces[side];
        enlist(scenario, count + side, side, 0, "The commander");
        string_copy(force->name, sizeof force->name, side == SIDE_A ? "Side A" : "Side B");
        for (int i = 0; i < MAX_OFFICERS; i++) {
            string_copy(force->officers[i], sizeof force->officers[i], "an officer");
        }
    }
}

Bench *bench_new(const Game *game, const Query *query, Error *error)
{
    Bench *bench = allocate(sizeof *bench);
    bench->query = *query;
    bench->scenario.troops = game->scenario->troops;
    cast_roles(query, &bench->scenario);
    bench->game = *game;
    bench->game.scenario = &bench->scenario;
    bench->game.is_mapless = true;

    game_start(&bench->game, &bench->state);
    bench->state.stage = STAGE_BATTLE;
    for (int i = 0; i < bench->scenario.first[SIDES]; i++) {
        bench->state.units[i].status = UNIT_ON_TABLE;
    }
    game_take_stock(&bench->game, &bench->state);
    Play play;
    play_start(&play, &bench->game, &bench->state, 0, NULL);
    const Procedure *procedure = query->procedure;
    const char *fault = procedure->begin ? procedure->begin(&play, query->inputs) : NULL;
    if (fault) {
        fail(error, "%s: %s", procedure->id, fault);
        free(bench);
        return NULL;
    }
    return bench;
}

void bench_advise(const Question *question, Answer *answer)
{
    assert(question->kind == ASK_CHOICE && question->topic->routine);
    answer->choice = plain_choice(advised_order(question));
}

typedef struct {
    Source source;
    Onlooker onlooker;
    int rolled;
    Error *error;
} Roll;

static bool throw_dice(Source *source, Play *play, const Question *question, Answer *answer)
{
    Roll *roll = (Roll *)source;
    if (question->kind == ASK_CHOICE) {
        bench_advise(question, answer);
        return true;
    }
    answer_inline(play, question, answer);
    if (!use_given_dice(roll->onlooker.dice, roll->rolled, question, answer, roll->error)) {
        return fail_at(roll->error, "--dice");
    }
    for (int i = 0; question->kind == ASK_ROLL && i < question->dice.count; i++) {
        roll->onlooker.see_face(roll->onlooker.listener, answer->faces[i]);
        roll->rolled++;
    }
    return true;
}

static void pass_on(Source *source, const View *view, const Event *event)
{
    const Onlooker *onlooker = &((Roll *)source)->onlooker;
    onlooker->hear(onlooker->listener, view, event);
}

int bench_roll(Bench *bench, Onlooker onlooker, Error *error)
{
    Roll roll = {{throw_dice, pass_on}, onlooker, .error = error};
    Play play;
    play_start(&play, &bench->game, &bench->state, onlooker.dice->seed, &roll.source);
    int outcome = NONE;
    while (outcome == NONE && !play.stalled) {
        outcome = bench->query.procedure->step(&play, bench->query.inputs);
    }
    return play.stalled ? NONE : outcome;
}
