/* The decision cards: an opponent for any rule set. docs/rules/cards.md is the rulebook. */
#pragma once

#include "engine/play.h"

extern const Opponent cards_opponent;

/* All that the stance card asks about an army. */
typedef struct {
    int started, lost;
    int on_table, enemy_on_table;
    Character character;
    bool leaderless, first_turn, has_artillery, holds_objective;
} Standing;

/* Works down the side's stance card, rolling where a line says to. */
Stance cards_decide_stance(Play *play, int side, const Standing *standing);
