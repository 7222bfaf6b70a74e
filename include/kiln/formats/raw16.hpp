#pragma once

#include <kiln/core/bytes.hpp>
#include <kiln/formats/encoding.hpp>
#include <kiln/formats/height_map.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <expected>
#include <string_view>

namespace kiln {
namespace detail {

/// The side of a square of so many samples, or 0.
constexpr std::size_t side_of_square(std::size_t count) noexcept {
    const auto side = static_cast<std::size_t>(square_root(static_cast<double>(count)));
    return side * side == count ? side : 0;
}

/// A raw file's samples, as one guess at its layout would read them.
struct RawSamples {
    std::string_view bytes;
    bool is_big_endian;
    unsigned bytes_each = 2;

    [[nodiscard]] constexpr std::size_t size() const noexcept { return bytes.size() / bytes_each; }

    [[nodiscard]] constexpr std::uint16_t operator[](std::size_t index) const noexcept {
        const auto value = static_cast<std::uint16_t>(read_unsigned(bytes.data() + index * bytes_each, bytes_each));
        return is_big_endian ? std::byteswap(value) : value;
    }

    /// A few thousand samples are enough to judge by. They are this far apart.
    [[nodiscard]] constexpr std::size_t stride() const noexcept {
        constexpr std::size_t enough = 4096;
        return size() / enough * 2 + 1;
    }

    /// The mean squared step from a sample to the one below it, over the squared range.
    [[nodiscard]] constexpr double roughness(std::size_t columns) const noexcept {
        std::int64_t sum = 0, count = 0, least = 0xffff, most = 0;
        for (std::size_t i = 0; i + columns < size(); i += stride(), ++count) {
            const std::int64_t value = (*this)[i], below = (*this)[i + columns];
            sum += (value - below) * (value - below);
            least = lesser(least, lesser(value, below));
            most = greater(most, greater(value, below));
        }
        return static_cast<double>(sum) / static_cast<double>(count * (most - least) * (most - least) + 1);
    }
};

/// Terrain that is read wrongly is at least this much rougher. Noise is as rough either way.
inline constexpr double roughness_of_wrong_guess = 3;
/// In a smaller map, that could be chance.
inline constexpr std::size_t least_samples_to_judge = 64;

/// In 16-bit ground, a low byte has nothing to do with the high byte beside it. In 8-bit ground they are neighbours.
constexpr bool looks_like_8_bits(const RawSamples& samples) noexcept {
    std::int64_t count = 0, lows = 0, highs = 0, squares = 0, steps = 0;
    for (std::size_t i = 0; i < samples.size(); i += samples.stride()) {
        const std::int64_t low = samples[i] % 256, high = samples[i] / 256;
        // These tell nothing: 8 bits are often widened by writing each byte twice.
        if (low == high) continue;
        ++count;
        lows += low;
        highs += high;
        squares += low * low + high * high;
        steps += (low - high) * (low - high);
    }
    if (static_cast<std::size_t>(count) < least_samples_to_judge) return false;
    // The sum of the squared steps, had the bytes been paired at random.
    const std::int64_t shuffled = squares - 2 * lows * highs / count;
    const RawSamples narrow{samples.bytes, false, 1};
    return static_cast<double>(steps) < static_cast<double>(shuffled) / roughness_of_wrong_guess &&
           narrow.roughness(1) < narrow.roughness(2);
}

/// The number of columns with which the ground is smoothest, if it is much smoother than with `columns`.
constexpr std::size_t likeliest_columns(const RawSamples& samples, std::size_t columns) noexcept {
    double least = samples.roughness(columns) / roughness_of_wrong_guess;
    for (std::size_t other = 2; other <= limits::field_side && 2 * other <= samples.size(); ++other) {
        if (samples.size() % other != 0) continue;
        // A short step along a row is smooth too, but so is half of it.
        const double roughness = samples.roughness(other);
        if (roughness >= least || roughness >= samples.roughness(other / 2) / roughness_of_wrong_guess) continue;
        least = roughness;
        columns = other;
    }
    return columns;
}

/// Refuses a guess at the layout if the ground is much smoother by another. A size is a guess unless both sides are
/// given.
constexpr MaybeError check_guesses(const RawSamples& samples, std::size_t columns,
                                   const ImportOptions& options) noexcept {
    if (samples.size() < least_samples_to_judge) return {};
    const bool is_sized = options.columns != 0 && options.rows != 0;
    if (!is_sized && looks_like_8_bits(samples))
        return fail(ErrorCode::unknown_size, 0, "its samples seem to have 8 bits; if so, export 16 instead");
    if (options.byte_order == ByteOrder::automatic &&
        RawSamples{samples.bytes, true}.roughness(columns) < samples.roughness(columns) / roughness_of_wrong_guess)
        return fail(ErrorCode::wrong_byte_order, 0, "it is far smoother as big-endian, which Unity calls Mac");
    const std::size_t likeliest = is_sized ? columns : likeliest_columns(samples, columns);
    if (likeliest == columns) return {};
    return fail(ErrorCode::unknown_size, 0,
                (Name("it could have ") << columns << " columns, but is far smoother with " << likeliest).view());
}

/// Says why a file has no size that fits.
constexpr Error size_error(std::string_view bytes, const ImportOptions& options) noexcept {
    Name detail = Name() << bytes.size() << " bytes";
    const auto columns = static_cast<std::size_t>(options.columns), rows = static_cast<std::size_t>(options.rows);
    if (bytes.starts_with("P5") || bytes.starts_with("\x89PNG"))
        return Error(ErrorCode::bad_height_map, 0,
                     bytes[0] == 'P' ? "it is a PGM file: name it .pgm" : "it is a PNG file: name it .png");
    if (columns != 0 && rows != 0) {
        detail << ", but " << columns << " by " << rows << " samples take " << 2 * std::uint64_t{columns} * rows;
        return Error(bytes.size() / 2 / columns < rows ? ErrorCode::truncated : ErrorCode::bad_height_map, 0,
                     detail.view());
    }
    if (columns + rows != 0)
        return Error(ErrorCode::bad_height_map, 0,
                     (detail << ": it is cut off, or no side has " << columns + rows << " samples").view());
    if (side_of_square(bytes.size()) != 0)
        return Error(ErrorCode::bad_height_map, 0, (detail << ": a square of 8 or 32 bits a sample; export 16").view());
    return Error(ErrorCode::unknown_size, 0, (detail << ": it is cut off, or is not square").view());
}

template <Lazy = {}>
constexpr std::expected<HeightMap, Error> read_raw16(std::string_view bytes, const ImportOptions& options) {
    if (const MaybeError checked = check_height_map_options(options); !checked) return std::unexpected(checked.error());
    const RawSamples samples{bytes, options.byte_order == ByteOrder::big};
    auto columns = static_cast<std::size_t>(options.columns), rows = static_cast<std::size_t>(options.rows);
    if (columns == 0) columns = rows != 0 ? samples.size() / rows : side_of_square(samples.size());
    if (rows == 0 && columns != 0) rows = samples.size() / columns;
    if (2 * std::uint64_t{columns} * rows != bytes.size() || bytes.starts_with("\x89PNG"))
        return std::unexpected(size_error(bytes, options));
    MaybeError checked = check_grid_size(columns, rows);
    if (checked) checked = check_guesses(samples, columns, options);
    if (!checked) return std::unexpected(checked.error());
    return make_height_map(columns, rows, options, [&](std::uint16_t* out) {
        for (std::size_t i = 0; i < samples.size(); ++i) out[i] = samples[i];
        return MaybeError{};
    });
}

}  // namespace detail

/// Reads a .r16 or .raw height map: 16-bit samples, row by row, with no header. It is taken to be square and
/// little-endian, unless the options say otherwise. It is refused if it plainly is not.
template <detail::FileBytes Bytes>
[[nodiscard]] constexpr std::expected<HeightMap, Error> parse_raw16(const Bytes& bytes,
                                                                    const ImportOptions& options = {}) {
    detail::Chars storage;
    return detail::read_raw16(detail::as_chars(bytes, storage), options);
}

}  // namespace kiln
