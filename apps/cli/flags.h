/* The table of flags. The parser, the man page and the shells' completion all read it. */
#pragma once

#include "cli.h"

typedef bool FlagReader(Request *request, const char *value, PkError *error);

typedef struct {
    const char *name, *value;
    unsigned group;   /* 0 for every command */
    FlagReader *read; /* NULL for a word that the library is left to judge, and for --help */
    const char *meaning;
    char letter; /* its short form, if it has one */
    size_t home; /* where in a Request such a word is kept */
} Flag;

enum { MAX_FLAGS = 64 };

/* It ends with one that has no name. */
extern const Flag flags[];

/* `name` is "--output" or "-o". NULL if there is no such flag. */
const Flag *find_flag(const char *name);

bool takes_flag(const Command *command, const Flag *flag);

/* Puts a flag's value in the request. The value must last until exit. */
bool apply_flag(const Flag *flag, Request *request, const char *value, PkError *error);
