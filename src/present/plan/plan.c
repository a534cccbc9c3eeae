/* The sheet: its paper, its graduated border and title, and the whole put together. */
#include "present/plan/pen.h"

#define BORDER 3.5

static Point paper_size(const Plan *plan)
{
    return times((Point){ground_of(plan)->width, ground_of(plan)->depth}, PLAN_SCALE);
}

/* The length of a step of the scale, in the player's own units: 6 inches, or 10 centimetres. */
static double scale_step(const Plan *plan)
{
    double step = plan->writer.measure.centimetres ? 10 : 6;
    while (ground_of(plan)->width * per_inch(plan->writer.measure) / step > 24) {
        step *= 2;
    }
    return step;
}

/* Faint tufts, so that open ground reads as a field. */
static void draw_grass(const Plan *plan)
{
    Point size = paper_size(plan);
    Random chance = {0};
    begin_path(plan);
    for (int i = (int)min_real(size.x * size.y / 2000, 400); i > 0; i--) {
        double x = random_between(&chance, 0, size.x);
        put_point(plan, 'M', (Point){x, random_between(&chance, 0, size.y)});
        put(plan, "l-.8-1.8m1.9 1.8v-2.4m1.1 2.4l.8-1.8m1 1.8h3");
    }
    end_path(plan, NULL, "#b5b584", 0.45);
}

/* Black and white by turns, a step of the scale each. */
static void draw_border(const Plan *plan)
{
    Point size = paper_size(plan);
    double step = scale_step(plan) / per_inch(plan->writer.measure) * PLAN_SCALE;
    begin_path(plan);
    for (int i = 0; i * step < size.x; i += 2) {
        double end = min_real((i + 1) * step, size.x);
        put_rectangle(plan, (Point){i * step, -BORDER}, (Point){end, 0});
        put_rectangle(plan, (Point){i * step, size.y}, (Point){end, size.y + BORDER});
    }
    for (int i = 0; i * step < size.y; i += 2) {
        double end = max_real(size.y - (i + 1) * step, 0);
        put_rectangle(plan, (Point){-BORDER, end}, (Point){0, size.y - i * step});
        put_rectangle(plan, (Point){size.x, end}, (Point){size.x + BORDER, size.y - i * step});
    }
    end_path(plan, SEPIA, NULL, 0);
    begin_path(plan);
    put_rectangle(plan, (Point){0, 0}, size);
    put_rectangle(plan, (Point){-BORDER, -BORDER}, plus(size, (Point){BORDER, BORDER}));
    end_path(plan, NULL, INK, 0.7);
}

static void draw_scale(const Plan *plan)
{
    Point size = paper_size(plan);
    double step = scale_step(plan) / per_inch(plan->writer.measure);
    for (int i = 1; i * step * PLAN_SCALE < size.x - HAIR; i++) {
        Text text = {0};
        Writer writer = {plan->writer.game, plan->writer.measure, &text};
        SAY(&writer, "{length}", LENGTH("length", i * step));
        put_lettering(plan, (Point){i * step * PLAN_SCALE, size.y + BORDER + 8},
                      (Lettering){7, SEPIA}, text_string(&text));
        text_free(&text);
    }
}

/* Each army is named along its own edge, and the battle in the corner if there is room. */
static void draw_titles(const Plan *plan)
{
    const Force *forces = plan->writer.game->scenario->forces;
    Point size = paper_size(plan);
    Lettering style = {12, INK, .italic = true, .room = size.x};
    put_lettering(plan, (Point){size.x / 2, -11}, style, forces[enemy_of(plan->from)].name);
    put_lettering(plan, (Point){size.x / 2, size.y + 25}, style, forces[plan->from].name);
    const char *name = plan->writer.game->scenario->name;
    double width = lettering_width(name, 10);
    if (width + lettering_width(forces[plan->from].name, 12) / 2 + 10 < size.x / 2) {
        put_lettering(plan, (Point){size.x - width / 2, size.y + 25},
                      (Lettering){10, SEPIA, .italic = true}, name);
    }
    draw_compass(plan, (Point){size.x - 6, 6}, 52);
}

#define STYLE                                                                                      \
    "font-family=\"'EB Garamond', Garamond, Georgia, serif\" stroke-linecap=\"round\" "            \
    "stroke-linejoin=\"round\""

void draw_ground(const Plan *plan)
{
    Point size = paper_size(plan);
    Point margin = times((Point){PLAN_MARGIN, PLAN_MARGIN}, PLAN_SCALE);
    put(plan, "<g " STYLE ">");
    begin_path(plan);
    put_rectangle(plan, times(margin, -1), plus(size, margin));
    end_path(plan, PAPER, NULL, 0);
    put(plan, "<svg width=\"%.1f\" height=\"%.1f\">", size.x, size.y); /* it clips the terrain */
    begin_path(plan);
    put_rectangle(plan, (Point){0, 0}, size);
    end_path(plan, "#eeeacb", NULL, 0);
    draw_grass(plan);
    draw_terrain(plan);
    put(plan, "</svg>");
    draw_border(plan);
    draw_scale(plan);
    draw_titles(plan);
    put(plan, "</g>");
}

static void begin_unit(const Plan *plan, const Unit *unit, double degrees)
{
    Point centre = on_paper(plan, unit->base.centre);
    put(plan, "<g transform=\"translate(%.1f %.1f) rotate(%.1f)\">", centre.x, centre.y, degrees);
}

/* Every caption lies over every base. */
static void draw_units(const Plan *plan, const View *view)
{
    FOR_PIECES (unit, &view->table) {
        begin_unit(plan, unit, heading_to_degrees(unit->base.front) + 180 * plan->from);
        draw_troops(plan, view, unit);
        put(plan, "</g>");
    }
    Point offsets[MAX_UNITS];
    place_captions(view, offsets);
    FOR_PIECES (unit, &view->table) {
        begin_unit(plan, unit, 0);
        draw_caption(plan, view, unit, offsets[unit->index]);
        put(plan, "</g>");
    }
}

void draw_plan(const Plan *plan, const View *view)
{
    double margin = PLAN_MARGIN * PLAN_SCALE;
    Point size = plus(paper_size(plan), (Point){2 * margin, 2 * margin});
    put(plan,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"%.1f %.1f %.1f %.1f\" " STYLE ">",
        -margin, -margin, size.x, size.y);
    put(plan, "<title>");
    put_escaped(plan, view->game->scenario->name);
    put(plan, "</title>");
    draw_ground(plan);
    put(plan, "%s", plan->marks ? plan->marks : "");
    draw_units(plan, view);
    put(plan, "</svg>\n");
}
