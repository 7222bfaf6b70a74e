#pragma once

#include <kiln/core/array_view.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/formats/map/contents.hpp>
#include <kiln/formats/map/patch.hpp>
#include <kiln/formats/map/rounding.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace kiln::detail {

/// A box in the file's space.
struct MapBounds {
    Double3 low{unbounded, unbounded, unbounded};
    Double3 high{-unbounded, -unbounded, -unbounded};

    template <Lazy = {}>
    constexpr void include(ArrayView<const Double3> points) noexcept {
        for (const Double3& point : points) {
            low = component_min(low, point);
            high = component_max(high, point);
        }
    }

    [[nodiscard]] constexpr bool empty() const noexcept { return low.x > high.x; }
    /// The origin, if it is empty.
    [[nodiscard]] constexpr Double3 center() const noexcept { return empty() ? Double3{} : (low + high) / 2; }
};

/// Turns a map's brushes and patches into triangles and volumes, one at a time.
template <Lazy = {}>
class MapBrushes {
public:
    constexpr MapBrushes(const MapFile<>& file, const ImportOptions& options, Chooser<>& chooser, Mesh& mesh) noexcept
        : file_(file), options_(options), chooser_(chooser), mesh_(mesh) {}

    std::optional<Error> error;

    [[nodiscard]] constexpr ArrayView<const MapFace> faces_of(const MapBrush& brush) const noexcept {
        return {file_.faces.data() + brush.faces.first, brush.faces.count};
    }

    /// Finds the corners of a brush, or the control points of a patch. There are none if it is open or empty.
    constexpr ArrayView<const Double3> shape(const MapBrush& brush) {
        if (brush.rows != 0) return {file_.points.data() + brush.points.first, brush.points.count};
        outcome_ = polyhedron_.build(faces_of(brush), brush.reach);
        if (outcome_ != BrushPolyhedron<>::Outcome::solid) return {};
        return polyhedron_.points;
    }

    /// Says what is wrong with the brush that shape() was last given. `place` is as TrenchBroom's comments count.
    constexpr void notice_faults(const MapBrush& brush, std::size_t entity, std::size_t place) {
        if (brush.rows != 0) return;
        const auto notice = [&](ErrorCode code, std::uint32_t line) {
            mesh_.add_notice(Error(code, line, (Name("entity ") << entity << ", brush " << place).view()));
        };
        for (const MapFace& face : faces_of(brush)) {
            if (face.normal == Double3{}) notice(ErrorCode::face_without_plane, face.line);
        }
        if (outcome_ == BrushPolyhedron<>::Outcome::open) notice(ErrorCode::open_brush, brush.line);
        if (outcome_ == BrushPolyhedron<>::Outcome::empty) notice(ErrorCode::empty_brush, brush.line);
    }

    /// Adds the brush that shape() was last given.
    constexpr void add_triangles(const MapBrush& brush, BrushKind kind, const ImportFrame& frame) {
        std::string_view material;
        if (!options_.all_brushes && kind == BrushKind::clip) material = "clip";
        if (!options_.all_brushes && kind == BrushKind::sky) material = "sky";
        const auto first = static_cast<std::uint32_t>(mesh_.vertices().size());
        if (brush.rows != 0) {
            if (use_material(material, faces_of(brush).front()))
                MapPatch<>(file_, brush, options_.patch_steps).add_to(mesh_, frame);
        } else {
            rounding_.round(polyhedron_, frame);
            for (const Vector3& corner : rounding_.corners) mesh_.add_vertex(corner);
            for (const BrushPolyhedron<>::Polygon& polygon : polyhedron_.polygons) {
                if (!use_material(material, *polygon.face)) continue;
                const std::uint32_t* const ring = polyhedron_.corners.data() + polygon.corners.first;
                for (std::uint32_t k = 2; k < polygon.corners.count; ++k)
                    add_unless_collapsed(mesh_, first + ring[0], first + ring[k - 1], first + ring[k]);
            }
        }
        check(mesh_.vertices().subspan(first), brush.line);
        if (!error && mesh_.triangles().size() > limits::triangles)
            error = Error(ErrorCode::too_many_triangles, brush.line);
    }

    /// Gives the latest marker the brush that shape() was last given, and returns its corners.
    constexpr ArrayView<const Vector3> add_volume(const MapBrush& brush, const ImportFrame& frame) {
        MeshAccess::add_volume(mesh_, rounded_corners(brush, frame));
        return rounding_.corners;
    }

    /// Adds the brush that shape() was last given as a liquid.
    constexpr void add_liquid(const MapBrush& brush, std::string_view texture, const ImportFrame& frame) {
        MeshAnnex& annex = MeshAccess::annex(mesh_);
        const Name cut(texture);
        annex.liquids.push_back({chars_of(cut.view()), brush.line, annex.add_corners(rounded_corners(brush, frame))});
    }

private:
    constexpr ArrayView<const Vector3> rounded_corners(const MapBrush& brush, const ImportFrame& frame) {
        rounding_.round(polyhedron_, frame);
        check(rounding_.corners, brush.line);
        return rounding_.corners;
    }

    constexpr void check(ArrayView<const Vector3> corners, std::uint32_t line) noexcept {
        for (const Vector3& corner : corners) {
            if (!error && largest_magnitude(corner) > limits::coordinate)
                error = Error(ErrorCode::coordinate_too_large, line);
        }
    }

    /// Names the next triangles `material`, or else for the face's texture. Returns whether the patterns take them.
    constexpr bool use_material(std::string_view material, const MapFace& face) {
        const std::string_view written = material.empty() ? face.texture : material;
        if (written == last_written_ && !written.empty()) return last_is_taken_;
        const Chars name = texture_name(written);
        if (!error && name.size() > max_name_bytes) error = Error(ErrorCode::name_too_long, face.line, view_of(name));
        mesh_.set_material(view_of(name));
        last_written_ = written;
        last_is_taken_ = chooser_.takes_material(view_of(name), face.line, mesh_);
        return last_is_taken_;
    }

    const MapFile<>& file_;
    const ImportOptions& options_;
    Chooser<>& chooser_;
    Mesh& mesh_;
    BrushPolyhedron<> polyhedron_;
    BrushPolyhedron<>::Outcome outcome_ = BrushPolyhedron<>::Outcome::empty;
    OutwardRounding<> rounding_;
    std::string_view last_written_;
    bool last_is_taken_ = false;
};

}  // namespace kiln::detail
