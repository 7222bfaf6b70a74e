#pragma once

#include <kiln/formats/marker.hpp>
#include <kiln/formats/surface.hpp>
#include <kiln/shapes/triangle.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>

// A level is one block of 32-bit words, which refer to each other by offset. docs/stored-format.md draws it.
// The sections that hold the tree are laid out in traversal/tree.hpp, and a height field in traversal/field.hpp.

namespace kiln::detail {

/// char32_t, because a U"" literal is by far the cheapest way to give a compiler many words.
using Word = char32_t;

/// Says that the words are known to be a level. Only generated headers and the checked ways in use it.
struct Trusted {};

constexpr float as_float(Word word) noexcept { return std::bit_cast<float>(word); }
constexpr Word as_word(float value) noexcept { return std::bit_cast<Word>(value); }

constexpr Vector3 vector_at(const Word* words, std::size_t stride = 1) noexcept {
    return {std::bit_cast<float>(words[0]), std::bit_cast<float>(words[stride]),
            std::bit_cast<float>(words[2 * stride])};
}

struct VectorWords {
    Word x, y, z;
};

constexpr void write_vector(const Vector3& v, Word* out, std::size_t stride = 1) noexcept {
    const auto words = std::bit_cast<VectorWords>(v);
    out[0] = words.x;
    out[stride] = words.y;
    out[2 * stride] = words.z;
}

/// The version of the layout that the builder writes.
inline constexpr Word layout_version = 3;

/// The header's fields. Each section starts where the one before it ends.
namespace header {
inline constexpr std::size_t size = 0;
inline constexpr std::size_t triangle_count = 1;
/// Zero in a height field.
inline constexpr std::size_t leaves = 2;
inline constexpr std::size_t slot_table = 3;
inline constexpr std::size_t surfaces = 4;
inline constexpr std::size_t markers = 5;
inline constexpr std::size_t names = 6;
/// Zero in version 1.
inline constexpr std::size_t version = 7;
inline constexpr std::size_t bounds = 8;
inline constexpr std::size_t annex = 14;
inline constexpr std::uint32_t words = 16;
}  // namespace header

/// The largest coordinate of a level's bounds. Every sweep asks, so it makes use of their order.
constexpr float level_reach(const Word* level) noexcept {
    const Vector3 least = vector_at(level + header::bounds), most = vector_at(level + header::bounds + 3);
    return greater(greater(greater(most.x, most.y), most.z), -lesser(lesser(least.x, least.y), least.z));
}

/// The material's id and the object's, low word first, then the offsets of their names.
inline constexpr std::uint32_t surface_words = 6;
inline constexpr std::size_t material_name_field = 4;
inline constexpr std::size_t object_name_field = 5;
/// The offset of the name, then position, rotation and scale.
inline constexpr std::uint32_t marker_words = 11;

/// A name is its length in bytes, then the bytes four to a word.
constexpr std::size_t name_words(std::size_t bytes) noexcept { return 1 + (bytes + 3) / 4; }

/// A volume is its number of corners, then three floats for each.
constexpr std::size_t volume_words(std::size_t corners) noexcept { return 1 + 3 * corners; }

template <std::size_t Capacity = max_name_bytes>
    requires(Capacity > 0)
constexpr InlineText<Capacity> name_at(const Word* words) noexcept {
    InlineText<Capacity> name;
    for (; name.size < words[0]; ++name.size)
        name.chars[name.size] = static_cast<char>(words[1 + name.size / 4] >> (8 * (name.size % 4)));
    return name;
}

constexpr Marker marker_in(const Word* level, const Word* record) noexcept {
    const Vector3 axis = vector_at(record + 4);
    return {name_at(level + record[0]),
            vector_at(record + 1),
            {axis.x, axis.y, axis.z, as_float(record[7])},
            vector_at(record + 8)};
}

constexpr Surface surface_at(const Word* record) noexcept {
    return {MaterialId{record[0] | (std::uint64_t{record[1]} << 32)},
            ObjectId{record[2] | (std::uint64_t{record[3]} << 32)}};
}

}  // namespace kiln::detail
