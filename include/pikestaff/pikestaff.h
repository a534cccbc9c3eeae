/* Pikestaff: solo wargaming for the English Civil War.
 *
 * The library does no input or output, and has no global state. Text is UTF-8. A function that
 * returns `char *` hands over a string for pk_free. One that takes a PkError fills it in when it
 * returns NULL or false, and has then changed nothing. */
#pragma once

#include "pikestaff/armies.h"
#include "pikestaff/battle.h"
#include "pikestaff/figures.h"
#include "pikestaff/lab.h"
#include "pikestaff/making.h"
#include "pikestaff/muster.h"
#include "pikestaff/screen.h"
#include "pikestaff/sheets.h"
#include "pikestaff/tools.h"
