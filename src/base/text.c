#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void make_room(Text *text, size_t count)
{
    size_t needed = text->length + count + 1;
    if (needed > text->capacity) {
        text->capacity = needed * 2;
        text->bytes = reallocate(text->bytes, text->capacity);
    }
}

void text_add_bytes(Text *text, const char *bytes, size_t count)
{
    make_room(text, count);
    memcpy(text->bytes + text->length, bytes, count);
    text->length += count;
    text->bytes[text->length] = '\0';
}

void text_add(Text *text, const char *string)
{
    text_add_bytes(text, string, strlen(string));
}

void text_format_list(Text *text, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    size_t count = (size_t)max_int(0, vsnprintf(NULL, 0, format, arguments));
    make_room(text, count);
    vsnprintf(text->bytes + text->length, count + 1, format, again);
    va_end(again);
    text->length += count;
}

void text_format(Text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_format_list(text, format, arguments);
    va_end(arguments);
}

void text_add_separator(Text *text, int index, int count, const char *last_word)
{
    if (index > 0 && index == count - 1) {
        text_format(text, " %s ", last_word);
    } else if (index > 0) {
        text_add(text, ", ");
    }
}

/* The bytes in the C0 or C1 control character at the start of `string`, or 0 for any other. */
static int control_length(const char *string)
{
    const unsigned char *bytes = (const unsigned char *)string;
    if (bytes[0] == 0xC2 && bytes[1] >= 0x80 && bytes[1] < 0xA0) {
        return 2;
    }
    return bytes[0] < 0x20 || bytes[0] == 0x7F;
}

void text_add_plain(Text *text, const char *string)
{
    while (*string) {
        int control = control_length(string);
        text_add_bytes(text, control ? " " : string, 1);
        string += max_int(control, 1);
    }
}

const char *text_string(const Text *text)
{
    return text->bytes ? text->bytes : "";
}

char *text_take(Text *text)
{
    char *string = text->bytes ? text->bytes : allocate(1);
    *text = (Text){0};
    return string;
}

void text_free(Text *text)
{
    free(text->bytes);
    *text = (Text){0};
}

void string_copy(char *to, size_t size, const char *from)
{
    size_t length = strlen(from);
    if (length >= size) {
        length = size - 1;
        while (length > 0 && ((unsigned char)from[length] & 0xC0U) == 0x80) {
            length--;
        }
    }
    memmove(to, from, length);
    to[length] = '\0';
}

char *string_clone(const char *string)
{
    size_t size = strlen(string) + 1;
    return memcpy(allocate(size), string, size);
}

int string_letters(const char *string)
{
    int letters = 0;
    for (; *string; string++) {
        letters += ((unsigned char)*string & 0xC0U) != 0x80;
    }
    return letters;
}

bool string_is(const char *string, const char *other)
{
    return strcmp(string, other) == 0;
}

bool string_has_controls(const char *string)
{
    for (; *string; string++) {
        if (control_length(string)) {
            return true;
        }
    }
    return false;
}
