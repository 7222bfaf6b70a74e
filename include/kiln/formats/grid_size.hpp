#pragma once

#include <kiln/core/error.hpp>
#include <kiln/formats/limits.hpp>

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

}  // namespace kiln::detail
