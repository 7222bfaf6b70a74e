#pragma once

#include <kiln/queries/convex/cores.hpp>

#include <optional>
#include <utility>

namespace kiln::test {

/// A raycast by Minkowski portal refinement, in double precision, which the benchmark holds against kiln's GJK.
/// The ray is advanced to the bounding sphere, the shape is stretched back along it, and a portal is pushed out along
/// the ray until it lies on the surface.
template <detail::Core C>
std::optional<double> portal_cast(const Ray& ray, const C& core) {
    using detail::Double3;
    const detail::Extent extent = core.extent();
    const Double3 ahead = unit(detail::widen(ray.direction));
    const double advance = dot(extent.center - detail::widen(ray.origin), ahead) - extent.size;
    const Double3 origin = detail::widen(ray.origin) + ahead * advance;
    const auto furthest = [&](const Double3& direction) { return core.furthest(direction) - origin; };
    // Seen along the ray, find three points of the shape round it.
    const auto flat = [&](const Double3& v) { return v - ahead * dot(v, ahead); };
    const auto turn = [&](const Double3& a, const Double3& b) { return dot(cross(a, b), ahead); };
    Double3 a = furthest(-ahead);
    Double3 b = furthest(-flat(a));
    Double3 c{};
    for (int step = 0;; ++step) {
        if (turn(a, b) < 0) std::swap(a, b);
        const Double3 inward = cross(ahead, b - a);
        c = furthest(inward);
        if (dot(c, inward) < 0 || step == 64) return std::nullopt;
        if (turn(b, c) >= 0 && turn(c, a) >= 0) break;
        (turn(b, c) < 0 ? a : b) = c;
    }
    for (int step = 0;; ++step) {
        const Double3 normal = unit(cross(c - a, b - a));
        const Double3 next = furthest(normal);
        if (dot(next - a, normal) <= extent.size * 0x1p-32 || step == 256)
            return (advance + dot(a, normal) / dot(ahead, normal)) / length(ray.direction);
        if (turn(next, a) >= 0) {
            (turn(next, b) <= 0 ? c : a) = next;
        } else {
            (turn(next, c) >= 0 ? b : a) = next;
        }
    }
}

}  // namespace kiln::test
