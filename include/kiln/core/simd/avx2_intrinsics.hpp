#pragma once

#include <kiln/core/simd/sse2_intrinsics.hpp>

// All of avx2.hpp, for a compiler that has no vector types of its own.

#if KILN_HAS_AVX2 && !KILN_HAS_GNU_EXTENSIONS

#include <immintrin.h>

namespace kiln::detail {
inline namespace KILN_ISA {
namespace avx2 {

struct Lanes {
    __m256 all;
};

KILN_ALWAYS_INLINE inline Lanes operator+(Lanes a, Lanes b) noexcept { return {_mm256_add_ps(a.all, b.all)}; }
KILN_ALWAYS_INLINE inline Lanes operator-(Lanes a, Lanes b) noexcept { return {_mm256_sub_ps(a.all, b.all)}; }
KILN_ALWAYS_INLINE inline Lanes operator*(Lanes a, Lanes b) noexcept { return {_mm256_mul_ps(a.all, b.all)}; }
KILN_ALWAYS_INLINE inline Lanes operator/(Lanes a, Lanes b) noexcept { return {_mm256_div_ps(a.all, b.all)}; }
KILN_ALWAYS_INLINE inline Lanes splat(float x) noexcept { return {_mm256_set1_ps(x)}; }
KILN_ALWAYS_INLINE inline Lanes operator-(Lanes a) noexcept { return {_mm256_xor_ps(a.all, splat(-0.0f).all)}; }

KILN_ALWAYS_INLINE inline Lanes join(Float4 front, Float4 back) noexcept {
    return {_mm256_setr_m128(front.all, back.all)};
}
KILN_ALWAYS_INLINE inline Lanes swap_halves(Lanes a) noexcept { return {_mm256_permute2f128_ps(a.all, a.all, 1)}; }

KILN_ALWAYS_INLINE inline Lanes load(const void* source) noexcept {
    return {_mm256_loadu_ps(static_cast<const float*>(source))};
}

KILN_ALWAYS_INLINE inline void store(void* target, Lanes a) noexcept {
    _mm256_storeu_ps(static_cast<float*>(target), a.all);
}

KILN_ALWAYS_INLINE inline Lanes low(Lanes a, Lanes b) noexcept { return {_mm256_min_ps(a.all, b.all)}; }
KILN_ALWAYS_INLINE inline Lanes high(Lanes a, Lanes b) noexcept { return {_mm256_max_ps(a.all, b.all)}; }
KILN_ALWAYS_INLINE inline Lanes absolute(Lanes a) noexcept { return {_mm256_andnot_ps(splat(-0.0f).all, a.all)}; }
KILN_ALWAYS_INLINE inline Lanes root(Lanes a) noexcept { return {_mm256_sqrt_ps(a.all)}; }
KILN_ALWAYS_INLINE inline unsigned signs(Lanes a) noexcept { return static_cast<unsigned>(_mm256_movemask_ps(a.all)); }

KILN_ALWAYS_INLINE inline unsigned less(Lanes a, Lanes b) noexcept {
    return signs(Lanes{_mm256_cmp_ps(a.all, b.all, _CMP_LT_OQ)});
}

KILN_ALWAYS_INLINE inline unsigned at_most(Lanes a, Lanes b) noexcept {
    return signs(Lanes{_mm256_cmp_ps(a.all, b.all, _CMP_LE_OQ)});
}

KILN_ALWAYS_INLINE inline Lanes if_less(Lanes a, Lanes b, Lanes yes, Lanes no) noexcept {
    return {_mm256_blendv_ps(no.all, yes.all, _mm256_cmp_ps(a.all, b.all, _CMP_LT_OQ))};
}

KILN_ALWAYS_INLINE inline Lanes multiply_add(Lanes a, Lanes b, Lanes c) noexcept {
    return {_mm256_fmadd_ps(a.all, b.all, c.all)};
}

KILN_ALWAYS_INLINE inline Lanes multiply_subtract(Lanes a, Lanes b, Lanes c) noexcept {
    return {_mm256_fmsub_ps(a.all, b.all, c.all)};
}

KILN_ALWAYS_INLINE inline Lanes with_sign_of(Lanes source, Lanes size) noexcept {
    return {_mm256_or_ps(_mm256_and_ps(source.all, splat(-0.0f).all), size.all)};
}

KILN_ALWAYS_INLINE inline Lanes product(Lanes a, Lanes b) noexcept { return a * b; }

KILN_ALWAYS_INLINE inline Lanes low_halves(Lanes bits) noexcept {
    return {_mm256_cvtepi32_ps(_mm256_and_si256(_mm256_castps_si256(bits.all), _mm256_set1_epi32(0xffff)))};
}

KILN_ALWAYS_INLINE inline Lanes high_halves(Lanes bits) noexcept {
    return {_mm256_cvtepi32_ps(_mm256_srli_epi32(_mm256_castps_si256(bits.all), 16))};
}

KILN_ALWAYS_INLINE inline Lanes evens(Lanes a, Lanes b) noexcept {
    return {_mm256_shuffle_ps(a.all, b.all, _MM_SHUFFLE(2, 0, 2, 0))};
}

KILN_ALWAYS_INLINE inline Lanes odds(Lanes a, Lanes b) noexcept {
    return {_mm256_shuffle_ps(a.all, b.all, _MM_SHUFFLE(3, 1, 3, 1))};
}

struct DoubleLanes {
    __m256d all;
};

KILN_ALWAYS_INLINE inline DoubleLanes widened(Float4 a) noexcept { return {_mm256_cvtps_pd(a.all)}; }
KILN_ALWAYS_INLINE inline Float4 narrowed(DoubleLanes a) noexcept { return _mm256_cvtpd_ps(a.all); }

KILN_ALWAYS_INLINE inline DoubleLanes operator+(DoubleLanes a, DoubleLanes b) noexcept {
    return {_mm256_add_pd(a.all, b.all)};
}
KILN_ALWAYS_INLINE inline DoubleLanes operator-(DoubleLanes a, DoubleLanes b) noexcept {
    return {_mm256_sub_pd(a.all, b.all)};
}
KILN_ALWAYS_INLINE inline DoubleLanes operator/(DoubleLanes a, DoubleLanes b) noexcept {
    return {_mm256_div_pd(a.all, b.all)};
}
KILN_ALWAYS_INLINE inline DoubleLanes operator/(DoubleLanes a, double b) noexcept {
    return a / DoubleLanes{_mm256_set1_pd(b)};
}
KILN_ALWAYS_INLINE inline DoubleLanes product(DoubleLanes a, DoubleLanes b) noexcept {
    return {_mm256_mul_pd(a.all, b.all)};
}
KILN_ALWAYS_INLINE inline DoubleLanes product(DoubleLanes a, double b) noexcept {
    return product(a, DoubleLanes{_mm256_set1_pd(b)});
}
KILN_ALWAYS_INLINE inline DoubleLanes root(DoubleLanes a) noexcept { return {_mm256_sqrt_pd(a.all)}; }

KILN_ALWAYS_INLINE inline double lane(DoubleLanes a, int index) noexcept {
    return Double2(index < 2 ? _mm256_castpd256_pd128(a.all) : _mm256_extractf128_pd(a.all, 1))[index % 2];
}

KILN_ALWAYS_INLINE inline DoubleLanes yzx(DoubleLanes a) noexcept {
    return {_mm256_permute4x64_pd(a.all, _MM_SHUFFLE(3, 0, 2, 1))};
}

KILN_ALWAYS_INLINE inline DoubleLanes zxy(DoubleLanes a) noexcept {
    return {_mm256_permute4x64_pd(a.all, _MM_SHUFFLE(3, 1, 0, 2))};
}

KILN_ALWAYS_INLINE inline unsigned less(DoubleLanes a, DoubleLanes b) noexcept {
    return static_cast<unsigned>(_mm256_movemask_pd(_mm256_cmp_pd(a.all, b.all, _CMP_LT_OQ)));
}

KILN_ALWAYS_INLINE inline double length3(DoubleLanes a) noexcept {
    const DoubleLanes squares = product(a, a);
    return _mm_cvtsd_f64(_mm_sqrt_pd(_mm_set_sd(lane(squares, 0) + lane(squares, 1) + lane(squares, 2))));
}

KILN_ALWAYS_INLINE inline DoubleLanes sums(DoubleLanes a, DoubleLanes b, DoubleLanes c, DoubleLanes d) noexcept {
    constexpr int front_halves = 0x20;
    constexpr int back_halves = 0x31;
    const __m256d even_ab = _mm256_unpacklo_pd(a.all, b.all);
    const __m256d even_cd = _mm256_unpacklo_pd(c.all, d.all);
    const __m256d pairs_ab = _mm256_add_pd(even_ab, _mm256_unpackhi_pd(a.all, b.all));
    const __m256d pairs_cd = _mm256_add_pd(even_cd, _mm256_unpackhi_pd(c.all, d.all));
    return {_mm256_add_pd(_mm256_permute2f128_pd(pairs_ab, pairs_cd, front_halves),
                          _mm256_permute2f128_pd(even_ab, even_cd, back_halves))};
}

}  // namespace avx2
}  // namespace KILN_ISA
}  // namespace kiln::detail

#endif
