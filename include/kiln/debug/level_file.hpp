#pragma once

#include <kiln/level/queries/closest_point.hpp>
#include <kiln/play/verdict.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// Places of a level, as its designer knows them.

namespace kiln::detail {

inline std::string coordinates(Vector3 point, std::string_view separator) {
    std::string text(readable(point.x).view());
    return text.append(separator).append(readable(point.y).view()).append(separator).append(readable(point.z).view());
}

/// What a file has at a place.
struct SourceItem {
    std::uint32_t line = 0;
    std::string name;
};

/// A level, and the file that it was read from, as far as they are known.
struct LevelFile {
    Level level{};
    /// Empty unless the level's lines are those of this file.
    std::string path{};

    /// A level that knows no editor keeps its own coordinates.
    [[nodiscard]] Vector3 to_editor(Vector3 point) const {
        const std::optional<EditorSpace> space = level.editor_space();
        return space ? space->to_editor(point) : point;
    }

    [[nodiscard]] Vector3 to_level(Vector3 point) const {
        const std::optional<EditorSpace> space = level.editor_space();
        return space ? space->to_level(point) : point;
    }

    /// The marker that stands just there, or else the nearest brush, node or object.
    [[nodiscard]] SourceItem item_at(Vector3 place) const {
        const std::optional<EditorSpace> space = level.editor_space();
        if (!space) return {};
        for (const LevelEntity& marker : level.markers()) {
            if (marker.position == place) return {marker.line(), std::string(marker.name.view())};
        }
        const std::optional<LevelPoint> nearest = closest_point(level, place);
        return nearest ? item_of(nearest->triangle) : SourceItem{};
    }

    /// The brush, node or object that a triangle came from.
    [[nodiscard]] SourceItem item_of(std::size_t triangle) const {
        const std::optional<EditorSpace> space = level.editor_space();
        if (!space) return {};
        const TriangleSource source = level.source(triangle);
        Name name;
        if (space->format() == SourceFormat::map && source.line != 0) {
            name << "entity " << source.entity << ", brush " << source.brush;
        } else {
            name = level.name(level.surface(triangle).object);
            if (name.size == 0 && space->format() == SourceFormat::gltf) name << "node " << source.entity;
        }
        return {source.line, std::string(name.view())};
    }
};

}  // namespace kiln::detail
