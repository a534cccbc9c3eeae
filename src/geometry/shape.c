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
    const Point *from = &shape->points[shape->count - 1];
    for (const Point *to = shape->points; to < shape->points + shape->count; from = to++) {
        if ((from->y - point.y) * (to->y - point.y) > 0) {
            continue;
        }
        Point a = minus(*from, point);
        Point b = minus(*to, point);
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

bool shape_covers(const Shape *shape, Point point)
{
    return (shape->is_area && polygon_contains(shape, point)) ||
           (shape->margin > 0 &&
            distance(point, shape_nearest(shape, point, NULL)) <= shape->margin);
}

Point shape_nearest(const Shape *shape, Point point, Point *along)
{
    Point best = shape->points[0];
    double least = distance_squared(best, point);
    int best_edge = 0;
    for (int i = 0; i < shape_edges(shape); i++) {
        Point near = segment_nearest(shape->points[i], shape_edge_end(shape, i), point);
        if (distance_squared(near, point) < least) {
            least = distance_squared(near, point);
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

/* Only an edge whose ends are on different sides of the line can cross it. */
int shape_cuts(const Shape *shape, Point a, Point b, double cuts[MAX_SHAPE_POINTS])
{
    const Point way = minus(b, a);
    const Point *from = &shape->points[shape->is_area ? shape->count - 1 : 0];
    bool was_left = cross(way, minus(*from, a)) > 0;
    int count = 0;
    for (const Point *to = shape->points; to < shape->points + shape->count; from = to++) {
        bool is_left = cross(way, minus(*to, a)) > 0;
        double share = 0;
        if (is_left != was_left && line_is_crossed(a, b, *from, *to, &share)) {
            int place = count++;
            for (; place > 0 && cuts[place - 1] > share; place--) {
                cuts[place] = cuts[place - 1];
            }
            cuts[place] = share;
        }
        was_left = is_left;
    }
    return count;
}

static void add_polygon_spans(const Shape *shape, Point a, Point b, Spans *spans)
{
    double cuts[MAX_SHAPE_POINTS];
    int count = a.x == b.x && a.y == b.y ? 0 : shape_cuts(shape, a, b, cuts);
    for (int i = 0; i <= count; i++) {
        Span span = {i > 0 ? cuts[i - 1] : 0, i < count ? cuts[i] : 1};
        Point middle = between(a, b, (span.from + span.to) / 2);
        if (shape_may_meet(shape, middle, middle) && polygon_contains(shape, middle)) {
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

void shape_add_spans(const Shape *shape, Point a, Point b, Spans *spans)
{
    if (shape->is_area) {
        add_polygon_spans(shape, a, b, spans);
    }
    if (shape->margin > 0) {
        add_margin_spans(shape, a, b, spans);
    }
}

/* From outside to outside, a line is inside between its first cut and its second, and so on. */
bool shape_comes_between(const Shape *shape, Point a, Point b)
{
    double cuts[MAX_SHAPE_POINTS];
    int count = shape_cuts(shape, a, b, cuts);
    bool goes_through = false;
    for (int i = 0; i + 1 < count; i += 2) {
        goes_through |= cuts[i + 1] - cuts[i] > SLIVER;
    }
    return goes_through && !shape_contains(shape, a) && !shape_contains(shape, b);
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
