#pragma once

#include <kiln/core/simd/float4.hpp>

#include <bit>

// Eight floats as two 128-bit registers, on any instruction set.

#if KILN_HAS_VECTORS

#include KILN_VECTOR_HEADER

namespace kiln::detail {
inline namespace KILN_ISA {

KILN_ALWAYS_INLINE inline unsigned less(Float4 a, Float4 b) noexcept { return signs(where_less(a, b)); }

KILN_ALWAYS_INLINE inline unsigned at_most(Float4 a, Float4 b) noexcept { return signs(where_at_most(a, b)); }

namespace paired {

struct Lanes {
    Float4 front, back;
};

KILN_PAIRED_INLINE inline Lanes join(Float4 front, Float4 back) noexcept { return {front, back}; }
KILN_PAIRED_INLINE inline Lanes splat(float x) noexcept { return {Float4{x, x, x, x}, Float4{x, x, x, x}}; }
KILN_PAIRED_INLINE inline Lanes swap_halves(Lanes a) noexcept { return {a.back, a.front}; }

KILN_PAIRED_INLINE inline Lanes load(const void* source) noexcept {
    return {load4(source), load4(static_cast<const char*>(source) + sizeof(Float4))};
}

KILN_PAIRED_INLINE inline void store(void* target, Lanes a) noexcept {
    store4(target, a.front);
    store4(static_cast<char*>(target) + sizeof(Float4), a.back);
}

KILN_PAIRED_INLINE inline Lanes operator+(Lanes a, Lanes b) noexcept { return {a.front + b.front, a.back + b.back}; }
KILN_PAIRED_INLINE inline Lanes operator-(Lanes a, Lanes b) noexcept { return {a.front - b.front, a.back - b.back}; }
KILN_PAIRED_INLINE inline Lanes operator*(Lanes a, Lanes b) noexcept { return {a.front * b.front, a.back * b.back}; }
KILN_PAIRED_INLINE inline Lanes operator/(Lanes a, Lanes b) noexcept { return {a.front / b.front, a.back / b.back}; }
KILN_PAIRED_INLINE inline Lanes operator-(Lanes a) noexcept { return {-a.front, -a.back}; }

KILN_PAIRED_INLINE inline Lanes low(Lanes a, Lanes b) noexcept {
    return {detail::low(a.front, b.front), detail::low(a.back, b.back)};
}

KILN_PAIRED_INLINE inline Lanes high(Lanes a, Lanes b) noexcept {
    return {detail::high(a.front, b.front), detail::high(a.back, b.back)};
}

KILN_PAIRED_INLINE inline Lanes absolute(Lanes a) noexcept {
    return {detail::absolute(a.front), detail::absolute(a.back)};
}

KILN_PAIRED_INLINE inline unsigned signs(Lanes a) noexcept {
    return detail::signs(a.front) | (detail::signs(a.back) << 4);
}

KILN_PAIRED_INLINE inline unsigned less(Lanes a, Lanes b) noexcept {
    return detail::less(a.front, b.front) | (detail::less(a.back, b.back) << 4);
}

KILN_PAIRED_INLINE inline unsigned at_most(Lanes a, Lanes b) noexcept {
    return detail::at_most(a.front, b.front) | (detail::at_most(a.back, b.back) << 4);
}

KILN_PAIRED_INLINE inline Lanes if_less(Lanes a, Lanes b, Lanes yes, Lanes no) noexcept {
    return {detail::if_less(a.front, b.front, yes.front, no.front), detail::if_less(a.back, b.back, yes.back, no.back)};
}

KILN_PAIRED_INLINE inline Lanes multiply_add(Lanes a, Lanes b, Lanes c) noexcept {
    return {a.front * b.front + c.front, a.back * b.back + c.back};
}

KILN_PAIRED_INLINE inline Lanes multiply_subtract(Lanes a, Lanes b, Lanes c) noexcept { return multiply_add(a, b, -c); }
KILN_PAIRED_INLINE inline Lanes root(Lanes a) noexcept { return {detail::root(a.front), detail::root(a.back)}; }

KILN_PAIRED_INLINE inline Lanes with_sign_of(Lanes source, Lanes size) noexcept {
    return {detail::with_sign_of(source.front, size.front), detail::with_sign_of(source.back, size.back)};
}

/// A product that is rounded, whatever is added to it.
KILN_PAIRED_INLINE inline Lanes product(Lanes a, Lanes b) noexcept {
    return {std::bit_cast<Float4>(pinned(std::bit_cast<Double2>(a.front * b.front))),
            std::bit_cast<Float4>(pinned(std::bit_cast<Double2>(a.back * b.back)))};
}

KILN_PAIRED_INLINE inline Lanes low_halves(Lanes bits) noexcept {
    return {detail::low_halves(bits.front), detail::low_halves(bits.back)};
}
KILN_PAIRED_INLINE inline Lanes high_halves(Lanes bits) noexcept {
    return {detail::high_halves(bits.front), detail::high_halves(bits.back)};
}

/// Within each half: lanes 0 and 2 of `a`, then those of `b`.
KILN_PAIRED_INLINE inline Lanes evens(Lanes a, Lanes b) noexcept {
    return {shuffled<0, 2, 4, 6>(a.front, b.front), shuffled<0, 2, 4, 6>(a.back, b.back)};
}

/// Within each half: lanes 1 and 3 of `a`, then those of `b`.
KILN_PAIRED_INLINE inline Lanes odds(Lanes a, Lanes b) noexcept {
    return {shuffled<1, 3, 5, 7>(a.front, b.front), shuffled<1, 3, 5, 7>(a.back, b.back)};
}

}  // namespace paired

}  // namespace KILN_ISA
}  // namespace kiln::detail

#endif
