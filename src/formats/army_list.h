/* An army as people type it: "5 infantry, 3 x cavalry and 1 commanded shot". */
#pragma once

#include "formats/reader.h"

/* The list as a scenario's `units`, which the caller owns; or NULL. */
json_t *read_army_list(const char *file, const char *bytes, size_t size, Error *error);
