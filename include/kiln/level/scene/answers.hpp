#pragma once

#include <kiln/level/part.hpp>
#include <kiln/queries/results.hpp>

namespace kiln {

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

/// A moving shape's entry into a body, or its exit.
struct Crossing : Part {
    float t = 0;           ///< From 0 to 1, as a share of the step.
    bool entered = false;  ///< Whether it came in, or else left.

    /// Compares the members.
    friend constexpr bool operator==(const Crossing&, const Crossing&) noexcept = default;
};

namespace detail {

constexpr bool comes_first(const Crossing& a, const Crossing& b) noexcept {
    if (a.t != b.t) return a.t < b.t;
    return a.body == b.body && a.entered != b.entered ? a.entered : comes_first(Part(a), Part(b));
}

constexpr bool comes_first(const LevelHit& a, const LevelHit& b) noexcept {
    return a.t != b.t ? a.t < b.t : comes_first(Part(a), Part(b));
}

constexpr bool comes_first(const LevelContact& a, const LevelContact& b) noexcept {
    return a.depth != b.depth ? a.depth > b.depth : comes_first(Part(a), Part(b));
}

}  // namespace detail
}  // namespace kiln
