#pragma once

#include <kiln/bounds/hull_builder.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/array_view.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/formats/mesh.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>

// The hull of a convex collider's mesh, which may have far more vertices than the hull has corners.

namespace kiln::detail {

/// Four of the points that enclose a volume, or fewer if there are none.
constexpr Array<Vector3> some_tetrahedron(ArrayView<const Vector3> points) {
    Array<Vector3> found;
    for (const Vector3& p : points) {
        const std::size_t count = found.size();
        if (count == 0 || (count == 1 && p != found[0]) || (count == 2 && !is_degenerate({found[0], found[1], p})) ||
            (count == 3 && orientation(found[0], found[1], found[2], p) != 0))
            found.push_back(p);
    }
    return found;
}

/// The points must enclose a volume. Only those that its triangles use become vertices.
template <Lazy = {}>
constexpr Mesh hull_mesh(const Array<Vector3>& points) {
    HullBuilder<> builder(points);
    Mesh hull;
    if (!builder.build()) return hull;
    Array<Optional<std::uint32_t>> numbers(points.size());
    for (const HullBuilder<>::Face& face : builder.faces()) {
        for (const std::size_t corner : face) {
            if (!numbers[corner]) numbers[corner] = hull.add_vertex(points[corner]);
        }
        hull.add_triangle(*numbers[face[0]], *numbers[face[1]], *numbers[face[2]]);
    }
    return hull;
}

/// Empty if the hull has more corners than the limit. A flat mesh has no hull with a volume, and stands for itself.
template <Lazy L = {}>
constexpr Lazily<L, std::optional<Mesh>> hull_of(const Mesh& source) {
    const ArrayView<const Vector3> all = source.vertices();
    Array<Vector3> points = some_tetrahedron(all);
    if (points.size() < 4) return source;
    // The work for each point grows with the hull, so they are taken in batches, with the limit checked between.
    const std::size_t batches = (all.size() - 1) / limits::polygon_corners + 1;
    if (batches == 1) points.clear();
    Mesh hull;
    for (std::size_t batch = 0; batch < batches; ++batch) {
        for (std::size_t i = batch; i < all.size(); i += batches) points.push_back(all[i]);
        hull = hull_mesh(points);
        if (hull.vertices().size() > limits::polygon_corners) return std::nullopt;
        points.clear();
        for (const Vector3& corner : hull.vertices()) points.push_back(corner);
    }
    return hull;
}

}  // namespace kiln::detail
