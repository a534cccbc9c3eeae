#include "geometry/point.h"

#define DEGREE (3.14159265358979323846 / 180)

/* The C library's sine and arctangent differ between machines in their last bits, which is enough
 * to change a battle. These series do not. */

static Point small_heading(double radians)
{
    double square = radians * radians;
    double sine = 1;
    double cosine = 1;
    for (int n = 18; n > 0; n -= 2) {
        sine = 1 - sine * square / (n * (n + 1));
        cosine = 1 - cosine * square / (n * (n - 1));
    }
    return (Point){sine * radians, cosine};
}

Point heading_from_degrees(double degrees)
{
    double quarters = floor(degrees / 90 + 0.5);
    double rest = degrees - 90 * quarters;
    Point heading = rest == 0 ? (Point){0, 1} : small_heading(rest * DEGREE);
    for (int turns = (int)(quarters - 4 * floor(quarters / 4)); turns > 0; turns--) {
        heading = right_of(heading);
    }
    return heading;
}

/* In radians, for a slope from -1 to 1. The angle is halved twice so that the series is short. */
static double arctangent(double slope)
{
    for (int i = 0; i < 2; i++) {
        slope /= 1 + sqrt(1 + slope * slope);
    }
    double sum = 0;
    for (int n = 23; n > 0; n -= 2) {
        sum = 1.0 / n - sum * slope * slope;
    }
    return 4 * slope * sum;
}

double heading_to_degrees(Point heading)
{
    int quarters = 0;
    for (; quarters < 3 && heading.y < fabs(heading.x); quarters++) {
        heading = times(right_of(heading), -1);
    }
    double degrees = 90 * quarters + arctangent(heading.x / heading.y) / DEGREE;
    return degrees < -HAIR ? degrees + 360 : max_real(degrees, 0);
}
