#pragma once

#include <kiln/math/double3.hpp>

#include <cstdint>

// What leads from a level back to the file that it was read from, and to the editor that wrote the file.

namespace kiln {

/// The kind of file that a level was read from.
enum class SourceFormat : std::uint8_t {
    obj,   ///< Wavefront OBJ.
    gltf,  ///< glTF or GLB.
    map,   ///< A Quake .map.
};

/// Where a triangle comes from in its file. All is zero if that is unknown.
struct TriangleSource {
    std::uint32_t line = 0;    ///< The line of its brush or patch, its glTF node, or its OBJ object.
    std::uint32_t entity = 0;  ///< The number of its entity in a map, or of its glTF node. The first is 0.
    std::uint32_t brush = 0;   ///< The number of its brush or patch in that entity. The first is 0.

    /// Compares the members.
    friend constexpr bool operator==(const TriangleSource&, const TriangleSource&) noexcept = default;
};

namespace detail {

constexpr Double3 z_up_to_y_up(const Double3& v) noexcept { return {v.x, v.z, 0 - v.y}; }
constexpr Double3 y_up_to_z_up(const Double3& v) noexcept { return {v.x, 0 - v.z, v.y}; }

constexpr Vector3 clamped_to_floats(const Double3& v) noexcept {
    const Double3 limit{math::largest, math::largest, math::largest};
    return narrow(component_min(component_max(v, -limit), limit));
}

struct EditorFrame {
    SourceFormat format = SourceFormat::obj;
    bool is_z_up = false;
    /// Zero if the mesh was not read from a file.
    float scale = 0;
    /// The level's origin, in the editor's coordinates.
    Double3 origin{};
};

}  // namespace detail

/// The coordinates that a level's editor shows. They are the file's own, but Z is up in what Blender exported.
class EditorSpace {
public:
    /// For kiln's own use.
    constexpr explicit EditorSpace(const detail::EditorFrame& frame) noexcept : frame_(frame) {}

    /// The kind of file.
    [[nodiscard]] constexpr SourceFormat format() const noexcept { return frame_.format; }

    /// The length in the level of one of the editor's units: the `scale` option.
    [[nodiscard]] constexpr float scale() const noexcept { return frame_.scale; }

    /// Whether Z is up in the editor. If not, Y is.
    [[nodiscard]] constexpr bool is_z_up() const noexcept { return frame_.is_z_up; }

    /// Where the editor shows a point of the level.
    [[nodiscard]] constexpr Vector3 to_editor(Vector3 point) const noexcept {
        const detail::Double3 offset = detail::widen(point) / double{frame_.scale};
        return detail::clamped_to_floats((frame_.is_z_up ? detail::y_up_to_z_up(offset) : offset) + frame_.origin);
    }

    /// Where a point of the editor is in the level.
    [[nodiscard]] constexpr Vector3 to_level(Vector3 point) const noexcept {
        const detail::Double3 offset = (detail::widen(point) - frame_.origin) * double{frame_.scale};
        return detail::clamped_to_floats(frame_.is_z_up ? detail::z_up_to_y_up(offset) : offset);
    }

private:
    detail::EditorFrame frame_;
};

}  // namespace kiln
