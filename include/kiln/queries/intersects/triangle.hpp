#pragma once

#include <kiln/queries/intersects/box_sphere.hpp>
#include <kiln/queries/intersects/plane.hpp>
#include <kiln/queries/raycast/box.hpp>
#include <kiln/queries/raycast/sphere.hpp>
#include <kiln/queries/raycast/triangle.hpp>

// A triangle meets a shape at one of its edges, or else the shape pierces its face.

namespace kiln::detail {

template <OneOf<Triangle, BoundingBox, BoundingSphere> S>
constexpr bool any_edge_meets(const Triangle& triangle, const S& shape) noexcept {
    for (const Segment& edge : edges(triangle)) {
        if (entry(line_of(edge), shape)) return true;
    }
    return false;
}

constexpr bool overlap(const Triangle& a, const Triangle& b) noexcept {
    return overlap(box_of_corners(a), box_of_corners(b)) && (any_edge_meets(a, b) || any_edge_meets(b, a));
}

constexpr bool overlap(const Triangle& triangle, const BoundingBox& box) noexcept {
    if (!overlap(box_of_corners(triangle), box)) return false;
    // Any plane that cuts the box cuts the diagonal along its normal.
    const Vector3 signs = decide([&]<Number N>(SignFilter<N>& filter) {
        const Triple<N> normal =
            cross(Triple<N>::between(triangle.a, triangle.b), Triple<N>::between(triangle.a, triangle.c));
        const auto sign = [&](const N& component) { return filter.sign(component) < 0 ? -1.0f : 1.0f; };
        return Vector3{sign(normal.x), sign(normal.y), sign(normal.z)};
    });
    return any_edge_meets(triangle, box) ||
           entry(line_of(Segment{support(box, -signs), support(box, signs)}), triangle);
}

constexpr bool overlap(const Triangle& triangle, const BoundingSphere& sphere) noexcept {
    enum class Face : std::uint8_t { out_of_reach, touched, beside };
    const Face face = decide([&]<Number N>(SignFilter<N>& filter) {
        const Triple<N> normal =
            cross(Triple<N>::between(triangle.a, triangle.b), Triple<N>::between(triangle.a, triangle.c));
        const N height = dot(normal, Triple<N>::between(triangle.a, sphere.center));
        const Triple<N> reach = normal * N(sphere.radius);
        if (filter.sign(height * height - dot(reach, reach)) > 0) return Face::out_of_reach;
        for (const Segment& edge : edges(triangle)) {
            const Triple<N> turn = cross(Triple<N>::between(edge.a, edge.b), Triple<N>::between(edge.a, sphere.center));
            if (filter.sign(dot(turn, normal)) <= 0) return Face::beside;
        }
        return Face::touched;
    });
    return face == Face::touched || (face == Face::beside && any_edge_meets(triangle, sphere));
}

}  // namespace kiln::detail
