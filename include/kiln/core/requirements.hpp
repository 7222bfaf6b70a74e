#pragma once

// What kiln cannot work without, as one error each. A missing header is fatal, so including one after the error spares
// the reader thousands more.

#if (defined(_MSVC_LANG) ? _MSVC_LANG : __cplusplus) <= 202002L
#error "kiln needs C++23: compile with -std=c++23, or link the CMake target kiln::kiln"
#include <kiln needs C++23>
#endif

#ifndef __cpp_if_consteval
#error "kiln needs `if consteval`: use GCC 12, Clang 19, Visual Studio 2022 17.14 or later"
#include <kiln needs a newer compiler>
#endif

#include <version>

#ifndef __cpp_lib_expected
#error "kiln needs std::expected: use libstdc++ 12 (with GCC, or with Clang 19), libc++ 16 or later"
#include <kiln needs a newer standard library>
#endif

#ifdef KILN_HAS_ONE_FILE
#error "kiln_geometry.hpp is a copy of kiln's headers: in a file that includes those, use kiln/geometry.hpp instead"
#include <kiln is included twice>
#endif

#ifndef KILN_ALLOW_FAST_MATH
#if defined(__FAST_MATH__) || (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__)
#error "-ffast-math voids kiln's exact answers: remove the flag, or define KILN_ALLOW_FAST_MATH to accept that"
// Nothing stops MSVC from fusing one product. clang-cl always defines the second macro, and can be stopped.
#elif defined(_M_FP_FAST) || (defined(_M_FP_CONTRACT) && !defined(__clang__))
#error "/fp:fast and /fp:contract void kiln's exact answers: use /fp:precise alone, or define KILN_ALLOW_FAST_MATH"
#elif ((defined(__i386__) || defined(__x86_64__)) && !defined(__SSE2_MATH__)) || (defined(_M_IX86) && _M_IX86_FP < 2)
#error "x87 arithmetic voids kiln's exact answers: use -msse2 -mfpmath=sse, or define KILN_ALLOW_FAST_MATH"
#endif
#endif
