/* Shorthand for the slots in a table of options. Define OPTIONS as their struct first. */
#pragma once

#include "engine/slot.h"

// clang-format off
#define NAMED(name, member, least, most) {name, offsetof(OPTIONS, member), SLOT_WHOLE, least, most}
#define WHOLE(member, least, most) NAMED(#member, member, least, most)
#define CHANCE(member) WHOLE(member, 0, 100)
#define REAL(member, least, most) {SLOT(OPTIONS, member, SLOT_REAL), least, most}
#define INCHES(member) {SLOT(OPTIONS, member, SLOT_LENGTH), 0, 60}
#define SWITCH(member) {SLOT(OPTIONS, member, SLOT_FLAG)}
#define ONE_OF(member, list) {SLOT(OPTIONS, member, SLOT_WORD), .words = (list)}
// clang-format on
