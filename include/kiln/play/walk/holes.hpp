#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/array_view.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/play/walk/agent.hpp>
#include <kiln/play/walk/settings.hpp>
#include <kiln/shapes/bounding_box.hpp>

#include <cstddef>
#include <cstdint>

namespace kiln::detail {

/// Falls out of a level that are one fault.
struct Hole {
    /// The index of the first.
    std::size_t first;
    BoundingBox bounds;
};

/// Joins the points at which falls begin, wherever a chain of them is close together.
template <Lazy = {}>
constexpr Array<Hole> holes_among(ArrayView<const Vector3> points, const Agent& agent) {
    Array<Hole> holes;
    Array<std::uint8_t> is_taken(points.size(), 0);
    for (std::size_t first = 0; first < points.size(); ++first) {
        if (is_taken[first] != 0) continue;
        Hole& hole = holes.push_back(Hole{first, empty_box});
        Array<std::size_t> chain(1, first);
        for (std::size_t i = 0; i < chain.size(); ++i) {
            hole.bounds = including(hole.bounds, points[chain[i]]);
            for (std::size_t other = first + 1; other < points.size(); ++other) {
                if (is_taken[other] != 0 ||
                    distance_between(points[chain[i]], points[other]) > agent.radii(walk_settings.fall_spacing))
                    continue;
                is_taken[other] = 1;
                chain.push_back(other);
            }
        }
    }
    return holes;
}

}  // namespace kiln::detail
