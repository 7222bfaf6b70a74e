#pragma once

#include <kiln/level/scene/contact_set.hpp>
#include <kiln/level/scene/found.hpp>
#include <kiln/queries/distance/penetration.hpp>

#include <concepts>
#include <span>

namespace kiln {
namespace detail {

/// Calls `visit(part)` for each piece that the shape touches, until it gives true.
template <Provider P, Convex Asking, std::predicate<Part> Visit>
constexpr bool for_each_touched(const P& provider, const Asking& shape, const Visit& visit) noexcept {
    return is_valid(shape) && for_each_near(provider, core_of(shape), [&](const PieceOf<P>& piece) {
               return piece.touches(shape) && visit(piece.part);
           });
}

}  // namespace detail

/// Whether a shape touches any triangle or convex body. A level is a surface, so a shape wholly inside it does not.
template <Scene S, Convex Asking = Vector3>
[[nodiscard]] constexpr bool intersects(const S& scene, const Asking& shape,
                                        const LevelOptions& options = {}) noexcept {
    return detail::for_each_touched(detail::provider_of(scene, options), shape,
                                    [](const Part& /*part*/) { return true; });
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
    detail::for_each_touched(detail::provider_of(scene, options), shape, [&](const Part& part) {
        parts.add(part);
        return false;
    });
    return parts.finish();
}

/// A shape's contact with each triangle and convex body that it touches, deepest first.
/// An internal edge, or a face that is hidden behind another, gives the normal of the surface that the shape is in.
template <Scene S, Convex Asking = Vector3>
[[nodiscard]] constexpr Found<LevelContact> contacts(const S& scene, const Asking& shape,
                                                     std::span<LevelContact> buffer,
                                                     const LevelOptions& options = {}) noexcept {
    if (!detail::is_valid(shape)) return {};
    detail::Collector<LevelContact> found(buffer);
    detail::for_each_contact(
        detail::provider_of(scene, options), detail::core_of(shape),
        [&](const auto& piece) { return piece.touches(shape); },
        [&](const detail::Separation& contact, const Part& part) { found.add({contact_of(contact), part}); });
    return found.finish();
}

}  // namespace kiln
