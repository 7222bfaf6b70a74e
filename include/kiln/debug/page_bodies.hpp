#pragma once

#include <kiln/debug/page_level.hpp>
#include <kiln/debug/page_scene.hpp>
#include <kiln/play/walk/space/convex.hpp>

#include <array>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

// A scene's bodies as the debug page's data. Each shape and each surface is written once.

namespace kiln::detail {

inline std::string json_shape(Level level) { return json_level(level); }

inline std::string json_shape(const ConvexHull& hull) {
    WeldedTriangles welded;
    for (const Triangle& face : hull_triangles({hull.vertex_data, hull.vertex_data + hull.vertex_count}))
        welded.add(face);
    return json_object({{"kind", json_string("hull")},
                        {"vertices", json_points(welded.vertices)},
                        {"indices", json_bytes(welded.indices)}});
}

/// The members of a shape that is nothing but floats.
template <ConvexShape S>
std::string json_members(std::string_view kind, const S& shape) {
    JsonArray numbers;
    for (const float number : std::bit_cast<std::array<float, sizeof(S) / sizeof(float)>>(shape))
        numbers.add(json_number(number));
    return json_object({{"kind", json_string(kind)}, {"numbers", numbers.json()}});
}

inline std::string json_shape(const BoundingSphere& shape) { return json_members("sphere", shape); }
inline std::string json_shape(const Capsule& shape) { return json_members("capsule", shape); }
inline std::string json_shape(const BoundingBox& shape) { return json_members("box", shape); }
inline std::string json_shape(const OrientedBox& shape) { return json_members("oriented box", shape); }
inline std::string json_shape(const Cylinder& shape) { return json_members("cylinder", shape); }
inline std::string json_shape(const Triangle& shape) { return json_members("triangle", shape); }
inline std::string json_shape(const Segment& shape) { return json_members("segment", shape); }

/// A convex body has only ids, so its names are those that some level has for them.
template <OneOf<MaterialId, ObjectId> Id>
std::string json_name(Id id, const std::vector<Level>& levels) {
    if (id == Id::unnamed) return json_string("");
    for (const Level level : levels) {
        if (level.has(id)) return json_string(level.name(id).view());
    }
    std::string digits = "0x";
    for (int shift = 60; shift >= 0; shift -= 4) digits += hex_digits[(static_cast<std::uint64_t>(id) >> shift) & 15];
    return json_string(digits);
}

/// A list that has one item for each key.
template <std::totally_ordered Key>
class JsonSet {
public:
    /// The item's index. `make` is called only for a new one.
    template <Callable Make>
    std::uint32_t index_of(const Key& key, const Make& make) {
        const auto [entry, is_new] = indices_.try_emplace(key, static_cast<std::uint32_t>(indices_.size()));
        if (is_new) items_.add(make());
        return entry->second;
    }

    [[nodiscard]] std::string json() const { return items_.json(); }

private:
    std::map<Key, std::uint32_t> indices_;
    JsonArray items_;
};

inline std::string json_scene(const PageScene& scene) {
    const std::vector<Level> levels = scene.levels();
    // A level or a hull is known by its address, and any other shape by its text.
    JsonSet<std::pair<std::uintptr_t, std::string>> shapes;
    const auto index_of = [&]<class S>(const S& shape) {
        const auto text = [&] { return json_shape(shape); };
        if constexpr (std::same_as<S, Level>) {
            return shapes.index_of({std::bit_cast<std::uintptr_t>(shape.data(Trusted{})), ""}, text);
        } else if constexpr (std::same_as<S, ConvexHull>) {
            return shapes.index_of({std::bit_cast<std::uintptr_t>(shape.vertex_data), ""}, text);
        } else {
            return shapes.index_of({0, text()}, text);
        }
    };
    JsonSet<std::pair<MaterialId, ObjectId>> surfaces;
    std::vector<std::uint8_t> words;
    for (std::size_t i = 0; const Body& body : scene.bodies()) {
        const std::uint32_t surface = surfaces.index_of({body.surface.material, body.surface.object}, [&] {
            return json_object({{"material", json_name(body.surface.material, levels)},
                                {"object", json_name(body.surface.object, levels)}});
        });
        for (const std::uint32_t word :
             {scene.id(i++), std::visit(index_of, body.shape), surface, body.layers,
              static_cast<std::uint32_t>(body.user), static_cast<std::uint32_t>(body.user >> 32)})
            add_little_endian(words, word);
        for (const std::uint32_t word : std::bit_cast<std::array<std::uint32_t, 7>>(body.placement))
            add_little_endian(words, word);
        add_little_endian(words, std::bit_cast<std::uint32_t>(body.scale));
    }
    return json_object({{"isLoneLevel", scene.is_lone_level() ? "true" : "false"},
                        {"shapes", shapes.json()},
                        {"surfaces", surfaces.json()},
                        {"bodies", json_bytes(words)}});
}

}  // namespace kiln::detail
