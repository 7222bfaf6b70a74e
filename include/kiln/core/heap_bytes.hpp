#pragma once

#include <kiln/core/config.hpp>

#include <concepts>
#include <cstddef>
#include <vector>

namespace kiln::detail {

/// The memory that some vectors have taken, used or not.
template <std::movable... Items>
constexpr std::size_t heap_bytes(const std::vector<Items>&... vectors) noexcept {
    return ((vectors.capacity() * sizeof(Items)) + ...);
}

}  // namespace kiln::detail
