#pragma once

#include <kiln/values/point.hpp>

#include <concepts>
#include <cstdint>

// The functions are templates so that bare braces always mean a Vector3.

namespace kiln {

/// A block of pixels. The left and top edges are in it, and the right and bottom ones are not.
/// Tests are exact over all of int32, and a result that would not fit stops at its ends.
struct Rectangle {
    std::int32_t x;       ///< The left edge.
    std::int32_t y;       ///< The top edge.
    std::int32_t width;   ///< In pixels.
    std::int32_t height;  ///< In pixels.

    /// The first column past the rectangle.
    [[nodiscard]] constexpr std::int64_t right() const noexcept { return std::int64_t{x} + width; }
    /// The first row past the rectangle.
    [[nodiscard]] constexpr std::int64_t bottom() const noexcept { return std::int64_t{y} + height; }
    /// The top left corner.
    [[nodiscard]] constexpr Point location() const noexcept { return {x, y}; }
    /// Whether all four members are zero.
    [[nodiscard]] constexpr bool is_empty() const noexcept { return *this == Rectangle{}; }

    /// Compares the members.
    friend constexpr bool operator==(const Rectangle&, const Rectangle&) noexcept = default;
};

namespace detail {

constexpr Rectangle from_edges(std::int64_t left, std::int64_t top, std::int64_t right, std::int64_t bottom) noexcept {
    return {saturated(left), saturated(top), saturated(right - saturated(left)), saturated(bottom - saturated(top))};
}

}  // namespace detail

/// The location plus half the size, truncated.
template <std::same_as<Rectangle> R>
[[nodiscard]] constexpr Point center(const R& area) noexcept {
    return area.location() + Point{area.width / 2, area.height / 2};
}

/// Whether the pixel is in the rectangle.
template <std::same_as<Rectangle> R, std::same_as<Point> P>
[[nodiscard]] constexpr bool contains(const R& area, const P& point) noexcept {
    return area.x <= point.x && point.x < area.right() && area.y <= point.y && point.y < area.bottom();
}

/// Whether `inner` is within `outer`. They may share any edge.
template <std::same_as<Rectangle> R>
[[nodiscard]] constexpr bool contains(const R& outer, const R& inner) noexcept {
    return outer.x <= inner.x && inner.right() <= outer.right() && outer.y <= inner.y &&
           inner.bottom() <= outer.bottom();
}

/// Whether each starts before the other ends, on both axes. Sharing an edge does not count.
template <std::same_as<Rectangle> R>
[[nodiscard]] constexpr bool intersects(const R& a, const R& b) noexcept {
    return a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom();
}

/// The part that both share, or all zeros.
[[nodiscard]] constexpr Rectangle intersection(const Rectangle& a, const Rectangle& b) noexcept {
    using detail::greater, detail::lesser;
    if (!intersects(a, b)) return {};
    return detail::from_edges(greater(a.x, b.x), greater(a.y, b.y), lesser(a.right(), b.right()),
                              lesser(a.bottom(), b.bottom()));
}

/// The union: the least rectangle round both. An empty one counts as a point at the origin.
template <std::same_as<Rectangle> R>
[[nodiscard]] constexpr Rectangle merge(const R& a, const R& b) noexcept {
    using detail::greater, detail::lesser;
    return detail::from_edges(lesser(a.x, b.x), lesser(a.y, b.y), greater(a.right(), b.right()),
                              greater(a.bottom(), b.bottom()));
}

/// The rectangle with each edge moved outward.
[[nodiscard]] constexpr Rectangle inflate(const Rectangle& area, std::int32_t horizontal,
                                          std::int32_t vertical) noexcept {
    return detail::from_edges(std::int64_t{area.x} - horizontal, std::int64_t{area.y} - vertical,
                              area.right() + horizontal, area.bottom() + vertical);
}

/// The rectangle moved.
[[nodiscard]] constexpr Rectangle offset(const Rectangle& area, Point by) noexcept {
    const Point moved = area.location() + by;
    return {moved.x, moved.y, area.width, area.height};
}

}  // namespace kiln
