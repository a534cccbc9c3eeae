/* Messages about bad input. */
#pragma once

#include "base/text.h"
#include "pikestaff/error.h"

typedef PkError Error;

/* Both return false, so that a function can end with `return fail(...)`. */
bool fail(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* Puts a place, and a colon, in front of the message that `error` already holds. */
bool fail_at(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* Takes the message from `text`, and frees that. */
bool fail_with(Error *error, Text *text);
