#pragma once

#include <kiln/formats/surface.hpp>

#include <cstdint>

namespace kiln {

/// Stands for the triangle of a body that is a convex shape, and for no body at all.
inline constexpr std::uint32_t no_index = 0xffffffff;

/// The layer that bodies are on and queries see unless they say otherwise. A level by itself is on it.
inline constexpr std::uint32_t default_layers = 1;
/// The mask that sees every layer.
inline constexpr std::uint32_t all_layers = 0xffffffff;

/// Which part of a scene was found.
struct Part {
    std::uint32_t triangle = no_index;  ///< In file order. no_index for a convex body.
    std::uint32_t body = 0;             ///< Its index in a span, or its id in a World. A level by itself is body 0.
    Surface surface{};                  ///< The triangle's, or the convex body's.

    /// Compares the members.
    friend constexpr bool operator==(const Part&, const Part&) noexcept = default;
};

namespace detail {

/// The order that breaks every tie.
constexpr bool comes_first(const Part& a, const Part& b) noexcept {
    return a.body != b.body ? a.body < b.body : a.triangle < b.triangle;
}

}  // namespace detail
}  // namespace kiln
