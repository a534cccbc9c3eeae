/* The lab's calls that take structs or seeds. See exports.c. */
#include "exports.h"

EXPORTED void setup_character(PkSetup *setup, const char *character)
{
    setup->characters[PK_SIDE_A] = character;
}

/* `varied` may be NULL. */
EXPORTED bool lab_add(PkLab *lab, const PkSetup *setup, const char *varied, PkError *error)
{
    return pk_lab_add(lab, setup, (const char *[]){varied, NULL}, error);
}

EXPORTED void lab_play(const PkLab *lab, double seed, double *tally)
{
    pk_lab_play(lab, (uint64_t)seed, tally);
}

EXPORTED char *lab_results(const PkLab *lab, const double *tally, double first_seed, double seconds,
                           const char *format, PkError *error)
{
    return pk_lab_results(lab, &(PkLabRun){tally, (uint64_t)first_seed, seconds}, format, error);
}
