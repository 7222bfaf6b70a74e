#pragma once

#include <kiln/level/body.hpp>
#include <kiln/level/queries/seams.hpp>
#include <kiln/level/traversal/trace.hpp>
#include <kiln/queries/distance/penetration.hpp>

#include <concepts>
#include <span>

namespace kiln {
namespace detail {

enum class ContactNormals : std::uint8_t {
    /// A triangle that continues a deeper contact's surface takes that contact's normal.
    smoothed,
    /// A triangle that a capsule's axis pierces pushes along its own normal, and never sideways into its neighbour.
    for_pushing_out,
};

/// Calls `visit(part)` for each triangle and convex body that the shape meets, until it gives true.
template <Scene S, Convex Asking, std::predicate<Part> Visit>
constexpr bool for_each_met(const S& scene, const Asking& shape, const LevelOptions& options,
                            const Visit& visit) noexcept {
    if (!is_valid(shape)) return false;
    const auto core = core_of(shape);
    return for_each_body(
        scene, selection(options),
        [&](const PlacedLevel& where) {
            return in_level_space<S>(where, core, [&](const auto& local) {
                return for_each_near(where.level, local, {}, options.filter, [&](Slot slot, float& /*limit*/) {
                    // A level that has not moved gets the exact test, where the shape has one.
                    const Triangle triangle = slot.triangle();
                    const bool met =
                        where.moved ? cores_overlap(local, core_of(triangle)) : share_a_point(shape, triangle);
                    return met && visit(part_of(where.level, slot, where.body));
                });
            });
        },
        [&](const auto& other, const Part& part) { return cores_overlap(core, other) && visit(part); });
}

/// Calls `visit(separation, part)` for each triangle and convex body that the core touches.

template <Scene S, Core C, std::invocable<Separation, Part> Visit>
constexpr void for_each_contact(const S& scene, const C& core, const Selection& options, ContactNormals normals,
                                const Visit& visit) noexcept {
    const auto on_level = [&](const PlacedLevel& where, const auto& local) {
        Seams seams;
        for (bool reporting = normals != ContactNormals::smoothed;; reporting = true) {
            for_each_near(where.level, local, {}, options.filter, [&](Slot slot, float& /*limit*/) {
                const TriangleCore triangle = core_of(slot.triangle());
                Separation found = separation(local, triangle);
                if (found.distance > 0 && found.distance > touching_gap(local, triangle)) return false;
                found.normal = preferred_normal(local, {}, triangle, found.normal, -found.distance);
                if (normals == ContactNormals::for_pushing_out && found.distance <= -local.radius) {
                    const Separation face = face_separation(local, {}, triangle);
                    if (face.normal != Double3{}) found = {face.distance, face.normal, found.on_b};
                }
                if (!reporting) {
                    seams.add(triangle, found);
                    return false;
                }
                found.normal = seams.covering_normal(triangle).value_or(found.normal);
                if (where.moved)
                    found = {found.distance, where.frame.direction(found.normal), where.frame.point(found.on_b)};
                visit(found, part_of(where.level, slot, where.body));
                return false;
            });
            if (reporting) return false;
        }
    };
    for_each_body(
        scene, options,
        [&](const PlacedLevel& where) {
            return in_level_space<S>(where, core, [&](const auto& local) { return on_level(where, local); });
        },
        [&](const auto& other, const Part& part) {
            if (cores_overlap(core, other)) visit(separation(core, other), part);
            return false;
        });
}

}  // namespace detail

/// Whether a shape touches any triangle or convex body. A level is a surface, so a shape wholly inside it does not.
template <Scene S, Convex Asking = Vector3>
[[nodiscard]] constexpr bool intersects(const S& scene, const Asking& shape,
                                        const LevelOptions& options = {}) noexcept {
    return detail::for_each_met(scene, shape, options, [](const Part& /*part*/) { return true; });
}

/// The same, in the other order.
template <Convex Asking = Vector3, Scene S>
[[nodiscard]] constexpr bool intersects(const Asking& shape, const S& scene,
                                        const LevelOptions& options = {}) noexcept {
    return intersects(scene, shape, options);
}

/// The triangles and convex bodies that a shape touches, by body and then by index.
template <Scene S, Convex Asking = Vector3>
[[nodiscard]] constexpr Found<Part> triangles_in(const S& scene, const Asking& shape, std::span<Part> buffer,
                                                 const LevelOptions& options = {}) noexcept {
    detail::Collector<Part> parts(buffer);
    detail::for_each_met(scene, shape, options, [&](const Part& part) {
        parts.add(part);
        return false;
    });
    return parts.finish();
}

/// A shape's contact with each triangle and convex body that it touches, deepest first.
/// Seams give their surface's normal.
template <Scene S, Convex Asking = Vector3>
[[nodiscard]] constexpr Found<LevelContact> contacts(const S& scene, const Asking& shape,
                                                     std::span<LevelContact> buffer,
                                                     const LevelOptions& options = {}) noexcept {
    if (!detail::is_valid(shape)) return {};
    detail::Collector<LevelContact> found(buffer);
    detail::for_each_contact(
        scene, detail::core_of(shape), detail::selection(options), detail::ContactNormals::smoothed,
        [&](const detail::Separation& contact, const Part& part) { found.add({contact_of(contact), part}); });
    return found.finish();
}

}  // namespace kiln
