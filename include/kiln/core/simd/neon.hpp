#pragma once

#include <kiln/core/simd/float4.hpp>

// What float4.hpp leaves to the instruction set, on AArch64.

#if KILN_HAS_VECTORS && defined(__aarch64__)

namespace kiln::detail {
inline namespace KILN_ISA {

KILN_ALWAYS_INLINE inline unsigned signs(Float4 lanes) noexcept {
    const Int4 bits = (__builtin_bit_cast(Int4, lanes) < 0) & Int4{1, 2, 4, 8};
    unsigned sum = 0;
    asm("addv %s0, %1.4s" : "=w"(sum) : "w"(bits));
    return sum;
}

KILN_ALWAYS_INLINE inline Float4 low(Float4 a, Float4 b) noexcept {
    asm("fmin %0.4s, %0.4s, %1.4s" : "+w"(a) : "w"(b));
    return a;
}

KILN_ALWAYS_INLINE inline Float4 high(Float4 a, Float4 b) noexcept {
    asm("fmax %0.4s, %0.4s, %1.4s" : "+w"(a) : "w"(b));
    return a;
}

KILN_ALWAYS_INLINE inline Float4 root(Float4 a) noexcept {
    asm("fsqrt %0.4s, %0.4s" : "+w"(a));
    return a;
}

KILN_ALWAYS_INLINE inline Double2 pinned(Double2 value) noexcept {
    asm("" : "+w"(value));
    return value;
}

}  // namespace KILN_ISA
}  // namespace kiln::detail

#endif
