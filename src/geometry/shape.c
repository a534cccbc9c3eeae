#include "geometry/shape.h"

/* The middle of the widest part of the area, half-way up it: inside even when it is concave. */
static Point inner_point(const Shape *shape)
{
    double y = (shape->least.y + shape->most.y) / 2;
    Point west = {shape->least.x - 1, y};
    Point east = {shape->most.x + 1, y};
    Spans inside = {0};
    shape_spans(shape, west, east, &inside);
    Span widest = {0.5, 0.5};
    for (int i = 0; i < inside.count; i++) {
        if (inside.spans[i].to - inside.spans[i].from > widest.to - widest.from) {
            widest = inside.spans[i];
        }
    }
    return between(west, east, (widest.from + widest.to) / 2);
}

void shape_prepare(Shape *shape)
{
    Point least = shape->points[0];
    Point most = least;
    for (int i = 1; i < shape->count; i++) {
        Point point = shape->points[i];
        least = (Point){min_real(least.x, point.x), min_real(least.y, point.y)};
        most = (Point){max_real(most.x, point.x), max_real(most.y, point.y)};
    }
    Point margin = {shape->margin, shape->margin};
    shape->least = minus(least, margin);
    shape->most = plus(most, margin);
    shape->centre =
        shape->is_area ? inner_point(shape) : shape_nearest(shape, between(least, most, 0.5), NULL);
}

static bool polygon_contains(const Shape *shape, Point point)
{
    bool inside = false;
    for (int i = 0; i < shape->count; i++) {
        Point a = minus(shape->points[i], point);
        Point b = minus(shape_edge_end(shape, i), point);
        double side = cross(a, b);
        if (side == 0 && dot(a, b) <= 0) {
            return true;
        }
        if ((a.y > 0) != (b.y > 0) && (side > 0) == (b.y > 0)) {
            inside = !inside;
        }
    }
    return inside;
}

bool shape_contains(const Shape *shape, Point point)
{
    if (!shape_may_meet(shape, point, point)) {
        return false;
    }
    return (shape->is_area && polygon_contains(shape, point)) ||
           (shape->margin > 0 &&
            distance(point, shape_nearest(shape, point, NULL)) <= shape->margin);
}

Point shape_nearest(const Shape *shape, Point point, Point *along)
{
    Point best = shape->points[0];
    int best_edge = 0;
    for (int i = 0; i < shape_edges(shape); i++) {
        Point near = segment_nearest(shape->points[i], shape_edge_end(shape, i), point);
        if (distance_squared(near, point) < distance_squared(best, point)) {
            best = near;
            best_edge = i;
        }
    }
    if (along) {
        *along =
            heading_to(shape->points[best_edge], shape_edge_end(shape, best_edge), (Point){0, 1});
    }
    return best;
}

double shape_distance(const Shape *shape, Point point)
{
    if (shape_contains(shape, point)) {
        return 0;
    }
    return distance(point, shape_nearest(shape, point, NULL)) - shape->margin;
}

int shape_cuts(const Shape *shape, Point a, Point b, double cuts[MAX_SHAPE_POINTS])
{
    int count = 0;
    for (int i = 0; i < shape_edges(shape); i++) {
        double share = 0;
        if (segments_cross(a, b, shape->points[i], shape_edge_end(shape, i), &share)) {
            int place = count++;
            for (; place > 0 && cuts[place - 1] > share; place--) {
                cuts[place] = cuts[place - 1];
            }
            cuts[place] = share;
        }
    }
    return count;
}

static void add_polygon_spans(const Shape *shape, Point a, Point b, Spans *spans)
{
    double cuts[MAX_SHAPE_POINTS];
    int count = shape_cuts(shape, a, b, cuts);
    for (int i = 0; i <= count; i++) {
        Span span = {i > 0 ? cuts[i - 1] : 0, i < count ? cuts[i] : 1};
        if (polygon_contains(shape, between(a, b, (span.from + span.to) / 2))) {
            spans_add(spans, span);
        }
    }
}

static void add_circle_span(Point centre, double radius, Point a, Point b, Spans *spans)
{
    double length_squared = distance_squared(a, b);
    double middle = length_squared > 0 ? dot(minus(centre, a), minus(b, a)) / length_squared : 0;
    double spare = radius * radius - distance_squared(centre, between(a, b, middle));
    if (spare > 0) {
        double half = length_squared > 0 ? sqrt(spare / length_squared) : 1;
        spans_add(spans, (Span){max_real(middle - half, 0), min_real(middle + half, 1)});
    }
}

/* The margin is a strip along each edge, and a circle at each corner. */
static void add_margin_spans(const Shape *shape, Point a, Point b, Spans *spans)
{
    for (int i = 0; i < shape_edges(shape); i++) {
        Point from = shape->points[i];
        Point to = shape_edge_end(shape, i);
        Box strip = box_make(between(from, to, 0.5), heading_to(from, to, (Point){0, 1}),
                             2 * (shape->margin + HAIR), distance(from, to) + 2 * HAIR);
        Span span;
        if (box_clip(&strip, a, b, &span.from, &span.to)) {
            spans_add(spans, span);
        }
    }
    for (int i = 0; i < shape->count; i++) {
        add_circle_span(shape->points[i], shape->margin, a, b, spans);
    }
}

void shape_spans(const Shape *shape, Point a, Point b, Spans *spans)
{
    if (!shape_may_meet(shape, a, b)) {
        return;
    }
    if (shape->is_area) {
        add_polygon_spans(shape, a, b, spans);
    }
    if (shape->margin > 0) {
        add_margin_spans(shape, a, b, spans);
    }
}

bool shape_crossed(const Shape *shape, Point a, Point b)
{
    Spans inside;
    inside.count = 0;
    shape_spans(shape, a, b, &inside);
    return inside.count > 0;
}

bool shape_is_simple(const Shape *shape)
{
    double twice_area = 0;
    for (int i = 0; i < shape->count; i++) {
        twice_area += cross(shape->points[i], shape_edge_end(shape, i));
        for (int j = i + 2; j < shape->count - (i == 0); j++) {
            double share = 0;
            if (segments_cross(shape->points[i], shape_edge_end(shape, i), shape->points[j],
                               shape_edge_end(shape, j), &share)) {
                return false;
            }
        }
    }
    return fabs(twice_area) > HAIR;
}
