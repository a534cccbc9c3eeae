/* Rectangles at any angle: the bases of units. */
#pragma once

#include "geometry/area.h"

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
static inline Point box_corner(const Box *box, int corner)
{
    return box_point(box, corner == 1 || corner == 2 ? box->half_width : -box->half_width,
                     corner < 2 ? box->half_depth : -box->half_depth);
}

Point box_face_heading(const Box *box, Face face);
Point box_face_middle(const Box *box, Face face);
double box_face_length(const Box *box, Face face);

/* How far the box reaches from its centre along a heading. */
static inline double box_extent(const Box *box, Point heading)
{
    return box->half_depth * fabs(dot(box->front, heading)) +
           box->half_width * fabs(cross(box->front, heading));
}

/* The same, to the east and to the north. */
static inline Point box_extents(const Box *box)
{
    Point front = {fabs(box->front.x), fabs(box->front.y)};
    return (Point){box->half_depth * front.x + box->half_width * front.y,
                   box->half_depth * front.y + box->half_width * front.x};
}

/* An area that holds everything within `gap` of the box. */
static inline Area box_surrounds(const Box *box, double gap)
{
    double margin = gap + 2 * HAIR;
    return area_about(box->centre, plus(box_extents(box), (Point){margin, margin}));
}

/* max_real(value, 0), with no branch to guess wrong. */
static inline double positive_part(double value)
{
    return (value + fabs(value)) / 2;
}

/* For a point as seen from the box. */
static inline double box_local_distance_squared(const Box *box, Point local)
{
    Point outside = {positive_part(fabs(local.x) - box->half_width),
                     positive_part(fabs(local.y) - box->half_depth)};
    return dot(outside, outside);
}

/* 0 for a point inside. */
static inline double box_distance(const Box *box, Point point)
{
    return sqrt(box_local_distance_squared(box, box_local(box, point)));
}

double box_segment_distance(const Box *box, Point a, Point b);

/* T2: the shortest distance between two bases. */
double box_gap(const Box *a, const Box *b);
bool boxes_within(const Box *a, const Box *b, double gap);

/* Boxes that only touch do not overlap. */
bool boxes_overlap(const Box *a, const Box *b);

/* The part of `a`-`b` inside the box, as shares of the way. False when there is none. */
bool box_clip(const Box *box, Point a, Point b, double *from, double *to);

/* False only when the whole line through `a` and `b` is sure to miss the box. */
static inline bool box_may_be_on_line(const Box *box, Point a, Point b)
{
    double aside = cross(minus(b, a), minus(box->centre, a));
    return aside * aside <= box->radius * box->radius * distance_squared(a, b);
}

/* A segment that only touches does not cross. Most pass wide of the box. */
static inline bool box_crossed(const Box *box, Point a, Point b)
{
    Point way = minus(b, a);
    double from = 0;
    double to = 0;
    return fabs(cross(way, minus(box->centre, a))) <= box_extent(box, right_of(way)) &&
           box_clip(box, a, b, &from, &to);
}

/* True only when all of an arc is sure to be further than `length` from `point`. */
bool box_arc_is_beyond(const Box *box, Face face, Point point, double length);

/* T3: the arc that `point` is in. The lines between arcs belong to the front and the rear. */
static inline Face box_arc(const Box *box, Point point)
{
    Point local = box_local(box, point);
    if (fabs(local.y) - box->half_depth >= fabs(local.x) - box->half_width - HAIR) {
        return local.y >= 0 ? FACE_FRONT : FACE_REAR;
    }
    return local.x > 0 ? FACE_RIGHT : FACE_LEFT;
}
