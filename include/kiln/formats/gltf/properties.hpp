#pragma once

#include <kiln/formats/json.hpp>

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace kiln::detail {

/// Reads typed glTF properties. The first fault is kept, and a harmless value is given in its place, so that callers
/// need to check only before they touch memory or start long work.
class GltfProperties {
public:
    std::optional<Error> error;

    constexpr void refuse(ErrorCode code, const Json& where, std::string_view detail = {}) noexcept {
        if (!error) error = Error(code, where.line, detail.empty() ? where.key : detail);
    }

    /// A whole number that is not negative. Some exporters write `2.0` for 2.
    constexpr std::size_t count(const Json& value, std::optional<std::size_t> fallback = std::nullopt) noexcept {
        if (!value.present() && fallback) return *fallback;
        const std::string_view text = value.kind() == JsonKind::number ? value.token->text : "?";
        std::uint64_t number = 0;
        std::size_t at = 0;
        for (; at < text.size() && at < 11 && text[at] >= '0' && text[at] <= '9'; ++at)
            number = number * 10 + static_cast<unsigned>(text[at] - '0');
        if (at < text.size() && text[at] == '.') {
            for (++at; at < text.size() && text[at] == '0';) ++at;
        }
        if (at == text.size() && number <= 0xffffffff) return static_cast<std::size_t>(number);
        refuse(ErrorCode::bad_gltf, value);
        return 0;
    }

    /// An index into a list of this size. Empty after any fault.
    constexpr std::optional<std::size_t> index(const Json& value, std::size_t size) noexcept {
        const std::size_t number = count(value);
        if (number >= size) refuse(ErrorCode::index_out_of_range, value, (Name(value.key) << " " << number).view());
        return error ? std::nullopt : std::optional(number);
    }

    /// The item of a list that `value` refers to.
    constexpr Json item(const Json& value, const std::vector<Json>& all) noexcept {
        const std::optional<std::size_t> number = index(value, all.size());
        return number ? all[*number] : Json{};
    }

    constexpr std::vector<Json> list(const Json& value) {
        if (value.present() && value.kind() != JsonKind::array) refuse(ErrorCode::bad_gltf, value);
        return value.items();
    }

    /// Overwrites `numbers` if the property is there.
    constexpr void read_floats(const Json& value, std::span<float> numbers) {
        const std::vector<Json> all = list(value);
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
