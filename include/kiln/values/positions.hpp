#pragma once

#include <kiln/core/bytes.hpp>
#include <kiln/core/contiguous.hpp>
#include <kiln/core/error.hpp>
#include <kiln/core/wrong_call.hpp>
#include <kiln/math/vector3.hpp>
#include <kiln/values/components.hpp>

#include <cstddef>
#include <expected>
#include <span>

namespace kiln {

/// A point, or a vertex with a member `position`.
template <class T>
concept Positioned = HasXyz<T> || requires(const T& vertex) { requires HasXyz<decltype(vertex.position)>; };

/// The point, or the vertex's position, as a Vector3.
template <Positioned T>
[[nodiscard]] constexpr Vector3 to_vector3(const T& v) noexcept {
    if constexpr (HasXyz<T>) {
        return {static_cast<float>(detail::read_x(v)), static_cast<float>(detail::read_y(v)),
                static_cast<float>(detail::read_z(v))};
    } else {
        return to_vector3(v.position);
    }
}

KILN_EXPLAIN_WRONG_CONVERSIONS(to_vector3,
                               "to_vector3 takes numbers named x y z, X Y Z or x() y() z(), an array of 3 or 4, or a "
                               "vertex with such a position. A pointer has no length: write Vector3{p[0], p[1], p[2]}");

/// A range of points or vertices that can be read more than once.
template <class T>
concept PointRange = requires(T& points) {
    requires Positioned<std::remove_cvref_t<decltype(*std::ranges::begin(points))>>;
    std::ranges::end(points);
};

namespace detail {
/// Not std::ranges::distance, whose header brings in strings and streams.
template <PointRange Points>
constexpr std::size_t count_of(Points& points) {
    std::size_t count = 0;
    for ([[maybe_unused]] const auto& vertex : points) ++count;
    return count;
}
}  // namespace detail

/// The positions in a buffer of interleaved vertices. strided_positions() makes one.
template <Byte B>
struct StridedPositions {
    /// Reads one position after another.
    struct Iterator {
        using value_type = Vector3;              ///< What it reads.
        using difference_type = std::ptrdiff_t;  ///< As iterators must have.

        const B* first = nullptr;  ///< The first position's bytes.
        std::size_t stride = 0;    ///< Bytes from one vertex to the next.
        std::size_t index = 0;     ///< Which vertex.

        /// The position.
        constexpr Vector3 operator*() const noexcept {
            const B* const at = first + index * stride;
            return {detail::read_float(at), detail::read_float(at + 4), detail::read_float(at + 8)};
        }
        /// Steps to the next vertex.
        constexpr Iterator& operator++() noexcept {
            ++index;
            return *this;
        }
        /// Steps to the next vertex.
        constexpr Iterator operator++(int) noexcept { return {first, stride, index++}; }
        /// Whether both are at the same vertex.
        friend constexpr bool operator==(const Iterator&, const Iterator&) noexcept = default;
    };

    Iterator past_last;  ///< One past the last vertex.

    /// The first position.
    [[nodiscard]] constexpr Iterator begin() const noexcept { return {past_last.first, past_last.stride, 0}; }
    /// One past the last position.
    [[nodiscard]] constexpr Iterator end() const noexcept { return past_last; }
};

/// Views three little-endian floats at `offset` in each vertex.
/// Fails unless the bytes are whole vertices that hold them.
template <ByteRange Bytes>
[[nodiscard]] constexpr std::expected<StridedPositions<detail::ElementOf<Bytes>>, Error> strided_positions(
    const Bytes& bytes KILN_LIFETIME_BOUND, std::size_t stride, std::size_t offset = 0) noexcept {
    const std::span all(bytes);
    if (stride < 12 || offset > stride - 12 || all.size() % stride != 0) return detail::fail(ErrorCode::bad_layout);
    return StridedPositions<detail::ElementOf<Bytes>>{
        {all.empty() ? nullptr : all.data() + offset, stride, all.size() / stride}};
}

}  // namespace kiln
