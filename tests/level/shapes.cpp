#include <cone.hpp>
#include <oracles/every_triangle.hpp>
#include <support/draw.hpp>
#include <support/fields.hpp>
#include <support/testing.hpp>

#include <cmath>
#include <numbers>

namespace kiln::test {
namespace {

template <Convex S>
void check_shape(Level level, const oracle::EveryTriangle& every, const S& shape, Vector3 motion,
                 const Filter& filter) {
    const std::vector<Part> met = every.met(shape, filter);
    const float slack = length(bounding_box(shape).min) * 1e-5f + length(bounding_box(shape).max) * 1e-5f;
    std::vector<Part> parts(met.size() + 1);
    KILN_HOLDS(std::ranges::equal(triangles_in(level, shape, parts, {filter}), met) &&
                   intersects(level, shape, {filter}) == !met.empty(),
               bounding_box(shape));
    std::vector<LevelContact> buffer(met.size() + 1);
    const Found<LevelContact> touching = contacts(level, shape, buffer, {filter});
    KILN_HOLDS(touching.total == met.size() && std::ranges::is_sorted(touching, std::greater{}, &LevelContact::depth),
               bounding_box(shape));
    for (const LevelContact& contact : touching) {
        // A deeper way out than the triangle's own is one that avoids an internal edge, and it must lead out.
        const Triangle triangle = level.triangle(contact.triangle);
        const float shortest = penetration(shape, triangle).value().depth;
        const float way_out = dot(support(triangle, contact.normal) - support(shape, -contact.normal), contact.normal);
        KILN_HOLDS(contact.depth == shortest ||
                       (contact.depth > shortest - slack && std::abs(contact.depth - way_out) < slack),
                   bounding_box(shape), contact, shortest, way_out);
    }

    const auto hit = sweep(shape, motion, level, {filter});
    if (met.empty()) {
        KILN_HOLDS(hit == every.first_contact(shape, motion, filter), bounding_box(shape), motion, hit);
        return;
    }
    // From a start in contact, only what the shape could pass by rising out of that contact is left out.
    const float sunk = touching[0].depth;
    const Vector3 travelled = motion * (hit ? hit->t : 1);
    every.each(filter, [&](const Triangle& triangle, const Part& part) {
        const auto alone = sweep(shape, travelled, triangle);
        if (!alone || alone->t == 1) return;
        const float reached = penetration(shape, transform(triangle, RigidTransform{travelled * (alone->t + 1) / -2}))
                                  .value_or(Contact{})
                                  .depth;
        KILN_HOLDS(reached <= sunk + slack, bounding_box(shape), motion, hit, part);
    });
}

void check_shapes(Level level, int count) {
    const oracle::EveryTriangle every(level);
    Random random(level.triangle_count());
    for (int i = 0; i < count; ++i) {
        const float size = some_size(level, random) / 3;
        const Vector3 surface = point_on(level, random);
        const Vector3 at = surface + random.vector(3 * size);
        const Vector3 motion = random.one_in(3) ? Vector3{0, -4 * size, 0} : (surface - at) * random.between(0, 3);
        const Filter filter =
            random.one_in(6) ? Filter::without(level.surface(random.below(level.triangle_count())).material) : Filter{};
        const Vector3 half = random.in({{}, {size, size, size}});
        check_shape(level, every, BoundingSphere{at, size}, motion, filter);
        check_shape(level, every, Capsule{at, at + (i % 2 == 0 ? random.vector(size) : Vector3{0, size, 0}), size / 2},
                    motion, filter);
        if (i % 4 == 0) check_shape(level, every, BoundingBox{at - half, at + half}, motion, filter);
        if (i % 4 == 1) check_shape(level, every, OrientedBox{at, half, random.rotation()}, motion, filter);
        if (i % 4 == 2)
            check_shape(level, every, transform(user::Cone{}, RigidTransform{at, random.rotation()}), motion, filter);
        const auto frustum = BoundingFrustum::from_matrix(Matrix::look_at(at, surface, {0, 1, 0}) *
                                                          Matrix::perspective_fov(1, 1, size, 5 * size));
        if (i % 4 == 3 && frustum) check_shape(level, every, *frustum, motion, filter);
        const LevelPointOptions options{random.one_in(2) ? size : math::infinity, filter};
        KILN_HOLDS(closest_point(level, at, options) == every.nearest(at, options), at);
    }
}

/// The solid angle of each triangle, summed (Van Oosterom and Strackee). It casts no ray.
double winding_number(Level level, Vector3 point) {
    double angle = 0;
    for (std::size_t i = 0; i < level.triangle_count(); ++i) {
        const auto toward = [&](Vector3 corner) { return unit(detail::widen(corner) - detail::widen(point)); };
        const auto [a, b, c] = level.triangle(i);
        angle += 2 * std::atan2(dot(toward(a), cross(toward(b), toward(c))),
                                1 + dot(toward(a), toward(b)) + dot(toward(b), toward(c)) + dot(toward(c), toward(a)));
    }
    return angle / (4 * std::numbers::pi);
}

void check_inside(Level level, int count) {
    Random random(4);
    for (int i = 0; i < count; ++i) {
        // The first direction that is tried leads from here straight to a vertex.
        const Vector3 under_vertex =
            level.triangle(random.below(level.triangle_count())).a - Vector3{1 / 509.0f, 1, 1 / 509.0f / 509};
        const Vector3 point = random.one_in(2) ? random.in(level.bounds()) : under_vertex;
        KILN_HOLDS(intersects(level, point) || contains(level, point) == (std::abs(winding_number(level, point)) > 0.5),
                   point);
    }
}

}  // namespace

BOOST_AUTO_TEST_SUITE(level_shapes)

BOOST_AUTO_TEST_CASE(agree_with_every_triangle) { check_shapes(level_of(keep_mesh()), cases(200)); }

BOOST_AUTO_TEST_CASE(no_filter_loses_a_triangle_at_any_scale) {
    Random random(8);
    for (int i = 0; i < cases(60); ++i) {
        Draw draw{random};
        Mesh mesh;
        for (int k = 0; k < 20; ++k) mesh.add_triangle(draw.shape<Triangle>());
        const LevelStorage heap = level_of(mesh);
        const oracle::EveryTriangle every(heap);
        const auto check = [&](const auto& shape) {
            const Vector3 motion = draw.shape<Vector3>() - draw.shape<Vector3>();
            const std::size_t met = every.met(shape, {}).size();
            KILN_HOLDS(triangles_in(heap.view(), shape, {}).total == met &&
                           (met > 0 || sweep(shape, motion, heap.view()) == every.first_contact(shape, motion, {})),
                       shape, motion);
        };
        for (int k = 0; k < 8; ++k) {
            const Vector3 point = draw.shape<Vector3>();
            KILN_HOLDS(closest_point(heap.view(), point) == every.nearest(point, {}), point);
            check(draw.shape<BoundingSphere>());
            check(draw.shape<Capsule>());
            check(draw.shape<OrientedBox>());
        }
    }
}

BOOST_AUTO_TEST_CASE(a_short_buffer_gets_the_first_of_all_contacts) {
    const LevelStorage floor = level_of(tiled_floor(14));
    Random random(9);
    const auto check = [&](const auto& shape) {
        std::array<LevelContact, 2 * 14 * 14> whole{};
        const Found<LevelContact> all = contacts(floor.view(), shape, whole);
        for (const std::size_t size : {0U, 1U, 16U, 32U, 33U, 48U, 49U}) {
            std::vector<LevelContact> buffer(size);
            const Found<LevelContact> some = contacts(floor.view(), shape, buffer);
            KILN_HOLDS(some.total == all.total && std::ranges::equal(some, all.items.first(std::min(size, all.total))),
                       shape, size);
        }
    };
    for (int i = 0; i < cases(6); ++i) {
        const Vector3 center = random.in({{5, 1, 5}, {9, 2, 9}});
        check(BoundingSphere{center, random.between(3, 5)});
        // All of a box's contacts are equally deep.
        check(BoundingBox{center - Vector3{3, 2.01f, 3}, center + Vector3{3, 2, 3}});
    }
}

/// Most of these contacts are only counted, from the bounds that a kernel puts on their depth.
BOOST_AUTO_TEST_CASE(a_short_buffer_gets_the_deepest_on_fine_rubble) {
    Random random(10);
    std::size_t most = 0;
    for (int i = 0; i < cases(60); ++i) {
        Heights rubble = rough_ground(random, 40);
        rubble.spacing /= 8;
        rubble.height_step /= 4;
        const LevelStorage level = i % 2 == 0 ? rubble.field() : level_of(rubble.mesh());
        const Body body[] = {
            {.shape = level, .placement = {random.vector(9), random.rotation()}, .scale = random.between(0.5f, 2)}};
        const auto check = [&](const auto& scene, const Capsule& shape) {
            std::vector<LevelContact> whole(4000);
            std::vector<LevelContact> buffer(random.below(30));
            const Found<LevelContact> all = contacts(scene, shape, whole);
            const Found<LevelContact> some = contacts(scene, shape, buffer);
            KILN_HOLDS(some.total == all.total &&
                           std::ranges::equal(some, all.items.first(std::min(buffer.size(), all.total))),
                       shape, i);
            most = std::max(most, all.total);
        };
        for (int k = 0; k < 4; ++k) {
            const Vector3 place = point_on(level, random) + Vector3{0, random.between(0.05f, 0.6f), 0};
            const Vector3 placed = transform(place * body[0].scale, body[0].placement);
            check(level.view(), {place, place + random.vector(0.4f), 0.7f});
            check(std::span<const Body>(body), {placed, placed + random.vector(0.4f), 0.7f});
        }
    }
    BOOST_TEST(most > 100U);
}

/// An oriented box has no short cut for a corner that meets a face.
BOOST_AUTO_TEST_CASE(a_box_meets_a_small_triangle_as_an_oriented_box_does) {
    Random random(11);
    int square_on = 0;
    for (int i = 0; i < cases(3000); ++i) {
        const Vector3 middle = random.direction() * 2.5f;
        const Triangle small{middle + random.vector(0.3f), middle + random.vector(0.3f), middle + random.vector(0.3f)};
        const Vector3 motion = (middle + random.vector(1.5f)) * random.between(0.3f, 1);
        const auto hit = sweep(BoundingBox{{-1, -1, -1}, {1, 1, 1}}, motion, small);
        const auto truth = sweep(OrientedBox{{}, {1, 1, 1}}, motion, small);
        KILN_HOLDS(hit.has_value() == truth.has_value(), small, motion);
        if (!hit) continue;
        KILN_HOLDS(std::abs(hit->t - truth->t) < 1e-5f && distance(hit->point, truth->point) < 1e-3f &&
                       dot(hit->normal, truth->normal) > 0.999f,
                   small, motion, hit, truth);
        square_on += detail::largest_magnitude(hit->normal) == 1 ? 1 : 0;
    }
    BOOST_TEST(square_on > cases(3000) / 10);
}

BOOST_AUTO_TEST_CASE(a_hidden_contact_has_the_depth_that_goes_with_its_normal) {
    Random random(10);
    for (int i = 0; i < cases(100); ++i) {
        // A pole goes through a floor, and beside the joint of a tilted sheet that lies under it.
        const RigidTransform tilt{{0, -0.5f, 0}, Quaternion::from_axis_angle({0, 0, 1}, random.between(-0.4f, 0.4f))};
        Mesh mesh;
        mesh.add_triangle({{-9, 0, -9}, {-9, 0, 20}, {20, 0, -9}});
        mesh.add_triangle(transform(Triangle{{0, 0, -1}, {-1, 0, 0}, {0, 0, 1}}, tilt));
        mesh.add_triangle(transform(Triangle{{0, 0, -1}, {0, 0, 1}, {1, 0, 0}}, tilt));
        const LevelStorage level = level_of(mesh);
        const float x = random.between(-0.04f, 0.04f);
        const Capsule pole{{x, -random.between(0.7f, 1), 0}, {x, 3, 0}, 0.05f};
        check_shape(level, oracle::EveryTriangle(level), pole, {}, {});
        std::array<LevelContact, 3> all{};
        std::array<LevelContact, 2> some{};
        KILN_HOLDS(std::ranges::equal(contacts(level, pole, some), contacts(level, pole, all).items.first(2)), pole);
    }
}

BOOST_AUTO_TEST_CASE(a_crease_does_not_hide_the_floor_that_a_pole_pierces) {
    Random random(11);
    for (int i = 0; i < cases(200); ++i) {
        // The floor rises a little to the left of x = 0. A short pole is through it just to the right.
        const float rise = random.between(0.01f, 0.5f);
        Mesh mesh;
        mesh.add_triangle({{0, 0, -9}, {0, 0, 9}, {9, 0, 0}});
        mesh.add_triangle({{0, 0, -9}, {-9, rise, 0}, {0, 0, 9}});
        const LevelStorage level = level_of(mesh);
        const Vector3 through{random.between(0.001f, 0.01f), 0, 0};
        const Vector3 axis{random.between(-2, 2), 1, 0};
        const Capsule pole{through - axis * random.between(0.01f, 0.05f), through + axis * 0.2f, 0.3f};
        const auto hit = sweep(pole, {random.between(-2, 2), -0.2f, 0}, level);
        KILN_HOLDS(hit && hit->t == 0, pole, rise, hit);
    }
}

BOOST_AUTO_TEST_CASE(a_tiny_shape_touches_a_huge_triangle_as_it_does_alone) {
    Mesh ground;
    ground.add_triangle({{-8192, 0, -8192}, {-8192, 0, 9000}, {9000, 0, 0}});
    const LevelStorage level = level_of(ground);
    for (int power = -26; power < -14; ++power) {
        const Vector3 middle{0, 0x1p-8f + std::ldexp(1.0f, power), 0};
        check_shape(level, oracle::EveryTriangle(level), Capsule{middle, middle, 0x1p-8f}, {}, {});
    }
}

BOOST_AUTO_TEST_CASE(inside_is_the_winding_number) {
    Mesh solids = bumpy_ball({}, 8);
    solids.add_box({{0, 0, 0}, {15, 15, 15}});
    BOOST_TEST(is_closed(level_of(solids)).passed);
    check_inside(level_of(solids), cases(1000));
}

BOOST_AUTO_TEST_CASE(seams_never_show) {
    Random random(5);
    for (int i = 0; i < cases(300); ++i) {
        // A tiled floor, flat or tilted, near the origin or far from it.
        const RigidTransform placement{random.vector(i % 2 == 0 ? 0 : 100),
                                       i % 3 == 0 ? Quaternion{} : random.rotation()};
        const Mesh flat = tiled_floor(8);
        Mesh tilted;
        for (std::size_t k = 0; k < flat.triangles().size(); ++k)
            tilted.add_triangle(transform(flat.triangle(k), placement));
        const LevelStorage floor = level_of(tilted);
        const Vector3 up = rotate({0, 1, 0}, placement.rotation);
        const Vector3 at{random.between(3, 5), 0.5f - random.between(0.001f, 0.2f), random.between(3, 5)};
        const Vector3 motion =
            rotate({random.between(-2, 2), random.one_in(2) ? 0 : -0.1f, random.between(-2, 2)}, placement.rotation);
        const auto check = [&](const auto& local) {
            const auto shape = transform(local, placement);
            if (const auto hit = sweep(shape, motion, floor))
                KILN_HOLDS(dot(hit->normal, up) > 0.99999f, shape, motion, *hit);
            std::array<LevelContact, 32> buffer{};
            for (const LevelContact& contact : contacts(floor, shape, buffer))
                KILN_HOLDS(dot(contact.normal, up) > 0.99999f, shape, contact);
        };
        check(BoundingSphere{at, 0.5f});
        check(Capsule{at, at + Vector3{0.5f, 0, 0.25f}, 0.5f});
        check(OrientedBox{at, {0.5f, 0.5f, 0.5f}});
    }
}

BOOST_AUTO_TEST_CASE(a_placed_level_answers_as_its_moved_triangles_do) {
    const Mesh mesh = bumpy_ball({}, 6);
    const LevelStorage local = level_of(mesh);
    Random random(6);
    for (int i = 0; i < cases(200); ++i) {
        const RigidTransform placement{random.vector(5), random.rotation()};
        const OrientedBox crate{{}, {1, 2, 3}};
        Mesh together;
        for (std::size_t k = 0; k < mesh.triangles().size(); ++k)
            together.add_triangle(transform(mesh.triangle(k), placement));
        together.add_box(transform(crate, placement));
        const LevelStorage world = level_of(together);
        const std::vector<Body> bodies{{crate, placement}, {local, placement}};
        const Ray ray{placement.translation + random.direction() * 6, random.direction() * 20};
        const Capsule capsule{ray.origin, ray.origin + random.vector(0.3f), 0.5f};
        const LevelHit hit = raycast(ray, bodies).value();
        const LevelHit truth = raycast(ray, world).value();
        KILN_HOLDS(distance(hit.point, truth.point) < 1e-3f && distance(hit.normal, truth.normal) < 1e-3f &&
                       (hit.body == 1) == (truth.triangle < mesh.triangles().size()),
                   ray);
        KILN_HOLDS(std::abs(sweep(capsule, ray.direction, bodies)->t - sweep(capsule, ray.direction, world)->t) < 1e-4f,
                   capsule, ray);
        KILN_HOLDS(
            std::abs(closest_point(bodies, ray.origin)->distance - closest_point(world, ray.origin)->distance) < 1e-4f,
            ray);
        const BoundingSphere ball{hit.point + hit.normal * 0.25f, 0.5f};
        std::array<LevelContact, 1> deepest{};
        KILN_HOLDS(intersects(bodies, ball) && contacts(bodies, ball, deepest)[0].depth > 0.249f &&
                       contains(bodies, ray.origin),
                   ball);
    }
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_CASE(real_level_shapes) {
    for (const LevelStorage& level : real_levels()) {
        check_shapes(level, cases(std::clamp(static_cast<int>(300'000 / level.view().triangle_count()), 8, 100)));
        if (is_closed(level)) check_inside(level, cases(300));
    }
}

}  // namespace kiln::test
