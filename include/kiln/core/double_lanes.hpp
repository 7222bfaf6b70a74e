#pragma once

#include <kiln/core/arithmetic.hpp>
#include <kiln/core/lanes.hpp>

// Four doubles at a time, for the vector twin of a routine whose bits reach a result. So nothing here may fuse.
// These are two 128-bit registers, and simd/avx2.hpp has the same in one.

#if KILN_HAS_VECTORS

namespace kiln::detail {
inline namespace KILN_ISA {

namespace paired {

struct DoubleLanes {
    Double2 front, back;
};

KILN_PAIRED_INLINE inline DoubleLanes widened(Float4 a) noexcept { return {Double2{a[0], a[1]}, Double2{a[2], a[3]}}; }

KILN_PAIRED_INLINE inline Float4 narrowed(DoubleLanes a) noexcept { return detail::narrowed(a.front, a.back); }

KILN_PAIRED_INLINE inline DoubleLanes operator+(DoubleLanes a, DoubleLanes b) noexcept {
    return {a.front + b.front, a.back + b.back};
}
KILN_PAIRED_INLINE inline DoubleLanes operator-(DoubleLanes a, DoubleLanes b) noexcept {
    return {a.front - b.front, a.back - b.back};
}
KILN_PAIRED_INLINE inline DoubleLanes operator/(DoubleLanes a, double b) noexcept { return {a.front / b, a.back / b}; }
KILN_PAIRED_INLINE inline DoubleLanes operator/(DoubleLanes a, DoubleLanes b) noexcept {
    return {a.front / b.front, a.back / b.back};
}

KILN_PAIRED_INLINE inline DoubleLanes product(DoubleLanes a, DoubleLanes b) noexcept {
    return {pinned(a.front * b.front), pinned(a.back * b.back)};
}

KILN_PAIRED_INLINE inline DoubleLanes product(DoubleLanes a, double b) noexcept {
    return product(a, {Double2{b, b}, Double2{b, b}});
}
KILN_PAIRED_INLINE inline double lane(DoubleLanes a, int index) noexcept {
    return index < 2 ? a.front[index] : a.back[index - 2];
}

KILN_PAIRED_INLINE inline DoubleLanes yzx(DoubleLanes a) noexcept { return {Double2{a.front[1], a.back[0]}, a.front}; }
KILN_PAIRED_INLINE inline DoubleLanes zxy(DoubleLanes a) noexcept {
    return {Double2{a.back[0], a.front[0]}, Double2{a.front[1], a.front[1]}};
}

KILN_PAIRED_INLINE inline unsigned less(DoubleLanes a, DoubleLanes b) noexcept {
    unsigned bits = 0;
    KILN_UNROLL
    for (int i = 0; i < 4; ++i) bits |= unsigned{lane(a, i) < lane(b, i)} << i;
    return bits;
}

KILN_PAIRED_INLINE inline DoubleLanes root(DoubleLanes a) noexcept {
    return {Double2{square_root(a.front[0]), square_root(a.front[1])},
            Double2{square_root(a.back[0]), square_root(a.back[1])}};
}

KILN_PAIRED_INLINE inline double length3(DoubleLanes a) noexcept {
    const DoubleLanes squares = product(a, a);
    return square_root(squares.front[0] + squares.front[1] + squares.back[0]);
}

/// x + y + z of each of the four.
KILN_PAIRED_INLINE inline DoubleLanes sums(DoubleLanes a, DoubleLanes b, DoubleLanes c, DoubleLanes d) noexcept {
    return {Double2{a.front[0], b.front[0]} + Double2{a.front[1], b.front[1]} + Double2{a.back[0], b.back[0]},
            Double2{c.front[0], d.front[0]} + Double2{c.front[1], d.front[1]} + Double2{c.back[0], d.back[0]}};
}

}  // namespace paired

}  // namespace KILN_ISA
}  // namespace kiln::detail

#endif
