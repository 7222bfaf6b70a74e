// Shapes that are not finite, and cameras at the end of float's precision.

#include <support/draw.hpp>
#include <support/testing.hpp>

#include <kiln/shapes/pick_ray.hpp>

#include <array>
#include <bit>
#include <cmath>
#include <limits>

namespace kiln::test {
namespace {

/// Spoils each float of the shape in turn.
template <Convex S>
void check_spoilt(Random& random) {
    using Floats = std::array<float, sizeof(S) / sizeof(float)>;
    const S sound = Draw{random}.shape<S>();
    KILN_HOLDS(bounding_box(sound).min.x <= bounding_box(sound).max.x, sound);
    const BoundingBox empty = bounding_box(BoundingSphere{{}, -1});
    for (std::size_t i = 0; i < Floats{}.size(); ++i) {
        for (const float bad : {std::numeric_limits<float>::quiet_NaN(), math::infinity, -math::infinity}) {
            auto floats = std::bit_cast<Floats>(sound);
            floats.at(i) = bad;
            const auto spoilt = std::bit_cast<S>(floats);
            KILN_HOLDS(bounding_box(spoilt) == empty && bounding_box(Placed<S>{spoilt}) == empty, spoilt);
        }
    }
}

struct Camera {
    Vector3 eye;
    Quaternion turn;

    Camera(Random& random, float distance)
        : eye(random.direction() * distance), turn(random.one_in(4) ? Quaternion{} : random.rotation()) {}

    [[nodiscard]] Matrix view() const { return Matrix::rigid(inverse(RigidTransform{eye, turn})); }
};

/// Turns depth d into 1 - d.
constexpr Matrix reversal = Matrix::from_rows({1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, -1, 0}, {0, 0, 1, 1});

}  // namespace

BOOST_AUTO_TEST_SUITE(extreme_shapes)

BOOST_AUTO_TEST_CASE(what_is_not_finite_has_the_empty_box) {
    Random random(21);
    for (int i = 0; i < cases(50); ++i) {
        check_spoilt<Vector3>(random);
        check_spoilt<Segment>(random);
        check_spoilt<Triangle>(random);
        check_spoilt<BoundingBox>(random);
        check_spoilt<BoundingSphere>(random);
        check_spoilt<Capsule>(random);
        check_spoilt<Cylinder>(random);
        check_spoilt<OrientedBox>(random);
    }
}

BOOST_AUTO_TEST_CASE(a_picking_ray_runs_through_its_pixel_however_far_out) {
    Random random(22);
    for (int i = 0; i < cases(5000); ++i) {
        const float scale = std::ldexp(1.0f, random.whole(-10, 10));
        const Camera camera(random, random.between(0, 1e6f) * scale);
        const float near_z = 0.01f * scale;
        const bool parallel = random.one_in(4);
        const bool reversed = random.one_in(2);
        // Both lenses have a near face from -near_z to near_z.
        const Matrix lens = parallel ? Matrix::orthographic(2 * near_z, 2 * near_z, near_z, 1000 * scale)
                                     : Matrix::perspective(2 * near_z, 2 * near_z, near_z, 1000 * scale);
        const Matrix to_clip = camera.view() * (reversed ? lens * reversal : lens);
        const Vector2 pixel{random.between(0, 2), random.between(0, 2)};
        const Vector3 on_near_face{pixel.x - 1, 1 - pixel.y, -1};
        const Vector3 direction = rotate(parallel ? Vector3{0, 0, -1} : normalize(on_near_face), camera.turn);
        const Vector3 origin = camera.eye + rotate(on_near_face * near_z, camera.turn);

        const auto ray = pick_ray({0, 0, 2, 2}, pixel, to_clip, {.reversed = reversed});
        KILN_HOLDS(ray && length(ray->direction - direction) <= 0x1p-20f, i, camera.eye, camera.turn);
        KILN_HOLDS(length(ray->origin - origin) <= (length(camera.eye) + 1000 * scale) * 0x1p-20f, i, *ray, origin);
    }
}

BOOST_AUTO_TEST_CASE(a_lost_far_plane_says_what_to_pass) {
    Random random(23);
    int refused = 0;
    for (int i = 0; i < cases(2000); ++i) {
        const float scale = std::ldexp(1.0f, random.whole(-10, 10));
        const Camera camera(random, random.between(0, 100) * scale);
        const float far_z = random.between(1e5f, 4e6f) * scale;
        const Matrix to_clip = camera.view() * Matrix::perspective_fov(1, 1.5f, 0.05f * scale, far_z);
        auto frustum = BoundingFrustum::from_matrix(to_clip);
        if (!frustum) {
            ++refused;
            KILN_HOLDS(frustum.error().detail().contains("far_distance"), i, camera.eye, camera.turn, far_z);
            frustum = BoundingFrustum::from_matrix(to_clip, {.far_distance = far_z});
        }
        const Vector3 ahead = camera.eye + rotate({0, 0, -1000 * scale}, camera.turn);
        KILN_HOLDS(frustum && contains(*frustum, ahead), i, camera.eye, camera.turn, far_z);
    }
    BOOST_TEST(refused > 0);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace kiln::test
