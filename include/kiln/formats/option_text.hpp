#pragma once

#include <kiln/core/bytes.hpp>
#include <kiln/formats/decimal.hpp>
#include <kiln/formats/import_options.hpp>
#include <kiln/formats/pattern.hpp>

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string_view>
#include <type_traits>

// Import options as a command line or a generated header gives them.

namespace kiln::detail {

/// The name of a row of options.def, and its value.
struct OptionText {
    std::string_view name, value;
};

constexpr bool read_option(std::string_view text, std::string_view& value) noexcept {
    value = text;
    return true;
}

constexpr bool read_option(std::string_view text, bool& value) noexcept {
    value = text == "on";
    return value || text == "off";
}

constexpr bool read_option(std::string_view text, int& value) noexcept {
    constexpr float largest_count = 1'000'000;
    float number = 0;
    if (!read_numbers(text, &number, 1) || magnitude(number) > largest_count) return false;
    value = static_cast<int>(number);
    return static_cast<float>(value) == number;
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

/// `choices` spells the enumerators in their order, as in `y|z`. The text may be in either case.
template <class Choice>
    requires std::is_enum_v<Choice>
constexpr bool read_choice(std::string_view text, std::string_view choices, Choice& value) noexcept {
    int index = 0;
    return any_choice(choices, [&](std::string_view choice) {
        value = static_cast<Choice>(index++);
        bool is_same = choice.size() == text.size();
        for (std::size_t i = 0; is_same && i < text.size(); ++i) is_same = lower_case(text[i]) == choice[i];
        return is_same;
    });
}

enum class OptionValue : std::uint8_t { malformed, usual, unusual };

template <Comparable Value>
constexpr OptionValue set_member(Value ImportOptions::* member, std::string_view form, std::string_view text,
                                 ImportOptions& options) noexcept {
    if constexpr (std::is_enum_v<Value>) {
        if (!read_choice(text, form, options.*member)) return OptionValue::malformed;
    } else {
        if (!read_option(text, options.*member)) return OptionValue::malformed;
    }
    const ImportOptions usual;
    return options.*member == usual.*member ? OptionValue::usual : OptionValue::unusual;
}

/// The options come to refer to the text. One of an unknown name is malformed.
constexpr OptionValue set_option(const OptionText& text, ImportOptions& options) noexcept {
#define KILN_OPTION(flag, member, form, help) \
    if (text.name == flag) return set_member(&ImportOptions::member, form, text.value, options);
#include "options.def"
#undef KILN_OPTION
    return OptionValue::malformed;
}

/// Not constexpr, so that a call stops the build with this name.
inline void this_release_cannot_read_an_option_of_the_level() {}

/// Headers written by kiln-bake call this, so every later release must have it.
consteval ImportOptions options_from_header_v1(std::initializer_list<OptionText> texts) {
    ImportOptions options;
    for (const OptionText& text : texts)
        if (set_option(text, options) == OptionValue::malformed) this_release_cannot_read_an_option_of_the_level();
    return options;
}

}  // namespace kiln::detail
