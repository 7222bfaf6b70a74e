// Every exact query, on and beside its boundary, against rationals.

#include <oracles/exact.hpp>
#include <support/draw.hpp>
#include <support/testing.hpp>

#include <cmath>
#include <limits>

namespace kiln::test {
namespace {

PlaneSide true_side(const Plane& plane, const oracle::Figure& figure) {
    const int sign = oracle::side(plane, figure);
    if (sign == 0) return PlaneSide::intersecting;
    return sign > 0 ? PlaneSide::front : PlaneSide::back;
}

template <Shape A, Shape B>
void check_pair() {
    Random random(sizeof(A) * 1000 + sizeof(B));
    constexpr bool has_frustum = std::same_as<A, BoundingFrustum>;
    int hits = 0;
    for (int i = 0; i < cases(160); ++i) {
        Draw draw{random};
        const auto a = draw.shape<A>();
        const auto start = draw.shape<B>();
        if constexpr (!has_frustum || detail::OneOf<B, Vector3, Segment, Ray>) {
            const B b = at_boundary(start, draw, [&](const B& other) { return intersects(a, other); });
            const bool truth = oracle::intersects(a, b);
            hits += truth ? 1 : 0;
            KILN_HOLDS(intersects(a, b) == truth && detail::checked_intersects(b, a) == truth, a, b);
            if constexpr (std::same_as<A, Plane>) {
                const PlaneSide side = true_side(a, b);
                KILN_HOLDS(classify(a, b) == side && detail::checked_classify(a, b) == side, a, b);
            }
        }
        const B inner = at_boundary(Draw{random, draw.on_lattice, draw.scale / 2}.shape<B>(), draw,
                                    [&](const B& other) { return contains(a, other); });
        KILN_HOLDS(contains(a, inner) == oracle::contains(a, inner), a, inner);
    }
    // Thin shapes seldom meet, and all others must.
    BOOST_TEST((hits > 0 || has_frustum || (detail::Linear<A> && detail::Linear<B>)));
}

template <Shape A>
void check_row() {
    check_pair<A, Vector3>();
    check_pair<A, Segment>();
    check_pair<A, Ray>();
    check_pair<A, Plane>();
    check_pair<A, Triangle>();
    check_pair<A, BoundingBox>();
    check_pair<A, BoundingSphere>();
}

/// The reported t is right if the ray reaches the shape just after it, and not just before.
template <Shape S>
void check_raycast() {
    Random random(sizeof(S));
    int hits = 0;
    for (int i = 0; i < cases(400); ++i) {
        Draw draw{random};
        const auto shape = draw.shape<S>();
        Ray ray = draw.shape<Ray>();
        if (random.one_in(2)) ray = at_boundary(ray, draw, [&](const Ray& other) { return intersects(other, shape); });
        RayOptions range{.min_t = random.one_in(2) ? 0 : draw.number(-2, 1), .max_t = 64};
        const auto first = raycast(ray, shape, range);
        if (first && random.one_in(2)) (random.one_in(2) ? range.min_t : range.max_t) = random.nudge(first->t, 1);
        if (range.min_t > range.max_t) continue;
        const auto hit = raycast(ray, shape, range);
        const auto reaches = [&](float t) {
            return t >= range.min_t && oracle::intersects(oracle::RayPart{ray, range.min_t, t}, shape);
        };
        KILN_HOLDS(hit.has_value() == reaches(range.max_t), ray, shape, range.min_t, range.max_t);
        if (!hit) continue;
        ++hits;
        const float slack = std::abs(hit->t) * 0x1p-22f + 0x1p-140f;
        KILN_HOLDS(reaches(hit->t + slack) && !reaches(hit->t - slack), ray, shape, range.min_t, hit->t);
        KILN_HOLDS(std::abs(length(hit->normal) - 1) < 1e-6f && dot(hit->normal, normalize(ray.direction)) < 1e-6f, ray,
                   shape, *hit);
        KILN_HOLDS(distance(hit->point, point_at(ray, hit->t)) <= (std::abs(hit->t) + 2) * draw.scale * 0x1p-20f, ray,
                   shape, *hit);
        if constexpr (std::same_as<S, Triangle>) {
            const Vector3 weighted = shape.a * (1 - hit->u - hit->v) + shape.b * hit->u + shape.c * hit->v;
            KILN_HOLDS(distance(weighted, hit->point) <= draw.scale * 0x1p-16f, ray, shape, *hit);
        }
    }
    BOOST_TEST(hits > 0);
}

template <Convex A, Convex B>
void check_distance() {
    Random random(sizeof(A) * 100 + sizeof(B));
    for (int i = 0; i < cases(60); ++i) {
        Draw draw{random};
        const auto a = draw.shape<A>();
        const auto b = Draw{random, draw.on_lattice, draw.scale / (random.one_in(4) ? 1024.0f : 1.0f)}.shape<B>();
        // One ulp of the largest coordinate, which is under twice the scale, for each.
        const double ulp = draw.scale * 0x1p-22;
        const ClosestPoints found = closest_points(a, b);
        KILN_HOLDS(std::abs(found.distance - oracle::distance(a, b)) <= 2 * ulp &&
                       std::abs(distance(b, a) - found.distance) <= 2 * ulp,
                   a, b, found);
        KILN_HOLDS(oracle::distance(found.on_a, a) <= 2 * ulp && oracle::distance(found.on_b, b) <= 2 * ulp, a, b,
                   found);
    }
}

/// Puts NaN or infinity in each float of a shape in turn.
template <Shape A, Shape B>
void check_not_finite() {
    Random random(7);
    for (int i = 0; i < 300; ++i) {
        Draw draw{random, false, 1};
        auto floats = std::bit_cast<std::array<float, sizeof(A) / 4>>(draw.shape<A>());
        floats.at(random.below(floats.size())) =
            std::array{math::infinity, -math::infinity, std::numeric_limits<float>::quiet_NaN()}.at(random.below(3));
        const auto a = std::bit_cast<A>(floats);
        const auto b = draw.shape<B>();
        KILN_HOLDS(!intersects(a, b) && !intersects(b, a) && !contains(a, b) && !contains(b, a), a, b);
        if constexpr (std::same_as<A, Plane>) KILN_HOLDS(classify(a, b) == PlaneSide::front, a, b);
        if constexpr (std::same_as<B, Plane>) KILN_HOLDS(classify(b, a) == PlaneSide::front, a, b);
    }
}

template <Shape... All>
void check_all_not_finite() {
    const auto row = []<Shape A>(std::type_identity<A>) { (check_not_finite<A, All>(), ...); };
    (row(std::type_identity<All>{}), ...);
}

/// Floats of every size at once, so that the float filters overflow and underflow.
template <Shape S>
S extreme(Random& random) {
    const int middle = random.whole(-140, 120);
    std::array<float, sizeof(S) / 4> floats{};
    for (float& number : floats) {
        const int exponent = random.one_in(4) ? random.whole(-140, 120) : middle;
        number = random.one_in(5) ? 0 : std::ldexp(random.between(-2, 2), exponent);
    }
    return std::bit_cast<S>(floats);
}

template <Shape A, Shape B>
void check_extremes() {
    Random random(sizeof(A) * 100 + sizeof(B));
    for (int i = 0; i < cases(1500); ++i) {
        const auto a = extreme<A>(random);
        const auto b = extreme<B>(random);
        const bool valid = detail::is_valid(a) && detail::is_valid(b);
        if constexpr (std::same_as<A, Plane>) {
            KILN_HOLDS(classify(a, b) == (valid ? true_side(a, b) : PlaneSide::front), a, b);
        } else if constexpr (std::same_as<A, Ray>) {
            KILN_HOLDS(intersects(a, b) == (valid && oracle::intersects(oracle::RayPart{a, 0, math::largest}, b)), a,
                       b);
        } else {
            KILN_HOLDS(intersects(a, b) == (valid && oracle::intersects(a, b)), a, b);
        }
    }
}

template <Volume V>
void check_batch_culling() {
    Random random(8);
    for (int i = 0; i < cases(60); ++i) {
        Draw draw{random};
        const auto frustum = draw.shape<BoundingFrustum>();
        std::vector<V> shapes;
        std::vector<std::uint32_t> truth;
        const std::uint32_t count = random.one_in(4) ? 3 : 43;
        for (std::uint32_t k = 0; k < count; ++k) {
            const V shape = at_boundary(draw.shape<V>(), draw, [&](const V& other) { return cull(frustum, other); });
            const bool empty = random.one_in(10);
            shapes.push_back(empty ? transform(shape, Matrix::scale(math::infinity)) : shape);
            if (!empty && std::ranges::none_of(frustum.planes(),
                                               [&](const Plane& plane) { return oracle::side(plane, shape) > 0; }))
                truth.push_back(k);
        }
        std::vector<std::uint32_t> kept(std::array<std::size_t, 3>{43, 11, 2}.at(random.below(3)));
        truth.resize(std::min(truth.size(), kept.size()));
        kept.resize(cull(frustum, shapes, kept));
        KILN_HOLDS(kept == truth, frustum, shapes);
    }
}

}  // namespace

BOOST_AUTO_TEST_SUITE(exact_queries)

BOOST_AUTO_TEST_CASE(pairs) {
    check_row<Vector3>();
    check_row<Segment>();
    check_row<Ray>();
    check_row<Plane>();
    check_row<Triangle>();
    check_row<BoundingBox>();
    check_row<BoundingSphere>();
    check_row<BoundingFrustum>();
}

BOOST_AUTO_TEST_CASE(raycasts) {
    check_raycast<Segment>();
    check_raycast<Plane>();
    check_raycast<Triangle>();
    check_raycast<BoundingBox>();
    check_raycast<BoundingSphere>();
    check_raycast<BoundingFrustum>();
}

BOOST_AUTO_TEST_CASE(distances) {
    check_distance<Vector3, Segment>();
    check_distance<Triangle, Vector3>();
    check_distance<Vector3, BoundingBox>();
    check_distance<Segment, Segment>();
    check_distance<Segment, Triangle>();
    check_distance<BoundingBox, Segment>();
    check_distance<Triangle, Triangle>();
    check_distance<Triangle, BoundingBox>();
    check_distance<BoundingBox, BoundingBox>();
}

BOOST_AUTO_TEST_CASE(what_is_not_finite_misses) {
    check_all_not_finite<Vector3, Ray, Plane, BoundingBox, BoundingSphere>();
}

BOOST_AUTO_TEST_CASE(extreme_sizes) {
    check_extremes<Plane, Vector3>();
    check_extremes<Plane, BoundingSphere>();
    check_extremes<Plane, BoundingBox>();
    check_extremes<Ray, Plane>();
    check_extremes<Ray, BoundingSphere>();
    check_extremes<Ray, BoundingBox>();
    check_extremes<BoundingSphere, BoundingSphere>();
    check_extremes<BoundingBox, BoundingSphere>();
    // The float formula overflows in one term only. The ray runs along X, and passes 2^30 from the centre.
    BOOST_TEST(!intersects(Ray{{}, {0x1p32f, 0, 0}}, BoundingSphere{{0x1.8p31f, 0x1p30f, 0}, 1}));
}

BOOST_AUTO_TEST_CASE(batch_culling) {
    check_batch_culling<BoundingBox>();
    check_batch_culling<BoundingSphere>();
}

BOOST_AUTO_TEST_CASE(frustums_overlap_truly) {
    Random random(9);
    for (int i = 0; i < cases(200); ++i) {
        Draw draw{random};
        const auto frustum = draw.shape<BoundingFrustum>();
        const BoundingBox box = at_boundary(draw.shape<BoundingBox>(), draw,
                                            [&](const BoundingBox& other) { return intersects(frustum, other); });
        // It may err only toward yes, and only within the tolerance.
        KILN_HOLDS(intersects(frustum, box) ? oracle::intersects(frustum, detail::grown(box, draw.scale * 0x1p-20))
                                            : !oracle::intersects(frustum, box),
                   frustum, box);
        KILN_HOLDS(contains(frustum, frustum) &&
                       std::ranges::all_of(corners(frustum),
                                           [&](Vector3 corner) { return oracle::contains(frustum, corner); }),
                   frustum);
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace kiln::test
