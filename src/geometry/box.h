/* Rectangles at any angle: the bases of units. */
#pragma once

#include "geometry/point.h"

typedef enum { FACE_FRONT, FACE_RIGHT, FACE_REAR, FACE_LEFT, FACE_COUNT } Face;

extern const char *const face_words[];

typedef struct {
    Point centre;
    Point front; /* a heading */
    double half_width, half_depth;
    double radius; /* from the centre to a corner */
} Box;

Box box_make(Point centre, Point front, double width, double depth);

static inline Box box_at(Box box, Point centre, Point front)
{
    box.centre = centre;
    box.front = front;
    return box;
}

/* `point` as seen from the box: x to its right and y ahead of its centre. */
static inline Point box_local(const Box *box, Point point)
{
    Point offset = minus(point, box->centre);
    return (Point){dot(offset, right_of(box->front)), dot(offset, box->front)};
}

/* The reverse of box_local. */
static inline Point box_point(const Box *box, double right, double ahead)
{
    return step_from(step_from(box->centre, box->front, ahead), right_of(box->front), right);
}

/* False only when the gap between the boxes is sure to exceed `gap`. Much cheaper than box_gap. */
static inline bool boxes_may_be_within(const Box *a, const Box *b, double gap)
{
    double reach = a->radius + b->radius + gap + HAIR;
    return distance_squared(a->centre, b->centre) <= reach * reach;
}

/* Corners go clockwise from the front left, so that corner `face` begins that face. */
Point box_corner(const Box *box, int corner);
Point box_face_heading(const Box *box, Face face);
Point box_face_middle(const Box *box, Face face);
double box_face_length(const Box *box, Face face);

/* How far the box reaches from its centre along a heading. */
double box_extent(const Box *box, Point heading);

/* 0 for a point inside. */
double box_distance(const Box *box, Point point);
double box_segment_distance(const Box *box, Point a, Point b);

/* T2: the shortest distance between two bases. */
double box_gap(const Box *a, const Box *b);
bool boxes_within(const Box *a, const Box *b, double gap);

/* Boxes that only touch do not overlap. */
bool boxes_overlap(const Box *a, const Box *b);

/* The part of `a`-`b` inside the box, as shares of the way. False when there is none. */
bool box_clip(const Box *box, Point a, Point b, double *from, double *to);

/* A segment that only touches does not cross. Most pass wide, or stop short. */
static inline bool box_crossed(const Box *box, Point a, Point b)
{
    Point way = minus(b, a);
    Point offset = minus(box->centre, a);
    double leeway = box->radius * box->radius * dot(way, way);
    double aside = cross(way, offset);
    if (aside * aside > leeway) {
        return false;
    }
    double beyond = max_real(-dot(way, offset), dot(way, minus(box->centre, b)));
    double from = 0;
    double to = 0;
    return (beyond <= 0 || beyond * beyond <= leeway) && box_clip(box, a, b, &from, &to);
}

/* T3: the arc that `point` is in. The lines between arcs belong to the front and the rear. */
Face box_arc(const Box *box, Point point);
