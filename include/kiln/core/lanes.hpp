#pragma once

#include <kiln/core/config.hpp>

#include <cstdint>

// Eight floats at a time, for kernels. The compiler's own vector types are used because the intrinsics headers take
// longer to compile than the rest of kiln. Kernels are conservative filters, so they may fuse as they like.

#if KILN_HAS_VECTORS

namespace kiln::detail {
inline namespace KILN_ISA {

using Float4 [[gnu::vector_size(16)]] = float;
using Int4 [[gnu::vector_size(16)]] = std::int32_t;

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

/// Bit i is the sign bit of lane i.
KILN_ALWAYS_INLINE inline unsigned signs(Float4 lanes) noexcept {
#ifdef __SSE2__
    return static_cast<unsigned>(__builtin_ia32_movmskps(lanes));
#else
    const Int4 bits = (__builtin_bit_cast(Int4, lanes) < 0) & Int4{1, 2, 4, 8};
    unsigned sum = 0;
    asm("addv %s0, %1.4s" : "=w"(sum) : "w"(bits));
    return sum;
#endif
}

// With a NaN, low and high may give either operand.

KILN_ALWAYS_INLINE inline Float4 low(Float4 a, Float4 b) noexcept {
#ifdef __SSE2__
    return __builtin_ia32_minps(a, b);
#else
    asm("fmin %0.4s, %0.4s, %1.4s" : "+w"(a) : "w"(b));
    return a;
#endif
}

KILN_ALWAYS_INLINE inline Float4 high(Float4 a, Float4 b) noexcept {
#ifdef __SSE2__
    return __builtin_ia32_maxps(a, b);
#else
    asm("fmax %0.4s, %0.4s, %1.4s" : "+w"(a) : "w"(b));
    return a;
#endif
}

KILN_ALWAYS_INLINE inline Float4 absolute(Float4 a) noexcept {
    return __builtin_bit_cast(Float4, __builtin_bit_cast(Int4, a) & 0x7fffffff);
}

KILN_ALWAYS_INLINE inline unsigned less(Float4 a, Float4 b) noexcept {
    return signs(__builtin_bit_cast(Float4, a < b));
}

KILN_ALWAYS_INLINE inline unsigned at_most(Float4 a, Float4 b) noexcept {
    return signs(__builtin_bit_cast(Float4, a <= b));
}

/// `size`, which must not be negative, with the sign of `source`.
KILN_ALWAYS_INLINE inline Float4 with_sign_of(Float4 source, Float4 size) noexcept {
    return __builtin_bit_cast(Float4, (__builtin_bit_cast(Int4, source) & INT32_MIN) | __builtin_bit_cast(Int4, size));
}

KILN_ALWAYS_INLINE inline Float4 root(Float4 a) noexcept {
#ifdef __AVX__
    asm("vsqrtps %0, %0" : "+x"(a));
#elif defined(__SSE2__)
    asm("sqrtps %0, %0" : "+x"(a));
#else
    asm("fsqrt %0.4s, %0.4s" : "+w"(a));
#endif
    return a;
}

/// SSE2 and NEON: two registers of four.
namespace paired {

struct Lanes {
    Float4 front, back;
};

KILN_ALWAYS_INLINE inline Lanes join(Float4 front, Float4 back) noexcept { return {front, back}; }
KILN_ALWAYS_INLINE inline Lanes splat(float x) noexcept { return {Float4{x, x, x, x}, Float4{x, x, x, x}}; }
KILN_ALWAYS_INLINE inline Lanes swap_halves(Lanes a) noexcept { return {a.back, a.front}; }

KILN_ALWAYS_INLINE inline Lanes load(const void* source) noexcept {
    return {load4(source), load4(static_cast<const char*>(source) + sizeof(Float4))};
}

KILN_ALWAYS_INLINE inline void store(void* target, Lanes a) noexcept {
    store4(target, a.front);
    store4(static_cast<char*>(target) + sizeof(Float4), a.back);
}

KILN_ALWAYS_INLINE inline Lanes operator+(Lanes a, Lanes b) noexcept { return {a.front + b.front, a.back + b.back}; }
KILN_ALWAYS_INLINE inline Lanes operator-(Lanes a, Lanes b) noexcept { return {a.front - b.front, a.back - b.back}; }
KILN_ALWAYS_INLINE inline Lanes operator*(Lanes a, Lanes b) noexcept { return {a.front * b.front, a.back * b.back}; }
KILN_ALWAYS_INLINE inline Lanes operator/(Lanes a, Lanes b) noexcept { return {a.front / b.front, a.back / b.back}; }
KILN_ALWAYS_INLINE inline Lanes operator-(Lanes a) noexcept { return {-a.front, -a.back}; }

KILN_ALWAYS_INLINE inline Lanes low(Lanes a, Lanes b) noexcept {
    return {detail::low(a.front, b.front), detail::low(a.back, b.back)};
}

KILN_ALWAYS_INLINE inline Lanes high(Lanes a, Lanes b) noexcept {
    return {detail::high(a.front, b.front), detail::high(a.back, b.back)};
}

KILN_ALWAYS_INLINE inline Lanes absolute(Lanes a) noexcept {
    return {detail::absolute(a.front), detail::absolute(a.back)};
}

KILN_ALWAYS_INLINE inline unsigned signs(Lanes a) noexcept {
    return detail::signs(a.front) | (detail::signs(a.back) << 4);
}

KILN_ALWAYS_INLINE inline unsigned less(Lanes a, Lanes b) noexcept {
    return detail::less(a.front, b.front) | (detail::less(a.back, b.back) << 4);
}

KILN_ALWAYS_INLINE inline unsigned at_most(Lanes a, Lanes b) noexcept {
    return detail::at_most(a.front, b.front) | (detail::at_most(a.back, b.back) << 4);
}

KILN_ALWAYS_INLINE inline Lanes multiply_add(Lanes a, Lanes b, Lanes c) noexcept {
    return {a.front * b.front + c.front, a.back * b.back + c.back};
}

KILN_ALWAYS_INLINE inline Lanes multiply_subtract(Lanes a, Lanes b, Lanes c) noexcept { return multiply_add(a, b, -c); }
KILN_ALWAYS_INLINE inline Lanes root(Lanes a) noexcept { return {detail::root(a.front), detail::root(a.back)}; }

KILN_ALWAYS_INLINE inline Lanes with_sign_of(Lanes source, Lanes size) noexcept {
    return {detail::with_sign_of(source.front, size.front), detail::with_sign_of(source.back, size.back)};
}

/// Within each half: lanes 0 and 2 of `a`, then those of `b`.
KILN_ALWAYS_INLINE inline Lanes evens(Lanes a, Lanes b) noexcept {
    return {__builtin_shufflevector(a.front, b.front, 0, 2, 4, 6), __builtin_shufflevector(a.back, b.back, 0, 2, 4, 6)};
}

/// Within each half: lanes 1 and 3 of `a`, then those of `b`.
KILN_ALWAYS_INLINE inline Lanes odds(Lanes a, Lanes b) noexcept {
    return {__builtin_shufflevector(a.front, b.front, 1, 3, 5, 7), __builtin_shufflevector(a.back, b.back, 1, 3, 5, 7)};
}

}  // namespace paired

#if KILN_HAS_AVX2

KILN_BEGIN_AVX2

/// The same operations on one register of eight.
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

KILN_ALWAYS_INLINE inline Lanes evens(Lanes a, Lanes b) noexcept {
    return __builtin_shufflevector(a, b, 0, 2, 8, 10, 4, 6, 12, 14);
}

KILN_ALWAYS_INLINE inline Lanes odds(Lanes a, Lanes b) noexcept {
    return __builtin_shufflevector(a, b, 1, 3, 9, 11, 5, 7, 13, 15);
}

}  // namespace avx2

KILN_END_AVX2

#endif

// KILN_KERNEL(f(x)) calls the widest f that this processor can run.
#if KILN_HAS_AVX2 && defined(__AVX2__) && defined(__FMA__)
#define KILN_KERNEL(...) (avx2::__VA_ARGS__)
#elif KILN_HAS_AVX2
// Before the runtime library has probed the processor this says no, and the narrow kernels give the same answers.
inline bool processor_has_avx2() noexcept { return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma"); }
#define KILN_KERNEL(...) (processor_has_avx2() ? avx2::__VA_ARGS__ : paired::__VA_ARGS__)
#else
#define KILN_KERNEL(...) (paired::__VA_ARGS__)
#endif

}  // namespace KILN_ISA
}  // namespace kiln::detail

#endif
