#pragma once

#include <kiln/formats/marker.hpp>
#include <kiln/formats/surface.hpp>
#include <kiln/shapes/triangle.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>

// A level is one block of 32-bit words, which refer to each other by offset. docs/stored-format.md draws it.
// The sections that hold the tree are laid out in traversal/tree.hpp.

namespace kiln::detail {

/// char32_t, because a U"" literal is by far the cheapest way to give a compiler many words.
using Word = char32_t;

constexpr float as_float(Word word) noexcept { return std::bit_cast<float>(word); }
constexpr Word as_word(float value) noexcept { return std::bit_cast<Word>(value); }

constexpr Vector3 vector_at(const Word* words, std::size_t stride = 1) noexcept {
    return {std::bit_cast<float>(words[0]), std::bit_cast<float>(words[stride]),
            std::bit_cast<float>(words[2 * stride])};
}

/// The header's fields. Each section starts where the one before it ends.
namespace header {
inline constexpr std::size_t size = 0;
inline constexpr std::size_t triangle_count = 1;
inline constexpr std::size_t leaves = 2;
inline constexpr std::size_t slots = 3;
inline constexpr std::size_t surfaces = 4;
inline constexpr std::size_t markers = 5;
inline constexpr std::size_t names = 6;
inline constexpr std::size_t bounds = 8;
inline constexpr std::uint32_t words = 16;
}  // namespace header

/// The material's id and the object's, low word first, then the offsets of their names.
inline constexpr std::uint32_t surface_words = 6;
/// The offset of the name, then position, rotation and scale.
inline constexpr std::uint32_t marker_words = 11;

/// A name is its length in bytes, then the bytes four to a word.
constexpr std::size_t name_words(std::size_t bytes) noexcept { return 1 + (bytes + 3) / 4; }

constexpr Name name_at(const Word* words) noexcept {
    Name name;
    for (; name.size < words[0]; ++name.size)
        name.chars[name.size] = static_cast<char>(words[1 + name.size / 4] >> (8 * (name.size % 4)));
    return name;
}

constexpr Surface surface_at(const Word* record) noexcept {
    return {MaterialId{record[0] | (std::uint64_t{record[1]} << 32)},
            ObjectId{record[2] | (std::uint64_t{record[3]} << 32)}};
}

}  // namespace kiln::detail
