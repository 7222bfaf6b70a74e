#pragma once

#include <kiln/core/simd/float4.hpp>

// What float4.hpp leaves to the instruction set, on WebAssembly with SIMD128.

#if KILN_HAS_VECTORS && defined(__wasm_simd128__) && !defined(__SSE2__)

namespace kiln::detail {
inline namespace KILN_ISA {

KILN_ALWAYS_INLINE inline unsigned signs(Float4 lanes) noexcept {
    return __builtin_wasm_bitmask_i32x4(__builtin_bit_cast(Int4, lanes));
}

// The plain minimum and maximum must hand on a NaN, which takes an x86 host eight instructions. These take one.
KILN_ALWAYS_INLINE inline Float4 low(Float4 a, Float4 b) noexcept { return __builtin_wasm_pmin_f32x4(b, a); }
KILN_ALWAYS_INLINE inline Float4 high(Float4 a, Float4 b) noexcept { return __builtin_wasm_pmax_f32x4(b, a); }

KILN_ALWAYS_INLINE inline Float4 root(Float4 a) noexcept { return __builtin_wasm_sqrt_f32x4(a); }

KILN_ALWAYS_INLINE inline Double2 pinned(Double2 value) noexcept {
// No other part of WebAssembly can fuse.
#ifdef __wasm_relaxed_simd__
    asm("" : "+r"(value));
#endif
    return value;
}

}  // namespace KILN_ISA
}  // namespace kiln::detail

#endif
