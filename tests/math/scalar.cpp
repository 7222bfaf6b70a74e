#include <support/testing.hpp>

#include <boost/multiprecision/cpp_bin_float.hpp>

#include <cmath>

namespace kiln::test {
namespace {

float any_finite(Random& random) {
    for (;;) {
        const auto x = std::bit_cast<float>(static_cast<std::uint32_t>(random.bits()));
        if (std::isfinite(x)) return x;
    }
}

/// The C library's long double has forty bits to spare.
bool within_an_ulp(float found, long double truth) {
    return math::next_down(found) < truth && truth < math::next_up(found);
}

using Precise = boost::multiprecision::number<boost::multiprecision::cpp_bin_float<100>, boost::multiprecision::et_off>;

/// The rules of the curve, in a hundred digits.
Precise precise_value(const Curve<8>& curve, Precise position) {
    const CurveKey first = curve.keys().front();
    const CurveKey last = curve.keys().back();
    const Precise span = Precise(last.position) - first.position;
    const bool early = position < first.position;
    Precise offset = 0;
    if (early || position > last.position) {
        const CurveLoop loop = early ? curve.pre_loop : curve.post_loop;
        const CurveKey end = early ? first : last;
        if (loop == CurveLoop::constant) return end.value;
        if (loop == CurveLoop::linear)
            return end.value + (position - end.position) * (early ? end.tangent_in : end.tangent_out);
        const Precise cycles = trunc((position - first.position) / span - (early ? 1 : 0));
        position -= cycles * span;
        if (loop == CurveLoop::cycle_offset) offset = cycles * (Precise(last.value) - first.value);
        if (loop == CurveLoop::oscillate && trunc(cycles / 2) * 2 != cycles)
            position = Precise(last.position) - (position - first.position);
    }
    std::size_t index = 1;
    while (curve.keys()[index].position < position) ++index;
    const CurveKey a = curve.keys()[index - 1];
    const CurveKey b = curve.keys()[index];
    const Precise u = (position - a.position) / (Precise(b.position) - a.position);
    if (a.continuity == CurveContinuity::step) return offset + (u < 1 ? a.value : b.value);
    return offset + (2 * u * u * u - 3 * u * u + 1) * a.value + (u * u * u - 2 * u * u + u) * a.tangent_out +
           (3 * u * u - 2 * u * u * u) * b.value + (u * u * u - u * u) * b.tangent_in;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(numbers)

BOOST_AUTO_TEST_CASE(the_compilers_square_root_is_the_processors) {
    Random random(1);
    for (int i = 0; i < cases(200'000); ++i) {
        const auto x = std::bit_cast<double>((random.bits() >> 2) + (std::uint64_t{1} << 52));
        // Squares of numbers halfway between two doubles are the hardest to round.
        const double hard = std::sqrt(x) * std::nextafter(std::sqrt(x), 0.0);
        KILN_HOLDS(detail::software_sqrt(x) == std::sqrt(x) && detail::software_sqrt(hard) == std::sqrt(hard), x);
        const float single = std::abs(any_finite(random));
        KILN_HOLDS(math::sqrt(single) == std::sqrt(single), single);
    }
}

BOOST_AUTO_TEST_CASE(trigonometry_is_within_an_ulp) {
    Random random(2);
    for (int i = 0; i < cases(100'000); ++i) {
        const float near_a_zero =
            random.nudge(static_cast<float>(random.whole(-100'000, 100'000) * 1.5707963267948966));
        for (const float x : {any_finite(random), random.between(-7, 7), near_a_zero}) {
            KILN_HOLDS(within_an_ulp(math::sin(x), sinl(x)) && within_an_ulp(math::cos(x), cosl(x)) &&
                           within_an_ulp(math::tan(x), tanl(x)),
                       x);
            const float y = random.one_in(2) ? any_finite(random) : x * random.between(-2, 2);
            KILN_HOLDS(within_an_ulp(math::atan2(y, x), atan2l(y, x)), y, x);
        }
        const float cosine =
            random.one_in(2) ? random.between(-1, 1) : 1 - static_cast<float>(random.below(100)) * 0x1p-24f;
        KILN_HOLDS(within_an_ulp(math::acos(cosine), acosl(cosine)), cosine);
    }
}

BOOST_AUTO_TEST_CASE(decimals_round_as_strtof_does) {
    Random random(3);
    for (int i = 0; i < cases(40'000); ++i) {
        const float x = any_finite(random);
        // Halfway between two floats, cut short or in full, and perhaps with one more digit.
        std::ostringstream out;
        out.precision(random.one_in(2) ? random.whole(0, 25) : 130);
        out << std::scientific << (double{x} + (random.one_in(4) ? x : math::next_down(x))) / 2;
        std::string text = out.str();
        if (random.one_in(2)) text.insert(text.find('e'), "1");
        const detail::Decimal found = detail::read_decimal(text.data(), text.data() + text.size());
        BOOST_REQUIRE_MESSAGE(
            found.value == std::strtof(text.c_str(), nullptr) && found.end == text.data() + text.size(), text);
    }
}

BOOST_AUTO_TEST_CASE(curves_match_high_precision_however_far_away) {
    Random random(4);
    for (int i = 0; i < cases(5'000); ++i) {
        Curve<8> curve;
        curve.pre_loop = static_cast<CurveLoop>(random.below(5));
        curve.post_loop = static_cast<CurveLoop>(random.below(5));
        for (int keys = random.whole(2, 8); keys > 0; --keys) {
            const Vector3 v = random.vector(4);
            curve.add_key({random.between(-3, 9), v.x, v.y, v.z, static_cast<CurveContinuity>(random.one_in(4))})
                .value();
        }
        const float position = std::ldexp(random.between(-12, 12), random.one_in(2) ? 0 : random.whole(0, 90));
        const Precise truth = precise_value(curve, position);
        KILN_HOLDS(abs(evaluate(curve, position) - truth) <= (abs(truth) + 1) * 0x1p-23, curve, position);
    }
}

BOOST_AUTO_TEST_CASE(matrices_invert_and_decompose) {
    Random random(5);
    for (int i = 0; i < cases(5'000); ++i) {
        const Vector3 scale = random.in({{0.1f, 0.1f, 0.1f}, {9, 9, 9}});
        const RigidTransform placement{random.vector(9), random.rotation()};
        const Matrix matrix = Matrix::scale(scale) * Matrix::rigid(placement);
        const Decomposition parts = decompose(matrix).value();
        KILN_HOLDS(length(parts.scale - scale) < 1e-5f && std::abs(dot(parts.rotation, placement.rotation)) > 0.999999f,
                   matrix);
        const Vector3 point = random.vector();
        KILN_HOLDS(length(point * matrix * inverse(matrix).value() - point) < 1e-4f, matrix, point);
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace kiln::test
