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

/// Why a raw file that is no square of 16-bit samples may be so long.
constexpr Name guess_at_length(std::size_t bytes) noexcept {
    Name guess = Name() << bytes << " bytes: ";
    if (side_of_square(bytes) == 0) return guess << "it is cut off, or is not square";
    return guess << "a square of 8 or 32 bits a sample, and not 16";
}

/// How rough the rows of a raw file are, for its range of heights, if it is read in one order.
constexpr double roughness(std::string_view bytes, std::size_t columns, std::size_t high_byte) noexcept {
    std::int64_t sum = 0, least = 0xffff, most = 0, last = 0;
    for (std::size_t i = 0; 2 * i < bytes.size(); ++i) {
        const std::int64_t value = 256 * static_cast<unsigned char>(bytes[2 * i + high_byte]) +
                                   static_cast<unsigned char>(bytes[2 * i + 1 - high_byte]);
        if (i % columns != 0) sum += (value - last) * (value - last);
        least = lesser(least, value);
        most = greater(most, value);
        last = value;
    }
    return static_cast<double>(sum) / static_cast<double>((most - least) * (most - least) + 1);
}

/// In the wrong order, terrain is hundreds of times as rough as in the right one. Noise is as rough in both.
inline constexpr double roughness_of_wrong_order = 16;

template <Lazy = {}>
constexpr std::expected<HeightMap, Error> read_raw16(std::string_view bytes, const ImportOptions& options) {
    if (const MaybeError checked = check_height_map_options(options); !checked) return std::unexpected(checked.error());
    if (bytes.starts_with("\x89PNG")) return fail(ErrorCode::bad_height_map, 0, "it is a PNG file: name it .png");
    const std::size_t count = bytes.size() / 2;
    auto columns = static_cast<std::size_t>(options.columns), rows = static_cast<std::size_t>(options.rows);
    if (columns == 0 && rows == 0) {
        columns = rows = bytes.size() % 2 == 0 ? side_of_square(count) : 0;
        if (rows == 0 && !bytes.empty()) return fail(ErrorCode::unknown_size, 0, guess_at_length(bytes.size()).view());
    } else if (columns == 0 || rows == 0) {
        (columns == 0 ? columns : rows) = (count + columns + rows - 1) / (columns + rows);
    }
    if (const MaybeError checked = check_grid_size(columns, rows); !checked) return std::unexpected(checked.error());
    if (const std::size_t needed = 2 * columns * rows; bytes.size() != needed) {
        const Name sizes = Name() << bytes.size() << " bytes, but " << columns << " by " << rows << " samples take "
                                  << needed;
        return fail(bytes.size() < needed ? ErrorCode::truncated : ErrorCode::bad_height_map, 0, sizes.view());
    }
    return make_height_map(columns, rows, options, [&](std::uint16_t* out) -> MaybeError {
        if (options.byte_order == ByteOrder::automatic &&
            roughness(bytes, columns, 1) > roughness_of_wrong_order * roughness(bytes, columns, 0))
            return fail(ErrorCode::wrong_byte_order, 0, "it is far smoother as big-endian, which Unity calls Mac");
        for (std::size_t i = 0; i < count; ++i) {
            const auto value = static_cast<std::uint16_t>(read_unsigned(bytes.data() + 2 * i, 2));
            out[i] = options.byte_order == ByteOrder::big ? std::byteswap(value) : value;
        }
        return {};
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
