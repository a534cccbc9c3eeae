/* Points and directions, in inches: x runs east and y north (T1).
 *
 * Only + - * / and sqrt are used on them, anywhere, since only those give the same bits on every
 * machine. */
#pragma once

#include "base/basics.h"

#include <math.h>

/* Lengths that differ by less than this are equal. */
#define HAIR 1e-6

typedef struct {
    double x, y;
} Point;

static inline Point plus(Point a, Point b)
{
    return (Point){a.x + b.x, a.y + b.y};
}

static inline Point minus(Point a, Point b)
{
    return (Point){a.x - b.x, a.y - b.y};
}

static inline Point times(Point a, double factor)
{
    return (Point){a.x * factor, a.y * factor};
}

static inline double dot(Point a, Point b)
{
    return a.x * b.x + a.y * b.y;
}

/* Positive when `b` points to the left of `a`. */
static inline double cross(Point a, Point b)
{
    return a.x * b.y - a.y * b.x;
}

static inline double distance_squared(Point a, Point b)
{
    return dot(minus(a, b), minus(a, b));
}

static inline double distance(Point a, Point b)
{
    return sqrt(distance_squared(a, b));
}

static inline Point step_from(Point from, Point heading, double length)
{
    return plus(from, times(heading, length));
}

/* The point `share` of the way from `a` to `b`. */
static inline Point between(Point a, Point b, double share)
{
    return step_from(a, minus(b, a), share);
}

static inline Point right_of(Point heading)
{
    return (Point){heading.y, -heading.x};
}

/* A heading is a direction of length 1. Between points that coincide it is `otherwise`. */
static inline Point heading_to(Point from, Point to, Point otherwise)
{
    double length = distance(from, to);
    return length < HAIR ? otherwise : (Point){(to.x - from.x) / length, (to.y - from.y) / length};
}

/* Degrees run clockwise from north. */
Point heading_from_degrees(double degrees);
double heading_to_degrees(Point heading);

/* `turn` is what north would become. */
static inline Point heading_turned_by(Point heading, Point turn)
{
    return plus(times(heading, turn.y), times(right_of(heading), turn.x));
}

static inline Point heading_turned(Point heading, double degrees)
{
    return heading_turned_by(heading, heading_from_degrees(degrees));
}

/* The same turn, the other way. */
static inline Point mirrored(Point turn)
{
    return (Point){-turn.x, turn.y};
}

static inline Point segment_nearest(Point a, Point b, Point point)
{
    double length_squared = distance_squared(a, b);
    if (length_squared == 0) {
        return a;
    }
    return between(a, b, clamp(dot(minus(point, a), minus(b, a)) / length_squared, 0, 1));
}

/* Whether `a`-`b` crosses the line through `c` and `d`, and at what share of the way from `a`. */
static inline bool line_is_crossed(Point a, Point b, Point c, Point d, double *share)
{
    double side_a = cross(minus(d, c), minus(a, c));
    double side_b = cross(minus(d, c), minus(b, c));
    if ((side_a > 0) == (side_b > 0)) {
        return false;
    }
    *share = side_a / (side_a - side_b);
    return true;
}

/* The same, between `c` and `d`. A path that crosses at the joint of two segments crosses just one
 * of them. */
static inline bool segments_cross(Point a, Point b, Point c, Point d, double *share)
{
    return (cross(minus(b, a), minus(c, a)) > 0) != (cross(minus(b, a), minus(d, a)) > 0) &&
           line_is_crossed(a, b, c, d, share);
}
