#pragma once

#include <kiln/math/vector3.hpp>

#include <cstdint>

namespace kiln {

/// How much of one shape is in another.
enum class Containment : std::uint8_t {
    disjoint,  ///< They share no point.
    partial,   ///< They share some points.
    full,      ///< The outer one has every point of the inner.
};

/// Where a shape is, seen from a plane.
enum class PlaneSide : std::uint8_t {
    front,         ///< Wholly on the positive side.
    back,          ///< Wholly on the negative side.
    intersecting,  ///< Touching or crossing.
};

/// Which part of a ray counts.
struct RayOptions {
    float min_t = 0;                ///< Inclusive.
    float max_t = math::infinity;   ///< Inclusive.
    bool front_faces_only = false;  ///< For planes and triangles: whether only a ray into the front hits.
};

/// The first point of a ray on a shape.
struct RayHit {
    float t = 0;       ///< In multiples of the direction.
    Vector3 point{};   ///< Where.
    Vector3 normal{};  ///< Unit length, facing the ray.

    /// Compares the members.
    friend constexpr bool operator==(const RayHit&, const RayHit&) noexcept = default;
};

/// The first point of a ray on a triangle.
struct TriangleHit : RayHit {
    float u = 0;              ///< The weight of corner b.
    float v = 0;              ///< The weight of corner c.
    bool front_face = false;  ///< Whether the corners run counter-clockwise as the ray sees them.

    /// Compares the members.
    friend constexpr bool operator==(const TriangleHit&, const TriangleHit&) noexcept = default;
};

/// The first contact of a moving shape.
struct SweepHit {
    float t = 0;       ///< The part of the motion that is free, from 0 to 1.
    Vector3 point{};   ///< On the target.
    Vector3 normal{};  ///< Unit length, from the target toward the moving shape.
    float depth = 0;   ///< How deeply they overlapped at the start.

    /// Compares the members.
    friend constexpr bool operator==(const SweepHit&, const SweepHit&) noexcept = default;
};

/// A nearest pair of points of two shapes. If the shapes overlap, both are one point that they share.
struct ClosestPoints {
    Vector3 on_a{};      ///< On the first shape.
    Vector3 on_b{};      ///< On the second shape.
    float distance = 0;  ///< Between them.

    /// Compares the members.
    friend constexpr bool operator==(const ClosestPoints&, const ClosestPoints&) noexcept = default;
};

/// How two shapes overlap. Moving the first by `normal * depth` is the shortest way to leave them just touching.
struct Contact {
    float depth = 0;   ///< Zero when they only touch.
    Vector3 point{};   ///< On the second shape.
    Vector3 normal{};  ///< Unit length, from the second shape toward the first.

    /// Compares the members.
    friend constexpr bool operator==(const Contact&, const Contact&) noexcept = default;
};

}  // namespace kiln
