/* What goes into a battle, or into one of the tools. */
#pragma once

#include "pikestaff/error.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { PK_NOBODY = -1, PK_SIDE_A, PK_SIDE_B, PK_SIDES };

/* The largest seed, which is the largest whole number that JSON keeps exact. */
#define PK_MAX_SEED 9007199254740991ULL

typedef enum { PK_TEXT, PK_JSON } PkFormat;

typedef enum {
    PK_ON_SCREEN, /* the program keeps the table */
    PK_UMPIRE,    /* the figures are on a real table, and it keeps the rules' books */
    PK_ADVISER,   /* the rules are the players' own too, and it only plays the cards */
} PkMode;

/* The contents of a file, in any encoding that people's programs save. */
typedef struct {
    const char *name; /* for messages; NULL when there is no file */
    const char *bytes;
    size_t size;
} PkFile;

/* Start from `{0}`: zero is the default for every member. Nothing in it is kept after the call. */
typedef struct {
    PkFile scenario;
    PkFile decks[PK_SIDES];           /* by default, the standard deck */
    const char *rules;                /* by default, the scenario's */
    PkFile house_rules;               /* they override the scenario, and `settings` override them */
    const char *const *settings;      /* each "option=value"; ends with NULL */
    const char *players[PK_SIDES];    /* "human", or an opponent; by default "cards" */
    const char *characters[PK_SIDES]; /* of the commanders, in place of the scenario's */
    PkMode mode;

    uint64_t seed;
    const int *dice; /* the first rolls, in order */
    int dice_count;
    bool own_dice; /* ask for every roll and card */

    bool centimetres; /* for sentences and typed orders; JSON fields are always inches */
    double scale;     /* likewise: 0.5 for a table of half the size */
} PkSetup;

void pk_free(char *string);
