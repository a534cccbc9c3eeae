/* What is written by a unit: its name, and whatever its rule set shows of its state. */
#include "present/plan/pen.h"

#include "engine/exhibit.h"

#include <string.h>

#define NAME_LETTERS 8.0
#define STATE_LETTERS 6.4

/* Counters beyond this many are one counter with a number. */
enum { MOST_COUNTERS = 3 };

static const char *const short_kinds[TROOP_KINDS] = {
    [TROOP_INFANTRY] = "inf",          [TROOP_PIKE] = "pike",     [TROOP_MUSKETEERS] = "musk",
    [TROOP_SWORDSMEN] = "swords",      [TROOP_CAVALRY] = "cav",   [TROOP_HEAVY_CAVALRY] = "h.cav",
    [TROOP_MEDIUM_CAVALRY] = "m.cav",  [TROOP_TROTTERS] = "trot", [TROOP_DRAGOONS] = "drag",
    [TROOP_COMMANDED_SHOT] = "c.shot", [TROOP_ARTILLERY] = "guns"};

/* Neighbours stand shoulder to shoulder, so a name may be little wider than its base. A name that
 * somebody chose is worth more room than "pike 2". */
static void fit_name(const View *view, const Unit *unit, Text *fitted)
{
    const Scenario *scenario = view->game->scenario;
    const Recruit *recruit = &scenario->recruits[unit->index];
    const char *kind = scenario->troops.types[unit->type].name;
    bool is_plain = unit->type < TROOP_KINDS && strncmp(recruit->name, kind, strlen(kind)) == 0 &&
                    !string_is(recruit->name, recruit->full_name);
    double room = max_real(2 * unit->base.half_width * PLAN_SCALE + 4, is_plain ? 0 : 56);
    if (lettering_width(recruit->name, NAME_LETTERS) <= room) {
        text_add(fitted, recruit->name);
    } else if (is_plain) {
        text_format(fitted, "%s%s", short_kinds[unit->type], recruit->name + strlen(kind));
    } else {
        char start[NAME_SIZE];
        size_t size = sizeof start;
        do {
            string_copy(start, size--, recruit->name);
        } while (lettering_width(start, NAME_LETTERS) > room - NAME_LETTERS);
        text_format(fitted, "%s…", start);
    }
}

static void draw_counters(const Plan *plan, const Exhibit *exhibit, Point at)
{
    bool numbered = exhibit->value > MOST_COUNTERS;
    for (int i = 0; i < (numbered ? 1 : exhibit->value); i++) {
        begin_path(plan);
        put_circle(plan, (Point){at.x - 5.2 * i, at.y}, numbered ? 4.4 : 2.8);
        end_path(plan, "#f2c230", INK, 0.8);
    }
    if (numbered) {
        put(plan, "<text x=\"%.1f\" y=\"%.1f\" font-size=\"7\" text-anchor=\"middle\">%d</text>",
            at.x, at.y + 2.2, exhibit->value);
    }
}

/* A number in a box, which fills from the left as it rises. */
static void draw_track(const Plan *plan, const Exhibit *exhibit, Point at)
{
    Text words = {0};
    text_format(&words, "%s %d", exhibit->label, exhibit->value);
    Point least = {at.x - 14, at.y - 5.6};
    Point most = {at.x + 14, at.y + 1.6};
    double share = clamp((double)exhibit->value / max_int(exhibit->most, 1), 0, 1);
    begin_path(plan);
    put_rectangle(plan, least, most);
    end_path(plan, "#fffaf0", SEPIA, 0.5);
    begin_path(plan);
    put_rectangle(plan, least, (Point){between(least, most, share).x, most.y});
    end_path(plan, exhibit->is_grave ? "#eba493" : "#e3cf92", NULL, 0);
    put_lettering(plan, at, (Lettering){STATE_LETTERS, INK, .bold = true}, text_string(&words));
    text_free(&words);
}

static void draw_name(const Plan *plan, const View *view, const Unit *unit, Point at)
{
    Text name = {0};
    fit_name(view, unit, &name);
    put_lettering(plan, at, (Lettering){NAME_LETTERS, INK, .bold = true, .haloed = true},
                  text_string(&name));
    text_free(&name);
}

/* The lines go above or below the base, on whichever side is more to its rear. */
void draw_caption(const Plan *plan, const View *view, const Unit *unit)
{
    Point extent = {box_extent(&unit->base, (Point){1, 0}), box_extent(&unit->base, (Point){0, 1})};
    extent = times(extent, PLAN_SCALE);
    bool below = paper_heading(plan, unit->base.front).y <= HAIR;
    Point at = {0, below ? extent.y + 8 : -extent.y - 3.4};
    draw_name(plan, view, unit, at);
    Display display;
    display_unit(view, unit, &display);
    for (const Exhibit *each = display.exhibits; each < display.exhibits + display.count; each++) {
        if (each->kind == EXHIBIT_COUNTERS) {
            draw_counters(plan, each, (Point){extent.x - 2, below ? extent.y - 3 : 3 - extent.y});
            continue;
        }
        at.y += below ? 8 : -8;
        if (each->kind == EXHIBIT_TRACK) {
            draw_track(plan, each, at);
        } else {
            Lettering style = {NAME_LETTERS, each->is_grave ? BLOOD : INK, .italic = true,
                               .haloed = true};
            put_lettering(plan, at, style, each->label);
        }
    }
}
