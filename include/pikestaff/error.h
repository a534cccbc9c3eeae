/* How Pikestaff reports bad input. */
#ifndef PIKESTAFF_ERROR_H
#define PIKESTAFF_ERROR_H

/* A call that fails returns NULL or false, changes nothing, and leaves here one line of UTF-8
 * that names the place and the cause. */
typedef struct PkError {
    char message[1024];
} PkError;

#endif
