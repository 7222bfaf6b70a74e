#pragma once

/// The release, as text.
#define KILN_VERSION "1.0.0"

// Everything that depends on the compiler or the instruction set is decided here.

#if (defined(_MSVC_LANG) ? _MSVC_LANG : __cplusplus) <= 202002L
#error "kiln needs C++23: compile with -std=c++23, or link the CMake target kiln::kiln"
#include <kiln needs C++23>  // A missing header is fatal, which spares the reader thousands of follow-up errors.
#endif

#if (defined(__FAST_MATH__) || (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__)) && \
    !defined(KILN_ALLOW_FAST_MATH)
#error "-ffast-math voids kiln's exact answers: remove the flag, or define KILN_ALLOW_FAST_MATH to accept that"
#endif

// kiln itself works with the min and max macros of <windows.h>, but not every standard library does.
#if defined(min) || defined(max)
#pragma push_macro("min")
#pragma push_macro("max")
#undef min
#undef max
#include <algorithm>
#include <array>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <expected>
#include <initializer_list>
#include <limits>
#include <new>
#include <optional>
#include <span>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>
#pragma pop_macro("max")
#pragma pop_macro("min")
#endif

#ifdef __GNUC__
#ifndef KILN_ALWAYS_INLINE  // Tests that are slow to compile define it as nothing.
#define KILN_ALWAYS_INLINE [[gnu::always_inline]]
#endif
#define KILN_NOINLINE [[gnu::noinline]]
#define KILN_UNROLL _Pragma("GCC unroll 8")
#else
#define KILN_ALWAYS_INLINE
#define KILN_NOINLINE
#define KILN_UNROLL
#endif

// Names a huge temporary constant. Clang evaluates a local twice, and GCC emits an unused variable template whole.
#ifdef __clang__
#define KILN_LARGE_CONSTANT(name, variable, expression) constexpr const auto& name = variable
#else
#define KILN_LARGE_CONSTANT(name, variable, expression) constexpr auto name = expression
#endif

#ifdef __clang__
#define KILN_LIFETIME_BOUND [[clang::lifetimebound]]
#else
#define KILN_LIFETIME_BOUND
#endif

// The file for this processor's 128-bit vectors, if there is one. simd/float4.hpp lists what such a file defines.
#if defined(__GNUC__) && !defined(KILN_NO_VECTORS)
#ifdef __SSE2__
#define KILN_VECTOR_HEADER <kiln/core/simd/sse2.hpp>
#elif defined(__aarch64__)
#define KILN_VECTOR_HEADER <kiln/core/simd/neon.hpp>
#endif
#endif

// KILN_HAS_VECTORS: 128-bit kernels exist. KILN_HAS_AVX2: so do AVX2 ones, for processors that can run them.
#ifdef KILN_VECTOR_HEADER
#define KILN_HAS_VECTORS 1
#else
#define KILN_HAS_VECTORS 0
#endif

// GCC on Windows does not align the stack for 32-byte spills.
#if KILN_HAS_VECTORS && defined(__x86_64__) && !defined(_WIN32) && !defined(KILN_NO_AVX2)
#define KILN_HAS_AVX2 1
#else
#define KILN_HAS_AVX2 0
#endif

// Kernels and their callers live in an inline namespace of this name, so that files built with different -march link.
#if !KILN_HAS_VECTORS
#define KILN_ISA isa_portable
#elif !KILN_HAS_AVX2
#define KILN_ISA isa_128_bit
#elif defined(__AVX512F__)
#define KILN_ISA isa_avx512
#elif defined(__AVX2__) && defined(__FMA__)
#define KILN_ISA isa_avx2
#elif defined(__AVX__)
#define KILN_ISA isa_avx
#elif defined(__SSE3__)
#define KILN_ISA isa_sse3
#else
#define KILN_ISA isa_sse2
#endif

// Functions defined between these two may use AVX2 and FMA, whatever -march says.
#if defined(__AVX2__) && defined(__FMA__)
#define KILN_BEGIN_AVX2
#define KILN_END_AVX2
#elif defined(__clang__)
#define KILN_BEGIN_AVX2 _Pragma("clang attribute push(__attribute__((target(\"avx2,fma\"))), apply_to = function)")
#define KILN_END_AVX2 _Pragma("clang attribute pop")
#else
#define KILN_BEGIN_AVX2 _Pragma("GCC push_options") _Pragma("GCC target(\"avx2,fma\")")
#define KILN_END_AVX2 _Pragma("GCC pop_options")
#endif
