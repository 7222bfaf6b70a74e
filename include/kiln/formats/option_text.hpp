#pragma once

#include <kiln/formats/decimal.hpp>
#include <kiln/formats/import_options.hpp>

#include <cstddef>
#include <expected>
#include <initializer_list>
#include <optional>
#include <span>
#include <string_view>
#include <variant>

// Import options as a command line or a generated header gives them.

namespace kiln::detail {

/// The name of one of the named_options, and its value.
struct OptionText {
    std::string_view name, value;
};

constexpr std::optional<NamedOption> find_option(std::string_view name) noexcept {
    for (const NamedOption& option : named_options)
        if (option.name == name) return option;
    return std::nullopt;
}

constexpr bool read_option(std::string_view text, std::string_view& value) noexcept {
    value = text;
    return true;
}

constexpr bool read_option(std::string_view text, UpAxis& value) noexcept {
    value = text == "z" || text == "Z" ? UpAxis::z : UpAxis::y;
    return value == UpAxis::z || text == "y" || text == "Y";
}

constexpr bool read_option(std::string_view text, float& value) noexcept {
    if (text.empty()) return false;
    const Decimal number = read_decimal(text.data(), text.data() + text.size());
    value = number.value;
    return number.end == text.data() + text.size();
}

constexpr bool read_option(std::string_view text, Vector3& value) noexcept {
    const std::size_t first = text.find(',');
    const std::size_t last = text.rfind(',');
    return first != last && read_option(text.substr(0, first), value.x) &&
           read_option(text.substr(first + 1, last - first - 1), value.y) &&
           read_option(text.substr(last + 1), value.z);
}

/// The options refer to the text. The error is the name of one that is unknown, or whose value has the wrong form.
constexpr std::expected<ImportOptions, std::string_view> read_options(std::span<const OptionText> texts) noexcept {
    ImportOptions options;
    for (const OptionText& text : texts) {
        const std::optional<NamedOption> option = find_option(text.name);
        const auto read = [&](auto member) { return read_option(text.value, options.*member); };
        if (!option || !std::visit(read, option->member)) return std::unexpected(text.name);
    }
    return options;
}

/// Headers written by kiln-bake call this, so every later release must have it.
consteval ImportOptions options_from_header_v1(std::initializer_list<OptionText> texts) {
    return read_options(texts).value();
}

}  // namespace kiln::detail
