/* The call for army lists, which takes a struct. See exports.c. */
#include "exports.h"

/* The list is in the place of the setup's scenario. */
EXPORTED char *army_draft(const PkSetup *setup, const char *meanings, PkError *error)
{
    return pk_army_draft(setup->scenario, meanings, setup, error);
}
