#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/array_view.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/formats/map/brushes.hpp>
#include <kiln/formats/map/classes.hpp>
#include <kiln/formats/map/entities.hpp>

#include <cstddef>
#include <cstdint>
#include <expected>
#include <string_view>

namespace kiln::detail {

/// Makes an object of each of a map's entities that has something solid, and a marker of each other.
template <Lazy = {}>
class MapScene {
public:
    constexpr MapScene(const MapFile<>& file, MapGame game, const ImportOptions& options)
        : chooser(options),
          file_(file),
          game_(game),
          contents_(contents_of(file, game)),
          options_(options),
          entities_(file, chooser, mesh),
          brushes_(file, options, chooser, mesh) {}

    constexpr MaybeError read() {
        std::uint64_t patch_triangles = 0;
        for (const MapBrush& brush : file_.brushes) {
            if (brush.rows != 0) patch_triangles += MapPatch<>(file_, brush, options_.patch_steps).triangle_count();
            if (patch_triangles > limits::triangles) return fail(ErrorCode::too_many_triangles, brush.line);
        }
        const std::expected<Double3, Error> pivot = options_.pivot.empty() ? Double3{} : find_pivot();
        if (!pivot) return std::unexpected(pivot.error());
        frame_ = import_frame(options_, *pivot);
        frame_.turns = true;
        MeshAccess::annex(mesh).pivot = frame_.rounded_offset(frame_.origin);
        MeshAccess::annex(mesh).editor = frame_.editor(SourceFormat::map, false);
        for (std::size_t i = 0; i < file_.entities.size(); ++i) {
            if (MaybeError added = add_entity(i); !added) return added;
            if (brushes_.error) return std::unexpected(*brushes_.error);
        }
        return {};
    }

    Mesh mesh;
    Chooser<> chooser;

private:
    [[nodiscard]] constexpr ArrayView<const MapBrush> brushes_of(const MapEntity& entity) const noexcept {
        if (file_.value(entity, "_omitbrushes") == "1") return {};
        return {file_.brushes.data() + entity.brushes.first, entity.brushes.count};
    }

    [[nodiscard]] constexpr BrushContents contents(const MapBrush& brush) const noexcept {
        return contents_[static_cast<std::size_t>(&brush - file_.brushes.data())];
    }

    /// Where an entity stands, if it says so, and how far that moves its brushes.
    struct Anchor {
        Optional<Double3> pivot;
        Double3 shift{};
    };

    constexpr Anchor anchor_of(std::size_t index, EntityKind kind) {
        const MapEntity& entity = file_.entities[index];
        if (kind == EntityKind::world) return {};
        MapBounds marked;
        for (const MapBrush& brush : brushes_of(entity)) {
            if (contents(brush).kind == BrushKind::origin) marked.include(brushes_.shape(brush));
        }
        if (!marked.empty()) return {marked.center()};
        const Optional<Double3> origin = entities_.numbers(entity, "origin");
        // Quake adds the key to the brushes. The later compilers, and its own for rotating entities, first take it off.
        const bool shifts = origin && is_quake(game_) && !entities_.classname(index).starts_with("rotate_");
        return {origin, shifts ? *origin : Double3{}};
    }

    constexpr std::expected<Double3, Error> find_pivot() {
        PivotSearch<> search;
        for (std::size_t i = 0; i < file_.entities.size(); ++i) {
            bool is_named = false;
            for (const Chars& name : entities_.names(i)) is_named = is_named || view_of(name) == options_.pivot;
            if (!is_named) continue;
            const MapEntity& entity = file_.entities[i];
            if (entities_.only_holds_others(i))
                return fail(ErrorCode::bad_option, entity.line, "the pivot is a group without brushes of its own");
            MapBounds all;
            for (const MapBrush& brush : brushes_of(entity)) all.include(brushes_.shape(brush));
            const Anchor anchor = anchor_of(i, kind_of_entity(file_, entity, game_));
            search.meet(anchor.pivot.value_or(all.center()), options_.pivot, entity.line, mesh);
        }
        if (!search.first) return fail(ErrorCode::unknown_name, 0, options_.pivot);
        return *search.first;
    }

    [[nodiscard]] constexpr bool is_baked(const BrushContents& brush, EntityKind entity) const noexcept {
        return options_.all_brushes || stops_players(brush, entity, game_);
    }

    constexpr MaybeError add_entity(std::size_t index) {
        const MapEntity& entity = file_.entities[index];
        const MapEntities<>::Standing standing = entities_.standing(index);
        if (standing.is_in_a_cycle) return fail(ErrorCode::nested_too_deeply, entity.line, "groups");
        if (!chooser.takes_object(standing.match, entities_.object_name(index), entity.line, mesh)) return {};
        if (!standing.omitted.empty() || brushes_of(entity).size() != entity.brushes.count) {
            mesh.add_notice(Error(ErrorCode::omitted_from_export, entity.line,
                                  standing.omitted.empty() ? entities_.object_name(index) : standing.omitted));
            if (!standing.omitted.empty()) return {};
        }
        if (entities_.only_holds_others(index)) return {};
        if (const std::string_view other = file_.value(entity, "_external_map"); !other.empty()) {
            const Chars path = as_utf8(other);
            mesh.add_notice(Error(ErrorCode::external_map, entity.line, view_of(path)));
        }
        const EntityKind kind = kind_of_entity(file_, entity, game_);
        bool is_object = false;
        for (const MapBrush& brush : brushes_of(entity)) is_object = is_object || is_baked(contents(brush), kind);
        const Chars name = as_utf8(is_object ? entities_.object_name(index) : entities_.classname(index));
        if (name.size() > max_name_bytes) return fail(ErrorCode::name_too_long, entity.line, view_of(name));

        const Anchor anchor = anchor_of(index, kind);
        if (game_ == MapGame::automatic && anchor.shift != Double3{} && !brushes_of(entity).empty()) {
            const Name about = Name("origin moves ") << view_of(name) << ", as in Quake";
            mesh.add_notice(Error(ErrorCode::guessed_game, entity.line, about.view()));
        }
        Marker placed{Name(view_of(name)), {}, {}, {options_.scale, options_.scale, options_.scale}};
        if (entity.brushes.count == 0) placed.rotation = entities_.rotation(index, frame_);
        MeshAccess::annex(mesh).line = entity.line;
        is_object ? mesh.add_object(placed) : mesh.add_marker(placed);
        entities_.add_properties(entity, mesh);
        BoundingBox volumes = empty_box;
        const MapBounds all = add_brushes(index, kind, anchor.shift, is_object ? nullptr : &volumes);
        const Vector3 position = narrow(frame_.point(anchor.pivot.value_or(all.center())));
        (is_object ? MeshAccess::annex(mesh).objects.back().position : MeshAccess::markers(mesh).back().position) =
            position;
        if (is_valid(volumes)) fit(MeshAccess::markers(mesh).back(), volumes);
        return {};
    }

    /// Makes the marker's box() hold the bounds.
    static constexpr void fit(Marker& marker, const BoundingBox& bounds) noexcept {
        marker.position = center(bounds);
        marker.scale = round_up(
            component_max(widen(bounds.max) - widen(marker.position), widen(marker.position) - widen(bounds.min)));
    }

    /// Gives the bounds of the entity's brushes as drawn. A marker passes `volumes`, and gets theirs in the level's
    /// space.
    constexpr MapBounds add_brushes(std::size_t index, EntityKind kind, const Double3& shift, BoundingBox* volumes) {
        const ImportFrame frame{frame_.origin - shift, frame_.scale, true};
        MapBounds all;
        std::uint32_t next_place = 0;
        for (const MapBrush& brush : brushes_of(file_.entities[index])) {
            const ArrayView<const Double3> corners = brushes_.shape(brush);
            const std::uint32_t place = next_place++;
            brushes_.notice_faults(brush, index, place);
            if (corners.empty() || brushes_.error) continue;
            all.include(corners);
            const BrushContents inside = contents(brush);
            if (is_baked(inside, kind)) {
                MeshAccess::set_source(mesh, {brush.line, static_cast<std::uint32_t>(index), place});
                brushes_.add_triangles(brush, inside.kind, frame);
                continue;
            }
            const bool is_origin = inside.kind == BrushKind::origin;
            // The world has no pivot, and a brush with other faces too may have been meant for a wall.
            if (is_origin && kind != EntityKind::world && !inside.is_mixed) continue;
            const bool is_volume = volumes != nullptr && brush.rows == 0 && !is_origin;
            if (is_volume) {
                for (const Vector3& corner : brushes_.add_volume(brush, frame)) *volumes = including(*volumes, corner);
            }
            if (is_volume && kind == EntityKind::trigger) continue;
            const Chars texture = texture_name(inside.texture);
            if (brush.rows == 0 && is_liquid(inside.kind, kind, entities_.classname(index)))
                brushes_.add_liquid(brush, view_of(texture), frame);
            if (!chooser.takes_material(view_of(texture), brush.line, mesh)) continue;
            const bool is_by_class = kind == EntityKind::illusion || kind == EntityKind::water;
            mesh.add_notice(
                Error(ErrorCode::not_solid, brush.line, is_by_class ? entities_.classname(index) : view_of(texture)));
        }
        return all;
    }

    const MapFile<>& file_;
    MapGame game_;
    Array<BrushContents> contents_;
    const ImportOptions& options_;
    MapEntities<> entities_;
    MapBrushes<> brushes_;
    ImportFrame frame_{};
};

}  // namespace kiln::detail
