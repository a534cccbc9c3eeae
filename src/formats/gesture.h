/* Orders that are pointed at on a screen: {"order": "move", "units": [...], "to": {...}}. */
#pragma once

#include "formats/command.h"
#include "formats/reader.h"

/* The first of the units is the one in the player's hand, and the rest keep their places beside it.
 * `shortfall` says why it cannot go all the way, when it is sent as far as it can instead. */
void read_gesture(const Node *root, const View *view, const Question *question, Command *command,
                  Verdict *shortfall);
