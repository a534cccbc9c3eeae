/* T20: the ways to win that a scenario gives each side. */
#pragma once

#include "engine/play.h"

/* Tells each side its briefing, and both how either can win. */
void announce_goals(Play *play);

/* At the end of a turn: ends the battle if a side has won in one of its ways, and says whether it
 * did. `points` is as for an Ending. */
bool end_battle_if_won(Play *play, const int *points);

/* T11: too many of its units are lost, or have left by its own edge. */
bool is_broken_army(const View *view, int side);
