#include <oracles/exact.hpp>
#include <support/draw.hpp>
#include <support/testing.hpp>

#include <algorithm>

namespace kiln::test {
namespace {

std::vector<Vector3> cloud(Draw& draw, int most) {
    const Vector3 middle = draw.point() * (draw.random.one_in(2) ? 1000.0f : 0.0f);
    std::vector<Vector3> points(static_cast<std::size_t>(draw.random.whole(1, most)));
    for (Vector3& point : points) point = middle + draw.point();
    return points;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(bounds)

BOOST_AUTO_TEST_CASE(fitted_and_merged_spheres_contain_their_input) {
    Random random(1);
    for (int i = 0; i < cases(400); ++i) {
        Draw draw{random};
        const std::vector<Vector3> points = cloud(draw, 12);
        for (const BoundingSphere& sphere :
             {*bounding_sphere(points), *smallest_bounding_sphere(points),
              NodeVolume<BoundingSphere>::fit(points)->local(), bounding_sphere(*bounding_box(points))}) {
            KILN_HOLDS(std::ranges::all_of(points, [&](Vector3 point) { return oracle::contains(sphere, point); }),
                       points, sphere);
        }
        const auto a = draw.shape<BoundingSphere>();
        const BoundingSphere b{points[0], draw.number(0, 2) * draw.scale};
        KILN_HOLDS(oracle::contains(merge(a, b), a) && oracle::contains(merge(a, b), b) &&
                       oracle::contains(bounding_box(b), b),
                   a, b);
        const auto frustum = draw.shape<BoundingFrustum>();
        const auto cylinder = draw.shape<Cylinder>();
        KILN_HOLDS(contains(bounding_sphere(frustum), frustum) && contains(bounding_sphere(cylinder), cylinder),
                   frustum, cylinder);
    }
}

BOOST_AUTO_TEST_CASE(no_nearby_centre_gives_a_smaller_sphere) {
    Random random(2);
    for (int i = 0; i < cases(1000); ++i) {
        Draw draw{random, i % 2 == 0, 1};
        std::vector<Vector3> points(static_cast<std::size_t>(random.whole(1, 40)));
        for (Vector3& point : points) point = i % 3 == 0 ? random.direction() : draw.point();
        const BoundingSphere sphere = *smallest_bounding_sphere(points);
        // The greatest distance is convex in the centre, so a local minimum is the minimum.
        for (int k = 0; k < 100; ++k) {
            const Vector3 other = sphere.center + random.vector(0.01f);
            KILN_HOLDS(std::ranges::any_of(
                           points, [&](Vector3 point) { return length(point - other) >= sphere.radius - 1e-6f; }),
                       points, sphere, other);
        }
    }
}

BOOST_AUTO_TEST_CASE(volumes_under_a_matrix_contain_the_image) {
    Random random(3);
    for (int i = 0; i < cases(3000); ++i) {
        Draw draw{random};
        const Matrix matrix =
            i % 3 == 0 ? Matrix::rigid({draw.point(), random.rotation()})
                       : Matrix::from_axes(draw.direction(), draw.direction(), draw.direction(), draw.point() * 100);
        const auto box = draw.shape<BoundingBox>();
        for (const Vector3& corner : corners(box))
            KILN_HOLDS(contains(transform(box, matrix), corner * matrix), box, matrix);
        const auto sphere = draw.shape<BoundingSphere>();
        const BoundingSphere image = transform(sphere, matrix);
        // Power iteration finds the direction that is stretched most.
        Vector3 direction = random.direction();
        for (int k = 0; k < 200; ++k)
            direction = normalize(transform_normal(transform_normal(direction, matrix), transpose(matrix)));
        const Vector3 point = support(sphere, direction);
        if (contains(sphere, point)) KILN_HOLDS(contains(image, point * matrix), sphere, matrix);
        KILN_HOLDS(
            image.radius <= length(transform_normal(direction, matrix)) * sphere.radius * 1.02f + draw.scale * 1e-3f,
            sphere, matrix);
    }
}

BOOST_AUTO_TEST_CASE(hulls_hold_their_points) {
    Random random(4);
    for (int i = 0; i < cases(300); ++i) {
        Draw draw{random};
        const std::vector<Vector3> points = cloud(draw, 40);
        const auto storage = build_hull(points);
        if (!storage) {
            KILN_HOLDS(points.size() < 8, points, storage.error());
            continue;
        }
        const ConvexHull hull = storage->view();
        for (const Vector3& point : points) {
            KILN_HOLDS(contains(hull, point) && !cull(hull.planes(), point), points, point);
            std::vector<Vector3> others;
            std::ranges::copy_if(hull.vertices(), std::back_inserter(others),
                                 [&](Vector3 vertex) { return vertex != point; });
            const auto without = build_hull(others);
            if (others.size() < hull.vertices().size() && without && draw.on_lattice)
                KILN_HOLDS(!contains(without->view(), point), points, point);
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace kiln::test
