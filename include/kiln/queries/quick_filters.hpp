#pragma once

#include <kiln/core/lanes.hpp>
#include <kiln/shapes/convex.hpp>

#include <bit>
#include <cstdint>

// The plain float formulas, each with a bound on its error. They run before the exact tests, and only at run time:
// they may overflow or fuse, and whenever they are sure, they agree with the exact answer. NaN makes them unsure.

namespace kiln::detail {

struct Guess {
    bool sure;
    bool yes;
};

inline constexpr float quick_error = 0x1p-20f;
/// Covers products that underflow.
inline constexpr float quick_floor = 0x1p-120f;

KILN_ALWAYS_INLINE inline float quick_dot(Vector3 a, Vector3 b) noexcept { return a.x * b.x + a.y * b.y + a.z * b.z; }

/// An integer test, which runs beside the float work.
KILN_ALWAYS_INLINE inline bool sign_is_clear(const float& x) noexcept { return std::bit_cast<std::int32_t>(x) >= 0; }

/// Whether a squared distance is within a squared reach.
KILN_ALWAYS_INLINE inline Guess quick_within(float distance2, float reach2, bool valid) noexcept {
    const float margin = distance2 - reach2;
    return {magnitude(margin) > reach2 * quick_error + quick_floor && valid, !sign_is_clear(margin)};
}

KILN_ALWAYS_INLINE inline Guess quick_overlap(const BoundingSphere& sphere, const Vector3& point) noexcept {
    const Vector3 apart = sphere.center - point;
    return quick_within(quick_dot(apart, apart), sphere.radius * sphere.radius, sign_is_clear(sphere.radius));
}

KILN_ALWAYS_INLINE inline Guess quick_overlap(const Ray& ray, const BoundingSphere& sphere) noexcept {
    const Vector3 to_center = sphere.center - ray.origin;
    const float distance2 = quick_dot(to_center, to_center);
    const float speed2 = quick_dot(ray.direction, ray.direction);
    const float along = quick_dot(to_center, ray.direction);
    const float radius2 = sphere.radius * sphere.radius;
    // The first term is the square of `along` where that is positive, and otherwise zero.
    const float margin = (along + magnitude(along)) * along / 2 - (distance2 - radius2) * speed2;
    const float error = (distance2 + radius2 + 0x1p-60f) * (speed2 + 0x1p-40f) * (2 * quick_error);
    return {magnitude(margin) > error && magnitude(margin) < math::infinity && sign_is_clear(sphere.radius),
            sign_is_clear(margin)};
}

/// A shape's signed heights above a plane run from `middle - reach` to `middle + reach`.
struct QuickHeights {
    float middle, reach;
    /// Whether the signs of both ends are right.
    bool sure;
};

KILN_ALWAYS_INLINE inline QuickHeights quick_range(float middle, float reach, float scale, bool valid) noexcept {
    const float margin = magnitude(magnitude(middle) - reach);
    // An infinite d leaves the scale finite, and so is caught here.
    return {middle, reach, margin > (scale + margin) * quick_error + quick_floor && valid};
}

KILN_ALWAYS_INLINE inline QuickHeights quick_heights(const Plane& plane, const Vector3& point) noexcept {
    const Vector3 terms{plane.normal.x * point.x, plane.normal.y * point.y, plane.normal.z * point.z};
    const float scale = magnitude(terms.x) + magnitude(terms.y) + magnitude(terms.z);
    return quick_range(terms.x + terms.y + terms.z + plane.d, 0, scale, scale > 0);
}

#if KILN_HAS_VECTORS

/// The first three lanes are x, y and z. The fourth is whatever comes with them.
struct Pair4 {
    Float4 first, second;
};

/// The fourth lanes of a box are equal, so it stays valid.
template <OneOf<BoundingBox, Ray> S>
KILN_ALWAYS_INLINE inline Pair4 load_vectors(const S& shape) noexcept {
    const Float4 tail = load4(reinterpret_cast<const char*>(&shape) + 2 * sizeof(float));
    return {load4(&shape), Float4{tail[1], tail[2], tail[3], tail[1]}};
}

/// Whether no size is negative, infinite or NaN. It may say no to a huge box that is valid.
KILN_ALWAYS_INLINE inline bool quick_valid(Float4 size) noexcept { return at_most(size * 0, size) == 15; }

KILN_ALWAYS_INLINE inline float sum3(Float4 v) noexcept { return v[0] + v[1] + v[2]; }

KILN_ALWAYS_INLINE inline Guess quick_overlap(const BoundingSphere& a, const BoundingSphere& b) noexcept {
    const Float4 apart = load4(&a) + load4(&b) * Float4{-1, -1, -1, 1};
    const Float4 squares = apart * apart;
    return quick_within(sum3(squares), squares[3],
                        (std::bit_cast<std::int32_t>(a.radius) | std::bit_cast<std::int32_t>(b.radius)) >= 0);
}

KILN_ALWAYS_INLINE inline Guess quick_overlap(const BoundingBox& a, const BoundingBox& b) noexcept {
    const auto [a_min, a_max] = load_vectors(a);
    const auto [b_min, b_max] = load_vectors(b);
    return {quick_valid(a_max - a_min) && quick_valid(b_max - b_min),
            (at_most(high(a_min, b_min), low(a_max, b_max)) & 7) == 7};
}

KILN_ALWAYS_INLINE inline Guess quick_overlap(const BoundingBox& box, const BoundingSphere& sphere) noexcept {
    const auto [box_min, box_max] = load_vectors(box);
    const Float4 apart = load4(&sphere) - low(high(load4(&sphere), box_min), box_max);
    return quick_within(sum3(apart * apart), sphere.radius * sphere.radius,
                        sign_is_clear(sphere.radius) && quick_valid(box_max - box_min));
}

KILN_ALWAYS_INLINE inline Guess quick_overlap(const Ray& ray, const BoundingBox& box) noexcept {
    const auto [origin, direction] = load_vectors(ray);
    const auto [box_min, box_max] = load_vectors(box);
    const Float4 a = (box_min - origin) / direction;
    const Float4 b = (box_max - origin) / direction;
    const Float4 enter = low(a, b);
    const Float4 leave = high(a, b);
    const float first = greater(greater(enter[0], enter[1]), greater(enter[2], 0.0f));
    const float margin = lesser(lesser(leave[0], leave[1]), leave[2]) - first;
    // A slab that overflowed or is NaN, which low and high would hide, makes the left side NaN.
    const bool valid = (at_most((a + b) * 0 + box_min, box_max) & 7) == 7;
    return {magnitude(margin) > first * quick_error + quick_floor && valid, sign_is_clear(margin)};
}

KILN_ALWAYS_INLINE inline QuickHeights quick_heights(const Plane& plane, const BoundingSphere& sphere) noexcept {
    const Float4 terms = load4(&plane) * load4(&sphere);
    const float normal2 = quick_dot(plane.normal, plane.normal);
    const float reach = sphere.radius * square_root_of_sum(normal2);
    // One integer test shows that the normal's square did not underflow.
    return quick_range(sum3(terms) + plane.d, reach, sum3(absolute(terms)) + reach,
                       sign_is_clear(sphere.radius) && std::bit_cast<std::int32_t>(normal2) > 0x0d800000);
}

KILN_ALWAYS_INLINE inline QuickHeights quick_heights(const Plane& plane, const BoundingBox& box) noexcept {
    // Everything is doubled, which saves halving the box.
    const auto [box_min, box_max] = load_vectors(box);
    const Float4 terms = load4(&plane) * (box_min + box_max);
    const Float4 reaches = absolute(load4(&plane)) * (box_max - box_min);
    const float reach = sum3(reaches);
    return quick_range(sum3(terms) + 2 * plane.d, reach, sum3(absolute(terms) + reaches),
                       signs(reaches) == 0 && std::bit_cast<std::int32_t>(reach) != 0);
}

KILN_ALWAYS_INLINE inline Guess quick_overlap(const Ray& ray, const Plane& plane) noexcept {
    const auto [origin, direction] = load_vectors(ray);
    const Float4 heights = load4(&plane) * origin;
    const Float4 slopes = load4(&plane) * direction;
    // Lane 0 is of the height, and lane 1 of the slope.
    const Float4 xy = shuffled<0, 4, 1, 5>(heights, slopes);
    const Float4 yx = shuffled<2, 3, 0, 1>(xy, xy);
    const Float4 z = shuffled<2, 6, 3, 7>(heights, slopes);
    const Float4 sums = xy + yx + z + Float4{plane.d, 0, 0, 0};
    // Each must exceed its error and 2^-60, and be under 2^60, which keeps t within a float.
    const Float4 errors = (absolute(xy) + absolute(yx) + absolute(z)) * quick_error + 0x1p-60f;
    const unsigned negative = signs(sums);
    return {(less(errors, low(Float4{0x1p60f, 0x1p60f, 0, 0} - absolute(sums), absolute(sums))) & 3) == 3,
            ((negative ^ (negative >> 1)) & 1) != 0};
}

#endif

template <class S>
concept HasQuickHeights = requires(const Plane& plane, const S& shape) { quick_heights(plane, shape); };

template <HasQuickHeights S>
KILN_ALWAYS_INLINE inline Guess quick_overlap(const Plane& plane, const S& shape) noexcept {
    const QuickHeights heights = quick_heights(plane, shape);
    return {heights.sure, magnitude(heights.middle) < heights.reach};
}

template <class A, class B>
concept HasQuickOverlap = requires(const A& a, const B& b) { quick_overlap(a, b); };

}  // namespace kiln::detail
