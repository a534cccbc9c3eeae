/* What the parts of the desk share. */
#pragma once

#include "api/screen/screen.h"
#include "pikestaff/desk.h"

/* The open question, which a person must be being asked. */
json_t *asking_json(const PkBattle *battle);
