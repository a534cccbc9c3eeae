/* The commands for army lists and printed sheets. */
#pragma once

#include "cli.h"

/* armies.c */

/* A file, "-", or the list itself, which comes as several operands if typed without quotes. */
bool read_army(const char **operands, PkFile *army, PkError *error);

bool run_army(Request *request, PkError *error);
bool run_deploy(Request *request, PkError *error);

/* print.c */
bool run_print(Request *request, PkError *error);

/* pdf.c. The bytes last until exit. */
bool make_pdf(const PkSheets *sheets, PkFile *pdf, PkError *error);
