// Lines of sight and ricochets, in rooms that are turned, moved and scaled.

#include <support/testing.hpp>

#include <cmath>

namespace kiln::test {
namespace {

OrientedBox any_room(Random& random) {
    const float scale = std::ldexp(1.0f, random.whole(-10, 10));
    return {random.vector(std::array{0.0f, 5.0f, 2000.0f}.at(random.below(3))) * scale,
            random.in({{1, 1, 1}, {5, 5, 5}}) * scale, random.one_in(3) ? Quaternion{} : random.rotation()};
}

Vector3 point_in(const OrientedBox& room, Vector3 share) {
    return transform(share * room.half_extents, RigidTransform{room.center, room.rotation});
}

/// On a corner or an edge, as nearly as floats allow.
Vector3 on_an_edge(const OrientedBox& room, Random& random) {
    const auto end = [&] { return random.one_in(2) ? 1.0f : -1.0f; };
    const Vector3 along[] = {{end(), end(), end()},
                             {random.between(-1, 1), end(), end()},
                             {end(), random.between(-1, 1), end()},
                             {end(), end(), random.between(-1, 1)}};
    return point_in(room, along[random.below(4)]);
}

/// The room as a mesh in place, as a placed level, or as six thick walls.
class Room {
public:
    Room(const OrientedBox& box, int way) {
        const RigidTransform placement{box.center, box.rotation};
        Mesh mesh;
        mesh.add_box(way == 0 ? box : OrientedBox{{}, box.half_extents});
        level_ = level_of(mesh);
        if (way < 2) bodies.push_back({level_, way == 0 ? RigidTransform{} : placement});
        for (int face = 0; way == 2 && face < 6; ++face) {
            const Vector3 middle =
                narrow(detail::unit_axis(face / 2)) * box.half_extents * (face % 2 == 0 ? 2.0f : -2.0f);
            bodies.push_back({BoundingBox{middle - box.half_extents, middle + box.half_extents}, placement});
        }
    }

    std::vector<Body> bodies;

private:
    LevelStorage level_;
};

}  // namespace

BOOST_AUTO_TEST_SUITE(sight)

BOOST_AUTO_TEST_CASE(no_ricochet_leaves_a_closed_room) {
    Random random(1);
    for (int i = 0; i < cases(500); ++i) {
        const OrientedBox box = any_room(random);
        const Room room(box, i % 8 < 6 ? i % 2 : 2);
        Ray ray{point_in(box, random.vector(0.9f)), {}};
        // A million bounces in all. Every other one is aimed afresh, from wherever the last one ended.
        for (int bounce = 0; bounce < 2000; ++bounce) {
            if (bounce % 2 == 0) ray.direction = on_an_edge(box, random) - ray.origin;
            if (ray.direction == Vector3{}) ray.direction = box.center - ray.origin;
            const std::optional<LevelHit> hit = raycast(ray, room.bodies);
            KILN_HOLDS(hit && hit->t > 0, i, box, ray, hit);
            ray = ricochet(ray, *hit, room.bodies);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_ricochet_in_a_sharp_corner_starts_near_the_hit) {
    Random random(3);
    for (int i = 0; i < cases(1000); ++i) {
        const RigidTransform placement{random.vector(5), i % 2 == 0 ? Quaternion{} : random.rotation()};
        const float width = random.between(0.05f, 0.5f);
        const std::array<Vector3, 4> tips{{{-1, -1, -width}, {1, -1, -width}, {0, 1, 0}, {0, -1, width}}};
        Mesh spike;
        for (std::size_t k = 0; k < 4; ++k)
            spike.add_triangle(transform(Triangle{tips.at(k), tips.at((k + 1) % 4), tips.at((k + 2) % 4)}, placement));
        const LevelStorage level = level_of(spike);
        const Vector3 muzzle = transform({0, -0.5f, -width / 4}, placement);
        const Ray ray{muzzle, transform(tips.at(random.below(4)), placement) - muzzle};
        const LevelHit hit = raycast(ray, level).value();
        const Ray next = ricochet(ray, hit, level);
        KILN_HOLDS(distance(next.origin, hit.point) < 5e-3f && raycast(next, level), i, ray, next);
    }
}

BOOST_AUTO_TEST_CASE(only_the_surface_that_an_end_lies_on_is_forgiven) {
    Random random(2);
    for (int i = 0; i < cases(3000); ++i) {
        const OrientedBox box = any_room(random);
        const Room room(box, i % 3);
        const Vector3 eye = point_in(box, random.vector(0.9f));
        const Vector3 toward = random.one_in(2) ? on_an_edge(box, random) - eye : random.direction() * box.half_extents;
        const Vector3 on_wall = raycast(Ray{eye, toward}, room.bodies).value().point;
        const Vector3 outside = eye + (on_wall - eye) * std::ldexp(1.5f, random.whole(0, 24));
        KILN_HOLDS(line_of_sight(room.bodies, eye, on_wall) && line_of_sight(room.bodies, on_wall, eye), i, box, eye,
                   on_wall);
        KILN_HOLDS(!line_of_sight(room.bodies, eye, outside) && !line_of_sight(room.bodies, outside, eye), i, box, eye,
                   outside);
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace kiln::test
