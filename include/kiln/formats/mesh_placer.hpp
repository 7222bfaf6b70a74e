#pragma once

#include <kiln/core/lazy.hpp>
#include <kiln/formats/mesh_annex.hpp>
#include <kiln/math/matrix.hpp>

#include <cstdint>

namespace kiln::detail {

/// Puts what a Mesh holds where a matrix takes it. What the matrix does not change keeps its bits.
template <Lazy = {}>
class MeshPlacer {
public:
    constexpr explicit MeshPlacer(const Matrix& matrix = Matrix::identity()) noexcept
        : matrix_(matrix),
          frame_(frame_of(matrix)),
          keeps_axes_(frame_.x == unit_axis(0) && frame_.y == unit_axis(1) && frame_.z == unit_axis(2)) {}

    [[nodiscard]] constexpr bool mirrors() const noexcept { return frame_.determinant() < 0; }

    [[nodiscard]] constexpr Vector3 point(const Vector3& own) const noexcept {
        return keeps_axes_ && frame_.origin == Double3{} ? own : transform(own, matrix_);
    }

    /// Changes the position, rotation and scale of a marker or an object.
    template <OneOf<Marker, MeshEntity> Thing>
    constexpr void place(Thing& thing) const noexcept {
        thing.position = point(thing.position);
        if (keeps_axes_) return;
        const Marker axes = marker_at({}, frame_of(thing.rotation).then(frame_));
        thing.rotation = axes.rotation;
        thing.scale = thing.scale * axes.scale;
    }

    /// Copies an entity's properties and volumes to the end of another annex's lists. Gives the entity that has them.
    constexpr MeshEntity copy(MeshEntity entity, const MeshAnnex& from, MeshAnnex& to) const {
        const Stretch texts = entity.texts, volumes = entity.volumes;
        entity.texts.first = static_cast<std::uint32_t>(to.text_ends.size());
        entity.volumes.first = static_cast<std::uint32_t>(to.volumes.size());
        for (std::uint32_t i = 0; i < texts.count; ++i) to.add_text(from.text(texts.first + i));
        for (std::uint32_t i = 0; i < volumes.count; ++i)
            to.volumes.push_back(copy(from.volumes[volumes.first + i], from, to));
        return entity;
    }

    /// Copies all the markers, objects and liquids. Their lines are those of another file, and are left out.
    constexpr void copy_all(const MeshAnnex& from, MeshAnnex& to, std::uint32_t first_triangle) const {
        for (const MeshEntity& marker : from.markers) to.markers.push_back(copy(marker, from, to)).line = 0;
        // Triangles that are in no object must not join the one before them.
        if (!to.objects.empty()) to.start_object({.first_triangle = first_triangle});
        for (MeshEntity object : from.objects) {
            object.first_triangle += first_triangle;
            object.line = 0;
            place(object);
            to.start_object(copy(object, from, to));
        }
        for (const MeshLiquid& liquid : from.liquids)
            to.liquids.push_back({liquid.texture, 0, copy(liquid.corners, from, to)});
    }

private:
    constexpr Stretch copy(Stretch corners, const MeshAnnex& from, MeshAnnex& to) const {
        const auto first = static_cast<std::uint32_t>(to.corners.size());
        for (std::uint32_t i = 0; i < corners.count; ++i) to.corners.push_back(point(from.corners[corners.first + i]));
        return {first, corners.count};
    }

    Matrix matrix_;
    DoubleTransform frame_;
    bool keeps_axes_;
};

}  // namespace kiln::detail
