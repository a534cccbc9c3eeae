/* T8 and T9: the table top, with its terrain and objectives. It never changes in a battle. */
#pragma once

#include "geometry/shape.h"
#include "table/troops.h"

enum { MAX_TERRAIN = 200, MAX_OBJECTIVES = 16, MAX_HAZARDS = 32 };

typedef enum {
    TERRAIN_HILL,
    TERRAIN_WOOD,
    TERRAIN_VILLAGE,
    TERRAIN_ROUGH,
    TERRAIN_MARSH,
    TERRAIN_GROUNDS,
    TERRAIN_WALL,
    TERRAIN_HEDGE,
    TERRAIN_RIVER,
    TERRAIN_LAKE,
    TERRAIN_FORD,
    TERRAIN_BRIDGE,
    TERRAIN_ROAD,
    TERRAIN_KINDS
} TerrainKind;

extern const char *const terrain_words[];

/* Sets of kinds. */
#define THICKETS (BIT(TERRAIN_WOOD) | BIT(TERRAIN_VILLAGE))
#define FENCES (BIT(TERRAIN_WALL) | BIT(TERRAIN_HEDGE))
#define WATERS (BIT(TERRAIN_RIVER) | BIT(TERRAIN_LAKE))
#define CROSSINGS (BIT(TERRAIN_FORD) | BIT(TERRAIN_BRIDGE))
#define STRIPS (BIT(TERRAIN_RIVER) | BIT(TERRAIN_ROAD))
#define ANY_TERRAIN (BIT(TERRAIN_KINDS) - 1)

typedef struct {
    TerrainKind kind;
    int index;
    bool rough;   /* a hill that is difficult ground */
    int capacity; /* the units of each side that grounds take; 0 leaves it to the rule set */
    Shape shape;
    Point banks[2]; /* for a ford or bridge, the dry ground at each end */
    char name[NAME_SIZE];
} Terrain;

typedef struct {
    Shape shape;
    char name[NAME_SIZE];
} Objective;

typedef struct {
    double width, depth;
    unsigned kinds; /* the kinds of terrain that it has */
    int terrain_count, objective_count;
    Terrain terrain[MAX_TERRAIN];
    Objective objectives[MAX_OBJECTIVES];
    Objective exits[2]; /* T16: by side; one that is not there has no points */
} Ground;

static inline bool has_exit(const Ground *ground, int side)
{
    return ground->exits[side].shape.count > 0;
}

/* Runs a block for each piece whose kind is in a set. */
// NOLINTBEGIN(bugprone-macro-parentheses): `piece` is being declared
#define FOR_TERRAIN(piece, ground, set)                                                            \
    for (const Terrain *                                                                           \
             piece = (ground)->terrain,                                                            \
            *piece##_end = piece + ((ground)->kinds & (set) ? (ground)->terrain_count : 0);        \
         piece < piece##_end; piece++)                                                             \
        if (BIT(piece->kind) & (set))
// NOLINTEND(bugprone-macro-parentheses)

/* Difficult ground that a leg enters, or an obstacle that it crosses. */
typedef struct {
    double share; /* of the way along the leg */
    int piece;
    bool is_obstacle;
} Hazard;

/* Call it once all the terrain is in, each piece with its shape prepared. */
void ground_prepare(Ground *ground);

/* The kinds of terrain that an arm may not enter under any rule set. */
unsigned terrain_closed_to(Arm arm);

bool ground_has_point(const Ground *ground, Point point);
bool ground_has_box(const Ground *ground, const Box *box);

/* The first piece of the given kinds that `point` is in, or NONE. */
int ground_piece_at(const Ground *ground, unsigned kinds, Point point);

/* The piece of the `closed` kinds that a leg would enter first, or NONE. Fords and bridges open
 * water. `share`, if given, gets how far along the leg that is. */
int ground_barrier(const Ground *ground, unsigned closed, Point a, Point b, double *share);

/* Lists a leg's hazards in order, leaving out those that a road cancels. Returns how many. */
int ground_hazards(const Ground *ground, Point a, Point b, Hazard hazards[MAX_HAZARDS]);

/* Whether a leg has a hazard, or starts in difficult ground. */
bool ground_hinders(const Ground *ground, Point a, Point b);

bool ground_is_road(const Ground *ground, Point a, Point b);
