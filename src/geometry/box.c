#include "geometry/box.h"

const char *const face_words[] = {"front", "right flank", "rear", "left flank", NULL};

double box_segment_distance(const Box *box, Point a, Point b)
{
    if (box_crossed(box, a, b)) {
        return 0;
    }
    double least = min_real(box_distance_squared(box, a), box_distance_squared(box, b));
    for (int i = 0; i < 4; i++) {
        Point corner = box_corner(box, i);
        least = min_real(least, distance_squared(corner, segment_nearest(a, b, corner)));
    }
    return sqrt(least);
}

/* How one box lies as seen from another: its centre, and the ways from there to its front and its
 * right flank. */
typedef struct {
    Point centre, ahead, aside;
} Aspect;

static inline Aspect aspect_from(const Box *box, const Box *other)
{
    Point front = {cross(other->front, box->front), dot(other->front, box->front)};
    return (Aspect){box_local(box, other->centre), times(front, other->half_depth),
                    times(right_of(front), other->half_width)};
}

/* The square of the distance from `box` to the nearest corner of the other. */
static double nearest_corner(const Box *box, const Box *other)
{
    const Aspect seen = aspect_from(box, other);
    Point front = plus(seen.centre, seen.ahead);
    Point rear = minus(seen.centre, seen.ahead);
    return min_real(min_real(box_local_distance_squared(box, plus(front, seen.aside)),
                             box_local_distance_squared(box, minus(front, seen.aside))),
                    min_real(box_local_distance_squared(box, plus(rear, seen.aside)),
                             box_local_distance_squared(box, minus(rear, seen.aside))));
}

bool box_faces_a_corner(const Box *box, const Box *other)
{
    const Aspect seen = aspect_from(box, other);
    const Point front = plus(seen.centre, seen.ahead);
    const Point rear = minus(seen.centre, seen.ahead);
    return max_real(max_real(depth_in_front_arc(box, plus(front, seen.aside)),
                             depth_in_front_arc(box, minus(front, seen.aside))),
                    max_real(depth_in_front_arc(box, plus(rear, seen.aside)),
                             depth_in_front_arc(box, minus(rear, seen.aside)))) >= 0;
}

double box_gap(const Box *a, const Box *b)
{
    if (boxes_overlap(a, b)) {
        return 0;
    }
    return sqrt(min_real(nearest_corner(a, b), nearest_corner(b, a)));
}

/* Narrows `from` and `to` to where a value that runs from `a` to `b` is within `half` of zero. */
static inline bool clip_to_band(double a, double b, double half, double *from, double *to)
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

/* An arc's sides lean out at 45 degrees. */
bool box_arc_is_beyond(const Box *box, Face face, Point point, double length)
{
    Point out = box_face_heading(box, face);
    Point offset = minus(point, box_face_middle(box, face));
    double outside = fabs(cross(out, offset)) - box_face_length(box, face) / 2 - dot(out, offset);
    return outside > sqrt(2) * length + 4 * HAIR;
}
