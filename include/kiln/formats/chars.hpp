#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/config.hpp>

#include <string_view>

namespace kiln::detail {

/// Text that can change. Clang cannot evaluate the std::string of older libraries.
using Chars = Array<char>;

constexpr std::string_view view_of(const Chars& chars) noexcept { return {chars.data(), chars.size()}; }

constexpr Chars chars_of(std::string_view text) { return {text.data(), text.data() + text.size()}; }

}  // namespace kiln::detail
