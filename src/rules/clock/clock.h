/* The Clock rules, after Wally Simon (PW Review, April 1999). See docs/rules/clock.md. */
#pragma once

#include "engine/rules.h"

extern const RuleSet clock_rules;
