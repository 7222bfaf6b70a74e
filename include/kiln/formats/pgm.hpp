#pragma once

#include <kiln/formats/encoding.hpp>
#include <kiln/formats/height_map.hpp>

#include <cstddef>
#include <cstdint>
#include <expected>
#include <string_view>

// Netpbm's grey maps: "P5" or "P2", the width, the height and the greatest value, and then the samples.

namespace kiln {
namespace detail {

template <Lazy = {}>
class PgmReader {
public:
    constexpr explicit PgmReader(std::string_view text) noexcept : text_(text) {}

    constexpr std::expected<HeightMap, Error> read(const ImportOptions& options) {
        const std::string_view kind = text_.substr(0, 2);
        if (kind == "P3" || kind == "P6") return fail(ErrorCode::color_image, 1, "it is a PPM file");
        if (kind != "P2" && kind != "P5") return fail(ErrorCode::bad_height_map, 1, "a PGM file starts with P5 or P2");
        const std::size_t columns = number("the width"), rows = number("the height");
        greatest_ = number("the greatest value");
        if (status_ && (greatest_ == 0 || greatest_ > 0xffff))
            status_ = fail(ErrorCode::bad_height_map, line_, "the greatest value must be from 1 to 65535");
        if (status_) status_ = check_height_map(columns, rows, options);
        const std::size_t count = columns * rows;
        const bool is_binary = kind == "P5";
        if (status_) status_ = find_samples(count * (is_binary ? bytes_a_sample() : 2) - (is_binary ? 0 : 1));
        if (!status_) return std::unexpected(status_.error());
        return make_height_map(columns, rows, options, [&](std::uint16_t* out) {
            for (std::size_t i = 0; i < count && status_; ++i) {
                const std::size_t value = is_binary ? binary_sample() : number("a sample");
                out[i] = static_cast<std::uint16_t>(value);
                if (value <= greatest_) continue;
                const Name where = Name("column ")
                                   << i % columns << " of row " << i / columns << " is above " << greatest_;
                status_ = fail(ErrorCode::bad_height_map, is_binary ? 0 : line_, where.view());
            }
            if (status_ && !is_binary && at_ == text_.size() && std::size_t{10} * out[count - 1] <= greatest_)
                status_ = fail(ErrorCode::truncated, line_, "the last sample may lack digits: end its line");
            skip_blanks();
            if (status_ && at_ < text_.size())
                status_ = fail(ErrorCode::bad_height_map, is_binary ? 0 : line_, "more follows the last sample");
            return status_;
        });
    }

private:
    static constexpr bool is_blank(char letter) noexcept { return letter == ' ' || (letter >= '\t' && letter <= '\r'); }

    [[nodiscard]] constexpr std::size_t bytes_a_sample() const noexcept { return greatest_ > 255 ? 2 : 1; }

    constexpr void skip_comment() noexcept {
        if (at_ == text_.size() || text_[at_] != '#') return;
        while (at_ < text_.size() && text_[at_] != '\n' && text_[at_] != '\r') ++at_;
    }

    constexpr void skip_blanks() noexcept {
        for (skip_comment(); at_ < text_.size() && is_blank(text_[at_]); skip_comment()) {
            if (text_[at_] == '\r' || (text_[at_] == '\n' && text_[at_ - 1] != '\r')) ++line_;
            ++at_;
        }
    }

    /// A number that is too large for any use is given as `too_large`.
    constexpr std::size_t number(std::string_view what) noexcept {
        if (!status_) return 0;
        skip_blanks();
        const std::size_t start = at_;
        std::size_t value = 0;
        for (; at_ < text_.size() && text_[at_] >= '0' && text_[at_] <= '9'; ++at_)
            value = lesser(10 * value + static_cast<std::size_t>(text_[at_] - '0'), too_large);
        if (start == text_.size()) status_ = fail(ErrorCode::truncated, line_, (Name(what) << " is missing").view());
        if (at_ < text_.size() && !is_blank(text_[at_]) && text_[at_] != '#')
            status_ = fail(ErrorCode::expected_number, line_, (Name(what) << " must be a whole number").view());
        return status_ ? value : 0;
    }

    /// One blank ends the header. A program that wrote it as text on Windows may have made that two.
    constexpr MaybeError find_samples(std::size_t least_bytes) noexcept {
        skip_comment();
        const bool has_two = text_.substr(at_).starts_with("\r\n") && text_.size() - at_ >= least_bytes + 2;
        if (at_ < text_.size() && (text_[at_] == '\r' || text_[at_] == '\n')) ++line_;
        at_ = lesser(at_ + (has_two ? 2 : 1), text_.size());
        if (text_.size() - at_ >= least_bytes) return {};
        return fail(
            ErrorCode::truncated, 0,
            (Name() << text_.size() - at_ << " bytes of samples, where " << least_bytes << " are needed").view());
    }

    /// The high byte comes first.
    constexpr std::size_t binary_sample() noexcept {
        const std::size_t first = static_cast<unsigned char>(text_[at_++]);
        return greatest_ > 255 ? 256 * first + static_cast<unsigned char>(text_[at_++]) : first;
    }

    static constexpr std::size_t too_large = 100'000'000;

    std::string_view text_;
    std::size_t at_ = 2;
    std::uint32_t line_ = 1;
    std::size_t greatest_ = 0;
    MaybeError status_;
};

}  // namespace detail

/// Reads a PGM height map, of 8 or 16 bits, in binary or as text. Samples keep their values, whatever the greatest is.
template <detail::FileBytes Bytes, detail::Lazy L = {}>
[[nodiscard]] constexpr std::expected<HeightMap, Error> parse_pgm(const Bytes& bytes,
                                                                  const ImportOptions& options = {}) {
    detail::Chars storage, decoded;
    return detail::PgmReader<L>(detail::decoded_text(detail::as_chars(bytes, storage), decoded)).read(options);
}

}  // namespace kiln
