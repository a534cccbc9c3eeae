/* An opponent that gives any legal order at all. It is there to find dead ends. */
#pragma once

#include "engine/rules.h"

extern const Opponent random_opponent;
