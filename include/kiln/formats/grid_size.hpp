#pragma once

#include <kiln/core/error.hpp>
#include <kiln/formats/limits.hpp>
#include <kiln/math/scalar.hpp>

#include <cstddef>

namespace kiln::detail {

/// Whether a height field can have so many samples.
constexpr MaybeError check_grid_size(std::size_t columns, std::size_t rows) noexcept {
    const bool is_too_large = columns > limits::field_side || rows > limits::field_side;
    if (!is_too_large && columns >= 2 && rows >= 2) return {};
    return fail(is_too_large ? ErrorCode::too_many_samples : ErrorCode::no_faces, 0,
                (Name() << columns << " by " << rows << (is_too_large ? " samples" : " samples, and each side needs 2"))
                    .view());
}

/// Whether the lengths between a height field's samples make sense.
constexpr MaybeError check_grid_units(float spacing, float height_step) noexcept {
    const auto is_length = [](float value) { return value > 0 && value <= math::largest; };
    if (!is_length(spacing)) return fail(ErrorCode::bad_option, 0, "spacing must be finite and above 0");
    if (!is_length(height_step)) return fail(ErrorCode::bad_option, 0, "height step must be finite and above 0");
    return {};
}

}  // namespace kiln::detail
