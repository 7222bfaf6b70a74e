#pragma once

#include <kiln/core/hash.hpp>

#include <cstdint>
#include <string_view>

namespace kiln {

/// Names a material. It depends on the name alone, so it survives edits, is the same in every level, and can be stored.
enum class MaterialId : std::uint64_t { unnamed };

/// Names an object, in the same way.
enum class ObjectId : std::uint64_t { unnamed };

/// The id of a name. Level::material() also checks that the level has it.
[[nodiscard]] constexpr MaterialId material_id(std::string_view name) noexcept {
    return MaterialId{detail::hash_name(name)};
}

/// The id of a name. Level::object() also checks that the level has it.
[[nodiscard]] constexpr ObjectId object_id(std::string_view name) noexcept { return ObjectId{detail::hash_name(name)}; }

/// What a triangle is made of, and what it belongs to.
struct Surface {
    MaterialId material{};  ///< From `usemtl`, or a glTF material.
    ObjectId object{};      ///< From `o` or `g`, or a glTF node.

    /// Compares the ids.
    friend constexpr bool operator==(const Surface&, const Surface&) noexcept = default;
};

}  // namespace kiln
