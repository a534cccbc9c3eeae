/* The decision cards: an opponent for any rule set. docs/rules/cards.md is the rulebook. */
#pragma once

#include "engine/play.h"

extern const Opponent cards_opponent;
