/* The Clock rules, after Wally Simon (PW Review, April 1999). docs/rules/clock.md is the rulebook.
 */
#pragma once

#include "engine/rules.h"

extern const RuleSet clock_rules;
