/* How Pikestaff reports bad input. */
#pragma once

/* A call that fails returns NULL or false, changes nothing, and leaves here one line of UTF-8
 * that names the place and the cause. */
typedef struct PkError {
    char message[1024];
} PkError;
