// A step's cost is bounded by the bodies that come near it. It is counted in traversals of the scene, and in pieces.

#include <play/stepping.hpp>

#include <cstddef>
#include <vector>

namespace kiln::test {
namespace {

struct CountedSpan : detail::BodySpan<Body> {
    std::size_t* traversals;

    template <detail::BodyVisitor<Body> Visit>
    bool near_path(const detail::SweptBox& /*path*/, const float& /*limit*/, const Visit& visit) const {
        ++*traversals;
        return for_each(visit);
    }
};

std::size_t traversals_in_a_step(std::span<const Body> bodies, Vector3 position) {
    std::size_t traversals = 0;
    const MoverOptions options;
    const detail::BodyProvider provider(CountedSpan{{bodies}, &traversals}, detail::Selection(options));
    move_capsule(provider, player, {position, true}, {0.1f, -0.1f, 0}, options, {});
    return traversals;
}

/// Adds crates that each go a long way, as they turn, and pass no nearer to the origin than 8.
void add_far_movers(std::vector<Body>& bodies, int count, Random& random) {
    for (int i = 0; i < count; ++i) {
        const RigidTransform turn = turn_about_y(random.between(0, 7));
        const auto end = [&](float x) {
            return RigidTransform{transform(Vector3{x, 0, random.between(9, 40)}, turn), random.rotation()};
        };
        bodies.push_back({.shape = BoundingBox{{-1, 0, -1}, {1, 1, 1}}, .placement = end(40), .previous = end(-40)});
    }
}

}  // namespace

BOOST_AUTO_TEST_SUITE(mover)

BOOST_AUTO_TEST_CASE(more_bodies_that_stay_away_add_no_traversal) {
    Random random(66);
    for (int i = 0; i < cases(9); ++i) {
        // A deck that turns, a crate that it is deep in, or one so vast that the others pass within its rounding.
        const float half = i % 3 == 2 ? 0x1p26f : 3;
        std::vector<Body> bodies{{.shape = BoundingBox{{-half, -1, -3}, {half, i % 3 == 0 ? 0.0f : 1.0f, 3}},
                                  .previous = turn_about_y(i % 3 == 2 ? 0 : 0.1f)}};
        const Vector3 position = random.in({{-1, 0, -1}, {1, 0, 1}});
        add_far_movers(bodies, 1, random);
        const std::size_t few = traversals_in_a_step(bodies, position);
        add_far_movers(bodies, 200, random);
        KILN_HOLDS(traversals_in_a_step(bodies, position) == few, i, few, traversals_in_a_step(bodies, position));
    }
}

BOOST_AUTO_TEST_CASE(a_body_that_turns_as_it_passes_is_tried_only_while_it_is_near) {
    Random random(67);
    const LevelOptions options;
    for (int i = 0; i < cases(50); ++i) {
        const Vector3 way = random.direction() * random.between(50, 200);
        std::vector<Body> bodies{
            {.shape = BoundingSphere{{}, 1}, .placement = turn_about_y(3, way), .previous = RigidTransform{-way}}};
        add_far_movers(bodies, 20, random);
        int pieces = 0;
        detail::provider_of(bodies, options)
            .in_motion()
            .near_sweep(detail::core_of(player), {}, [&](const auto&, float&) {
                ++pieces;
                return false;
            });
        // Of its hundred legs, it is within 8 for a sixth at most.
        KILN_HOLDS(pieces > 0 && pieces <= 18, way, pieces);
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace kiln::test
