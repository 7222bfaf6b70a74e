#pragma once

#include <kiln/core/bytes.hpp>
#include <kiln/core/out_of_memory.hpp>

#include <concepts>
#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>
#include <type_traits>

namespace kiln::detail {

inline std::filesystem::path path_from_utf8(std::string_view text) { return std::u8string(text.begin(), text.end()); }

inline std::string utf8_of(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

/// As unless_out_of_memory(), for work with paths. On Windows the conversions above throw if their text is ill-formed.
template <std::invocable Work>
std::invoke_result_t<Work> unless_a_path_is_ill_formed(const Work& work) {
#ifdef __cpp_exceptions
    try {
        return unless_out_of_memory(work);
    } catch (const std::system_error& error) {
        if (error.code() != std::errc::illegal_byte_sequence) return fail(ErrorCode::cannot_read, 0, error.what());
        return fail(ErrorCode::cannot_read, 0, "a file's name is not Unicode: save what names it as UTF-8");
    }
#else
    return work();
#endif
}

inline std::string lower_case_extension(const std::filesystem::path& path) {
    std::string extension = utf8_of(path.extension());
    for (char& letter : extension) letter = lower_case(letter);
    return extension;
}

inline bool is_height_map_extension(std::string_view extension) {
    return extension == ".r16" || extension == ".raw" || extension == ".pgm" || extension == ".png";
}

}  // namespace kiln::detail
