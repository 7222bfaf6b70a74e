#pragma once

#include <kiln/math/scalar.hpp>

namespace kiln::detail {

/// Tells how far one straight leg can go over uneven ground, and stay within some height of all that it passes.
class Chord {
public:
    constexpr Chord(double along, double height, double sag) noexcept : along_(along), height_(height), sag_(sag) {}

    /// Whether the leg can end at a point, which is further along than any before. It must then pass that too.
    constexpr bool extend_to(double along, double height) noexcept {
        const double per_length = 1 / (along - along_), slope = mul(height - height_, per_length);
        if (slope < least_slope_ || slope > most_slope_) return false;
        least_slope_ = greater(least_slope_, slope - mul(sag_, per_length));
        most_slope_ = lesser(most_slope_, slope + mul(sag_, per_length));
        return true;
    }

private:
    double along_, height_, sag_;
    double least_slope_ = -unbounded, most_slope_ = unbounded;
};

}  // namespace kiln::detail
