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

static inline Box box_make(Point centre, Point front, double width, double depth)
{
    return (Box){centre, front, width / 2, depth / 2, sqrt(width * width + depth * depth) / 2};
}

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

static inline bool is_flank(Face face)
{
    return face == FACE_RIGHT || face == FACE_LEFT;
}

static inline Point box_face_heading(const Box *box, Face face)
{
    Point heading = is_flank(face) ? right_of(box->front) : box->front;
    return face == FACE_REAR || face == FACE_LEFT ? times(heading, -1) : heading;
}

static inline Point box_face_middle(const Box *box, Face face)
{
    return step_from(box->centre, box_face_heading(box, face),
                     is_flank(face) ? box->half_width : box->half_depth);
}

static inline double box_face_length(const Box *box, Face face)
{
    return 2 * (is_flank(face) ? box->half_depth : box->half_width);
}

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

static inline double box_distance_squared(const Box *box, Point point)
{
    return box_local_distance_squared(box, box_local(box, point));
}

/* 0 for a point inside. */
static inline double box_distance(const Box *box, Point point)
{
    return sqrt(box_distance_squared(box, point));
}

double box_segment_distance(const Box *box, Point a, Point b);

/* T2: the shortest distance between two bases. */
double box_gap(const Box *a, const Box *b);

/* The furthest that either box lies beyond an edge of the other, which is negative if they overlap.
 * Otherwise the gap is at least this, and at most sqrt(2) times it. */
static inline double boxes_lead(const Box *a, const Box *b)
{
    const Point offset = minus(b->centre, a->centre);
    const double along = fabs(dot(a->front, b->front));
    const double across = fabs(cross(a->front, b->front));
    return max_real(max_real(fabs(cross(offset, a->front)) - a->half_width -
                                 across * b->half_depth - along * b->half_width,
                             fabs(dot(offset, a->front)) - a->half_depth - along * b->half_depth -
                                 across * b->half_width),
                    max_real(fabs(cross(offset, b->front)) - b->half_width -
                                 across * a->half_depth - along * a->half_width,
                             fabs(dot(offset, b->front)) - b->half_depth - along * a->half_depth -
                                 across * a->half_width));
}

static inline bool boxes_within(const Box *a, const Box *b, double gap)
{
    const double lead = boxes_lead(a, b);
    return lead <= gap + 2 * HAIR &&
           (1.5 * max_real(lead, 0) <= gap || box_gap(a, b) <= gap + HAIR);
}

/* Boxes that only touch do not overlap. */
static inline bool boxes_overlap(const Box *a, const Box *b)
{
    return boxes_lead(a, b) < -HAIR;
}

/* The part of `a`-`b` inside the box, as shares of the way. False when there is none. */
bool box_clip(const Box *box, Point a, Point b, double *from, double *to);

/* Whether `a`-`b` goes through the box, and does not just touch it. Most pass wide. */
static inline bool box_crossed(const Box *box, Point a, Point b)
{
    const Point half = times(minus(b, a), 0.5);
    const Point offset = minus(plus(a, half), box->centre);
    const Point extent = {fabs(cross(half, box->front)), fabs(dot(half, box->front))};
    const Point size = {box->half_width - HAIR, box->half_depth - HAIR};
    return fabs(cross(half, offset)) <= size.x * extent.y + size.y * extent.x &&
           max_real(fabs(cross(offset, box->front)) - size.x - extent.x,
                    fabs(dot(offset, box->front)) - size.y - extent.y) <= 0;
}

/* True only when all of an arc is sure to be further than `length` from `point`. */
bool box_arc_is_beyond(const Box *box, Face face, Point point, double length);

/* How far a point, as seen from the box, is within its front arc; negative for one outside. */
static inline double depth_in_front_arc(const Box *box, Point local)
{
    return min_real(local.y, local.y - box->half_depth - (fabs(local.x) - box->half_width - HAIR));
}

static inline bool box_faces(const Box *box, Point point)
{
    return depth_in_front_arc(box, box_local(box, point)) >= 0;
}

/* Whether any corner of `other` is in the front arc. */
bool box_faces_a_corner(const Box *box, const Box *other);

/* T3: the arc that `point` is in. The lines between arcs belong to the front and the rear. */
static inline Face box_arc(const Box *box, Point point)
{
    Point local = box_local(box, point);
    if (fabs(local.y) - box->half_depth >= fabs(local.x) - box->half_width - HAIR) {
        return local.y >= 0 ? FACE_FRONT : FACE_REAR;
    }
    return local.x > 0 ? FACE_RIGHT : FACE_LEFT;
}
