/* Events as JSON objects. */
#pragma once

#include "present/sentence.h"

#include <jansson.h>

/* The caller owns the result. Its lengths are inches, and its `text` is in `measure`. */
json_t *event_json(const View *view, Measure measure, const Event *event);

/* One line, with numbers no longer than they need be. The caller frees it. */
char *json_line(const json_t *json);

/* The same, and it frees the JSON. */
char *take_json(json_t *json);
