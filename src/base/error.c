#include "base/error.h"

bool fail_with(Error *error, Text *text)
{
    Text plain = {0};
    text_add_plain(&plain, text_string(text));
    string_copy(error->message, sizeof error->message, text_string(&plain));
    text_free(&plain);
    text_free(text);
    return false;
}

bool fail(Error *error, const char *format, ...)
{
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_format_list(&text, format, arguments);
    va_end(arguments);
    return fail_with(error, &text);
}

bool fail_at(Error *error, const char *format, ...)
{
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_format_list(&text, format, arguments);
    va_end(arguments);
    text_format(&text, ": %s", error->message);
    return fail_with(error, &text);
}
