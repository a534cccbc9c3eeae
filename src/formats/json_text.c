#include "formats/json_text.h"

#include "formats/encoding.h"

#include <string.h>

/* The usual slips of someone who edits JSON by hand. `at` is just past the fault. */
static const char *likely_slip(const char *text, size_t at)
{
    const char *last = text + (at > 0 ? at - 1 : 0);
    if (at >= 3 && (strncmp(last - 2, "\u201C", 3) == 0 || strncmp(last - 2, "\u201D", 3) == 0)) {
        return " (use straight quotes, not curly ones)";
    }
    if (*last == '/' || *last == '#') {
        return " (JSON has no comments)";
    }
    if (*last == '\'') {
        return " (use double quotes)";
    }
    const char *before = last;
    while (before > text && strchr(" \t\r\n", before[-1])) {
        before--;
    }
    bool closes = *last == '}' || *last == ']';
    return closes && before > text && before[-1] == ',' ? " (remove the comma before it)" : "";
}

json_t *parse_json(const char *file, const char *bytes, size_t size, Error *error)
{
    Text text = {0};
    json_t *json = NULL;
    json_error_t fault;
    if (!decode_text(bytes, size, &text, error)) {
        fail_at(error, "%s", file);
    } else if (text_string(&text)[strspn(text_string(&text), " \t\r\n")] == '\0') {
        fail(error, "%s: it is empty", file);
    } else {
        json = json_loads(text_string(&text), JSON_REJECT_DUPLICATES, &fault);
        if (!json) {
            fail(error, "%s: line %d, column %d: not valid JSON: %s%s", file, fault.line,
                 fault.column, fault.text, likely_slip(text_string(&text), (size_t)fault.position));
        }
    }
    text_free(&text);
    return json;
}

static int add_to_text(const char *bytes, size_t count, void *text)
{
    text_add_bytes(text, bytes, count);
    return 0;
}

void add_json(Text *text, const json_t *json, size_t flags)
{
    json_dump_callback(json, add_to_text, text, flags | JSON_ENCODE_ANY);
}
