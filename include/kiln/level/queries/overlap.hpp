#pragma once

#include <kiln/level/scene/compiled.hpp>
#include <kiln/level/scene/contact_set.hpp>
#include <kiln/level/scene/found.hpp>
#include <kiln/queries/distance/penetration.hpp>

#include <cstddef>
#include <span>

namespace kiln {
namespace detail {

/// How many contacts are held on the stack while the supports are found. A capsule on finely cut ground has dozens.
inline constexpr std::size_t contacts_in_one_pass = 48;

/// Calls `visit(part)` for each piece that the shape touches, until it gives true.
template <Provider P, ConvexShape Asking, Predicate<Part> Visit>
constexpr bool for_each_touched(const P& provider, const Asking& shape, const Visit& visit) noexcept {
    return is_valid(shape) && for_each_near(provider, core_of(shape), [&](const PieceOf<P>& piece) {
               return piece.touches(shape) && visit(piece.part);
           });
}

}  // namespace detail

/// Whether a shape touches any triangle or convex body. A level is a surface, so a shape wholly inside it does not.
template <Scene S, ConvexShape Asking = Vector3>
[[nodiscard]] KILN_QUERY constexpr bool intersects(const S& scene, const Asking& shape,
                                                   const LevelOptions& options = {}) noexcept {
    return detail::for_each_touched(detail::provider_of(scene, options), shape,
                                    [](const Part& /*part*/) { return true; });
}

/// The same, in the other order.
template <ConvexShape Asking = Vector3, Scene S>
[[nodiscard]] constexpr bool intersects(const Asking& shape, const S& scene,
                                        const LevelOptions& options = {}) noexcept {
    return intersects(scene, shape, options);
}

/// The triangles and convex bodies that a shape touches, by body and then by index.
template <Scene S, ConvexShape Asking = Vector3>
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
template <Scene S, ConvexShape Asking = Vector3>
[[nodiscard]] KILN_QUERY constexpr Found<LevelContact> contacts(const S& scene, const Asking& shape,
                                                                std::span<LevelContact> buffer,
                                                                const LevelOptions& options = {}) noexcept {
    if (!detail::is_valid(shape)) return {};
    detail::Collector<LevelContact> found(buffer);
    const std::size_t total = detail::for_each_contact<detail::contacts_in_one_pass>(
        detail::provider_of(scene, options), detail::core_of(shape),
        [&](const auto& piece) { return piece.touches(shape); },
        [&](const detail::Separation& contact, const Part& part) { found.add({contact_of(contact), part}); },
        [&](double distance) {
            // With the first of all Parts, so that it wins a tie.
            return found.would_keep({contact_of(detail::Separation{distance, {}, {}}), Part{0, 0}});
        },
        buffer.size());
    return {found.finish().items, total};
}

#define KILN_OVERLAPS_OF(prefix, S, Shape)                                        \
    prefix bool intersects(const S&, const Shape&, const LevelOptions&) noexcept; \
    prefix Found<LevelContact> contacts(const S&, const Shape&, std::span<LevelContact>, const LevelOptions&) noexcept
#define KILN_OVERLAPS(prefix, S) KILN_FOR_COMPILED_SHAPES(KILN_OVERLAPS_OF, prefix, S)
KILN_COMPILED_QUERIES(KILN_OVERLAPS);

}  // namespace kiln
