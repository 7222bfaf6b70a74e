// Shapes that are built to touch exactly, or to be a known gap apart. The construction is the oracle.

#include <queries/touching_shapes.hpp>
#include <support/testing.hpp>

#include <optional>
#include <vector>

namespace kiln::test {
namespace {

/// In lattice units: the documented 2^-20 of two sizes, each below 64 units.
constexpr float tolerance = 0x1p-13f;
/// In lattice units. It is clear of the tolerance, and still adds to any coordinate without rounding.
constexpr float narrow_gap = 0x1p-9f;

/// A shape that lies in a plane is on neither side of it, and no more is a point of another. Leaving may be any way.
template <Convex A, Shape B>
bool has_no_side(const A& a, const B& b) {
    if constexpr (std::same_as<B, Plane>) {
        return contains(b, a);
    } else {
        return bounding_box(a).min == bounding_box(a).max && bounding_box(a) == bounding_box(b);
    }
}

/// The lower shape is `gap` lattice units short of touching the upper one.
template <Convex A, Shape B>
void check_pair(std::uint64_t seed, float gap) {
    Random random(seed);
    const Lattice lattice = Lattice::draw(random);
    Lattice lowered = lattice;
    lowered.origin = lattice.at({0, 0, -gap});
    HalfSpaceDraw below(Random(random.bits()), lowered, -1);
    HalfSpaceDraw above(Random(random.bits()), lattice, 1);
    const A a = below.shape<A>();
    const B b = above.shape<B>();
    const bool touch = gap == 0;
    KILN_HOLDS(intersects(a, b) == touch && intersects(b, a) == touch, a, b);
    KILN_HOLDS(math::abs(distance(a, b) / lattice.unit - gap) <= (touch ? 0 : tolerance), a, b, distance(a, b));
    if constexpr (!std::same_as<B, Ray>) {
        const std::optional<Contact> contact = penetration(a, b);
        KILN_HOLDS(contact.has_value() == touch && (!touch || contact->depth <= tolerance * lattice.unit), a, b);
        KILN_HOLDS(!sweep(a, -lattice.up, b) || (touch && has_no_side(a, b)), a, -lattice.up, b);
        if (touch) return;
        // The motion ends just as they touch.
        const std::optional<SweepHit> hit = sweep(a, lattice.up * gap, b);
        KILN_HOLDS(hit && (1 - hit->t) * gap <= tolerance, a, lattice.up * gap, b);
    }
}

template <Convex A, Shape... Others>
void check_against() {
    for (int i = 0; i < cases(300); ++i) {
        for (const float gap : {0.0f, narrow_gap, 2.0f})
            (check_pair<A, Others>(static_cast<std::uint64_t>(i), gap), ...);
    }
}

template <Convex First, Convex... Rest>
void check_every_pair() {
    check_against<First, First, Rest..., Ray, Plane>();
    if constexpr (sizeof...(Rest) > 0) check_every_pair<Rest...>();
}

}  // namespace

BOOST_AUTO_TEST_SUITE(exact_touches)

BOOST_AUTO_TEST_CASE(every_query_agrees_on_a_touch) {
    check_every_pair<Vector3, BoundingSphere, Segment, Capsule, Cylinder, Triangle, BoundingBox, OrientedBox,
                     ConvexHull, Placed<ConvexHull>, BoundingFrustum>();
}

BOOST_AUTO_TEST_CASE(a_hull_contains_the_points_that_it_was_built_from) {
    Random random(18);
    for (int i = 0; i < cases(800); ++i) {
        const Lattice lattice = Lattice::draw(random);
        // Whole points fall on faces and edges. Rounded ones fall just beside them, and leave slivers.
        const float spacing = random.one_in(2) ? 1 : random.between(0.5f, 1);
        const float flatness = random.one_in(3) ? 0x1p-8f : 1;
        const auto place = [&] { return static_cast<float>(random.whole(-2, 2)) * spacing; };
        std::vector<Vector3> points(24);
        for (Vector3& point : points) point = lattice.at({place(), place(), place() * flatness});
        const HullStorage hull = build_hull(points).value();
        for (const Vector3& point : points)
            KILN_HOLDS(contains(hull.view(), point) && distance(point, hull.view()) == 0, i, point);
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace kiln::test
