#pragma once

#include <kiln/formats/marker.hpp>
#include <kiln/formats/surface.hpp>
#include <kiln/shapes/triangle.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>

// A level is one block of 32-bit words, which refer to each other by offset. docs/stored-format.md draws it.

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

/// Eight children side by side: rows of min x, max x, min y, max y, min z and max z, then references.
/// A reference is the child's offset. Nodes come before leaves, so the offset also tells which it is.
namespace node {
inline constexpr std::uint32_t root = header::words;
inline constexpr std::size_t references = 48;
inline constexpr std::uint32_t words = 56;
inline constexpr std::size_t max_depth = 64;
/// Each level of a traversal leaves at most seven children waiting.
inline constexpr std::size_t stack_size = 7 * max_depth + 8;
/// A vacant child's box is inside out by this much, and its reference is zero.
inline constexpr float vacant_bound = 0x1p60f;
}  // namespace node

/// Four quads, as eight triangles side by side: rows of x, y, z for the shared_vertices, the same for the apexes, then
/// tags and surfaces. The triangle in a lane runs from its hinge to its tip to the hinge of the lane four away, so two
/// triangles that share an edge store it once.
namespace leaf {
inline constexpr std::size_t shared_vertices = 0;
inline constexpr std::size_t apexes = 24;
/// A tag is the triangle's index times four, plus the corner (a, b or c) that is its hinge.
inline constexpr std::size_t tags = 48;
inline constexpr std::size_t surfaces = 56;
inline constexpr std::uint32_t words = 64;
inline constexpr Word vacant_tag = 0xffffffff;
}  // namespace leaf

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

constexpr BoundingBox child_box(const Word* block, std::size_t lane) noexcept {
    return {vector_at(block + lane, 16), vector_at(block + 8 + lane, 16)};
}

/// A triangle's place in a leaf.
struct Slot {
    const Word* leaf;
    unsigned lane;

    [[nodiscard]] constexpr bool vacant() const noexcept { return leaf[leaf::tags + lane] == leaf::vacant_tag; }
    [[nodiscard]] constexpr std::uint32_t index() const noexcept { return leaf[leaf::tags + lane] >> 2; }

    [[nodiscard]] constexpr Surface surface(const Word* level) const noexcept {
        return surface_at(level + leaf[leaf::surfaces + lane]);
    }

    /// The x of corner a, b or c. Its y and z follow a row apart.
    [[nodiscard]] KILN_ALWAYS_INLINE constexpr const Word* corner(unsigned which) const noexcept {
        // A byte for each corner, to be xored with the lane: the tip, the other hinge, the hinge, and round again.
        const std::uint64_t corners = 0x04'18'00'04'18ULL >> (16 - 8 * (leaf[leaf::tags + lane] & 3));
        return leaf + (((corners >> (8 * which)) & 255) ^ lane);
    }

    /// The corners in their original order.
    [[nodiscard]] KILN_ALWAYS_INLINE constexpr Triangle triangle() const noexcept {
        return {vector_at(corner(0), 8), vector_at(corner(1), 8), vector_at(corner(2), 8)};
    }
};

constexpr Slot slot_of(const Word* level, std::size_t triangle) noexcept {
    const Word place = level[level[header::slots] + triangle];
    return {level + (place & ~7U), place & 7};
}

/// A level with nothing in it: a root without children.
struct EmptyLevel {
    Word words[node::root + node::words]{};

    constexpr EmptyLevel() noexcept {
        for (std::size_t field = header::size; field <= header::names; ++field) words[field] = node::root + node::words;
        words[header::triangle_count] = 0;
        for (std::size_t i = 0; i < node::references; ++i)
            words[node::root + i] = as_word(i / 8 % 2 == 0 ? node::vacant_bound : -node::vacant_bound);
    }
};

inline constexpr EmptyLevel empty_level;

}  // namespace kiln::detail
