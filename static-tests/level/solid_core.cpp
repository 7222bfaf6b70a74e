#include <kiln/level/scene/solid_core.hpp>

namespace kiln::detail {
namespace {

constexpr bool is_same(const Separation& a, const Separation& b) {
    return a.distance == b.distance && a.normal == b.normal && a.on_b == b.on_b;
}

/// Whether a capsule gets the same bits from a core, and from a SolidCore that holds it.
template <Core C>
constexpr bool answers_alike(const C& own) {
    const SolidCore solid = own;
    const SegmentCore capsule{{3, 0.1, 0.2}, {3.3, 1, 0.2}, 0.3};
    const Double3 motion{-3, 0.1, 0}, up = unit(Double3{0.1, 1, 0.3});
    const Optional<Impact> first = cast(capsule, motion, shifted(own, up / 8)),
                           second = cast(capsule, motion, shifted(solid, up / 8));
    return first && second && first->t == second->t && first->normal == second->normal &&
           is_same(separation(capsule, own), separation(capsule, solid)) &&
           nearest_cores(capsule, own).offset == nearest_cores(capsule, solid).offset &&
           highest_along(own, up) == highest_along(solid, up) && box_around(own).low == box_around(solid).low &&
           touching_gap(capsule, own) == touching_gap(capsule, solid);
}

constexpr Vector3 tetrahedron[] = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
constexpr ConvexHull hull{tetrahedron, 4, nullptr, 0, {{0, 0, 0}, {1, 1, 1}}};
constexpr DoubleTransform turn{{0.6, 0, 0.8}, {0, 1, 0}, {-0.8, 0, 0.6}, {0.1, 0.2, 0}};

static_assert(answers_alike(PointCore{{0, 0.3, 0}, 0.7}), "a sphere keeps its closed forms");
static_assert(answers_alike(SegmentCore{{0, 0, -1}, {0.1, 0.7, 1}, 0.2}), "and so does a capsule");
static_assert(answers_alike(BoxCore{{-1, 0, -1}, {0.7, 0.9, 1}}), "and a box");
static_assert(answers_alike(placed(BoxCore{{-1, 0, -1}, {0.7, 0.9, 1}}, turn)), "a turned box is searched alike");
static_assert(answers_alike(core_of(Cylinder{{0, 0, 0}, {0.1f, 1, 0}, 0.6f})), "and so is a cylinder");
static_assert(answers_alike(placed(scaled(core_of(hull), 1.5), turn)), "and a hull");

}  // namespace
}  // namespace kiln::detail
