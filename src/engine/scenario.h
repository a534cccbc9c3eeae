/* A battle before it begins: the ground, the armies and their tasks. It never changes. */
#pragma once

#include "engine/changes.h"
#include "engine/deck.h"
#include "table/table.h"

enum { MAX_OFFICERS = 12 };

typedef enum { MISSION_NONE, MISSION_SEIZE, MISSION_DEFEND } MissionKind;
typedef enum { QUALITY_RAW, QUALITY_TRAINED, QUALITY_VETERAN, QUALITY_RASH } Quality;

/* A unit, or a commander, as the scenario lists it. */
typedef struct {
    char id[2 * ID_SIZE];
    char name[NAME_SIZE];              /* "Futes' Foot", or else "pike 2" */
    char full_name[2 * NAME_SIZE + 8]; /* "Futes' Foot", or else "Flocke's pike 2" */
    int side, type;
    int number; /* among its side's units of that type, from 1 */
    int entry;  /* its place in the file's list, for messages */
    bool placed;
    Point at, facing;
    Quality quality;
    int qpi; /* 0 leaves it to `quality` */
} Recruit;

typedef struct {
    char name[NAME_SIZE];
    Character character;
    MissionKind mission;
    unsigned objectives; /* the mission's, as a set */
    double deploy_depth; /* 0 leaves it to T1 */
    char officers[MAX_OFFICERS][2 * NAME_SIZE];
} Force;

typedef struct {
    char name[NAME_SIZE];
    char description[8 * NAME_SIZE];
    const RuleSet *rules;
    char house_rules[NAME_SIZE]; /* the name of those that are among its changes, or "" */
    int first_side;              /* NONE leaves it to the dice */
    Changes changes;
    TroopTypes troops;
    Ground ground;
    Force forces[SIDES];
    int first[SIDES + 1]; /* as in Table */
    Recruit recruits[MAX_UNITS];
} Scenario;

/* The index of the unit or commander with this id, or NONE. */
int scenario_find_unit(const Scenario *scenario, const char *id);

void scenario_free(Scenario *scenario);
