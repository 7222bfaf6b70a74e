#pragma once

#include <kiln/core/config.hpp>

#include <cstdint>

// One 128-bit register, and what every instruction set does with it alike. The compiler's own vector types are used
// because the intrinsics headers take longer to compile than the rest of kiln. MSVC has none: see sse2_intrinsics.hpp.
//
// An instruction set adds one file, which config.hpp names, with these functions:
//   signs(Float4)              bit i is the sign bit of lane i
//   low(a, b) and high(a, b)   the lesser and the greater in each lane; with a NaN, either operand
//   root(Float4)               square roots
//   pinned(Double2)            the same value, which the optimiser may not fuse into the next operation

#if KILN_HAS_VECTORS && KILN_HAS_GNU_EXTENSIONS

namespace kiln::detail {
inline namespace KILN_ISA {

using Float4 [[gnu::vector_size(16)]] = float;
using Int4 [[gnu::vector_size(16)]] = std::int32_t;
using Double2 [[gnu::vector_size(16)]] = double;

KILN_ALWAYS_INLINE inline Float4 load4(const void* source) noexcept {
    Float4 lanes;
    __builtin_memcpy(&lanes, source, sizeof lanes);
    return lanes;
}

KILN_ALWAYS_INLINE inline void store4(void* target, Float4 lanes) noexcept {
    __builtin_memcpy(target, &lanes, sizeof lanes);
}

KILN_ALWAYS_INLINE inline void prefetch(const void* source) noexcept { __builtin_prefetch(source); }

/// Three floats from three places, and a zero.
KILN_ALWAYS_INLINE inline Float4 gather3(const void* x, const void* y, const void* z) noexcept {
    using LooseFloat [[gnu::may_alias]] = float;
    return Float4{*static_cast<const LooseFloat*>(x), *static_cast<const LooseFloat*>(y),
                  *static_cast<const LooseFloat*>(z), 0};
}

/// Lanes 0 to 3 are those of `a`, and 4 to 7 those of `b`.
template <int... Lane>
    requires(sizeof...(Lane) == 4)
KILN_ALWAYS_INLINE inline Float4 shuffled(Float4 a, Float4 b) noexcept {
    return __builtin_shufflevector(a, b, Lane...);
}

KILN_ALWAYS_INLINE inline Float4 absolute(Float4 a) noexcept {
    return __builtin_bit_cast(Float4, __builtin_bit_cast(Int4, a) & 0x7fffffff);
}

/// `size`, which must not be negative, with the sign of `source`.
KILN_ALWAYS_INLINE inline Float4 with_sign_of(Float4 source, Float4 size) noexcept {
    return __builtin_bit_cast(Float4, (__builtin_bit_cast(Int4, source) & INT32_MIN) | __builtin_bit_cast(Int4, size));
}

/// The low and the high 16 bits of each lane, as whole numbers.
KILN_ALWAYS_INLINE inline Float4 low_halves(Float4 bits) noexcept {
    return __builtin_convertvector(__builtin_bit_cast(Int4, bits) & 0xffff, Float4);
}
KILN_ALWAYS_INLINE inline Float4 high_halves(Float4 bits) noexcept {
    return __builtin_convertvector((__builtin_bit_cast(Int4, bits) >> 16) & 0xffff, Float4);
}

/// All ones in each lane where the comparison holds.
KILN_ALWAYS_INLINE inline Float4 where_less(Float4 a, Float4 b) noexcept { return __builtin_bit_cast(Float4, a < b); }
KILN_ALWAYS_INLINE inline Float4 where_at_most(Float4 a, Float4 b) noexcept {
    return __builtin_bit_cast(Float4, a <= b);
}

/// In each lane: `yes` where `a` is less than `b`, and otherwise `no`.
KILN_ALWAYS_INLINE inline Float4 if_less(Float4 a, Float4 b, Float4 yes, Float4 no) noexcept {
    return a < b ? yes : no;
}

KILN_ALWAYS_INLINE inline Float4 narrowed(Double2 front, Double2 back) noexcept {
    return __builtin_convertvector(__builtin_shufflevector(front, back, 0, 1, 2, 3), Float4);
}

}  // namespace KILN_ISA
}  // namespace kiln::detail

#endif
