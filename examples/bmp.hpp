#pragma once

#include <kiln/values/color.hpp>

#include <cstddef>
#include <ostream>
#include <span>

// A BMP file is a few numbers and then the pixels, so it needs no library, and every system shows it.

namespace bmp {

/// The pixels are in rows, from the top.
inline void write(std::ostream& out, std::span<const kiln::Color> pixels, std::size_t width) {
    const auto put = [&](auto... numbers) {
        for (const std::size_t number : {static_cast<std::size_t>(numbers)...})
            for (const int shift : {0, 8, 16, 24}) out.put(static_cast<char>(number >> shift));
    };
    constexpr std::size_t header_bytes = 54;
    constexpr std::size_t one_plane_of_32_bits = 1 | (32 << 16);
    const std::size_t height = pixels.size() / width;
    out << "BM";
    put(header_bytes + 4 * pixels.size(), 0, header_bytes);
    put(40, width, height, one_plane_of_32_bits, 0, 0, 0, 0, 0, 0);
    for (std::size_t row = height; row-- > 0;)
        for (const kiln::Color pixel : pixels.subspan(row * width, width))
            put((pixel.r << 16) | (pixel.g << 8) | pixel.b);
}

}  // namespace bmp
