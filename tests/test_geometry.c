#include "support.h"

static Box random_box(Random *random)
{
    double x = random_between(random, 0, 10);
    double y = random_between(random, 0, 10);
    double degrees = random_between(random, 0, 360);
    double width = random_between(random, 1, 5);
    return box_make((Point){x, y}, heading_from_degrees(degrees), width, 2);
}

Test(geometry, headings_agree_with_the_c_library)
{
    for (int degrees = -360; degrees <= 360; degrees++) {
        Point heading = heading_from_degrees(degrees);
        expect_near(heading.x, sin(degrees * M_PI / 180));
        expect_near(heading.y, cos(degrees * M_PI / 180));
        expect_near(heading_to_degrees(heading), (degrees + 360) % 360);
    }
}

/* The gap is the least distance from a point on either outline to the other box. */
Test(geometry, the_gap_matches_a_walk_round_the_outlines)
{
    Random random = {1};
    int overlaps = 0;
    for (int trial = 0; trial < 500; trial++) {
        const Box boxes[] = {random_box(&random), random_box(&random)};
        double least = INFINITY;
        for (int step = 0; step < 2 * 4 * 100; step++) {
            const Box *box = &boxes[step / 400];
            int corner = step / 100 % 4;
            Point point = between(box_corner(box, corner), box_corner(box, (corner + 1) % 4),
                                  step % 100 / 100.0);
            least = min_real(least, box_distance(&boxes[1 - step / 400], point));
        }
        cr_assert_float_eq(box_gap(&boxes[0], &boxes[1]), least, 0.05);
        cr_assert(least > 0 || boxes_overlap(&boxes[0], &boxes[1]));
        cr_assert(least < 0.05 || !boxes_overlap(&boxes[0], &boxes[1]));
        overlaps += least == 0;
    }
    cr_assert(overlaps > 50 && overlaps < 450);
}

Test(geometry, bases_that_touch_do_not_overlap)
{
    Box a = box_make((Point){0, 0}, (Point){0, 1}, 2, 1);
    Box b = box_at(a, (Point){2, 0}, (Point){0, -1});
    cr_assert_not(boxes_overlap(&a, &b));
    expect_near(box_gap(&a, &b), 0);
}

Test(geometry, arcs_run_from_the_corners)
{
    Box box = box_make((Point){0, 0}, (Point){0, 1}, 4, 2);
    cr_assert_eq(box_arc(&box, (Point){4.9, 4}), FACE_FRONT);
    cr_assert_eq(box_arc(&box, (Point){5, 4}), FACE_FRONT);
    cr_assert_eq(box_arc(&box, (Point){5.1, 4}), FACE_RIGHT);
    cr_assert_eq(box_arc(&box, (Point){-5.1, -4}), FACE_LEFT);
    cr_assert_eq(box_arc(&box, (Point){-4.9, -4}), FACE_REAR);
}

Test(geometry, a_concave_area_has_its_notch_outside)
{
    Shape shape = {.is_area = true,
                   .count = 8,
                   .points = {{0, 0}, {9, 0}, {9, 9}, {6, 9}, {6, 3}, {3, 3}, {3, 9}, {0, 9}}};
    shape_prepare(&shape);
    cr_assert(shape_contains(&shape, shape.centre));
    cr_assert_not(shape_contains(&shape, (Point){4.5, 6}));
    cr_assert_not(shape_crossed(&shape, (Point){4.5, 4}, (Point){4.5, 20}));
    cr_assert(shape_crossed(&shape, (Point){4.5, 6}, (Point){20, 6}));
}
