#pragma once

#include <kiln/debug/page_json.hpp>
#include <kiln/debug/wireframe.hpp>
#include <kiln/level/traversal/tree_boxes.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

// A level as the debug page's data.

namespace kiln::detail {

/// Each position once, and the numbers of each triangle's three.
struct WeldedTriangles {
    std::vector<Vector3> vertices;
    std::vector<std::uint8_t> indices;

    explicit WeldedTriangles(Level level) {
        using Words = std::array<std::uint32_t, 3>;
        std::map<Words, std::uint32_t> numbers;
        for (std::size_t i = 0; i < level.triangle_count(); ++i) {
            for (const Vector3& corner : corners(level.triangle(i))) {
                const auto next = static_cast<std::uint32_t>(vertices.size());
                const auto [entry, is_new] = numbers.try_emplace(std::bit_cast<Words>(corner), next);
                if (is_new) vertices.push_back(corner);
                add_little_endian(indices, entry->second);
            }
        }
    }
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

inline std::string json_level(Level level) {
    const WeldedTriangles welded(level);
    return json_object({{"vertices", json_points(welded.vertices)},
                        {"indices", json_bytes(welded.indices)},
                        {"openEdges", json_bytes(open_edge_bits(level))},
                        {"runs", json_runs(level)},
                        {"markers", json_markers(level)},
                        {"objects", json_objects(level)},
                        {"tree", json_tree(level)}});
}

}  // namespace kiln::detail
