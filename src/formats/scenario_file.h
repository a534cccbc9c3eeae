/* The scenario format. docs/formats.md describes it, and data/schemas has its JSON Schema. */
#pragma once

#include "engine/game.h"
#include "formats/reader.h"

#define SCENARIO_FORMAT "pikestaff-scenario"

/* NULL if the reader has failed. */
Scenario *read_scenario(const Node *root, const Catalogue *catalogue);

/* Its parts. */
void read_ground(const Node *root, Ground *ground);
void read_forces(Node sides, Scenario *scenario);
