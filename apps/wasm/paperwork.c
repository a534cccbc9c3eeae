/* The calls for army lists and printed sheets that take structs. paperwork.cmake exports them. */
#include "pikestaff/armies.h"
#include "pikestaff/sheets.h"

/* The list is in the place of the setup's scenario. */
char *army_draft(const PkSetup *setup, const char *meanings, PkError *error)
{
    return pk_army_draft(setup->scenario, meanings, setup, error);
}

/* `deck` is NULL for the standard one. */
PkSheets *sheets_new(const PkSetup *setup, const char *what, const char *paper, double scale,
                     const char *deck, const char *bytes, size_t size, PkError *error)
{
    PkSetup own = *setup;
    own.scale = scale;
    own.decks[PK_SIDE_A] = own.decks[PK_SIDE_B] = (PkFile){deck, bytes, size};
    return pk_sheets_new(what, paper, &own, error);
}
