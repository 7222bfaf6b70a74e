// Bodies with a scale, beside geometry that was scaled beforehand.

#include <checks.hpp>
#include <support/any_query.hpp>
#include <support/draw.hpp>
#include <support/scaled_twins.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace kiln::test {
namespace {

struct Props {
    LevelStorage ball = level_of(bumpy_ball({0.5f, 0, 0}, 6));
    HullStorage rock =
        build_hull(std::array<Vector3, 5>{{{-1, 0, 0}, {2, 0, 1}, {0, 2, 0}, {0, 0, -2}, {0.5f, -1, 0.25f}}}).value();

    Body some_body(Draw& draw) const {
        const std::array<decltype(Body::shape), 10> shapes{ball.view(),
                                                           ball.view(),
                                                           rock.view(),
                                                           draw.shape<BoundingSphere>(),
                                                           draw.shape<Capsule>(),
                                                           draw.shape<BoundingBox>(),
                                                           draw.shape<OrientedBox>(),
                                                           draw.shape<Cylinder>(),
                                                           draw.shape<Triangle>(),
                                                           draw.shape<Segment>()};
        Random& random = draw.random;
        Body body{shapes[random.below(shapes.size())], {random.vector(3), random.rotation()}};
        if (random.one_in(2))
            body.previous = RigidTransform{random.vector(3), random.one_in(2) ? body.placement.rotation : Quaternion{}};
        return body;
    }
};

AnyShape some_shape(Draw& draw, ConvexHull hull) {
    const std::array<AnyShape, 8> shapes{
        draw.shape<BoundingSphere>(), draw.shape<Capsule>(),  draw.shape<BoundingBox>(),     draw.shape<OrientedBox>(),
        draw.shape<Cylinder>(),       draw.shape<Triangle>(), draw.shape<BoundingFrustum>(), Placed<ConvexHull>{hull}};
    return any_transform(shapes[draw.random.below(shapes.size())], {draw.random.vector(4)});
}

std::vector<Body> bodies_of(const World& world) {
    std::vector<Body> bodies(world.size());
    for (std::uint32_t id = 0; id < bodies.size(); ++id) bodies[id] = world.body(id).value();
    return bodies;
}

template <class Ask>
    requires std::is_class_v<Ask>
bool agree(const ScaledTwins& twins, const Ask& ask) {
    return ask(twins.plain) == ask(twins.scaled);
}

template <std::regular T>
std::vector<T> listed(const Found<T>& found) {
    return {found.begin(), found.end()};
}

struct Diamond {
    float size;

    friend Vector3 support(const Diamond& diamond, Vector3 direction) {
        const float s = diamond.size;
        return support(Segment{support(Triangle{{s, 0, 0}, {0, s, 0}, {0, 0, s}}, direction),
                               support(Triangle{{-s, 0, 0}, {0, -s, 0}, {0, 0, -s}}, direction)},
                       direction);
    }

    friend BoundingBox bounding_box(const Diamond& d) {
        return {Vector3{-1, -1, -1} * d.size, Vector3{1, 1, 1} * d.size};
    }
};

}  // namespace

BOOST_AUTO_TEST_SUITE(scaled_bodies)

BOOST_AUTO_TEST_CASE(a_power_of_two_changes_no_bit) {
    const Props props;
    Random random(2801);
    int rays_that_hit = 0, sweeps_that_hit = 0, points_inside = 0;
    for (int scene = 0; scene < cases(60); ++scene) {
        Draw draw{.random = random, .scale = 1};
        ScaledTwins twins(random);
        for (int i = 0; i < 4; ++i) twins.add(props.some_body(draw));
        const std::vector<Body> plain = bodies_of(twins.plain), scaled = bodies_of(twins.scaled);
        for (int i = 0; i < 12; ++i) {
            const Vector3 from = random.vector(6), to = random.vector(3);
            const Ray ray{from, to - from};
            const LevelPointOptions reach{.max_distance = random.one_in(2) ? inf : random.between(0, 3)};
            const LevelOptions options{.bodies_move = random.one_in(2)};
            const BoundingSphere ball{from, 0.3f};
            LevelHit hits[32];
            Crossing events[16];
            KILN_HOLDS(agree(twins, [&](const World& w) { return raycast(ray, w); }), scene, ray);
            KILN_HOLDS(agree(twins, [&](const World& w) { return listed(raycast_all(ray, w, hits)); }), scene, ray);
            KILN_HOLDS(agree(twins, [&](const World& w) { return occluded(ray, w, {.max_t = 1}); }), scene, ray);
            KILN_HOLDS(agree(twins, [&](const World& w) { return line_of_sight(w, from, to); }), scene, ray);
            KILN_HOLDS(agree(twins, [&](const World& w) { return closest_point(w, from, reach); }), scene, from);
            KILN_HOLDS(agree(twins, [&](const World& w) { return contains(w, to); }), scene, to);
            KILN_HOLDS(
                agree(twins, [&](const World& w) { return listed(crossings(ball, to - from, w, events, options)); }),
                scene, ray);

            const AnyShape shape = some_shape(draw, props.rock.view());
            const auto swept = any_sweep(shape, to, plain, options);
            KILN_HOLDS(any_sweep(shape, to, scaled, options) == swept, scene, i);
            KILN_HOLDS(any_contacts(scaled, shape) == any_contacts(plain, shape), scene, i);
            KILN_HOLDS(any_triangles_in(scaled, shape) == any_triangles_in(plain, shape), scene, i);
            rays_that_hit += raycast(ray, twins.plain) ? 1 : 0;
            sweeps_that_hit += swept ? 1 : 0;
            points_inside += contains(twins.plain, to) ? 1 : 0;
        }
    }
    BOOST_TEST(rays_that_hit > 100);
    BOOST_TEST(sweeps_that_hit > 100);
    BOOST_TEST(points_inside > 20);
}

BOOST_AUTO_TEST_CASE(a_shape_of_the_users_own_is_scaled) {
    Random random(2802);
    for (int i = 0; i < cases(400); ++i) {
        const RigidTransform placement{random.vector(), random.rotation()};
        const float scale = std::ldexp(1.0f, random.whole(-8, 8));
        const std::array plain{BasicBody<Diamond>{Diamond{2}, placement}};
        const std::array scaled{
            BasicBody<Diamond>{.shape = Diamond{2 / scale}, .placement = placement, .scale = scale}};
        const Vector3 from = random.direction() * 6, way = placement.translation - from;
        const auto swept = sweep(BoundingSphere{from, 0.5f}, way, plain);
        KILN_HOLDS(swept && sweep(BoundingSphere{from, 0.5f}, way, scaled) == swept, placement, scale, from);
        KILN_HOLDS(raycast(Ray{from, way}, scaled) == raycast(Ray{from, way}, plain), placement, scale, from);
        KILN_HOLDS(closest_point(scaled, from) == closest_point(plain, from), placement, scale, from);
    }
}

BOOST_AUTO_TEST_CASE(any_scale_is_within_rounding_of_scaled_triangles) {
    const Props props;
    const Level ball = props.ball;
    Random random(2803);
    for (int scene = 0; scene < cases(60); ++scene) {
        const float scale = std::exp2(random.between(-20, 20));
        const RigidTransform placement =
            random.one_in(3) ? RigidTransform{} : RigidTransform{random.vector(scale), random.rotation()};
        World world;
        world.add({.shape = ball, .placement = placement, .scale = scale});
        Mesh mesh;
        std::vector<Body> one_by_one;
        for (std::size_t i = 0; i < ball.triangle_count(); ++i) {
            const auto [a, b, c] = ball.triangle(i);
            mesh.add_triangle(transform(Triangle{a * scale, b * scale, c * scale}, placement));
            one_by_one.push_back({.shape = Triangle{a, b, c}, .placement = placement, .scale = scale});
        }
        const LevelStorage beforehand = level_of(mesh);
        const BoundingBox bounds = beforehand.view().bounds();
        const float size = length(bounds.max - bounds.min);
        for (int i = 0; i < 10; ++i) {
            const Vector3 target = point_on(beforehand.view(), random), from = target + random.direction() * size;
            const float gap = closest_point(world, from)->distance;
            KILN_HOLDS(close(gap, closest_point(beforehand, from)->distance, size * 1e-6f), scene, from);
            KILN_HOLDS(gap == closest_point(one_by_one, from)->distance, scene, from);
            KILN_HOLDS(closest_point(world, from, {.max_distance = gap}).has_value(), scene, from);

            const BoundingSphere probe{from, std::min(gap / 2, size / 20)};
            const float t = sweep(probe, target - from, world).value().t;
            KILN_HOLDS(t == any_sweep(probe, target - from, one_by_one).value().t, scene, from);
            const float left = closest_point(beforehand, lerp(from, target, t))->distance;
            KILN_HOLDS(close(left, probe.radius, size * 1e-5f), scene, from);

            const Ray ray{from, target - from};
            const auto hit = raycast(ray, world), expected = raycast(ray, one_by_one);
            KILN_HOLDS(hit.has_value() == expected.has_value(), scene, ray);
            if (!hit) continue;
            KILN_HOLDS(hit->t == expected->t && close(hit->point, from + ray.direction * hit->t, size * 1e-5f), scene,
                       ray);
            KILN_HOLDS(closest_point(beforehand, hit->point)->distance <= size * 1e-5f, scene, ray);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_world_follows_a_change_of_scale) {
    const Props props;
    Random random(2804);
    Draw draw{.random = random, .scale = 1};
    World world;
    std::vector<Body> bodies;
    for (int i = 0; i < 40; ++i) {
        bodies.push_back(props.some_body(draw));
        bodies.back().placement.translation *= 10;
        world.add(bodies.back());
    }
    constexpr float unusual[] = {0, -1, nan, inf, 0x1p-40f, 0x1p40f};
    for (int i = 0; i < cases(2000); ++i) {
        const auto id = static_cast<std::uint32_t>(random.below(bodies.size()));
        bodies[id].scale = random.one_in(40) ? unusual[random.below(6)] : std::exp2(random.between(-3, 3));
        world.set_scale(id, bodies[id].scale).value();
        const Vector3 from = random.vector(40), way = bodies[id].placement.translation + random.vector(4) - from;
        KILN_HOLDS(raycast(Ray{from, way}, world) == raycast(Ray{from, way}, bodies), i);
        KILN_HOLDS(closest_point(world, from) == closest_point(bodies, from), i);
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace kiln::test
