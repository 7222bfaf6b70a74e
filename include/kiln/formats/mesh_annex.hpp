#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/array_view.hpp>
#include <kiln/formats/marker.hpp>
#include <kiln/formats/notice.hpp>
#include <kiln/formats/source.hpp>
#include <kiln/formats/surface_table.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace kiln::detail {

/// A stretch of a flat list, such as one of a MeshAnnex's.
struct Stretch {
    std::uint32_t first = 0;
    std::uint32_t count = 0;
};

/// What a marker or an object has beyond its name. A marker's placement is in its Marker.
struct MeshEntity {
    Stretch texts{};
    Stretch volumes{};
    /// An object's triangles run to the first of the next object.
    std::uint32_t first_triangle = 0;
    Vector3 position{};
    Quaternion rotation{};
    Vector3 scale{1, 1, 1};
    std::uint32_t line = 0;
};

/// The triangles up to the first of the next run have one source.
struct SourceRun {
    std::uint32_t first_triangle = 0;
    TriangleSource source{};
};

struct MeshLiquid {
    Chars texture;
    std::uint32_t line = 0;
    Stretch corners{};
};

/// What a Mesh holds beside its geometry. The lists are flat, so that an object costs the compiler no allocation.
struct MeshAnnex {
    Array<MeshEntity> markers, objects;
    /// The names and the values of properties, in turn. Each ends at this place in the letters.
    Array<std::size_t> text_ends;
    Chars letters;
    /// Each is a stretch of the corners.
    Array<Stretch> volumes;
    Array<Vector3> corners;
    Array<Notice> notices;
    Vector3 pivot{};
    Array<SourceRun> runs;
    /// The line that the next marker or object gets.
    std::uint32_t line = 0;
    Array<MeshLiquid> liquids;
    EditorFrame editor;

    constexpr Stretch add_corners(ArrayView<const Vector3> points) {
        const auto first = static_cast<std::uint32_t>(corners.size());
        for (const Vector3& point : points) corners.push_back(point);
        return {first, static_cast<std::uint32_t>(points.size())};
    }

    constexpr void add_text(std::string_view added) {
        letters.append(added);
        text_ends.push_back(letters.size());
    }

    /// It takes the place of an object that has no triangles.
    constexpr void start_object(const MeshEntity& object) {
        if (!objects.empty() && objects.back().first_triangle == object.first_triangle) objects.pop_back();
        objects.push_back(object);
    }

    [[nodiscard]] constexpr std::string_view text(std::size_t index) const noexcept {
        const std::size_t start = index == 0 ? 0 : text_ends[index - 1];
        return {letters.data() + start, text_ends[index] - start};
    }
};

}  // namespace kiln::detail
