/* What a screen shows of the Clock rules, and what the umpire may change. */
#include "rules/clock/internal.h"

#include "engine/exhibit.h"

static void show_stand(const View *view, const Unit *stand, Display *display)
{
    int markers = read_stand(view, stand)->markers;
    if (markers > 0) {
        display_add(display, (Exhibit){EXHIBIT_COUNTERS, "markers", "C5", markers});
    }
}

static void list_officers(const View *view, int side, OfficerState state, const char *note,
                          Exhibit *list)
{
    for (int officer = 0; officer < ALL_OFFICERS; officer++) {
        if (clock_officer_is(view, officer, side, state)) {
            exhibit_add(list, clock_officer_name(view, officer), note);
        }
    }
}

static void show_side(const View *view, int side, bool with_secrets, Display *display)
{
    (void)with_secrets;
    const ClockOptions *options = view->game->options;
    display_add(display, (Exhibit){EXHIBIT_TRACK, "points", "C8", points_of(view, side),
                                   options->victory_points});
    if (view->state->turn == 0) { /* the officers have yet to be appointed */
        return;
    }
    Exhibit *staff = display_add(display, (Exhibit){EXHIBIT_NAMES, "officers", "C5"});
    list_officers(view, side, OFFICER_FREE, NULL, staff);
    list_officers(view, side, OFFICER_BUSY, "used", staff);
    Exhibit *zone = display_add(display, (Exhibit){EXHIBIT_NAMES, "Rally Zone", "C6"});
    for (int i = view->table.first[side]; i < view->table.first[side + 1]; i++) {
        if (unit_at(view, i)->status == UNIT_RALLYING) {
            exhibit_add(zone, view->game->scenario->recruits[i].name, NULL);
        }
    }
    list_officers(view, side, OFFICER_RALLYING, NULL, zone);
}

static void show_battle(const View *view, Display *display)
{
    const ClockOptions *options = view->game->options;
    const ClockBattle *battle = (const ClockBattle *)view->state->notes;
    display_add(display,
                (Exhibit){EXHIBIT_DIAL, "the clock", "C2", battle->clock, options->clock_limit});
}

/* C6: markers do not leave the table with a stand. */
static void amend(Play *play, const Unit *stand)
{
    if (stand->status != UNIT_ON_TABLE) {
        stand_of(play, stand)->markers = 0;
    }
}

static const Figure stand_figures[] = {{{SLOT(Stand, markers, SLOT_WHOLE), 0, 99}, "markers"},
                                       {{0}}};
static const Figure side_figures[] = {{{SLOT(ClockSide, points, SLOT_WHOLE), 0, 9999}, "points"},
                                      {{0}}};
static const Figure battle_figures[] = {
    {{SLOT(ClockBattle, clock, SLOT_WHOLE), 0, 99}, "the clock"}, {{0}}};

const Showcase clock_showcase = {
    .show_unit = show_stand,
    .show_side = show_side,
    .show_battle = show_battle,
    .unit_figures = stand_figures,
    .side_figures = side_figures,
    .battle_figures = battle_figures,
    .has_rally_zone = true,
    .amend = amend,
};
