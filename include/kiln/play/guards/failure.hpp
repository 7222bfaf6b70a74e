#pragma once

#include <kiln/play/part_names.hpp>
#include <kiln/play/verdict.hpp>

#include <string_view>

namespace kiln::detail {

constexpr Verdict invalid_input(std::string_view guard) noexcept {
    return Verdict::fail(guard, "the input is empty or not finite");
}

}  // namespace kiln::detail
