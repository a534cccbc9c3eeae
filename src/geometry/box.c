#include "geometry/box.h"

const char *const face_words[] = {"front", "right flank", "rear", "left flank", NULL};

Box box_make(Point centre, Point front, double width, double depth)
{
    return (Box){centre, front, width / 2, depth / 2, sqrt(width * width + depth * depth) / 2};
}

Point box_corner(const Box *box, int corner)
{
    static const Point signs[] = {{-1, 1}, {1, 1}, {1, -1}, {-1, -1}};
    return box_point(box, signs[corner].x * box->half_width, signs[corner].y * box->half_depth);
}

Point box_face_heading(const Box *box, Face face)
{
    Point heading = face == FACE_RIGHT || face == FACE_LEFT ? right_of(box->front) : box->front;
    return face == FACE_REAR || face == FACE_LEFT ? times(heading, -1) : heading;
}

Point box_face_middle(const Box *box, Face face)
{
    bool flank = face == FACE_RIGHT || face == FACE_LEFT;
    return step_from(box->centre, box_face_heading(box, face),
                     flank ? box->half_width : box->half_depth);
}

double box_face_length(const Box *box, Face face)
{
    return 2 * (face == FACE_RIGHT || face == FACE_LEFT ? box->half_depth : box->half_width);
}

double box_extent(const Box *box, Point heading)
{
    return box->half_depth * fabs(dot(box->front, heading)) +
           box->half_width * fabs(cross(box->front, heading));
}

static inline double distance_squared_to(const Box *box, Point point)
{
    Point local = box_local(box, point);
    Point outside = {max_real(fabs(local.x) - box->half_width, 0),
                     max_real(fabs(local.y) - box->half_depth, 0)};
    return dot(outside, outside);
}

double box_distance(const Box *box, Point point)
{
    return sqrt(distance_squared_to(box, point));
}

double box_segment_distance(const Box *box, Point a, Point b)
{
    if (box_crossed(box, a, b)) {
        return 0;
    }
    double least = min_real(distance_squared_to(box, a), distance_squared_to(box, b));
    for (int i = 0; i < 4; i++) {
        Point corner = box_corner(box, i);
        least = min_real(least, distance_squared(corner, segment_nearest(a, b, corner)));
    }
    return sqrt(least);
}

/* The gap between two boxes is at least this: how far `b` lies beyond an edge of `a`. */
static double lead_over_edges(const Box *a, const Box *b)
{
    Point local = box_local(a, b->centre);
    return max_real(fabs(local.y) - a->half_depth - box_extent(b, a->front),
                    fabs(local.x) - a->half_width - box_extent(b, right_of(a->front)));
}

bool boxes_overlap(const Box *a, const Box *b)
{
    return boxes_may_be_within(a, b, 0) && lead_over_edges(a, b) < -HAIR &&
           lead_over_edges(b, a) < -HAIR;
}

double box_gap(const Box *a, const Box *b)
{
    if (boxes_overlap(a, b)) {
        return 0;
    }
    double least = INFINITY;
    for (int i = 0; i < 4; i++) {
        least = min_real(least, distance_squared_to(a, box_corner(b, i)));
        least = min_real(least, distance_squared_to(b, box_corner(a, i)));
    }
    return sqrt(least);
}

bool boxes_within(const Box *a, const Box *b, double gap)
{
    if (!boxes_may_be_within(a, b, gap) || lead_over_edges(a, b) > gap + 2 * HAIR) {
        return false;
    }
    return distance_squared_to(a, b->centre) <= gap * gap || box_gap(a, b) <= gap + HAIR;
}

/* Narrows `from` and `to` to where a value that runs from `a` to `b` is within `half` of zero. */
static bool clip_to_band(double a, double b, double half, double *from, double *to)
{
    if (a == b) {
        return fabs(a) <= half;
    }
    double one = (-half - a) / (b - a);
    double other = (half - a) / (b - a);
    *from = max_real(*from, min_real(one, other));
    *to = min_real(*to, max_real(one, other));
    return *from <= *to;
}

bool box_clip(const Box *box, Point a, Point b, double *from, double *to)
{
    a = box_local(box, a);
    b = box_local(box, b);
    *from = 0;
    *to = 1;
    return clip_to_band(a.x, b.x, box->half_width - HAIR, from, to) &&
           clip_to_band(a.y, b.y, box->half_depth - HAIR, from, to);
}

Face box_arc(const Box *box, Point point)
{
    Point local = box_local(box, point);
    if (fabs(local.y) - box->half_depth >= fabs(local.x) - box->half_width - HAIR) {
        return local.y >= 0 ? FACE_FRONT : FACE_REAR;
    }
    return local.x > 0 ? FACE_RIGHT : FACE_LEFT;
}
