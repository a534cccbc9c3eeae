/* Army lists: typed, CSV or TSV, in any encoding. Of a setup they take the troop types of its house
 * rules. docs/armies.md describes the lists and the JSON. */
#pragma once

#include "pikestaff/setup.h"

/* How a list was read. The JSON has `units`, one for each unit; `sides`, which a scenario takes as
 * they stand; and `notes` on anything that was left out. */
char *pk_army(PkFile list, const PkSetup *setup, PkFormat format, PkError *error);

/* The list as CSV that reads the same again. */
char *pk_army_csv(PkFile list, const PkSetup *setup, PkError *error);

/* For a program that can ask what unknown troops count as. It gives the JSON of pk_army, with the
 * `unknown` phrases, the `types` to choose from and, once none is unknown, the `csv`. `meanings` is
 * the answers so far, as JSON such as {"clubmen": "swordsmen"}; or NULL. */
char *pk_army_draft(PkFile list, const char *meanings, const PkSetup *setup, PkError *error);
