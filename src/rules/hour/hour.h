/* The Hour rules: a quick game of hits and ammunition. docs/rules/hour.md is the rulebook. */
#pragma once

#include "engine/rules.h"

extern const RuleSet hour_rules;
