#include "engine/exhibit.h"

void display_unit(const View *view, const Unit *unit, Display *display)
{
    (void)view, (void)unit;
    display->count = 0;
}

void display_side(const View *view, int side, bool with_secrets, Display *display)
{
    (void)view, (void)side, (void)with_secrets;
    display->count = 0;
}

void display_battle(const View *view, Display *display)
{
    (void)view;
    display->count = 0;
}
