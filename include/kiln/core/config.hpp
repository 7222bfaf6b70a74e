#pragma once

#include <kiln/core/requirements.hpp>

/// The release, as text. CMakeLists.txt states it too.
#define KILN_VERSION "3.0.0"

// Everything that depends on the compiler or the instruction set is decided here.

// kiln itself works with the min and max macros of <windows.h>, but not every standard library does.
#if defined(min) || defined(max)
#pragma push_macro("min")
#pragma push_macro("max")
#undef min
#undef max
#include <algorithm>
#include <array>
#include <bit>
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

// libc++ may be built without files, as it often is for WASI. It renamed the macro in version 20.
#if defined(_LIBCPP_HAS_NO_FILESYSTEM) || (defined(_LIBCPP_HAS_FILESYSTEM) && !_LIBCPP_HAS_FILESYSTEM)
#define KILN_HAS_FILES 0
#else
#define KILN_HAS_FILES 1
#endif

// clang-cl has them, though it does not define __GNUC__. KILN_NO_GNU_EXTENSIONS lets GCC and Clang test MSVC's path.
#if (defined(__GNUC__) || defined(__clang__)) && !defined(KILN_NO_GNU_EXTENSIONS)
#define KILN_HAS_GNU_EXTENSIONS 1
#else
#define KILN_HAS_GNU_EXTENSIONS 0
#endif

#if KILN_HAS_GNU_EXTENSIONS
#define KILN_FORCE_INLINE [[gnu::always_inline]]
#define KILN_NOINLINE [[gnu::noinline]]
#define KILN_COLD [[gnu::noinline, gnu::cold]]
#define KILN_UNROLL _Pragma("GCC unroll 8")
#elif defined(_MSC_VER) && !defined(__clang__)
#define KILN_FORCE_INLINE [[msvc::forceinline]]
#define KILN_NOINLINE [[msvc::noinline]]
#define KILN_COLD [[msvc::noinline]]
#define KILN_UNROLL
#else
#define KILN_FORCE_INLINE
#define KILN_NOINLINE
#define KILN_COLD
#define KILN_UNROLL
#endif

#ifndef KILN_ALWAYS_INLINE  // Tests that are slow to compile define it as nothing.
#define KILN_ALWAYS_INLINE KILN_FORCE_INLINE
#endif

// For a function that is too large to inline into a debug build.
#ifdef __OPTIMIZE__
#define KILN_OPTIMISED_INLINE KILN_ALWAYS_INLINE
#else
#define KILN_OPTIMISED_INLINE
#endif

// The CMake target kiln::compiled defines KILN_COMPILED. The build's own programs get that too, but not the library.
// GCC instantiates an extern template all the same, unless it may not inline it. The tag gives it a symbol of its own,
// or the linker could take an unoptimised copy from a file that does not link the target.
#if defined(KILN_COMPILED) && !defined(KILN_BUILD_PROGRAM)
#define KILN_USES_COMPILED 1
#if KILN_HAS_GNU_EXTENSIONS && !defined(_MSC_VER)
#define KILN_QUERY KILN_NOINLINE [[gnu::abi_tag("compiled")]]
#else
#define KILN_QUERY
#endif
#define KILN_INLINE_QUERY KILN_QUERY
#else
#define KILN_USES_COMPILED 0
#define KILN_QUERY
#define KILN_INLINE_QUERY KILN_ALWAYS_INLINE
#endif

// Names a huge temporary constant. Clang evaluates a local twice, and GCC emits an unused variable template whole.
#ifdef __clang__
#define KILN_LARGE_CONSTANT(name, variable, expression) constexpr const auto& name = variable
#else
#define KILN_LARGE_CONSTANT(name, variable, expression) constexpr auto name = expression
#endif

#if KILN_HAS_GNU_EXTENSIONS && defined(__clang__)
#define KILN_LIFETIME_BOUND [[clang::lifetimebound]]
#else
#define KILN_LIFETIME_BOUND
#endif

// The file for this processor's 128-bit vectors, if there is one. simd/float4.hpp lists what such a file defines.
#ifndef KILN_NO_VECTORS
#if !KILN_HAS_GNU_EXTENSIONS
#if defined(__SSE2__) || (defined(_M_X64) && !defined(_M_ARM64EC))
#define KILN_VECTOR_HEADER <kiln/core/simd/sse2_intrinsics.hpp>
#endif
#elif defined(__SSE2__)
#define KILN_VECTOR_HEADER <kiln/core/simd/sse2.hpp>
#elif defined(__aarch64__)
#define KILN_VECTOR_HEADER <kiln/core/simd/neon.hpp>
#elif defined(__wasm_simd128__)
#define KILN_VECTOR_HEADER <kiln/core/simd/wasm.hpp>
#endif
#endif

// Whether 128-bit kernels exist.
#ifdef KILN_VECTOR_HEADER
#define KILN_HAS_VECTORS 1
#else
#define KILN_HAS_VECTORS 0
#endif

// KILN_HAS_AVX2: AVX2 kernels exist too. KILN_CHOOSES_AVX2: they run only if the processor turns out to have it.
#if !KILN_HAS_VECTORS || !(defined(__x86_64__) || defined(_M_X64)) || defined(KILN_NO_AVX2)
#define KILN_HAS_AVX2 0
#define KILN_CHOOSES_AVX2 0
// GCC on Windows does not align the stack for 32-byte spills (its bug 54412).
#elif (defined(_WIN32) || defined(__CYGWIN__)) && defined(__GNUC__) && !defined(__clang__)
#define KILN_HAS_AVX2 0
#define KILN_CHOOSES_AVX2 0
// MSVC's /arch:AVX2 brings FMA, with no macro for it.
#elif defined(__AVX2__) && (defined(__FMA__) || (defined(_MSC_VER) && !defined(__clang__)))
#define KILN_HAS_AVX2 1
#define KILN_CHOOSES_AVX2 0
// Only an extension gives one function an instruction set of its own.
#else
#define KILN_HAS_AVX2 KILN_HAS_GNU_EXTENSIONS
#define KILN_CHOOSES_AVX2 KILN_HAS_GNU_EXTENSIONS
#endif

// Kernels are forced inline for a debug build's speed, which is dear to compile. Such a build need not do that for the
// 128-bit ones, if they are there only for processors without AVX2.
#if KILN_CHOOSES_AVX2 && KILN_HAS_GNU_EXTENSIONS && !defined(__OPTIMIZE__)
#define KILN_PAIRED_INLINE
#else
#define KILN_PAIRED_INLINE KILN_ALWAYS_INLINE
#endif

// Kernels and their callers live in an inline namespace of this name, so that files built with different -march link.
#if !KILN_HAS_VECTORS
#define KILN_ISA isa_portable
#elif !KILN_HAS_GNU_EXTENSIONS && KILN_HAS_AVX2
#define KILN_ISA isa_avx2_intrinsics
#elif !KILN_HAS_GNU_EXTENSIONS
#define KILN_ISA isa_sse2_intrinsics
#elif !KILN_HAS_AVX2
#define KILN_ISA isa_128_bit
#elif defined(__AVX512F__)
#define KILN_ISA isa_avx512
#elif !KILN_CHOOSES_AVX2
#define KILN_ISA isa_avx2
#elif defined(__AVX__)
#define KILN_ISA isa_avx
#elif defined(__SSE3__)
#define KILN_ISA isa_sse3
#else
#define KILN_ISA isa_sse2
#endif

// Functions defined between these two may use AVX2 and FMA, whatever -march says.
#if !KILN_CHOOSES_AVX2
#define KILN_BEGIN_AVX2
#define KILN_END_AVX2
#elif defined(__clang__)
#define KILN_BEGIN_AVX2 _Pragma("clang attribute push(__attribute__((target(\"avx2,fma\"))), apply_to = function)")
#define KILN_END_AVX2 _Pragma("clang attribute pop")
#else
#define KILN_BEGIN_AVX2 _Pragma("GCC push_options") _Pragma("GCC target(\"avx2,fma\")")
#define KILN_END_AVX2 _Pragma("GCC pop_options")
#endif
