#pragma once

#include <kiln/core/bytes.hpp>

#include <filesystem>
#include <string>
#include <string_view>

namespace kiln::detail {

inline std::filesystem::path path_from_utf8(std::string_view text) { return std::u8string(text.begin(), text.end()); }

inline std::string utf8_of(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

inline std::string lower_case_extension(const std::filesystem::path& path) {
    std::string extension = utf8_of(path.extension());
    for (char& letter : extension) letter = lower_case(letter);
    return extension;
}

}  // namespace kiln::detail
