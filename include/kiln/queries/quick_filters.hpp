#pragma once

#include <kiln/core/lanes.hpp>
#include <kiln/queries/results.hpp>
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

/// A formula is off by less than this share of its terms. Derived under "Quick filters" in docs/error-bounds.md.
inline constexpr float quick_error = 16 * float_roundoff;
/// In the formula's own unit. It covers products that underflow, each of which loses up to 2^-150.
inline constexpr float quick_floor = 0x1p-120f;
/// Added to a squared length and a squared speed, so that the bound on their product's error is above quick_floor.
inline constexpr float quick_length2_floor = 0x1p-60f;
inline constexpr float quick_speed2_floor = 0x1p-40f;
static_assert(quick_length2_floor * quick_speed2_floor * 2 * quick_error >= quick_floor);
/// Below this, a normal's squared length may have lost bits to underflow.
inline constexpr float least_quick_normal2 = 0x1p-100f;

KILN_ALWAYS_INLINE inline float quick_dot(Vector3 a, Vector3 b) noexcept { return a.x * b.x + a.y * b.y + a.z * b.z; }

/// An integer test, which runs beside the float work.
KILN_ALWAYS_INLINE inline bool sign_is_clear(const float& x) noexcept { return std::bit_cast<std::int32_t>(x) >= 0; }

KILN_ALWAYS_INLINE inline unsigned sign_bit(float x) noexcept { return std::bit_cast<std::uint32_t>(x) >> 31; }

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
    const float error = (distance2 + radius2 + quick_length2_floor) * (speed2 + quick_speed2_floor) * (2 * quick_error);
    return {magnitude(margin) > error && magnitude(margin) < math::infinity && sign_is_clear(sphere.radius),
            sign_is_clear(margin)};
}

/// Whether a sum is clear of zero, given the sum of its terms' squares. Those take fewer steps than absolute values.
KILN_ALWAYS_INLINE inline bool exceeds_error(float sum, float terms2) noexcept {
    return sum * sum > terms2 * (quick_error * quick_error) + quick_floor;
}

struct SideGuess {
    bool sure;
    PlaneSide side;
};

/// Arithmetic on the enumerators, since these signs are as good as random.
KILN_ALWAYS_INLINE inline PlaneSide side_by_signs(unsigned lowest_is_negative, unsigned highest_is_negative) noexcept {
    return static_cast<PlaneSide>(2 * lowest_is_negative - highest_is_negative);
}

KILN_ALWAYS_INLINE inline SideGuess quick_side(const Plane& plane, const BoundingSphere& sphere) noexcept {
    const auto& [n, d] = plane;
    const auto& [c, r] = sphere;
    const float normal2 = quick_dot(n, n);
    const float height = n.x * c.x + (n.y * c.y + (n.z * c.z + d));
    const float margin = magnitude(height) - r * square_root_of_sum(normal2);

    const float scale2 = normal2 * (c.x * c.x + (c.y * c.y + (c.z * c.z + (r * r + quick_floor)))) + d * d;
    const unsigned cuts = sign_bit(margin);
    const unsigned behind = sign_bit(height);
    return {exceeds_error(margin, scale2) && normal2 > least_quick_normal2 && sign_is_clear(r),
            side_by_signs(cuts | behind, behind & ~cuts)};
}

KILN_ALWAYS_INLINE inline SideGuess quick_side(const Plane& plane, const Vector3& point) noexcept {
    const Vector3 terms{plane.normal.x * point.x, plane.normal.y * point.y, plane.normal.z * point.z};
    const float height = terms.x + terms.y + terms.z + plane.d;
    const float terms2 = quick_dot(terms, terms);
    return {exceeds_error(height, terms2 + plane.d * plane.d) && terms2 > 0,
            side_by_signs(sign_bit(height), sign_bit(height))};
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

/// The signs of two sums.
struct SumSigns {
    /// Then each sum is also between 2^-60 and 2^66 in size.
    bool sure;
    unsigned first_is_negative, second_is_negative;
};

KILN_ALWAYS_INLINE inline SumSigns signs_of_sums(Float4 first, Float4 second) noexcept {
    // The even lanes are of the first sum, and the odd lanes of the second.
    const Float4 xy = shuffled<0, 4, 1, 5>(first, second);
    const Float4 zw = shuffled<2, 6, 3, 7>(first, second);
    const Float4 halves = xy + zw;
    const Float4 totals = halves + shuffled<2, 3, 0, 1>(halves, halves);
    const Float4 errors2 = (xy * xy + zw * zw) * (quick_error * quick_error) + quick_floor;
    const unsigned negative = signs(totals);
    return {less(errors2, totals * totals) == 15, negative & 1, negative >> 3};
}

KILN_ALWAYS_INLINE inline Float4 with_fourth(Float4 lanes, float w) noexcept {
    return shuffled<0, 1, 2, 7>(lanes, Float4{w, w, w, w});
}

KILN_ALWAYS_INLINE inline SideGuess quick_side(const Plane& plane, const BoundingBox& box) noexcept {
    const auto [box_min, box_max] = load_vectors(box);
    const Float4 at_min = load4(&plane) * with_fourth(box_min, 1);
    const Float4 at_max = load4(&plane) * with_fourth(box_max, 1);
    const SumSigns ends = signs_of_sums(low(at_min, at_max), high(at_min, at_max));
    const Float4 size = box_max - box_min;
    return {ends.sure && quick_valid(size) && (at_most(absolute(load4(&plane)), Float4{}) & 7) != 7,
            side_by_signs(ends.first_is_negative, ends.second_is_negative)};
}

KILN_ALWAYS_INLINE inline Guess quick_overlap(const Ray& ray, const Plane& plane) noexcept {
    const auto [origin, direction] = load_vectors(ray);
    // The sizes of a sure height and slope keep t within a float.
    const SumSigns found =
        signs_of_sums(load4(&plane) * with_fourth(origin, 1), load4(&plane) * with_fourth(direction, 0));
    return {found.sure, found.first_is_negative != found.second_is_negative};
}

#endif

template <class S>
concept HasQuickSide = requires(const Plane& plane, const S& shape) { quick_side(plane, shape); };

template <HasQuickSide S>
KILN_ALWAYS_INLINE inline Guess quick_overlap(const Plane& plane, const S& shape) noexcept {
    const SideGuess guess = quick_side(plane, shape);
    return {guess.sure, guess.side == PlaneSide::intersecting};
}

template <class A, class B>
concept HasQuickOverlap = requires(const A& a, const B& b) { quick_overlap(a, b); };

}  // namespace kiln::detail
