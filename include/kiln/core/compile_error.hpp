#pragma once

#include <kiln/core/error.hpp>

#include <cstddef>
#include <utility>

// C++23 takes no computed static_assert message. So text becomes the arguments of a template that is never defined,
// and the compiler prints them when it complains. C++26 prints a plain sentence.

namespace kiln::detail {

/// Clang prints this as text only when it is exactly sized, and each element is assigned, the final zero included.
template <std::size_t Size>
    requires(Size > 0)
struct Text {
    char chars[Size]{};
};

/// Lines of text, separated by newlines.
using Report = InlineText<400>;

/// The piece of a report numbered `index`: a line, or as many of its words as Clang prints whole.
constexpr std::string_view report_piece(std::string_view report, std::size_t index) noexcept {
    constexpr std::size_t longest_printed = 35;
    while (!report.empty()) {
        std::size_t end = 0;
        std::size_t last_space = longest_printed;
        for (; end < report.size() && report[end] != '\n' && end <= longest_printed; ++end) {
            if (report[end] == ' ') last_space = end;
        }
        if (end > longest_printed) end = last_space;
        if (end > 0 && index-- == 0) return report.substr(0, end);
        report.remove_prefix(end < report.size() && (report[end] == '\n' || report[end] == ' ') ? end + 1 : end);
    }
    return {};
}

template <Report Source, std::size_t Index>
    requires(Source.size > 0)
consteval auto piece_as_text() {
    constexpr std::size_t size = report_piece(Source.view(), Index).size();
    Text<size + 1> text;
    for (std::size_t i = 0; i < size; ++i) text.chars[i] = report_piece(Source.view(), Index)[i];
    text.chars[size] = 0;
    return text;
}

constexpr std::size_t piece_count(const Report& report) noexcept {
    std::size_t count = 0;
    while (!report_piece(report.view(), count).empty()) ++count;
    return count;
}

template <Text... Pieces>
    requires(sizeof...(Pieces) > 0)
struct build_stopped;

template <Report Source, std::size_t... Index>
    requires(Source.size > 0)
consteval auto stop_with_pieces(std::index_sequence<Index...> /*pieces*/) {
    return sizeof(build_stopped<piece_as_text<Source, Index>()...>);
}

/// A report's lines, joined by colons.
using Sentence = InlineText<420>;

constexpr Sentence sentence_of(const Report& report) noexcept {
    Sentence joined;
    for (std::string_view joint; const char letter : report.view()) {
        if (letter != '\n') joined << joint << std::string_view(&letter, 1);
        joint = letter == '\n' ? ": " : "";
    }
    Sentence words;
    write_printable(words, joined.view());
    return words;
}

template <Report Source>
    requires(Source.size > 0)
inline constexpr Sentence sentence = sentence_of(Source);

/// Stops the build with the report. The deduced return type makes that happen before any other complaint.
template <Report Source>
    requires(Source.size > 0)
consteval auto stop_build() {
// Clang offers it to C++23 too, but warns of it there.
#if __cpp_static_assert >= 202306L && __cplusplus > 202302L
    static_assert(false, sentence<Source>.view());
#else
    constexpr std::size_t count = piece_count(Source);
    return stop_with_pieces<Source>(std::make_index_sequence<count>{});
#endif
}

constexpr Report report_of(std::string_view source, const Error& error) noexcept {
    Report report(source);
    if (error.line() != 0) report << "\nline " << error.line();
    report << "\n" << error.message() << "\n" << error.detail();
    return report;
}

}  // namespace kiln::detail
