/* What the calls that are spelt out for WebAssembly share. */
#pragma once

#include "pikestaff/pikestaff.h"

#define EXPORTED __attribute__((visibility("default")))
