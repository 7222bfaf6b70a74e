#pragma once

#include <kiln/core/bytes.hpp>
#include <kiln/math/scalar.hpp>

#include <cstdint>

namespace kiln::detail {

/// How one number of an accessor is stored.
struct GltfComponent {
    unsigned size = 4;
    bool is_signed = false;
    bool is_float = false;
    bool normalized = false;

    constexpr double operator()(const char* bytes) const noexcept {
        if (is_float) return read_float(bytes);
        const auto range = static_cast<double>(std::uint64_t{1} << (8 * size));
        double value = read_unsigned(bytes, size);
        if (is_signed && value >= range / 2) value -= range;
        return normalized ? greater(value / ((is_signed ? range / 2 : range) - 1), -1.0) : value;
    }
};

}  // namespace kiln::detail
