#pragma once

#include <kiln/core/error.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/formats/decimal.hpp>
#include <kiln/formats/limits.hpp>
#include <kiln/formats/pattern.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace kiln::detail {

/// The words of a .map file. The first fault is kept, and the text then seems to end, so every loop over it stops.
template <Lazy = {}>
class MapScanner {
public:
    constexpr explicit MapScanner(std::string_view text) noexcept : at_(text.data()), end_(text.data() + text.size()) {}

    std::optional<Error> error;
    std::uint32_t line = 1;

    constexpr void refuse(ErrorCode code, std::string_view detail, std::uint32_t where) noexcept {
        if (!error) error = Error(code, where, detail);
        at_ = end_;
    }

    /// Fails at the next word, which is not what the grammar asks for.
    constexpr void refuse_next(std::string_view expected) noexcept {
        const ErrorCode code = peek() == 0 ? ErrorCode::truncated : ErrorCode::bad_map;
        Name detail("expected ");
        detail << expected;
        if (at_ != end_) detail << ", not " << std::string_view(at_, end_of_word(at_ + 1));
        refuse(code, detail.view(), line);
    }

    /// The next character that is neither blank nor in a comment, or zero at the end.
    constexpr char peek() noexcept {
        while (at_ != end_) {
            const char letter = *at_;
            if (letter == ' ') {
                ++at_;
            } else if (static_cast<unsigned char>(letter) < ' ') {
                advance();
            } else if (letter == ';' || letter == '#' || (letter == '/' && next_is('/'))) {
                while (at_ != end_ && *at_ != '\n' && *at_ != '\r' && *at_ != 0) ++at_;
            } else if (letter == '/' && next_is('*')) {
                skip_block_comment();
            } else if (letter == '\xef' && std::string_view(at_, end_).starts_with("\xef\xbb\xbf")) {
                at_ += 3;  // Files that were joined keep their byte-order marks.
            } else {
                return letter;
            }
        }
        return 0;
    }

    constexpr bool take(char sign) noexcept {
        if (peek() != sign) return false;
        ++at_;
        return true;
    }

    constexpr void expect(char sign) noexcept {
        if (!take(sign)) refuse_next({&sign, 1});
    }

    constexpr bool take_word(std::string_view word) noexcept {
        if (peek() != word[0] || std::string_view(at_, end_of_word(at_)) != word) return false;
        at_ += word.size();
        return true;
    }

    /// A coordinate or a count.
    constexpr double number() noexcept {
        // Most are short and whole. For the compiler's sake they are read with an index, and no calls.
        constexpr std::ptrdiff_t most_digits = 12;
        const char* const start = at_;
        const std::ptrdiff_t size = end_ - start;
        const std::ptrdiff_t first = size > 1 && start[1] == '-' ? 2 : 1;
        double whole = 0;
        for (std::ptrdiff_t i = first; i < size && i <= first + most_digits; ++i) {
            const char letter = start[i];
            if (letter == ' ' && i > first && *start == ' ') {
                at_ = start + i;
                return first == 2 ? 0 - whole : whole;
            }
            if (letter < '0' || letter > '9') break;
            whole = whole * 10 + (letter - '0');
        }
        const std::string_view word = number_word();
        const Optional<double> value = read_double(word);
        if (value && *value <= limits::coordinate && *value >= -limits::coordinate) return *value;
        refuse(value ? ErrorCode::coordinate_too_large : fault_of(word), word, line);
        return 0;
    }

    /// Passes a number that places a texture.
    constexpr void skip_number() noexcept {
        const char* const start = at_;
        const std::ptrdiff_t size = end_ - start;
        for (std::ptrdiff_t i = 1; i < size; ++i) {
            const char letter = start[i];
            if ((letter >= '0' && letter <= '9') || letter == '-' || letter == '.') continue;
            if (letter != ' ' || i == 1 || *start != ' ') break;
            at_ = start + i;
            return;
        }
        any_number();
    }

    /// The text of a number, which may be the NaN that editors write for the texture of a face without an area.
    constexpr std::string_view any_number() noexcept {
        const std::string_view word = number_word();
        const char* at = word.data();
        while (at != at_ && ((*at >= '0' && *at <= '9') || *at == '-' || *at == '.')) ++at;
        if (at != at_ && !read_double(word) && fault_of(word) != ErrorCode::not_finite)
            refuse(fault_of(word), word, line);
        return word;
    }

    /// The text between quotes, as it stands.
    constexpr std::string_view quoted() noexcept {
        if (!take('"')) refuse_next("text in quotes");
        const std::uint32_t first_line = line;
        const char* const start = at_;
        // A path may end in a backslash, so an escaped quote closes the text if it ends the line.
        for (bool escaped = false; at_ != end_ && (*at_ != '"' || (escaped && !ends_value(at_ + 1))); advance())
            escaped = *at_ == '\\' && !escaped;
        // Text may hold line breaks. But if a quote is missing, this one opens the next key, and more follows it.
        if (at_ == end_ || (line != first_line && !ends_line(at_ + 1, '}'))) {
            refuse(ErrorCode::bad_map, "a quote is not closed", first_line);
            return {};
        }
        return {start, at_++};
    }

    /// A texture's name may hold any sign, so only blanks end it. If it is in quotes, it keeps the first.
    constexpr std::string_view texture() noexcept {
        while (at_ != end_ && (*at_ == ' ' || *at_ == '\t')) ++at_;
        if (at_ == end_ || (*at_ != '#' && *at_ != ';')) {
            if (peek() == 0) refuse_next("a texture");
        }
        const char* const start = at_;
        if (at_ != end_ && *at_ == '"') return {start, quoted().size() + 1};
        while (at_ != end_ && static_cast<unsigned char>(*at_) > ' ') ++at_;
        return {start, static_cast<std::size_t>(at_ - start)};
    }

private:
    [[nodiscard]] constexpr bool next_is(char letter) const noexcept { return at_ + 1 != end_ && at_[1] == letter; }

    /// Passes one character of any kind.
    constexpr void advance() noexcept {
        if (*at_ == 0) return refuse(ErrorCode::not_text, "zero bytes", line);
        if (*at_ == '\n' || (*at_ == '\r' && !next_is('\n'))) ++line;
        ++at_;
    }

    constexpr void skip_block_comment() noexcept {
        const std::uint32_t first_line = line;
        for (at_ += 2; at_ != end_ && !(*at_ == '*' && next_is('/'));) advance();
        if (at_ == end_) return refuse(ErrorCode::bad_map, "a comment is not closed", first_line);
        at_ += 2;
    }

    [[nodiscard]] constexpr const char* after_blanks(const char* at) const noexcept {
        while (at != end_ && (*at == ' ' || *at == '\t')) ++at;
        return at;
    }

    /// Whether only blanks stand before the end of the line, or before `sign`.
    [[nodiscard]] constexpr bool ends_line(const char* at, char sign) const noexcept {
        at = after_blanks(at);
        return at == end_ || *at == '\n' || *at == '\r' || *at == sign;
    }

    /// Whether the line ends here, or the entity does. A brace in JSON has a quote or a comma after it.
    [[nodiscard]] constexpr bool ends_value(const char* at) const noexcept {
        at = after_blanks(at);
        if (at == end_ || *at != '}') return ends_line(at, '\n');
        return ends_line(at + 1, '{') || ends_line(at + 1, '/');
    }

    [[nodiscard]] constexpr const char* end_of_word(const char* at) const noexcept {
        for (; at != end_; ++at) {
            const char letter = *at;
            if (letter >= '0' && letter <= '9') continue;
            if (static_cast<unsigned char>(letter) <= ' ' || letter == '(' || letter == ')' || letter == '[' ||
                letter == ']' || letter == '{' || letter == '}' || letter == '/' || letter == ';')
                break;
        }
        return at;
    }

    /// Windows prints a NaN with its kind in brackets, as in `-nan(ind)`. Any other word ends at the bracket.
    [[nodiscard]] constexpr const char* end_of_nan(const char* start, const char* bracket) const noexcept {
        if (!std::string_view(start, bracket).ends_with("nan")) return bracket;
        const char* at = bracket + 1;
        while (at != end_ && *at >= 'a' && *at <= 'z') ++at;
        return at != end_ && *at == ')' ? at + 1 : bracket;
    }

    constexpr std::string_view number_word() noexcept {
        peek();
        const char* const start = at_;
        const char* stop = end_of_word(start);
        if (stop != end_ && *stop == '(') stop = end_of_nan(start, stop);
        at_ = stop;
        if (start == stop) {
            refuse_next("a number");
            return {end_, end_};
        }
        if (stop != end_ && *stop == 0) refuse(ErrorCode::not_text, "zero bytes", line);
        return {start, static_cast<std::size_t>(stop - start)};
    }

    static constexpr ErrorCode fault_of(std::string_view word) noexcept {
        if (matches("*nan|*nan(*)|*NaN|*NAN|*inf|*Inf|*INF|*Infinity|*1.#*", word)) return ErrorCode::not_finite;
        return matches("*?,?*", word) ? ErrorCode::decimal_comma : ErrorCode::expected_number;
    }

    const char* at_;
    const char* end_;
};

}  // namespace kiln::detail
