#pragma once

#include <kiln/core/optional.hpp>
#include <kiln/level/queries/overlap.hpp>

#include <span>

namespace kiln {
namespace detail {

/// The first Part that a shape touches.
template <Provider P, ConvexShape Asking>
constexpr Optional<Part> first_touched(const P& provider, const Asking& shape) noexcept {
    Optional<Part> first;
    for_each_near(provider, core_of(shape), [&](const PieceOf<P>& piece) {
        if ((!first || comes_first(piece.part, *first)) && piece.touches(shape)) first = piece.part;
        return false;
    });
    return first;
}

}  // namespace detail

/// The bodies that a shape touches, each once, by rising number. A level is a surface, so a shape is in it while it
/// touches a triangle, and the first of those stands for it.
template <Scene S, ConvexShape Asking = Vector3>
[[nodiscard]] constexpr Found<Part> bodies_in(const S& scene, const Asking& shape, std::span<Part> buffer,
                                              const LevelOptions& options = {}) noexcept {
    if (!detail::is_valid(shape)) return {};
    detail::Collector<Part> parts(buffer);
    detail::provider_of(scene, options).each_body_near(box_around(detail::core_of(shape)), {}, [&](const auto& body) {
        if (const auto part = first_touched(body, shape)) parts.add(*part);
    });
    return parts.finish();
}

}  // namespace kiln
