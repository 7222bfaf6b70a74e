#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/array_view.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/formats/json.hpp>

#include <cstddef>
#include <optional>
#include <string_view>

namespace kiln::detail {

/// Reads typed glTF properties. The first fault is kept, and a harmless value is given in its place, so that callers
/// need to check only before they touch memory or start long work.
template <Lazy = {}>
class GltfProperties {
public:
    std::optional<Error> error;

    constexpr void refuse(ErrorCode code, const Json& where, std::string_view detail = {}) noexcept {
        if (!error) error = Error(code, where.line, detail.empty() ? where.key : detail);
    }

    /// A whole number that is not negative. It may be written as `2.0` or `3.6e1`.
    constexpr std::size_t count(const Json& value, Optional<std::size_t> fallback = std::nullopt) noexcept {
        if (!value.present() && fallback) return *fallback;
        const double whole = value.kind() == JsonKind::number ? read_double(value.token->text).value_or(-1) : -1;
        if (whole >= 0 && whole <= 0xffffffff && whole == static_cast<std::uint32_t>(whole))
            return static_cast<std::uint32_t>(whole);
        refuse(ErrorCode::bad_gltf, value);
        return 0;
    }

    constexpr double number(const Json& value, double fallback) noexcept {
        if (!value.present()) return fallback;
        const double found = read_double(value.token->text).value_or(0);
        if (value.kind() != JsonKind::number) refuse(ErrorCode::expected_number, value);
        if (magnitude(found) > limits::coordinate) refuse(ErrorCode::coordinate_too_large, value);
        return error ? fallback : found;
    }

    /// An index into a list of this size. Empty after any fault.
    constexpr Optional<std::size_t> index(const Json& value, std::size_t size) noexcept {
        const std::size_t number = count(value);
        if (number >= size) refuse(ErrorCode::index_out_of_range, value, (Name(value.key) << " " << number).view());
        return error ? std::nullopt : Optional(number);
    }

    /// The item of a list that `value` refers to.
    constexpr Json item(const Json& value, const Array<Json>& all) noexcept {
        const Optional<std::size_t> number = index(value, all.size());
        return number ? all[*number] : Json{};
    }

    constexpr Array<Json> list(const Json& value) {
        if (value.present() && value.kind() != JsonKind::array) refuse(ErrorCode::bad_gltf, value);
        return value.items();
    }

    /// Overwrites `numbers` if the property is there.
    constexpr void read_floats(const Json& value, ArrayView<float> numbers) {
        const Array<Json> all = list(value);
        if (value.present() && all.size() != numbers.size()) refuse(ErrorCode::bad_gltf, value);
        for (std::size_t i = 0; i < all.size() && !error; ++i) {
            const std::string_view text = all[i].token->text;
            const float number = read_decimal(text.data(), text.data() + text.size()).value;
            if (all[i].kind() != JsonKind::number) refuse(ErrorCode::expected_number, all[i]);
            if (!(magnitude(number) <= limits::coordinate)) refuse(ErrorCode::coordinate_too_large, all[i]);
            if (!error) numbers[i] = number;
        }
    }

    constexpr Chars name(const Json& owner) {
        Chars text = as_utf8(owner["name"].text());
        if (text.size() > max_name_bytes) refuse(ErrorCode::name_too_long, owner["name"], view_of(text));
        return text;
    }
};

}  // namespace kiln::detail
