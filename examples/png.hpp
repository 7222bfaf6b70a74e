#pragma once

#include <kiln/values/color.hpp>

#include <algorithm>
#include <cstdint>
#include <ostream>
#include <span>
#include <string>

// The least PNG writer that works: one stored deflate block for each row.

namespace png {

inline std::string big_endian(std::size_t value) {
    return {static_cast<char>(value >> 24), static_cast<char>(value >> 16), static_cast<char>(value >> 8),
            static_cast<char>(value)};
}

inline std::string chunk(const std::string& type_and_data) {
    std::uint32_t crc = ~0U;
    for (const char byte : type_and_data) {
        crc ^= static_cast<unsigned char>(byte);
        for (int bit = 0; bit < 8; ++bit) crc = (crc >> 1) ^ ((crc & 1) * 0xedb88320);
    }
    return big_endian(type_and_data.size() - 4) + type_and_data + big_endian(~crc);
}

inline void write(std::ostream& out, std::span<const kiln::Color> pixels, std::size_t width) {
    std::string data = "IDAT\x78\x01";
    std::uint32_t sum = 1;
    std::uint32_t sum_of_sums = 0;
    for (std::size_t first = 0; first < pixels.size(); first += width) {
        std::string row(1, '\0');
        for (const kiln::Color pixel : pixels.subspan(first, width))
            row += big_endian(std::byteswap(pixel.packed())).substr(0, 3);
        const std::string sizes = big_endian((~row.size() << 16) | row.size());
        data += static_cast<char>(first + width == pixels.size());
        data.append(sizes.rbegin(), sizes.rend()).append(row);
        for (const char byte : row) {
            sum = (sum + static_cast<unsigned char>(byte)) % 65521;
            sum_of_sums = (sum_of_sums + sum) % 65521;
        }
    }
    out << "\x89PNG\r\n\x1a\n"
        << chunk("IHDR" + big_endian(width) + big_endian(pixels.size() / width) + std::string("\x08\x02\0\0\0", 5))
        << chunk(data + big_endian((sum_of_sums << 16) | sum)) << chunk("IEND");
}

}  // namespace png
