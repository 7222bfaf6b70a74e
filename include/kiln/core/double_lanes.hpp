#pragma once

// Four doubles at a time, for the vector twin of a routine whose bits reach a result. So nothing here may fuse.

#include <kiln/core/arithmetic.hpp>
#include <kiln/core/lanes.hpp>

#if KILN_HAS_VECTORS

namespace kiln::detail {
inline namespace KILN_ISA {

namespace paired {

using Double2 [[gnu::vector_size(16)]] = double;

struct DoubleLanes {
    Double2 front, back;
};

KILN_ALWAYS_INLINE inline Double2 product(Double2 a, Double2 b) noexcept {
    Double2 result = a * b;
#ifdef __SSE2__
    asm("" : "+x"(result));
#else
    asm("" : "+w"(result));
#endif
    return result;
}

KILN_ALWAYS_INLINE inline DoubleLanes widened(Float4 a) noexcept { return {Double2{a[0], a[1]}, Double2{a[2], a[3]}}; }

KILN_ALWAYS_INLINE inline Float4 narrowed(DoubleLanes a) noexcept {
    return __builtin_convertvector(__builtin_shufflevector(a.front, a.back, 0, 1, 2, 3), Float4);
}

KILN_ALWAYS_INLINE inline DoubleLanes operator+(DoubleLanes a, DoubleLanes b) noexcept {
    return {a.front + b.front, a.back + b.back};
}
KILN_ALWAYS_INLINE inline DoubleLanes operator-(DoubleLanes a, DoubleLanes b) noexcept {
    return {a.front - b.front, a.back - b.back};
}
KILN_ALWAYS_INLINE inline DoubleLanes operator/(DoubleLanes a, double b) noexcept { return {a.front / b, a.back / b}; }

KILN_ALWAYS_INLINE inline DoubleLanes product(DoubleLanes a, DoubleLanes b) noexcept {
    return {product(a.front, b.front), product(a.back, b.back)};
}

KILN_ALWAYS_INLINE inline DoubleLanes product(DoubleLanes a, double b) noexcept {
    return product(a, {Double2{b, b}, Double2{b, b}});
}
KILN_ALWAYS_INLINE inline double lane(DoubleLanes a, int index) noexcept {
    return index < 2 ? a.front[index] : a.back[index - 2];
}

KILN_ALWAYS_INLINE inline DoubleLanes yzx(DoubleLanes a) noexcept { return {Double2{a.front[1], a.back[0]}, a.front}; }
KILN_ALWAYS_INLINE inline DoubleLanes zxy(DoubleLanes a) noexcept {
    return {Double2{a.back[0], a.front[0]}, Double2{a.front[1], a.front[1]}};
}

KILN_ALWAYS_INLINE inline double length3(DoubleLanes a) noexcept {
    const DoubleLanes squares = product(a, a);
    return square_root(squares.front[0] + squares.front[1] + squares.back[0]);
}

/// x + y + z of each of the four.
KILN_ALWAYS_INLINE inline DoubleLanes sums(DoubleLanes a, DoubleLanes b, DoubleLanes c, DoubleLanes d) noexcept {
    return {Double2{a.front[0], b.front[0]} + Double2{a.front[1], b.front[1]} + Double2{a.back[0], b.back[0]},
            Double2{c.front[0], d.front[0]} + Double2{c.front[1], d.front[1]} + Double2{c.back[0], d.back[0]}};
}

}  // namespace paired

#if KILN_HAS_AVX2

KILN_BEGIN_AVX2

namespace avx2 {

using DoubleLanes [[gnu::vector_size(32)]] = double;

KILN_ALWAYS_INLINE inline DoubleLanes widened(Float4 a) noexcept { return DoubleLanes{a[0], a[1], a[2], a[3]}; }
KILN_ALWAYS_INLINE inline Float4 narrowed(DoubleLanes a) noexcept { return __builtin_convertvector(a, Float4); }

KILN_ALWAYS_INLINE inline DoubleLanes product(DoubleLanes a, DoubleLanes b) noexcept {
    DoubleLanes result = a * b;
    asm("" : "+x"(result));
    return result;
}

KILN_ALWAYS_INLINE inline DoubleLanes product(DoubleLanes a, double b) noexcept {
    return product(a, DoubleLanes{b, b, b, b});
}
KILN_ALWAYS_INLINE inline double lane(DoubleLanes a, int index) noexcept { return a[index]; }
KILN_ALWAYS_INLINE inline DoubleLanes yzx(DoubleLanes a) noexcept { return __builtin_shufflevector(a, a, 1, 2, 0, 3); }
KILN_ALWAYS_INLINE inline DoubleLanes zxy(DoubleLanes a) noexcept { return __builtin_shufflevector(a, a, 2, 0, 1, 3); }

KILN_ALWAYS_INLINE inline double length3(DoubleLanes a) noexcept {
    const DoubleLanes squares = product(a, a);
    double size = squares[0] + squares[1] + squares[2];
    // Not square_root(): without -mavx that is an SSE instruction, which stalls among these.
    asm("vsqrtsd %0, %0, %0" : "+x"(size));
    return size;
}

KILN_ALWAYS_INLINE inline DoubleLanes sums(DoubleLanes a, DoubleLanes b, DoubleLanes c, DoubleLanes d) noexcept {
    const DoubleLanes even_ab = __builtin_shufflevector(a, b, 0, 4, 2, 6);
    const DoubleLanes even_cd = __builtin_shufflevector(c, d, 0, 4, 2, 6);
    const DoubleLanes pairs_ab = even_ab + __builtin_shufflevector(a, b, 1, 5, 3, 7);
    const DoubleLanes pairs_cd = even_cd + __builtin_shufflevector(c, d, 1, 5, 3, 7);
    return __builtin_shufflevector(pairs_ab, pairs_cd, 0, 1, 4, 5) +
           __builtin_shufflevector(even_ab, even_cd, 2, 3, 6, 7);
}

}  // namespace avx2

KILN_END_AVX2

#endif

}  // namespace KILN_ISA
}  // namespace kiln::detail

#endif
