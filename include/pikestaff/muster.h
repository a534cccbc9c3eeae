/* A scenario for a real table, from two army lists. */
#pragma once

#include "pikestaff/setup.h"

/* Any member but the list may be NULL. */
typedef struct {
    PkFile list;
    const char *name;
    const char *mission; /* such as "seize"; it is given one objective */
} PkForce;

/* Returns the scenario's file. Side b's list may have no name if side a's has both sides in it. */
char *pk_muster(const PkForce forces[PK_SIDES], const PkSetup *setup, PkError *error);
