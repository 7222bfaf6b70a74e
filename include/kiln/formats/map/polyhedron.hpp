#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/array_view.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/swap.hpp>
#include <kiln/formats/map/file.hpp>

#include <cstddef>
#include <cstdint>

namespace kiln::detail {

/// The axis along which a face's normal lies, or -1.
constexpr int axis_of(const Double3& normal) noexcept {
    const int axis = major_axis(normal);
    const bool is_axial = magnitude(normal[(axis + 1) % 3]) + magnitude(normal[(axis + 2) % 3]) <= brush_tolerance;
    return is_axial ? axis : -1;
}

/// The solid between a brush's planes. A box is cut by one plane after another, and faces share their corners by
/// index, so the surface stays closed whatever rounding does.
template <Lazy = {}>
class BrushPolyhedron {
public:
    enum class Outcome : std::uint8_t { solid, open, empty };

    struct Polygon {
        /// Null for a side of the first box.
        const MapFace* face;
        /// Counter-clockwise from outside.
        Stretch corners;
    };

    constexpr Outcome build(ArrayView<const MapFace> faces, double reach) {
        tolerance = reach * brush_tolerance;
        if (faces.empty() || !start_with_box(faces, reach * greatest_reach)) return Outcome::empty;
        for (const MapFace& face : faces) {
            if (face.normal != Double3{} && axis_of(face.normal) < 0 && !cut(face)) return Outcome::empty;
        }
        for (const Polygon& polygon : polygons) {
            if (polygon.face == nullptr) return Outcome::open;
        }
        return Outcome::solid;
    }

    Array<Double3> points;
    Array<Polygon> polygons;
    Array<std::uint32_t> corners;
    double tolerance = 0;

private:
    /// A brush is open if it goes this many times further than the points that give its planes.
    static constexpr double greatest_reach = 1024;
    static constexpr std::uint32_t none = 0xffffffff;

    /// Faces along the axes are sides of the box, so their coordinates are exact.
    constexpr bool start_with_box(ArrayView<const MapFace> faces, double size) {
        double limit[6] = {-size, size, -size, size, -size, size};
        const MapFace* owner[6]{};
        for (const MapFace& face : faces) {
            const int axis = face.normal != Double3{} ? axis_of(face.normal) : -1;
            if (axis < 0) continue;
            const bool is_upper = face.normal[axis] > 0;
            const int side = 2 * axis + (is_upper ? 1 : 0);
            if (is_upper ? face.point[axis] >= limit[side] : face.point[axis] <= limit[side]) continue;
            limit[side] = face.point[axis];
            owner[side] = &face;
        }
        points.clear();
        polygons.clear();
        for (int i = 0; i < 8; ++i) points.push_back({limit[i & 1], limit[2 + (i >> 1 & 1)], limit[4 + (i >> 2)]});
        for (std::uint32_t side = 0; side < 6; ++side) polygons.push_back({owner[side], {4 * side, 4}});
        corners = {0, 4, 6, 2, 1, 3, 7, 5, 0, 1, 5, 4, 2, 6, 7, 3, 0, 2, 3, 1, 4, 5, 7, 6};
        return limit[1] - limit[0] > tolerance && limit[3] - limit[2] > tolerance && limit[5] - limit[4] > tolerance;
    }

    /// Returns whether anything is left.
    constexpr bool cut(const MapFace& face) {
        heights_.clear();
        bool any_outside = false;
        bool any_inside = false;
        for (const Double3& point : points) {
            const double height = dot(face.normal, point - face.point);
            any_outside = any_outside || height > tolerance;
            any_inside = any_inside || height < -tolerance;
            heights_.push_back(height > tolerance || height < -tolerance ? height : 0);
        }
        if (!any_inside || !any_outside) return any_inside;

        const Array<Double3> old_points = swap_in(points, {});
        const Array<Polygon> old_polygons = swap_in(polygons, {});
        const Array<std::uint32_t> old_corners = swap_in(corners, {});
        points.reserve(2 * old_points.size());
        polygons.reserve(old_polygons.size() + 1);
        corners.reserve(2 * old_corners.size());
        renumbered_.assign(old_points.size(), none);
        crossings_.clear();
        rim_.clear();
        for (const Polygon& polygon : old_polygons)
            cut_polygon(polygon.face, {old_corners.data() + polygon.corners.first, polygon.corners.count}, old_points);
        close_rim(face);
        return true;
    }

    constexpr void cut_polygon(const MapFace* face, ArrayView<const std::uint32_t> ring, ArrayView<const Double3> old) {
        const double* const heights = heights_.data();
        bool any_inside = false;
        for (const std::uint32_t corner : ring) any_inside = any_inside || heights[corner] < 0;
        if (!any_inside) return;
        const auto first = static_cast<std::uint32_t>(corners.size());
        bool first_is_on_plane = false;
        bool last_is_on_plane = false;
        const auto add = [&](std::uint32_t corner, bool is_on_plane) {
            if (corners.size() == first) first_is_on_plane = is_on_plane;
            if (is_on_plane && last_is_on_plane) add_rim_edge(corners.back(), corner);
            last_is_on_plane = is_on_plane;
            corners.push_back(corner);
        };
        std::uint32_t from = ring.back();
        for (const std::uint32_t to : ring) {
            if (heights[from] < 0 && heights[to] > 0) add(crossing(from, to, old), true);
            if (heights[from] > 0 && heights[to] < 0) add(crossing(to, from, old), true);
            if (heights[to] <= 0) {
                if (renumbered_[to] == none) renumbered_[to] = add_point(old[to]);
                add(renumbered_[to], heights[to] == 0);
            }
            from = to;
        }
        if (first_is_on_plane && last_is_on_plane) add_rim_edge(corners.back(), corners[first]);
        polygons.push_back({face, {first, static_cast<std::uint32_t>(corners.size()) - first}});
    }

    constexpr std::uint32_t add_point(const Double3& point) {
        points.push_back(point);
        return static_cast<std::uint32_t>(points.size() - 1);
    }

    /// The point where an edge meets the plane. The edge's two polygons share it.
    constexpr std::uint32_t crossing(std::uint32_t inner, std::uint32_t outer, ArrayView<const Double3> old) {
        for (std::size_t i = 0; i < crossings_.size(); i += 3) {
            if (crossings_[i] == inner && crossings_[i + 1] == outer) return crossings_[i + 2];
        }
        const double share = heights_[inner] / (heights_[inner] - heights_[outer]);
        for (const std::uint32_t word : {inner, outer, add_point(old[inner] + (old[outer] - old[inner]) * share)})
            crossings_.push_back(word);
        return crossings_.back();
    }

    /// Records an edge that lies in the plane. If both of its polygons are kept, it is no part of the rim.
    constexpr void add_rim_edge(std::uint32_t from, std::uint32_t to) {
        for (std::size_t i = 0; i < rim_.size(); i += 2) {
            if (rim_[i] != to || rim_[i + 1] != from) continue;
            rim_[i] = rim_[i + 1] = none;
            return;
        }
        rim_.push_back(from);
        rim_.push_back(to);
    }

    /// The new face runs round the rim the other way. Only corners at the tolerance can make more than one loop.
    constexpr void close_rim(const MapFace& face) {
        for (std::size_t start = 0; start < rim_.size(); start += 2) {
            const auto first = static_cast<std::uint32_t>(corners.size());
            for (std::size_t edge = start; edge < rim_.size() && rim_[edge] != none;) {
                const std::uint32_t from = rim_[edge];
                corners.push_back(from);
                rim_[edge] = rim_[edge + 1] = none;
                for (edge = 0; edge < rim_.size() && rim_[edge + 1] != from;) edge += 2;
            }
            const auto count = static_cast<std::uint32_t>(corners.size()) - first;
            if (count > 0) polygons.push_back({&face, {first, count}});
        }
    }

    Array<double> heights_;
    Array<std::uint32_t> renumbered_;
    /// Each is an inner corner, an outer one, and the new one between them.
    Array<std::uint32_t> crossings_;
    /// Each edge is its start and its end.
    Array<std::uint32_t> rim_;
};

}  // namespace kiln::detail
