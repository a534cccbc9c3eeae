/* A turn on the map: an arrow for each move, a dotted one for fire, and a cross for each loss. */
#include "present/report/internal.h"

const char *const side_inks[SIDES] = {"#a3281f", "#1c3f6b"};

/* An arrow stops this far from a unit's centre, on the paper, so that the base does not hide it;
 * and a long move twice as far, to clear the name behind the base too. */
#define STAND_OFF 12.0

static void draw_arrow(const Plan *plan, Point from, Point to, const char *ink, bool is_fire)
{
    from = on_paper(plan, from);
    to = on_paper(plan, to);
    double head = is_fire ? 5 : 8;
    if (distance(from, to) < STAND_OFF + head) {
        return;
    }
    Point heading = heading_to(from, to, (Point){0, 1});
    double gap = is_fire ? STAND_OFF : clamp(distance(from, to) / 2.5, STAND_OFF, 2 * STAND_OFF);
    Point tip = step_from(to, heading, -gap);
    Point neck = step_from(tip, heading, -head);
    put(plan, is_fire ? "<g stroke-dasharray=\".1 3.2\">" : "<g opacity=\".6\">");
    begin_path(plan);
    put_line(plan, from, neck);
    end_path(plan, NULL, ink, is_fire ? 1.5 : 3.2);
    begin_path(plan);
    put_line(plan, step_from(neck, right_of(heading), 0.6 * head), tip);
    put_point(plan, 'L', step_from(neck, right_of(heading), -0.6 * head));
    end_path(plan, ink, NULL, 0);
    put(plan, "</g>");
}

static void draw_cross(const Plan *plan, Point at, const char *ink)
{
    begin_path(plan);
    put_point(plan, 'M', on_paper(plan, at));
    put(plan, "m-6-6l12 12m0-12l-12 12");
    end_path(plan, NULL, ink, 3);
}

static void draw_marks(const Plan *plan, const Tale *tale, const View *view)
{
    for (int i = first_wagon(&view->table); i < view->state->count; i++) {
        const Career *wagon = &tale->careers[i];
        draw_arrow(plan, wagon->from, wagon->at, side_inks[unit_at(view, i)->side], false);
    }
    for (int i = 0; i < tale->scenario->first[SIDES]; i++) {
        const Career *career = &tale->careers[i];
        const char *ink = side_inks[tale->scenario->recruits[i].side];
        draw_arrow(plan, career->from, career->at, ink, false);
        if (career->target != NONE && !career->has_returned &&
            !tale->careers[career->target].has_returned) {
            draw_arrow(plan, career->at, tale->careers[career->target].at, ink, true);
        }
        if (career->has_left && !career->has_returned && career->status != UNIT_WITHDRAWN) {
            draw_cross(plan, career->at, ink);
        }
    }
}

void draw_turn(const Writer *writer, const Tale *tale, const View *view)
{
    Text marks = {0};
    draw_marks(&(Plan){{writer->game, writer->measure, &marks}}, tale, view);
    draw_plan(&(Plan){*writer, .marks = text_string(&marks)}, view);
    text_free(&marks);
}
