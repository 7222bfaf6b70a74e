#pragma once

#include <kiln/core/config.hpp>

// All of float4.hpp and sse2.hpp, for a compiler that has no vector types of its own.

#if KILN_HAS_VECTORS && !KILN_HAS_GNU_EXTENSIONS

#include <emmintrin.h>

#include <concepts>
#include <cstring>

namespace kiln::detail {
inline namespace KILN_ISA {

struct Float4 {
    __m128 all;

    Float4() = default;
    KILN_ALWAYS_INLINE Float4(__m128 lanes) noexcept : all(lanes) {}
    KILN_ALWAYS_INLINE Float4(float x, float y, float z, float w) noexcept : all(_mm_setr_ps(x, y, z, w)) {}

    template <std::integral Index>
    KILN_ALWAYS_INLINE float operator[](Index index) const noexcept {
        float lanes[4];
        _mm_storeu_ps(lanes, all);
        return lanes[index];
    }
};

KILN_ALWAYS_INLINE inline Float4 operator+(Float4 a, Float4 b) noexcept { return _mm_add_ps(a.all, b.all); }
KILN_ALWAYS_INLINE inline Float4 operator-(Float4 a, Float4 b) noexcept { return _mm_sub_ps(a.all, b.all); }
KILN_ALWAYS_INLINE inline Float4 operator*(Float4 a, Float4 b) noexcept { return _mm_mul_ps(a.all, b.all); }
KILN_ALWAYS_INLINE inline Float4 operator/(Float4 a, Float4 b) noexcept { return _mm_div_ps(a.all, b.all); }
KILN_ALWAYS_INLINE inline Float4 operator-(Float4 a) noexcept { return _mm_xor_ps(a.all, _mm_set1_ps(-0.0f)); }

KILN_ALWAYS_INLINE inline Float4 operator+(Float4 a, float b) noexcept { return a + _mm_set1_ps(b); }
KILN_ALWAYS_INLINE inline Float4 operator-(Float4 a, float b) noexcept { return a - _mm_set1_ps(b); }
KILN_ALWAYS_INLINE inline Float4 operator*(Float4 a, float b) noexcept { return a * _mm_set1_ps(b); }
KILN_ALWAYS_INLINE inline Float4 operator/(float a, Float4 b) noexcept { return _mm_set1_ps(a) / b; }

KILN_ALWAYS_INLINE inline Float4 load4(const void* source) noexcept {
    return _mm_loadu_ps(static_cast<const float*>(source));
}

KILN_ALWAYS_INLINE inline void store4(void* target, Float4 lanes) noexcept {
    _mm_storeu_ps(static_cast<float*>(target), lanes.all);
}

KILN_ALWAYS_INLINE inline void prefetch(const void* source) noexcept {
    _mm_prefetch(static_cast<const char*>(source), _MM_HINT_T0);
}

KILN_ALWAYS_INLINE inline Float4 gather3(const void* x, const void* y, const void* z) noexcept {
    float lanes[3];
    std::memcpy(lanes, x, sizeof(float));
    std::memcpy(lanes + 1, y, sizeof(float));
    std::memcpy(lanes + 2, z, sizeof(float));
    return {lanes[0], lanes[1], lanes[2], 0};
}

/// One instruction takes its first two lanes from one register, and its last two from another.
template <int X, int Y, int Z, int W>
    requires((X | Y | Z | W) < 8)
KILN_ALWAYS_INLINE inline Float4 shuffled(Float4 a, Float4 b) noexcept {
    if constexpr (X / 4 == Y / 4 && Z / 4 == W / 4) {
        constexpr int order = _MM_SHUFFLE(W % 4, Z % 4, Y % 4, X % 4);
        return _mm_shuffle_ps((X < 4 ? a : b).all, (Z < 4 ? a : b).all, order);
    } else if constexpr (X == 0 && Y == 4 && Z == 1 && W == 5) {
        return _mm_unpacklo_ps(a.all, b.all);
    } else if constexpr (X == 2 && Y == 6 && Z == 3 && W == 7) {
        return _mm_unpackhi_ps(a.all, b.all);
    } else {
        return shuffled<0, 2, 4, 6>(shuffled<X, X, Y, Y>(a, b), shuffled<Z, Z, W, W>(a, b));
    }
}

KILN_ALWAYS_INLINE inline Float4 absolute(Float4 a) noexcept { return _mm_andnot_ps(_mm_set1_ps(-0.0f), a.all); }

KILN_ALWAYS_INLINE inline Float4 with_sign_of(Float4 source, Float4 size) noexcept {
    return _mm_or_ps(_mm_and_ps(source.all, _mm_set1_ps(-0.0f)), size.all);
}

KILN_ALWAYS_INLINE inline Float4 low_halves(Float4 bits) noexcept {
    return _mm_cvtepi32_ps(_mm_and_si128(_mm_castps_si128(bits.all), _mm_set1_epi32(0xffff)));
}
KILN_ALWAYS_INLINE inline Float4 high_halves(Float4 bits) noexcept {
    return _mm_cvtepi32_ps(_mm_srli_epi32(_mm_castps_si128(bits.all), 16));
}

KILN_ALWAYS_INLINE inline Float4 where_less(Float4 a, Float4 b) noexcept { return _mm_cmplt_ps(a.all, b.all); }
KILN_ALWAYS_INLINE inline Float4 where_at_most(Float4 a, Float4 b) noexcept { return _mm_cmple_ps(a.all, b.all); }

KILN_ALWAYS_INLINE inline Float4 if_less(Float4 a, Float4 b, Float4 yes, Float4 no) noexcept {
    const __m128 mask = where_less(a, b).all;
    return _mm_or_ps(_mm_and_ps(mask, yes.all), _mm_andnot_ps(mask, no.all));
}

KILN_ALWAYS_INLINE inline unsigned signs(Float4 a) noexcept { return static_cast<unsigned>(_mm_movemask_ps(a.all)); }
KILN_ALWAYS_INLINE inline Float4 low(Float4 a, Float4 b) noexcept { return _mm_min_ps(a.all, b.all); }
KILN_ALWAYS_INLINE inline Float4 high(Float4 a, Float4 b) noexcept { return _mm_max_ps(a.all, b.all); }
KILN_ALWAYS_INLINE inline Float4 root(Float4 a) noexcept { return _mm_sqrt_ps(a.all); }

struct Double2 {
    __m128d all;

    Double2() = default;
    KILN_ALWAYS_INLINE Double2(__m128d lanes) noexcept : all(lanes) {}
    KILN_ALWAYS_INLINE Double2(double x, double y) noexcept : all(_mm_setr_pd(x, y)) {}

    KILN_ALWAYS_INLINE double operator[](int index) const noexcept {
        return _mm_cvtsd_f64(index == 0 ? all : _mm_unpackhi_pd(all, all));
    }
};

KILN_ALWAYS_INLINE inline Double2 operator+(Double2 a, Double2 b) noexcept { return _mm_add_pd(a.all, b.all); }
KILN_ALWAYS_INLINE inline Double2 operator-(Double2 a, Double2 b) noexcept { return _mm_sub_pd(a.all, b.all); }
KILN_ALWAYS_INLINE inline Double2 operator*(Double2 a, Double2 b) noexcept { return _mm_mul_pd(a.all, b.all); }
KILN_ALWAYS_INLINE inline Double2 operator/(Double2 a, Double2 b) noexcept { return _mm_div_pd(a.all, b.all); }
KILN_ALWAYS_INLINE inline Double2 operator/(Double2 a, double b) noexcept { return a / _mm_set1_pd(b); }

KILN_ALWAYS_INLINE inline Float4 narrowed(Double2 front, Double2 back) noexcept {
    return _mm_movelh_ps(_mm_cvtpd_ps(front.all), _mm_cvtpd_ps(back.all));
}

/// Such a compiler must not fuse at all, which requirements.hpp sees to.
KILN_ALWAYS_INLINE inline Double2 pinned(Double2 value) noexcept { return value; }

}  // namespace KILN_ISA
}  // namespace kiln::detail

#endif
