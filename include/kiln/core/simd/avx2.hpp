#pragma once

#include <kiln/core/simd/float4.hpp>

#include <cstdint>

// The operations of paired.hpp and double_lanes.hpp, on one 256-bit register.

#if KILN_HAS_AVX2 && KILN_HAS_GNU_EXTENSIONS

namespace kiln::detail {
inline namespace KILN_ISA {

KILN_BEGIN_AVX2

namespace avx2 {

using Lanes [[gnu::vector_size(32)]] = float;
using IntLanes [[gnu::vector_size(32)]] = std::int32_t;

KILN_ALWAYS_INLINE inline Lanes join(Float4 front, Float4 back) noexcept {
    return __builtin_shufflevector(front, back, 0, 1, 2, 3, 4, 5, 6, 7);
}

KILN_ALWAYS_INLINE inline Lanes splat(float x) noexcept { return Lanes{x, x, x, x, x, x, x, x}; }

KILN_ALWAYS_INLINE inline Lanes swap_halves(Lanes a) noexcept {
    return __builtin_shufflevector(a, a, 4, 5, 6, 7, 0, 1, 2, 3);
}

// Not memcpy, which GCC splits in two when it tunes for processors in general.
using LooseLanes [[gnu::vector_size(32), gnu::aligned(4), gnu::may_alias]] = float;

KILN_ALWAYS_INLINE inline Lanes load(const void* source) noexcept { return *static_cast<const LooseLanes*>(source); }
KILN_ALWAYS_INLINE inline void store(void* target, Lanes a) noexcept { *static_cast<LooseLanes*>(target) = a; }
KILN_ALWAYS_INLINE inline Lanes low(Lanes a, Lanes b) noexcept { return __builtin_ia32_minps256(a, b); }
KILN_ALWAYS_INLINE inline Lanes high(Lanes a, Lanes b) noexcept { return __builtin_ia32_maxps256(a, b); }

KILN_ALWAYS_INLINE inline Lanes absolute(Lanes a) noexcept {
    return __builtin_bit_cast(Lanes, __builtin_bit_cast(IntLanes, a) & 0x7fffffff);
}

KILN_ALWAYS_INLINE inline unsigned signs(Lanes a) noexcept {
    return static_cast<unsigned>(__builtin_ia32_movmskps256(a));
}

KILN_ALWAYS_INLINE inline unsigned less(Lanes a, Lanes b) noexcept { return signs(__builtin_bit_cast(Lanes, a < b)); }
KILN_ALWAYS_INLINE inline unsigned at_most(Lanes a, Lanes b) noexcept {
    return signs(__builtin_bit_cast(Lanes, a <= b));
}

KILN_ALWAYS_INLINE inline Lanes if_less(Lanes a, Lanes b, Lanes yes, Lanes no) noexcept { return a < b ? yes : no; }

KILN_ALWAYS_INLINE inline Lanes multiply_add(Lanes a, Lanes b, Lanes c) noexcept { return a * b + c; }
KILN_ALWAYS_INLINE inline Lanes multiply_subtract(Lanes a, Lanes b, Lanes c) noexcept { return a * b - c; }

KILN_ALWAYS_INLINE inline Lanes root(Lanes a) noexcept {
    asm("vsqrtps %0, %0" : "+x"(a));
    return a;
}

KILN_ALWAYS_INLINE inline Lanes with_sign_of(Lanes source, Lanes size) noexcept {
    return __builtin_bit_cast(Lanes,
                              (__builtin_bit_cast(IntLanes, source) & INT32_MIN) | __builtin_bit_cast(IntLanes, size));
}

KILN_ALWAYS_INLINE inline Lanes product(Lanes a, Lanes b) noexcept {
    Lanes result = a * b;
    asm("" : "+x"(result));
    return result;
}

KILN_ALWAYS_INLINE inline Lanes low_halves(Lanes bits) noexcept {
    return __builtin_convertvector(__builtin_bit_cast(IntLanes, bits) & 0xffff, Lanes);
}

KILN_ALWAYS_INLINE inline Lanes high_halves(Lanes bits) noexcept {
    using WordLanes [[gnu::vector_size(32)]] = std::uint32_t;
    return __builtin_convertvector(__builtin_bit_cast(IntLanes, __builtin_bit_cast(WordLanes, bits) >> 16), Lanes);
}

KILN_ALWAYS_INLINE inline Lanes evens(Lanes a, Lanes b) noexcept {
    return __builtin_shufflevector(a, b, 0, 2, 8, 10, 4, 6, 12, 14);
}

KILN_ALWAYS_INLINE inline Lanes odds(Lanes a, Lanes b) noexcept {
    return __builtin_shufflevector(a, b, 1, 3, 9, 11, 5, 7, 13, 15);
}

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

KILN_ALWAYS_INLINE inline unsigned less(DoubleLanes a, DoubleLanes b) noexcept {
    return static_cast<unsigned>(__builtin_ia32_movmskpd256(__builtin_bit_cast(DoubleLanes, a < b)));
}

KILN_ALWAYS_INLINE inline DoubleLanes root(DoubleLanes a) noexcept {
    asm("vsqrtpd %0, %0" : "+x"(a));
    return a;
}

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

}  // namespace KILN_ISA
}  // namespace kiln::detail

#endif
