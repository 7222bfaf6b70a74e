#pragma once

#include <kiln/core/concepts.hpp>
#include <kiln/formats/decimal.hpp>
#include <kiln/formats/limits.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace kiln::detail {

enum class PlainLine : std::uint8_t { none, vertex, face, normal_or_texture };

/// The length of the text up to and with its last line end.
constexpr std::size_t whole_lines_of(std::string_view text) noexcept {
    std::size_t size = text.size();
    while (size > 0 && text[size - 1] != '\n' && text[size - 1] != '\r') --size;
    return size;
}

/// Scans the lines that make up most of an OBJ file: short decimals or known vertices, with single blanks between.
/// It leaves anything else, and every fault, to the reader, which would take the compiler three times as long over
/// these. `Letters` points to the text, or is the very array that holds it, which costs the compiler half as much.
template <Sequence Letters>
class PlainObjLines {
public:
    constexpr PlainObjLines(const Letters& letters, std::string_view text) noexcept
        : letters_(letters), size_(whole_lines_of(text)) {}

    /// Reads the line at `start` and moves on to the next, if it is plain. No loop passes the end of a line, so none
    /// need look for the end of the text.
    constexpr PlainLine read_line(std::int64_t known_vertices) noexcept {
        std::size_t at = start;
        if (at >= size_) return PlainLine::none;
        const char keyword = letters_[at];
        PlainLine line = PlainLine::vertex;
        if (keyword == 'f') {
            line = PlainLine::face;
            at = read_corners(at + 1, known_vertices);
        } else if (keyword != 'v') {
            return PlainLine::none;
        } else if (const char next = letters_[++at]; next == 'n' || next == 't') {
            line = PlainLine::normal_or_texture;
            at = skip_numbers(at);
        } else {
            for (int axis = 0; axis < 3 && at != 0; ++axis) at = read_coordinate(at, axis);
        }
        if (at == 0) return PlainLine::none;
        char letter = letters_[at];
        while (letter == ' ') letter = letters_[++at];
        if (letter != '\n' && letter != '\r') return PlainLine::none;
        start = letter == '\r' && at + 1 != size_ && letters_[at + 1] == '\n' ? at + 2 : at + 1;
        return line;
    }

    std::size_t start = 0;
    /// What the last line held.
    float coordinates[3]{};
    std::uint32_t corners[16]{};
    std::size_t corner_count = 0;

private:
    // Each of these starts just after a word, and gives the index after what it has read, or zero if that is not plain.

    constexpr std::size_t read_coordinate(std::size_t at, int axis) noexcept {
        // Below this, one more digit leaves the mantissa exact.
        constexpr double full = 1e14;
        const Letters& letters = letters_;
        if (letters[at] != ' ') return 0;
        char letter = letters[++at];
        const bool is_negative = letter == '-';
        if (is_negative) letter = letters[++at];
        if (letter < '0' || letter > '9') return 0;
        double mantissa = 0;
        for (; letter >= '0' && letter <= '9' && mantissa < full; letter = letters[++at])
            mantissa = mantissa * 10 + (letter - '0');
        if (letter == '.') {
            const std::size_t point = at;
            while ((letter = letters[++at]) >= '0' && letter <= '9' && mantissa < full)
                mantissa = mantissa * 10 + (letter - '0');
            if (at - point > sizeof powers_of_ten / sizeof(double)) return 0;
            mantissa /= powers_of_ten[at - point - 1];
        }
        const auto value = static_cast<float>(mantissa * (1 - double_slack));
        if (value != static_cast<float>(mantissa * (1 + double_slack)) || value > limits::coordinate) return 0;
        coordinates[axis] = is_negative ? -value : value;
        return at;
    }

    constexpr std::size_t read_corners(std::size_t at, std::int64_t known_vertices) noexcept {
        const Letters& letters = letters_;
        std::size_t count = 0;
        for (char letter = letters[at]; letter == ' ' && count < sizeof corners / sizeof corners[0];) {
            std::int64_t number = 0;
            const std::size_t blank = at;
            while ((letter = letters[++at]) >= '0' && letter <= '9' && number <= known_vertices)
                number = number * 10 + (letter - '0');
            if (at == blank + 1) break;
            if (number == 0 || number > known_vertices) return 0;
            if (letter == '/') {
                while (letter >= '+' && letter <= '9') letter = letters[++at];
            }
            corners[count++] = static_cast<std::uint32_t>(number - 1);
        }
        corner_count = count;
        return count >= 3 ? at : 0;
    }

    [[nodiscard]] constexpr std::size_t skip_numbers(std::size_t at) const noexcept {
        const Letters& letters = letters_;
        for (char letter = ' '; letter <= '9' && (letter >= '+' || letter == ' ');) letter = letters[++at];
        return at;
    }

    const Letters& letters_;
    std::size_t size_;
};

}  // namespace kiln::detail
