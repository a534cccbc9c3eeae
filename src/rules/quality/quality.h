/* The Quality rules, after Wally Simon (PW Review, August 1987). docs/rules/quality.md is the
 * rulebook. */
#pragma once

#include "engine/rules.h"

extern const RuleSet quality_rules;
