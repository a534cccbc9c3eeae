/* What a rule set lays out for the players to see: a unit's markers, a side's hand, the clock. The
 * map and the page show these, and know nothing of what they mean. */
#pragma once

#include "engine/game.h"

enum { MAX_EXHIBITS = 8, MAX_EXHIBIT_ITEMS = 32 };

typedef enum {
    EXHIBIT_COUNTERS, /* `value` of them, lying beside a unit */
    EXHIBIT_TRACK,    /* `value` out of `most` */
    EXHIBIT_DIAL,     /* the same, for the passing of time */
    EXHIBIT_TAG,      /* a condition, which `label` says in a word or two */
    EXHIBIT_CARDS,    /* `value` cards; they are face down unless `items` names them */
    EXHIBIT_NAMES,    /* `items` */
} ExhibitKind;

typedef struct {
    const char *name;
    const char *note; /* or NULL */
} ExhibitItem;

/* Its strings last as long as the game. */
typedef struct {
    ExhibitKind kind;
    const char *label, *rule;
    int value, most;
    bool is_grave; /* it is bad enough to catch the eye */
    int count;
    ExhibitItem items[MAX_EXHIBIT_ITEMS];
} Exhibit;

/* Only `count` needs a value to begin with. */
typedef struct {
    int count;
    Exhibit exhibits[MAX_EXHIBITS];
} Display;

static inline Exhibit *display_add(Display *display, Exhibit exhibit)
{
    assert(display->count < MAX_EXHIBITS);
    display->exhibits[display->count] = exhibit;
    return &display->exhibits[display->count++];
}

static inline void exhibit_add(Exhibit *exhibit, const char *name, const char *note)
{
    if (exhibit->count < MAX_EXHIBIT_ITEMS) {
        exhibit->items[exhibit->count++] = (ExhibitItem){name, note};
    }
}

/* What the rule set shows of a unit, of a side, and of the battle as a whole. */
void display_unit(const View *view, const Unit *unit, Display *display);
void display_side(const View *view, int side, bool with_secrets, Display *display);
void display_battle(const View *view, Display *display);
