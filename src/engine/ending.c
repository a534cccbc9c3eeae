#include "engine/ending.h"

int higher_of(double a, double b)
{
    if (a == b) {
        return NONE;
    }
    return a > b ? SIDE_A : SIDE_B;
}

static void report_objectives(Play *play)
{
    const Table *table = &play->view.table;
    for (int i = 0; i < table->ground->objective_count; i++) {
        EMIT(play, "objective", "T9",
             "{objective} {side?was held by {side}|{disputed?was disputed|stood empty}}.",
             OBJECTIVE("objective", i), SIDE("side", objective_holder(table, i)),
             FLAG("disputed", count_at_objective(table, SIDE_A, i) > 0 &&
                                  count_at_objective(table, SIDE_B, i) > 0));
    }
}

static void tell_ending(Play *play, const Ending *ending)
{
    const int none[SIDES] = {0};
    const int *points = ending->points ? ending->points : none;
    const Field scores[] = {NUMBER("a", points[SIDE_A]), NUMBER("b", points[SIDE_B])};
    int leader = ending->winner == SIDE_B ? SIDE_B : SIDE_A;
    Text sentence = {0};
    text_format(&sentence, "{winner?{winner} won|The battle was drawn} after {turns:turn}%s: %s.",
                ending->points ? ", {_most} points to {_least}" : "", ending->why);
    EMIT(play, "end", ending->rule, text_string(&sentence), SIDE("winner", ending->winner),
         WORD("reason", ending->reason), NUMBER("turns", play->state->turn),
         GROUP(ending->points ? "points" : "_points", scores, SIDES),
         SIDE("_loser", enemy_of(leader)), NUMBER("_most", points[leader]),
         NUMBER("_least", points[enemy_of(leader)]));
    text_free(&sentence);
}

void end_battle(Play *play, Ending ending)
{
    play->state->winner = ending.winner;
    if (is_heard(play)) {
        report_objectives(play);
        tell_ending(play, &ending);
    }
    enter_stage(play, STAGE_OVER, NONE);
}
