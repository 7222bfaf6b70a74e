#pragma once

#include <kiln/level/filter.hpp>
#include <kiln/queries/results.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>

namespace kiln {

/// Stands for the triangle of a body that is a convex shape, and for no body at all.
inline constexpr std::uint32_t no_index = 0xffffffff;

/// Which part of a level, or of a span of bodies, was found.
struct Part {
    std::uint32_t triangle = no_index;  ///< In file order. no_index for a convex body.
    std::uint32_t body = 0;             ///< In the span of bodies. 0 for a level by itself.
    Surface surface{};                  ///< The triangle's, or the convex body's.

    /// Compares the members.
    friend constexpr bool operator==(const Part&, const Part&) noexcept = default;
};

/// What a query on a level sees.
struct LevelOptions {
    Filter filter{};                     ///< Which surfaces.
    std::uint32_t skip_body = no_index;  ///< A body to leave out, such as the asker's own.
};

/// What a ray at a level sees.
struct LevelRayOptions {
    float min_t = 0;                     ///< Inclusive.
    float max_t = math::infinity;        ///< Inclusive.
    bool front_faces_only = false;       ///< Whether only triangles that look counter-clockwise count.
    Filter filter{};                     ///< Which surfaces.
    std::uint32_t skip_body = no_index;  ///< A body to leave out, such as the shooter's own.
};

/// What closest_point() on a level sees.
struct LevelPointOptions {
    float max_distance = math::infinity;  ///< Inclusive.
    Filter filter{};                      ///< Which surfaces.
    std::uint32_t skip_body = no_index;   ///< A body to leave out.
};

/// A ray's hit on a level.
struct LevelHit : TriangleHit, Part {
    /// Compares the members.
    friend constexpr bool operator==(const LevelHit&, const LevelHit&) noexcept = default;
};

/// A moving shape's first contact with a level.
struct LevelSweepHit : SweepHit, Part {
    /// Compares the members.
    friend constexpr bool operator==(const LevelSweepHit&, const LevelSweepHit&) noexcept = default;
};

/// A shape's overlap with one triangle or convex body.
struct LevelContact : Contact, Part {
    /// Compares the members.
    friend constexpr bool operator==(const LevelContact&, const LevelContact&) noexcept = default;
};

/// The point of a level that is nearest to another.
struct LevelPoint : Part {
    Vector3 point{};     ///< On the level.
    float distance = 0;  ///< From the point that was asked about.

    /// Compares the members.
    friend constexpr bool operator==(const LevelPoint&, const LevelPoint&) noexcept = default;
};

/// The answers of a query that has many, in the caller's buffer. If they did not all fit, these are the first in order.
template <std::derived_from<Part> T>
struct Found {
    std::span<T> items{};   ///< The part of the buffer that was filled.
    std::size_t total = 0;  ///< How many there were, whether or not they fitted.

    /// The first answer.
    [[nodiscard]] constexpr T* begin() const noexcept { return items.data(); }
    /// One past the last answer.
    [[nodiscard]] constexpr T* end() const noexcept { return items.data() + items.size(); }
    /// How many fitted.
    [[nodiscard]] constexpr std::size_t size() const noexcept { return items.size(); }
    /// The answer at `index`.
    [[nodiscard]] constexpr T& operator[](std::size_t index) const noexcept { return items[index]; }
};

namespace detail {

constexpr bool comes_first(const Part& a, const Part& b) noexcept {
    return a.body != b.body ? a.body < b.body : a.triangle < b.triangle;
}

constexpr bool comes_first(const LevelHit& a, const LevelHit& b) noexcept {
    return a.t != b.t ? a.t < b.t : comes_first(Part(a), Part(b));
}

constexpr bool comes_first(const LevelContact& a, const LevelContact& b) noexcept {
    return a.depth != b.depth ? a.depth > b.depth : comes_first(Part(a), Part(b));
}

/// Keeps the first answers in a heap, so that the order in which the tree gives them never shows.
template <std::derived_from<Part> T>
class Collector {
public:
    constexpr explicit Collector(std::span<T> buffer) noexcept : buffer_(buffer) {}

    constexpr void add(const T& item) noexcept {
        if (total_ < buffer_.size()) {
            std::size_t place = total_;
            for (; place > 0 && comes_first(buffer_[(place - 1) / 2], item); place = (place - 1) / 2)
                buffer_[place] = buffer_[(place - 1) / 2];
            buffer_[place] = item;
        } else if (!buffer_.empty() && comes_first(item, buffer_[0])) {
            replace_top(item, buffer_.size());
        }
        ++total_;
    }

    constexpr Found<T> finish() noexcept {
        const std::size_t size = lesser(total_, buffer_.size());
        for (std::size_t end = size; end > 1; --end) {
            const T last = buffer_[end - 1];
            buffer_[end - 1] = buffer_[0];
            replace_top(last, end - 1);
        }
        return {buffer_.first(size), total_};
    }

private:
    constexpr void replace_top(const T& item, std::size_t size) noexcept {
        std::size_t place = 0;
        for (std::size_t child = 1; child < size; child = 2 * place + 1) {
            if (child + 1 < size && comes_first(buffer_[child], buffer_[child + 1])) ++child;
            if (!comes_first(item, buffer_[child])) break;
            buffer_[place] = buffer_[child];
            place = child;
        }
        buffer_[place] = item;
    }

    std::span<T> buffer_;
    std::size_t total_ = 0;
};

}  // namespace detail
}  // namespace kiln
