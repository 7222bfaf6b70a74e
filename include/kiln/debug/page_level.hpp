#pragma once

#include <kiln/debug/level_file.hpp>
#include <kiln/debug/page_grid.hpp>
#include <kiln/debug/page_json.hpp>
#include <kiln/debug/wireframe.hpp>
#include <kiln/level/traversal/tree_boxes.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

// A level as the debug page's data.

namespace kiln::detail {

/// Each position once, and the numbers of each triangle's three.
class WeldedTriangles {
public:
    std::vector<Vector3> vertices;
    std::vector<std::uint8_t> indices;

    void add(const Triangle& triangle) {
        for (const Vector3& corner : corners(triangle)) {
            const auto next = static_cast<std::uint32_t>(vertices.size());
            const auto [entry, is_new] = numbers_.try_emplace(std::bit_cast<Words>(corner), next);
            if (is_new) vertices.push_back(corner);
            add_little_endian(indices, entry->second);
        }
    }

private:
    using Words = std::array<std::uint32_t, 3>;

    std::map<Words, std::uint32_t> numbers_;
};

/// A byte for each triangle. Bit k says that the edge from its corner k is open, and that no earlier triangle has it.
inline std::vector<std::uint8_t> open_edge_bits(Level level) {
    EdgeBalance balance(3 * level.triangle_count());
    for (std::uint32_t i = 0; i < level.triangle_count(); ++i) balance.add(core_of(level.triangle(i)), i);
    std::vector<std::uint8_t> bits(level.triangle_count());
    balance.for_each_open([&](const SegmentCore& edge, std::uint32_t owner) {
        const Triangle triangle = level.triangle(owner);
        const Vector3 from = narrow(edge.a);
        const Vector3 to = narrow(edge.b);
        const int bit = from == triangle.a && to == triangle.b ? 1 : from == triangle.b && to == triangle.c ? 2 : 4;
        bits[owner] = static_cast<std::uint8_t>(bits[owner] | bit);
    });
    return bits;
}

/// Each run of triangles with one material and one object.
inline std::string json_runs(Level level) {
    JsonArray runs;
    for (std::size_t first = 0, end = 0; first < level.triangle_count(); first = end) {
        const Surface surface = level.surface(first);
        while (end < level.triangle_count() && level.surface(end) == surface) ++end;
        runs.add(json_object({{"count", std::to_string(end - first)},
                              {"material", json_string(level.name(surface.material).view())},
                              {"object", json_string(level.name(surface.object).view())}}));
    }
    return runs.json();
}

/// How the level's editor shows a point, and what its file has for each run of triangles.
inline std::string json_editor(Level level) {
    const std::optional<EditorSpace> space = level.editor_space();
    if (!space) return "null";
    JsonArray axes, items;
    for (int k = 0; k < 3; ++k)
        axes.add(json_vector(narrow(space->is_z_up() ? y_up_to_z_up(unit_axis(k)) : unit_axis(k))));
    const std::size_t count = level.height_field() ? 0 : level.triangle_count();
    for (std::size_t first = 0, end = 0; first < count; first = end) {
        const TriangleSource source = level.source(first);
        const auto object = level.surface(first).object;
        while (end < count && level.source(end) == source && level.surface(end).object == object) ++end;
        const SourceItem item = LevelFile{level}.item_of(first);
        items.add('[' + std::to_string(end) + ',' + std::to_string(item.line) + ',' + json_string(item.name) + ']');
    }
    return json_object({{"origin", json_vector(space->to_editor({}))},
                        {"axes", axes.json()},
                        {"scale", json_number(space->scale())},
                        {"items", items.json()}});
}

inline std::string json_properties(const LevelEntity& entity) {
    JsonArray properties;
    for (std::size_t i = 0; i < entity.property_count(); ++i) {
        const Name name = entity.property_name(i);
        const PropertyText text = entity.property_text(i);
        properties.add('[' + json_string(name.view()) + ',' + json_string(text.view()) + ']');
    }
    return properties.json();
}

inline std::string json_markers(Level level) {
    JsonArray markers;
    for (const LevelEntity& marker : level.markers()) {
        Wires outline;
        for (std::size_t i = 0; i < marker.volume_count(); ++i) add_wires(outline, bounding_box(marker.volume(i)));
        if (outline.empty()) add_wires(outline, marker.box());
        markers.add(json_object({{"name", json_string(marker.name.view())},
                                 {"line", std::to_string(marker.line())},
                                 {"position", json_vector(marker.position)},
                                 {"facing", json_vector(marker.facing())},
                                 {"scale", json_vector(marker.scale)},
                                 {"outline", json_points(outline)},
                                 {"properties", json_properties(marker)}}));
    }
    return markers.json();
}

/// The objects that have properties.
inline std::string json_objects(Level level) {
    JsonArray objects;
    for (const LevelEntity& object : level.objects()) {
        if (object.property_count() == 0) continue;
        objects.add(json_object({{"first", std::to_string(object.first_triangle())},
                                 {"count", std::to_string(object.triangle_count())},
                                 {"properties", json_properties(object)}}));
    }
    return objects.json();
}

/// The least and greatest corners of the tree's boxes, by depth.
inline std::string json_tree(Level level) {
    std::vector<std::vector<Vector3>> by_depth;
    for_each_tree_box(level.words().data(), [&](const BoundingBox& box, std::size_t depth) {
        if (by_depth.size() == depth) by_depth.emplace_back();
        by_depth[depth].push_back(box.min);
        by_depth[depth].push_back(box.max);
    });
    JsonArray depths;
    for (const std::vector<Vector3>& boxes : by_depth) depths.add(json_points(boxes));
    return depths.json();
}

inline std::string json_height_field(Level level, const HeightField& field) {
    std::vector<Surface> known;
    JsonArray surfaces;
    const auto cell = [&](std::size_t column, std::size_t row) -> std::uint16_t {
        if (field.is_hole(column, row)) return 0;
        const Surface surface = field.surface(column, row);
        const auto index = static_cast<std::size_t>(std::find(known.begin(), known.end(), surface) - known.begin());
        if (index == known.size()) {
            known.push_back(surface);
            surfaces.add(json_object({{"material", json_string(level.name(surface.material).view())},
                                      {"object", json_string(level.name(surface.object).view())}}));
        }
        return static_cast<std::uint16_t>(index + 1);
    };
    const std::string cells = json_grid(field.columns() - 1, field.rows() - 1, cell);
    const auto sample = [&](std::size_t column, std::size_t row) { return field.sample(column, row); };
    return json_object({{"kind", json_string("height field")},
                        {"columns", std::to_string(field.columns())},
                        {"rows", std::to_string(field.rows())},
                        {"spacing", json_number(field.spacing())},
                        {"heightStep", json_number(field.height_step())},
                        {"offset", json_vector(field.offset())},
                        {"firstColumn", std::to_string(field.first_column())},
                        {"firstRow", std::to_string(field.first_row())},
                        {"samples", json_grid(field.columns(), field.rows(), sample)},
                        {"cells", cells},
                        {"surfaces", surfaces.json()},
                        {"editor", json_editor(level)},
                        {"markers", json_markers(level)},
                        {"objects", json_objects(level)}});
}

inline std::string json_level(Level level) {
    if (const std::optional<HeightField> field = level.height_field()) return json_height_field(level, *field);
    WeldedTriangles welded;
    for (std::size_t i = 0; i < level.triangle_count(); ++i) welded.add(level.triangle(i));
    return json_object({{"kind", json_string("level")},
                        {"vertices", json_points(welded.vertices)},
                        {"indices", json_bytes(welded.indices)},
                        {"openEdges", json_bytes(open_edge_bits(level))},
                        {"runs", json_runs(level)},
                        {"editor", json_editor(level)},
                        {"markers", json_markers(level)},
                        {"objects", json_objects(level)},
                        {"tree", json_tree(level)}});
}

}  // namespace kiln::detail
